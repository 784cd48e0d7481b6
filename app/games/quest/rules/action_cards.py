"""Exhausting, readying and improving a hero's action cards by effects (Q14, Q58)."""

from functools import lru_cache
from typing import Literal, TypeAlias

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Lasting, Words, join, say, say_n

from ..board import Board, Dungeon
from ..content import effects as fx
from ..content.cards import action_id
from ..content.vocabulary import ActionKind, action_kind
from ..events.base import by
from ..events.heroes import ActionCardChanged
from ..scene.faces import Face, faces_of
from ..state import Hero
from ..steps import Move, Question, Source
from ..text.names import ACTIONS, action_subject
from .resolving import handles

Change: TypeAlias = Literal["exhausted", "readied", "trained"]


def changeable(board: Board, hero: Hero, change: Change) -> list[ActionKind]:
    slots = hero.actions.items()
    if change == "trained":
        return [kind for kind, slot in slots if not slot.advanced]
    # The card with the ready symbol is never exhausted by an effect, and readies itself.
    others = [(kind, slot) for kind, slot in slots if kind != board.ready_symbol(hero) and not hero.defeated]
    return [kind for kind, slot in others if slot.exhausted == (change == "readied")]


def change_card(move: Move, hero: Hero, kind: ActionKind, change: Change, source: Source | None) -> None:
    if change == "trained":
        hero.actions[kind].advanced = True
    else:
        hero.actions[kind].exhausted = change == "exhausted"
    move.tell(ActionCardChanged(hero.card, kind, change, **by(source)))


def action_option(board: Board, hero: Hero, kind: ActionKind, advanced: bool) -> Option:
    face = faces_of(board.pack, len(board.table.picks), board.table.quest)[action_id(hero.card, kind, advanced)]
    return Option(kind, *_described(face, kind), action_subject(hero.card, kind))


@lru_cache(maxsize=1024)
def _described(face: Face, kind: ActionKind) -> tuple[Words, Words]:
    dice = say_n("{n} die.", "{n} dice.", int(face.numbers["dice"]))
    return Lasting(say("{action}: {card}", action=ACTIONS[kind], card=face.name)), Lasting(
        join([dice, *face.text], " ")
    )


class PickActionCard(Question, frozen=True):
    seat: int
    change: Change
    source: Source | None = None

    def ask(self, board: Dungeon) -> Decision:
        hero, name = board.hero(self.seat), board.pack.name(board.hero(self.seat).card)
        options = [
            action_option(board, hero, kind, self.change == "trained" or hero.actions[kind].advanced)
            for kind in changeable(board, hero, self.change)
        ]
        action = board.table.action
        if self.change != "trained" and action and (action.seat, action.kind) == (self.seat, board.ready_symbol(hero)):
            # All their cards are about to become ready (Q13), so it is all the same.
            options = options[:1]
        prompts: dict[Change, Words] = {
            "exhausted": say("{hero} must exhaust an action card. Which?", hero=name),
            "readied": say("{hero} readies an action card. Which?", hero=name),
            "trained": say("Which advanced action does {hero} learn?", hero=name),
        }
        return Decision(self.seat, prompts[self.change], say("{hero} is picking an action card.", hero=name), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        change_card(move, move.board.hero(self.seat), action_kind(answer.choice), self.change, self.source)


@handles(fx.ExhaustAction, only_if=lambda board, _effect, _source, hero: bool(changeable(board, hero, "exhausted")))
def _exhaust(move: Move, effect: fx.ExhaustAction, source: Source, hero: Hero) -> None:
    move.then(PickActionCard(hero.seat, "exhausted", source))


@handles(fx.ReadyAction, only_if=lambda board, _effect, _source, hero: bool(changeable(board, hero, "readied")))
def _ready(move: Move, effect: fx.ReadyAction, source: Source, hero: Hero) -> None:
    move.then(PickActionCard(hero.seat, "readied", source))


@handles(fx.Train, only_if=lambda board, _effect, _source, hero: bool(changeable(board, hero, "trained")))
def _train(move: Move, effect: fx.Train, source: Source, hero: Hero) -> None:
    move.then(PickActionCard(hero.seat, "trained", source))
