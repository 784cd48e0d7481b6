"""What a lobby can choose, and the state that starts from it."""

from app.kernel.setups import Offer, Role, Scenario, Setting, Setup, switch
from app.kernel.words import say

from .board import Board
from .content.cards import SEATS, Pack
from .content.vocabulary import STATS
from .rules.ages import LayOutIsle
from .state import FIGURES, Clan, Hand, Secrets, State, Table

SETTINGS = (
    switch(
        "first_game",
        say("First game"),
        on=False,
        help=say("There is no draft in the first age: you play the eight cards that you are dealt."),
    ),
)


def _who_starts(seats: int) -> list[Setting]:
    choices = {"random": say("Chosen at random")} | {
        str(n): say("Seat {number}", number=n) for n in range(1, seats + 1)
    }
    custom = say("By custom, whoever was born furthest north.")
    return [Setting("first_player", say("Who starts"), choices, "random", custom)]


def offer_of(pack: Pack) -> Offer:
    summary = say("Win the most glory before the sea has taken the isle.")
    scenario = Scenario(
        "saga", say("Three ages"), summary, SEATS[0], SEATS[-1], pack.map.centre.icon, settings=_who_starts
    )
    return Offer(
        [scenario], [Role(id, clan.name, clan.flavour, clan.icon) for id, clan in pack.clans.items()], SETTINGS
    )


def set_up(pack: Pack, setup: Setup) -> tuple[State, LayOutIsle]:
    first = None if setup.options["first_player"] == "random" else int(setup.options["first_player"]) - 1
    # The clans differ only in their looks, so a seat without one is not asked.
    free = (id for id in pack.clans if id not in setup.roles)
    clans = [Clan(role or next(free), list(FIGURES), dict.fromkeys(STATS, 0)) for role in setup.roles]
    table = Table(clans, first_game=setup.options["first_game"] == "on")
    return State(table, Secrets([Hand() for _ in clans])), LayOutIsle(first)


def seat_roles(board: Board) -> list[str]:
    return [clan.id for clan in board.clans]
