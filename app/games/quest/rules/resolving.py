"""Resolving effects: find whom one can touch, ask if there is a choice, and hand it to its mechanic."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision
from app.kernel.words import Words, say

from ..board import Board, Dungeon
from ..content.effects import BaseEffect, Effect, Effects, EnemyEffect, HeroEffect, LoseProgress, LoseTokens, is_harm
from ..content.vocabulary import Foe, Who
from ..state import Enemy, Hero
from ..steps import Move, Question, Source, Step
from ..text.amounts import Reader
from ..text.effects import sentences
from .ending import check_goals
from .measures import amount_of
from .runaway import may_take_effect
from .targets import enemies_meant, hero_option, heroes_meant, is_own_card, means_all, one_of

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


def can_touch(board: Board, effect: Effect, source: Source, target: Hero | Enemy) -> bool:
    """Whether it would change this one, whomever it names."""
    only_if = _FILTERS.get(type(effect))
    return only_if is None or only_if(board, effect, source, target)


def worth_offering(board: Board, effects: Effects, source: Source) -> bool:
    """Whether every price among these can be paid, and anything else among them would happen."""
    source, boons = by_choice(source), [effect for effect in effects if not is_harm(effect)]
    payable = all(_can_pay(board, effect, source) for effect in effects if is_harm(effect))
    return payable and (not boons or any(touched_by(board, effect, source) for effect in boons))


def _can_pay(board: Board, price: Effect, source: Source) -> bool:
    """In full: half a price buys nothing."""
    payers = touched_by(board, price, source)
    if isinstance(price, LoseTokens):
        return any(hero.tokens >= amount_of(board, price.amount, source) for hero in payers)
    if isinstance(price, LoseProgress):
        return bool(payers) and board.table.progress >= amount_of(board, price.amount, source)
    return bool(payers)


def by_choice(source: Source) -> Source:
    return replace(source, by_choice=True)


def resolve(move: Move, effects: Effects, source: Source) -> None:
    move.then(*(Resolve(effect, source) for effect in effects))


def reader_for(board: Board) -> Reader:
    return Reader(board.pack, len(board.table.picks), board.quest if board.table.quest else None)


def deciding(board: Board, seat: int, source: Source) -> Words:
    hero, card = board.pack.name(board.hero(seat).card), board.pack.name(source.card)
    return say("{hero} is making a choice for “{card}”.", hero=hero, card=card)


def apply(move: Move, effect: Effect, source: Source, targets: list[Any]) -> None:
    """To all at the same time: the amount is read once, and only afterwards can the quest be won."""
    board, amount = move.board, getattr(effect, "amount", None)
    if amount is not None and len(targets) > 1:
        effect = replace(effect, amount=amount_of(board, amount, source))
    for target in targets:
        # What it did to the others may have put this one out of reach.
        if target is targets[0] or (board.table.ending is None and target in touched_by(board, effect, source)):
            _HANDLERS[type(effect)](move, effect, source, target)
    check_goals(move)


class Resolve(Step, frozen=True):
    effect: Effect
    source: Source

    def run(self, move: Move) -> None:
        if move.board.hero(self.source.seat).defeated and is_own_card(move.board, self.source):
            return
        if not may_take_effect(move, self.source.card):
            return
        targets = touched_by(move.board, self.effect, self.source)
        meant: Who | Foe = (
            self.effect.hero if isinstance(self.effect, HeroEffect) else getattr(self.effect, "enemy", "you")
        )
        if len(targets) > 1 and not means_all(meant):
            move.then(PickAffected(self.effect, self.source))
        elif targets:
            apply(move, self.effect, self.source, targets)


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
        apply(move, self.effect, self.source, [target])
