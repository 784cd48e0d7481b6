"""The way to round 1, and its first stretch: the rosters (X9)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena
from ..events.preparing import RosterShown
from ..steps import Move, Question, Step
from ..text.names import ready_roster_subject
from .deployment import ChooseLeaders, DeployNext
from .mission import ChooseMission, RollForPriority
from .rounds import StartRound
from .squads import ChooseSquads
from .terrain import RearrangeTerrain


class Prepare(Step, frozen=True):
    quick: bool
    rearrange: bool
    one_shot: str | None

    def run(self, move: Move) -> None:
        move.together(*([PickRoster(seat)] for seat, plan in move.board.secrets.plans.items() if not plan.roster))
        move.then(ShowRosters(self.rearrange), RollForPriority(), ChooseMission(self.quick, self.one_shot))
        move.then(ChooseSquads(self.quick), DeployNext(), ChooseLeaders(), RollForPriority(), StartRound())


class PickRoster(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        options = [
            Option(id, one.name, one.flavour, ready_roster_subject(id)) for id, one in board.pack.rosters.items()
        ]
        return Decision(self.seat, say("Which roster do you play?"), say("A roster is being chosen."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.secrets.plans[self.seat].roster = list(move.board.pack.rosters[answer.choice].listed())


class ShowRosters(Step, frozen=True):
    rearrange: bool

    def run(self, move: Move) -> None:
        board = move.board
        for seat, side in enumerate(board.table.sides):
            side.roster = move.uncover(board.secrets.plans, seat).roster
            move.tell(RosterShown(seat, tuple(id for id in side.roster if id in board.pack.characters)))
        if self.rearrange:
            board.table.phase = "terrain"
            move.then(RearrangeTerrain(0))
