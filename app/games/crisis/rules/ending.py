"""How a game ends (X54, X55)."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.kernel.game import Result

from ..board import Board
from ..events.rounds import GameEnded
from ..state import ROUNDS, SEATS, WINNING_SCORE, Ending, Table
from ..steps import Move, Step

MOST_QUIET_ROUNDS = 3
MOST_ROUNDS = 12
"""Sides that score alike in every round would otherwise play for ever."""


def leader(table: Table) -> int | None:
    first, second = (side.score for side in table.sides)
    return None if first == second else int(second > first)


def end(move: Move, ending: Ending, winner: int | None) -> None:
    table = move.board.table
    table.ending, table.winner, table.turn, table.activation = ending, winner, None, None
    move.tell(GameEnded(ending, winner))
    move.finish()


def check_scores(move: Move) -> None:
    """Right after scoring."""
    table = move.board.table
    if (ahead := leader(table)) is None:
        return
    if table.sides[ahead].score >= WINNING_SCORE:
        end(move, "points", ahead)
    elif table.round > ROUNDS:
        end(move, "rounds", ahead)


def check_rounds(move: Move) -> None:
    """As a round ends."""
    table = move.board.table
    if table.round >= ROUNDS and leader(table) is not None:
        end(move, "rounds", leader(table))
    elif table.quiet_rounds >= MOST_QUIET_ROUNDS:
        end(move, "stalemate", None)
    elif table.round >= MOST_ROUNDS:
        end(move, "deadlock", None)


@contextmanager
def one_effect(move: Move) -> Iterator[None]:
    """All who are knocked out by what is scheduled here, or by what that sets off, leave together."""
    move.board.table.effects_under_way += 1
    yield
    move.then(CountSurvivors())


class CountSurvivors(Step, frozen=True):
    def run(self, move: Move) -> None:
        table = move.board.table
        table.effects_under_way -= 1
        left = [seat for seat in SEATS if any(one.seat == seat and not one.out for one in table.figures)]
        if len(left) < len(SEATS) and not table.effects_under_way:
            end(move, "wiped_out", left[0] if left else leader(table))


def concede(move: Move, seat: int) -> None:
    end(move, "conceded", 1 - seat)


def end_early(move: Move) -> None:
    end(move, "ended", leader(move.board.table))


def result_of(board: Board) -> Result | None:
    table = board.table
    return Result(() if table.winner is None else (table.winner,), table.ending) if table.ending else None
