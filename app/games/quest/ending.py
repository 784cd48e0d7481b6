"""Winning and losing (Q55)."""

from .board import Board
from .events.flow import Ended
from .measures import holds
from .state import Ending, Standing
from .steps import Move, Source, Step


def note_standing(board: Board) -> None:
    table = board.table
    wounds = tuple(min(hero.wounds, hero.health) for hero in table.heroes)
    table.history[max(table.round - 1, 0) :] = [Standing(wounds, sum(hero.tally.progress for hero in table.heroes))]


def end(move: Move, ending: Ending) -> None:
    table = move.board.table
    if table.ending is not None:
        return
    table.ending, table.action, table.active, table.turns = ending, None, None, []
    note_standing(move.board)
    move.tell(Ended(ending))
    move.finish()


def reckon(move: Move, round_end: bool = False) -> None:
    """Look whether the quest is decided. Where it is both won and lost, it is won."""
    board = move.board
    if board.table.phase in ("set_up", "supply") or board.table.ending is not None:
        return
    quest = board.quest
    for goal in (quest.victory, *quest.defeat):
        if (goal.at_once or round_end) and holds(board, goal.when, Source(board.table.quest or "", board.leader)):
            end(move, "victory" if goal is quest.victory else "failed")
            return


class Reckon(Step, frozen=True):
    round_end: bool = False

    def run(self, move: Move) -> None:
        reckon(move, self.round_end)
