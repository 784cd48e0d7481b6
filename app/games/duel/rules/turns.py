"""The phases of a turn (D4)."""

from ..events.flow import TurnBegan
from ..steps import Move, Step
from .priority import PriorityWindow
from .stats import stats_of
from .triggers import notice_all
from .zones import DiscardCard, draw

HAND_LIMIT = 7


class StartPhase(Step, frozen=True):
    seat: int

    def run(self, move: Move) -> None:
        board, table, seat = move.board, move.board.table, self.seat
        table.turn += 1
        table.active, table.phase, table.resource_placed, table.links_this_turn = seat, "start", False, 0
        move.tell(TurnBegan(board.hero(seat).named, table.turn))
        stats = stats_of(board)
        for piece in board.pieces(seat):
            piece.fresh = False
            piece.exhausted &= "ready" in stats[piece.id].cannot
        for resource in table.sides[seat].resources:
            resource.exhausted = False
        if table.turn > 1:
            draw(move, seat, 1, "D4")
        notice_all(board, seat, "turn_start")
        move.then(PriorityWindow(), ActionPhase(), EndPhase(), WrapUp(), EndTurn())


class ActionPhase(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.board.table.phase = "action"
        move.then(PriorityWindow())


class EndPhase(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.board.table.phase = "end"
        notice_all(move.board, move.board.table.active, "turn_end")
        move.then(PriorityWindow())


class WrapUp(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, seat = move.board, move.board.table.active
        board.table.phase = "wrap_up"
        move.then(*[DiscardCard(seat)] * (len(board.secrets[seat].hand) - HAND_LIMIT))


class EndTurn(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        for piece in board.table.pieces.values():
            piece.boosts = ()
        for secrets in board.secrets:
            secrets.keeps_passing = False
        move.then(StartPhase(1 - board.table.active))
