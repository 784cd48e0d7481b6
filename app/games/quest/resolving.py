"""Resolving effects: find whom one can touch, ask if there is a choice, and hand it to its mechanic."""

from collections.abc import Callable
from typing import Any, TypeVar

from app.kernel.decisions import Answer, Decision
from app.kernel.words import Words, say

from .board import Board, Dungeon
from .effects import BaseEffect, Effect, Effects, EnemyEffect, HeroEffect, is_harm
from .measures import amount_of
from .state import Enemy, Hero
from .steps import Move, Question, Source, Step
from .targets import enemies_meant, hero_option, heroes_meant, means_all, one_of
from .text.amounts import Reader
from .text.effects import sentences
from .vocabulary import Foe, Who

E = TypeVar("E", bound=BaseEffect)
T = TypeVar("T", Hero, Enemy)

_HANDLERS: dict[type, Callable[[Move, Any, Source, Any], None]] = {}
_FILTERS: dict[type, Callable[[Board, Any, Source, Any], bool]] = {}


def handles(
    kind: type[E], only_if: Callable[[Board, E, Source, Any], bool] | None = None
) -> Callable[[Callable[[Move, E, Source, T], None]], Callable[[Move, E, Source, T], None]]:
    """Name the function that applies an effect to one hero or enemy; for an effect on neither, it gets "you".

    `only_if` keeps out those on whom it would do nothing, so that nobody is asked in vain.
    """

    def register(handler: Callable[[Move, E, Source, T], None]) -> Callable[[Move, E, Source, T], None]:
        _HANDLERS[kind] = handler
        if only_if is not None:
            _FILTERS[kind] = only_if
        return handler

    return register


def touched_by(board: Board, effect: Effect, source: Source) -> list[Any]:
    """The heroes or enemies that this effect could change now."""
    if (amount := getattr(effect, "amount", None)) is not None and not amount_of(board, amount, source):
        return []
    meant: list[Any]
    if isinstance(effect, HeroEffect):
        meant = heroes_meant(board, effect.hero, source)
    elif isinstance(effect, EnemyEffect):
        meant = enemies_meant(board, effect.enemy, source)
    else:
        meant = [board.hero(source.seat)]
    only_if = _FILTERS.get(type(effect))
    return [target for target in meant if only_if(board, effect, source, target)] if only_if else meant


def worth_offering(board: Board, effects: Effects, source: Source) -> bool:
    """Whether every price among these can be paid, and anything else among them would happen."""
    boons = [effect for effect in effects if not is_harm(effect)]
    payable = all(touched_by(board, effect, source) for effect in effects if is_harm(effect))
    return payable and (not boons or any(touched_by(board, effect, source) for effect in boons))


def resolve(move: Move, effects: Effects, source: Source) -> None:
    move.then(*(Resolve(effect, source) for effect in effects))


def reader_for(board: Board) -> Reader:
    return Reader(board.pack, len(board.table.picks), board.quest if board.table.quest else None)


def deciding(board: Board, seat: int, source: Source) -> Words:
    hero, card = board.pack.name(board.hero(seat).card), board.pack.name(source.card)
    return say("{hero} is making a choice for “{card}”.", hero=hero, card=card)


class Resolve(Step, frozen=True):
    effect: Effect
    source: Source

    def run(self, move: Move) -> None:
        targets = touched_by(move.board, self.effect, self.source)
        meant: Who | Foe = (
            self.effect.hero if isinstance(self.effect, HeroEffect) else getattr(self.effect, "enemy", "you")
        )
        if len(targets) > 1 and not means_all(meant):
            move.then(PickAffected(self.effect, self.source))
            return
        for target in targets:
            if move.board.table.ending is None:
                _HANDLERS[type(self.effect)](move, self.effect, self.source, target)


class PickAffected(Question, frozen=True):
    """Q8: the hero resolving an effect picks whom it affects, and settles ties."""

    effect: Effect
    source: Source

    def ask(self, board: Dungeon) -> Decision:
        targets = touched_by(board, self.effect, self.source)
        card, text = board.pack.name(self.source.card), sentences(reader_for(board), (self.effect,))
        if isinstance(self.effect, HeroEffect):
            prompt = say("{card}: {effect} Which hero?", card=card, effect=text)
            options = [hero_option(board, hero) for hero in targets]
        else:
            prompt = say("{card}: {effect} Which enemy?", card=card, effect=text)
            options = one_of(board, targets)
        seat = board.decider(self.source.seat)
        return Decision(seat, prompt, deciding(board, seat, self.source), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        board, choice = move.board, int(answer.choice)
        target = board.hero(choice) if isinstance(self.effect, HeroEffect) else board.enemy(choice)
        _HANDLERS[type(self.effect)](move, self.effect, self.source, target)
