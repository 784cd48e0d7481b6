"""Cards as they lie on the table: a face, and whatever has happened to it."""

from functools import lru_cache
from typing import Any

from msgspec.structs import astuple

from app.games.common.printing import Printable, Same
from app.kernel.records import Value
from app.kernel.words import Words

from ..board import Board
from ..content.cards import action_id
from ..content.vocabulary import ActionKind, Condition
from ..rules.modifiers import attack_of, health_of, resilience_of
from ..state import Bonus, Enemy, Hero, Slot
from ..text.names import CONDITIONS, action_subject, card_subject, enemy_subject, hero_subject
from ..text.passives import roll_changes
from .faces import Face, Faces
from .intents import Intent, intent_of


class Piece(Value, Printable, frozen=True, cache_hash=True):
    face: Face
    subject: str
    state: str = ""
    """exhausted, depleted, defeated, playing, targeted or nothing."""
    terms: tuple[str, ...] = ()
    """Keys of the glossary, besides the face's."""
    tokens: int = 0


class Foe(Piece, frozen=True):
    copy: int = 0
    """Its number, where another enemy looks the same."""
    attack: int = 0
    health: int = 0
    health_left: int = 0
    resilience: int = 0
    intent: Intent | None = None


class Portrait(Piece, frozen=True):
    """A hero's own card."""

    health: int = 0
    health_left: int = 0
    leads: bool = False
    conditions: tuple[Condition, ...] = ()
    next_roll: Bonus = Bonus()

    @property
    def condition_names(self) -> list[tuple[Condition, Words]]:
        return [(condition, CONDITIONS[condition]) for condition in self.conditions]

    @property
    def boosts(self) -> list[Words]:
        """What the next roll gains."""
        return roll_changes(self.next_roll.dice, self.next_roll.successes, self.next_roll.defence)


class Area(Value, Printable, frozen=True):
    """All that lies before one hero."""

    seat: int
    card: Portrait
    active: bool
    foes: tuple[Foe, ...]
    actions: tuple[Piece, ...]
    gear: tuple[Piece, ...]
    room: int
    """For more gear."""
    offered: tuple[Piece, ...]


def foe_of(board: Board, faces: Faces, enemy: Enemy) -> Foe:
    action = board.table.action
    state = "exhausted" if enemy.exhausted else "targeted" if action and enemy.id in action.targets else ""
    lying = (faces[enemy.card], enemy_subject(enemy.id), state, ("weary",) * enemy.exhausted)
    copy, card = board.named(enemy).copy, board.enemy_card(enemy)
    if card is None:
        return Foe(*lying, copy=copy)
    health, idle = health_of(board, enemy), enemy.exhausted or enemy.in_lair or board.table.ending
    return Foe(
        *lying,
        copy=copy,
        attack=attack_of(board, enemy),
        health=health,
        health_left=max(0, health - enemy.wounds),
        resilience=resilience_of(board, enemy),
        intent=None if idle else intent_of(board, faces, enemy, card),
    )


def loose(faces: Faces, card: str) -> Piece:
    """Gear or an exploration card that nothing has happened to."""
    return Piece(faces[card], card_subject(card))


def area_of(board: Board, faces: Faces, hero: Hero) -> Area:
    action = board.table.action
    playing = action.kind if action and action.seat == hero.seat else None
    return Area(
        hero.seat,
        _portrait(board, faces, hero),
        board.table.active == hero.seat,
        tuple(foe_of(board, faces, enemy) for enemy in board.engaged(hero.seat)),
        _actions(Same(faces), hero.card, tuple(hero.actions), tuple(map(astuple, hero.actions.values())), playing),
        tuple(_gear(faces, hero, card) for card in hero.gear),
        hero.capacity - len(hero.gear),
        tuple(loose(faces, card) for card in hero.offered),
    )


def _portrait(board: Board, faces: Faces, hero: Hero) -> Portrait:
    leads = board.table.phase != "supply" and not hero.defeated and board.leader == hero.seat
    return Portrait(
        faces[hero.card],
        hero_subject(hero.card),
        "defeated" * hero.defeated,
        (*hero.conditions, *("leader",) * leads),
        health=hero.health,
        health_left=hero.health_left,
        leads=leads,
        conditions=tuple(hero.conditions),
        next_roll=hero.next_roll,
    )


@lru_cache(maxsize=2048)
def _actions(
    faces: Same[Faces], hero: str, kinds: tuple[ActionKind, ...], slots: tuple[Any, ...], playing: ActionKind | None
) -> tuple[Piece, ...]:
    cards = zip(kinds, slots, strict=True)
    return tuple(_action(faces.value, hero, kind, Slot(*slot), kind == playing) for kind, slot in cards)


def _action(faces: Faces, hero: str, kind: ActionKind, slot: Slot, playing: bool) -> Piece:
    state = "playing" if playing else "exhausted" * slot.exhausted
    terms = ("spent",) * (state == "exhausted") + ("tokens",) * bool(slot.tokens)
    return Piece(faces[action_id(hero, kind, slot.advanced)], action_subject(hero, kind), state, terms, slot.tokens)


def _gear(faces: Faces, hero: Hero, card: str) -> Piece:
    if card in hero.depleted:
        return Piece(faces[card], card_subject(card), "depleted", ("depleted",))
    return loose(faces, card)
