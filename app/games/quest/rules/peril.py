"""How time runs out: the peril track and the quest's own counter (Q44, Q45)."""

from ..board import Board
from ..content import effects as fx
from ..events.base import by
from ..events.flow import CounterChanged, PerilFell, PerilRose
from ..state import Hero
from ..steps import Move, Source
from .ending import end
from .measures import amount_of
from .resolving import handles, resolve
from .runaway import may_set_off


def next_space(board: Board) -> int:
    return min(board.table.peril + 1, len(board.quest.peril.track) - 1)


def raise_peril(move: Move, source: Source | None = None) -> None:
    board, table, peril = move.board, move.board.table, move.board.quest.peril
    stayed, table.peril = next_space(board) == table.peril, next_space(board)
    colour = peril.track[table.peril]
    move.tell(PerilRose(colour, stayed, **by(source)))
    if colour != "plain" and may_set_off(move, table.quest or "", "peril"):
        rule = "Q21" if source and source.unblockable else "Q45" if stayed else "Q44"
        resolve(move, peril.effects[colour], Source(table.quest or "", board.leader, rule=rule))


@handles(fx.RaisePeril, only_if=lambda board, *_: bool(board.quest.peril.track))
def _hasten(move: Move, effect: fx.RaisePeril, source: Source, you: Hero) -> None:
    raise_peril(move, source)


@handles(fx.LowerPeril, only_if=lambda board, *_: board.table.peril > 0)
def _delay(move: Move, effect: fx.LowerPeril, source: Source, you: Hero) -> None:
    move.board.table.peril -= 1
    move.tell(PerilFell(**by(source)))


@handles(fx.LoseQuest)
def _lose(move: Move, effect: fx.LoseQuest, source: Source, you: Hero) -> None:
    end(move, "failed")


def _count(move: Move, change: int, source: Source) -> None:
    table = move.board.table
    table.counter += change
    move.tell(CounterChanged(table.quest or "", change, table.counter, **by(source)))


@handles(fx.CountUp, only_if=lambda board, *_: board.quest.counter is not None)
def _count_up(move: Move, effect: fx.CountUp, source: Source, you: Hero) -> None:
    _count(move, amount_of(move.board, effect.amount, source), source)


@handles(fx.CountDown, only_if=lambda board, *_: board.table.counter > 0)
def _count_down(move: Move, effect: fx.CountDown, source: Source, you: Hero) -> None:
    _count(move, -min(move.board.table.counter, amount_of(move.board, effect.amount, source)), source)
