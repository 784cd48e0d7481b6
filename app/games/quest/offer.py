"""What a lobby can choose: the quest, the heroes and the table's options."""

from functools import partial

import msgspec

from app.kernel.errors import Refusal
from app.kernel.setups import Offer, Role, Scenario, Setting, Setup, switch
from app.kernel.words import say

from .board import Board
from .content.cards import Pack
from .rules.dealing import PickHeroes, SetUpQuest
from .rules.handover import Party
from .rules.party import party_faults
from .rules.supply import SUPPLY, BeginSupply
from .scene.faces import Face, faces_of
from .state import Options, Secrets, State, Table
from .steps import Step

SMALLEST_PARTY, LARGEST_PARTY = 2, 4

SETTINGS = (
    Setting(
        "difficulty",
        say("Difficulty"),
        {"easy": say("Easy"), "normal": say("Normal"), "hard": say("Hard")},
        "normal",
    ),
    switch(
        "auto_enemies",
        say("Enemies act by themselves"),
        on=True,
        help=say("Nobody is asked which enemy goes first where the order makes no difference."),
    ),
    switch(
        "slain_strike",
        say("Slain enemies strike"),
        on=False,
        help=say("A house rule: an enemy that your attack defeats can still hit you in that action."),
    ),
)


def offer_of(pack: Pack) -> Offer:
    quests = sorted(pack.quests.items(), key=lambda item: not item[1].tutorial)
    most = min(LARGEST_PARTY, len(pack.heroes))
    scenarios = [
        Scenario(id, card.name, card.flavour, SMALLEST_PARTY, most, card.icon, tutorial=card.tutorial)
        for id, card in quests
    ]
    summary = say("Train, find gear and trade before the next quest.")
    supply = Scenario(SUPPLY, say("Supply phase"), summary, 1, len(pack.heroes), icon="anvil", listed=False)
    roles = [
        Role(id, card.name, card.title, card.icon, partial(_cards_of, pack, id)) for id, card in pack.heroes.items()
    ]
    return Offer([*scenarios, supply], roles, SETTINGS)


def _cards_of(pack: Pack, hero: str) -> list[Face]:
    faces = faces_of(pack)
    return [faces[hero], *faces.actions(hero)]


def options_from(options: dict[str, str]) -> Options:
    return msgspec.convert({id: {"on": True, "off": False}.get(value, value) for id, value in options.items()}, Options)


def set_up(pack: Pack, setup: Setup) -> tuple[State, Step]:
    table = Table(setup.scenario, options_from(setup.options), list(setup.roles))
    if setup.handover is None:
        if setup.scenario == SUPPLY:
            raise Refusal(say("Only a campaign can start a supply phase."))
        return State(table, Secrets()), PickHeroes()
    party = Party.from_handover(setup.handover)
    for fault in party_faults(pack, party):
        raise Refusal(fault)
    if tuple(member.hero for member in party.members) != setup.roles:
        raise Refusal(say("The party's heroes are not those of the seats."))
    table.pool, table.reserved = list(party.pool), list(party.reserved)
    if setup.scenario != SUPPLY:
        return State(table, Secrets()), SetUpQuest(party.members)
    table.quest, table.played = party.played.quest if party.played else None, party.played
    return State(table, Secrets()), BeginSupply(party.members)


def seat_roles(board: Board) -> list[str | None]:
    return board.table.picks
