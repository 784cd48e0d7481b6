"""Progress on the location, and exploration cards (Q24, Q46)."""

from ..board import Board
from ..content import effects as fx
from ..events.base import by
from ..events.by_hand import LastingRuleBegan
from ..events.flow import Barred, Lapsed, ProgressChanged
from ..events.heroes import ExplorationDrawn
from ..state import Hero
from ..steps import Move, Source, Step
from .by_hand.lasting import remind
from .measures import amount_of
from .modifiers import banned_by
from .resolving import handles, resolve
from .runaway import may_set_off
from .triggers import fire_at_table


def make_progress(move: Move, hero: Hero, amount: int, source: Source | None) -> None:
    board, table = move.board, move.board.table
    if amount <= 0 or board.location is None:
        return
    if card := banned_by(board, hero.seat, "progress"):
        move.tell(Barred("progress", cause=card))
        return
    table.progress += amount
    hero.tally.progress += amount
    move.tell(ProgressChanged(amount, table.progress, board.location.explore, **by(source)))
    if board.explored and not table.was_explored:
        table.was_explored = True
        fire_at_table(move, "explored")


class DrawExplorationCard(Step, frozen=True):
    seat: int
    source: Source | None = None

    def run(self, move: Move) -> None:
        board, table, secrets = move.board, move.board.table, move.board.secrets
        if not secrets.exploration_deck:
            secrets.exploration_deck, table.exploration_discards = move.shuffled(table.exploration_discards), []
        if not secrets.exploration_deck:
            move.tell(Lapsed("no_exploration"))
        else:
            card = move.draw(secrets.exploration_deck)
            table.exploration_discards.append(card)
            move.tell(
                ExplorationDrawn(
                    board.hero(self.seat).card, card, table.quest or "", len(table.heroes), **by(self.source)
                )
            )
            if text := board.pack.exploration[card].by_hand:
                move.tell(LastingRuleBegan(card))
                remind(board, card, text, until=None)
            if may_set_off(move, card, "drawn"):
                resolve(move, board.pack.exploration[card].effects, Source(card, self.seat))


@handles(fx.DrawExploration, only_if=lambda _board, _effect, _source, you: not you.defeated)
def _draw(move: Move, effect: fx.DrawExploration, source: Source, you: Hero) -> None:
    move.then(DrawExplorationCard(you.seat, source))


def _can_progress(board: Board, effect: fx.GainProgress, source: Source, you: Hero) -> bool:
    return not (source.by_choice and banned_by(board, you.seat, "progress"))


@handles(fx.GainProgress, only_if=_can_progress)
def _progress(move: Move, effect: fx.GainProgress, source: Source, you: Hero) -> None:
    make_progress(move, you, amount_of(move.board, effect.amount, source), source)


@handles(fx.LoseProgress, only_if=lambda board, *_: board.table.progress > 0)
def _lose_progress(move: Move, effect: fx.LoseProgress, source: Source, you: Hero) -> None:
    board, table = move.board, move.board.table
    lost = min(table.progress, amount_of(board, effect.amount, source))
    table.progress -= lost
    move.tell(ProgressChanged(-lost, table.progress, board.location.explore if board.location else 0, **by(source)))
