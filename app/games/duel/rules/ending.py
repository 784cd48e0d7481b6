"""How a duel ends (D5)."""

from app.kernel.game import Result

from ..board import Board
from ..events.flow import Ended
from ..state import Ending
from ..steps import Move


def end(move: Move, ending: Ending, loser: int | None = None) -> None:
    table = move.board.table
    table.ending, table.winner, table.priority = ending, None if loser is None else 1 - loser, None
    hero = None if loser is None else table.pieces.get(loser)
    move.tell(Ended(ending, hero.named if hero else None))
    move.finish()


def concede(move: Move, seat: int) -> None:
    end(move, "conceded", seat)


def end_early(move: Move) -> None:
    end(move, "ended")


def result_of(board: Board) -> Result | None:
    table = board.table
    return Result(() if table.winner is None else (table.winner,), table.ending) if table.ending else None
