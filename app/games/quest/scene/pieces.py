"""Cards as they lie on the table: a face, and whatever has happened to it."""

from dataclasses import dataclass

from app.kernel.words import Words, join, say

from ..board import Board
from ..modifiers import attack_of, health_of, resilience_of
from ..names import CONDITIONS, action_subject, card_subject, enemy_subject, hero_subject
from ..state import Enemy, Hero
from ..text.passives import roll_changes
from ..vocabulary import ActionKind
from .faces import Face, Faces
from .intents import Intent, intent_of


@dataclass(slots=True)
class Piece:
    face: Face
    subject: str
    state: str = ""
    """exhausted, depleted, defeated, playing, targeted or nothing."""
    terms: tuple[str, ...] = ()
    """Keys of the glossary, besides the face's."""
    tokens: int = 0


@dataclass(slots=True)
class Foe(Piece):
    copy: int = 0
    """Its number, where another enemy looks the same."""
    attack: int = 0
    health: int = 0
    health_left: int = 0
    resilience: int = 0
    intent: Intent | None = None


@dataclass(slots=True)
class Area:
    """All that lies before one hero."""

    hero: Hero
    card: Piece
    leads: bool
    active: bool
    conditions: list[tuple[str, Words]]
    foes: list[Foe]
    actions: list[Piece]
    gear: list[Piece]
    offered: list[Piece]


def foe_of(board: Board, faces: Faces, enemy: Enemy) -> Foe:
    action = board.table.action
    state = "exhausted" if enemy.exhausted else "targeted" if action and enemy.id in action.targets else ""
    foe = Foe(faces[enemy.card], enemy_subject(enemy.id), state, ("weary",) * enemy.exhausted)
    foe.copy = board.named(enemy).copy
    if card := board.enemy_card(enemy):
        foe.attack, foe.resilience = attack_of(board, enemy), resilience_of(board, enemy)
        foe.health = health_of(board, enemy)
        foe.health_left = max(0, foe.health - enemy.wounds)
        if not (enemy.exhausted or enemy.in_lair or board.table.ending):
            foe.intent = intent_of(board, enemy, card)
    return foe


def loose(faces: Faces, card: str) -> Piece:
    """Gear or an exploration card that nothing has happened to."""
    return Piece(faces[card], card_subject(card))


def area_of(board: Board, faces: Faces, hero: Hero) -> Area:
    leads = board.table.phase != "supply" and board.leader == hero.seat and not hero.defeated
    conditions: list[tuple[str, Words]] = [(condition, CONDITIONS[condition]) for condition in hero.conditions]
    if boosts := roll_changes(hero.edge.dice, hero.edge.successes, hero.edge.defence):
        conditions.append(("boost", say("Next roll: {changes}", changes=join(boosts, ", "))))
    terms = (*hero.conditions, *("leader",) * leads)
    return Area(
        hero,
        Piece(faces[hero.card], hero_subject(hero.card), "defeated" * hero.defeated, terms),
        leads,
        board.table.active == hero.seat,
        conditions,
        [foe_of(board, faces, enemy) for enemy in board.engaged(hero.seat)],
        [_action(board, faces, hero, kind) for kind in hero.actions],
        [_gear(faces, hero, card) for card in hero.gear],
        [loose(faces, card) for card in hero.offered],
    )


def _action(board: Board, faces: Faces, hero: Hero, kind: ActionKind) -> Piece:
    slot, action = hero.actions[kind], board.table.action
    playing = action is not None and (action.seat, action.kind) == (hero.seat, kind)
    state = "playing" if playing else "exhausted" * slot.exhausted
    terms = ("spent",) * (state == "exhausted") + ("tokens",) * bool(slot.tokens)
    return Piece(faces[board.action_card_id(hero, kind)], action_subject(hero.card, kind), state, terms, slot.tokens)


def _gear(faces: Faces, hero: Hero, card: str) -> Piece:
    if card in hero.depleted:
        return Piece(faces[card], card_subject(card), "depleted", ("depleted",))
    return loose(faces, card)
