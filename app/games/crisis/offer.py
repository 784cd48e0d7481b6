"""What a lobby can choose, and the state that comes of it."""

from app.kernel.setups import Offer, Role, Scenario, Setting, Setup, switch
from app.kernel.words import say, say_as

from .board import Board, pieces_of
from .content.lists import RosterRules
from .content.pack import NO_ONE_SHOT, Pack
from .rules.setting_up import Prepare
from .state import SEATS, Plan, Secrets, Side, State, Table
from .text.names import side_name

_REARRANGE = switch(
    "rearrange",
    say("Rearrange the terrain"),
    on=False,
    help=say("Before the mission is drawn, you take turns at moving pieces."),
)

SCENARIOS = (
    Scenario(
        "quick",
        say_as("crisis", "Quick start"),
        say("The mission is drawn and the squads are picked for you. Deploy, and play."),
        2,
        2,
        "sprint",
        settings=lambda seats: (_REARRANGE,),
    ),
    Scenario(
        "full",
        say_as("crisis", "Full game"),
        say("Arrange the terrain, choose the mission, and build a squad for it in secret."),
        2,
        2,
        "comet-spark",
    ),
)
SQUADS = tuple(Role(f"squad-{seat + 1}", side_name(seat), "", icon="comet-spark") for seat in SEATS)
"""Nobody picks one: they give the seats the names that the log uses."""


def offer_of(pack: Pack) -> Offer:
    fields = {id: one.name for id, one in pack.battlefields.items()}
    one_shots = {NO_ONE_SHOT: say_as("crisis one-shot", "None"), **{id: one.name for id, one in pack.one_shots.items()}}
    help = say("It adds a rule for everybody, and changes the threat limit.")
    settings = (
        Setting("battlefield", say_as("crisis", "Battlefield"), fields, next(iter(fields))),
        Setting("one_shot", say_as("crisis", "One-shot card"), one_shots, NO_ONE_SHOT, help),
    )
    return Offer(SCENARIOS, SQUADS, settings=settings, lists=RosterRules(pack))


def set_up(pack: Pack, setup: Setup) -> tuple[State, Prepare]:
    battlefield, one_shot = setup.options["battlefield"], setup.options["one_shot"]
    table = Table(battlefield, pieces_of(pack.battlefields[battlefield]), [Side() for _ in SEATS])
    plans = {seat: Plan(roster=list(setup.list_of(seat) or ())) for seat in SEATS}
    quick = setup.scenario == "quick"
    rearrange = not quick or setup.options[_REARRANGE.id] == "on"
    first = Prepare(quick, rearrange, None if one_shot == NO_ONE_SHOT else one_shot)
    return State(table, Secrets(plans)), first


def seat_roles(board: Board) -> list[str]:
    return [squad.id for squad in SQUADS]
