"""What a lobby can choose, and the way from there to round 1."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.setups import Offer, Role, Scenario, Setting, Setup
from app.kernel.words import say, say_as

from .board import Board
from .content.cards import Battlefield, Pack, thousandths
from .content.lists import RosterRules
from .events.preparing import RosterShown
from .rules.deployment import ChooseLeaders, DeployNext
from .rules.mission import ChooseMission, RollForPriority
from .rules.rounds import StartRound
from .rules.squads import ChooseSquads
from .rules.terrain import Rearrange
from .state import SEATS, Piece, Plan, Secrets, Side, State, Table
from .steps import Arena, Move, Question, Step
from .text.names import side_name

NO_ONE_SHOT = "none"

SCENARIOS = (
    Scenario(
        "quick",
        say_as("crisis", "Quick start"),
        say("The mission is drawn and the squads are picked for you. Deploy, and play."),
        2,
        2,
        "sprint",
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


def pieces_of(battlefield: Battlefield) -> list[Piece]:
    return [
        Piece(id, one.terrain, (thousandths(one.at[0]), thousandths(one.at[1])), one.turn)
        for id, one in enumerate(battlefield.pieces)
    ]


def set_up(pack: Pack, setup: Setup) -> tuple[State, "Prepare"]:
    battlefield, one_shot = setup.options["battlefield"], setup.options["one_shot"]
    table = Table(battlefield, pieces_of(pack.battlefields[battlefield]), [Side() for _ in SEATS])
    plans = {seat: Plan(roster=list(setup.list_of(seat) or ())) for seat in SEATS}
    first = Prepare(setup.scenario == "quick", None if one_shot == NO_ONE_SHOT else one_shot)
    return State(table, Secrets(plans)), first


class Prepare(Step, frozen=True):
    quick: bool
    one_shot: str | None

    def run(self, move: Move) -> None:
        move.together(*([PickRoster(seat)] for seat, plan in move.board.secrets.plans.items() if not plan.roster))
        move.then(ShowRosters(self.quick), RollForPriority(), ChooseMission(self.quick, self.one_shot))
        move.then(ChooseSquads(self.quick), DeployNext(), ChooseLeaders(), RollForPriority(), StartRound())


class PickRoster(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        options = [Option(id, one.name, one.flavour) for id, one in board.pack.rosters.items()]
        return Decision(self.seat, say("Which roster do you play?"), say("A roster is being chosen."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.secrets.plans[self.seat].roster = list(move.board.pack.rosters[answer.choice].listed())


class ShowRosters(Step, frozen=True):
    quick: bool

    def run(self, move: Move) -> None:
        board = move.board
        for seat, side in enumerate(board.table.sides):
            side.roster = move.uncover(board.secrets.plans, seat).roster
            move.tell(RosterShown(seat, tuple(id for id in side.roster if id in board.pack.characters)))
        if not self.quick:
            board.table.phase = "terrain"
            move.then(Rearrange(0))


def seat_roles(board: Board) -> list[str]:
    return [squad.id for squad in SQUADS]
