"""Whom an effect's `hero` or `enemy` can mean, and the options for picking one."""

from collections.abc import Iterable

from app.kernel.decisions import Option
from app.kernel.words import Words, say

from ..board import Board
from ..content.effects import HeroEffect
from ..content.vocabulary import Foe, Who, action_kind
from ..state import Enemy, Hero
from ..steps import Source
from ..text.names import LOCATION, action_subject, card_subject, enemy_name, enemy_subject, hero_subject
from .modifiers import health_of

_ALL_AT_ONCE = {"each", "each_other", "each_engaged", "each_shadow", "target"}


def means_all(target: Who | Foe) -> bool:
    """Otherwise one of those meant is picked (Q8)."""
    return target in _ALL_AT_ONCE


def has_a_say(effect: HeroEffect, source: Source) -> bool:
    """Then a hero on whom it must fail is not offered. Otherwise it goes ahead, and the log says why it failed."""
    return source.by_choice or effect.hero in ("any", "other", "most_wounded")


def is_own_card(board: Board, source: Source) -> bool:
    """Whether the effect stands on a hero, an action or gear, and so happens by a hero's choice."""
    return source.card.partition(".")[0] in board.pack.heroes or source.card in board.pack.gear


def subject_of(board: Board, source: Source) -> str:
    """Where on the table the effect stands."""
    hero, _, action = source.card.partition(".")
    if source.enemy is not None:
        return enemy_subject(source.enemy)
    if action:
        return action_subject(hero, action_kind(action.partition(".")[0]))
    if hero in board.pack.heroes:
        return hero_subject(hero)
    return LOCATION if source.card == board.table.location else card_subject(source.card)


def heroes_meant(board: Board, who: Who, source: Source) -> list[Hero]:
    standing, action = board.standing(source.seat), board.table.action
    match who:
        case "you":
            return [hero for hero in standing if hero.seat == source.seat]
        case "leader":
            return board.standing()[:1]
        case "aided":
            return [hero for hero in standing if action and hero.seat == action.aided]
        case "most_wounded":
            most = max((hero.wounds for hero in standing), default=0)
            return [hero for hero in standing if hero.wounds == most]
        case "other" | "each_other":
            return [hero for hero in standing if hero.seat != source.seat]
    return standing


def enemies_meant(board: Board, foe: Foe, source: Source) -> list[Enemy]:
    match foe:
        case "self":
            return [enemy for enemy in board.table.enemies if enemy.id == source.enemy]
        case "nemesis":
            reachable = board.exposed if is_own_card(board, source) else board.table.enemies
            return [enemy for enemy in reachable if enemy is board.nemesis]
        case "target":
            action = board.table.action
            return [enemy for enemy in board.exposed if action and enemy.id in action.targets]
        case "engaged" | "each_engaged":
            return board.engaged(source.seat)
        case "shadow" | "each_shadow":
            return board.shadows
        case "engaged_elsewhere":
            return [enemy for enemy in board.table.enemies if enemy.seat not in (None, source.seat)]
        case "each_other":
            return [enemy for enemy in board.exposed if enemy.id != source.enemy]
    return board.exposed


def alike(enemies: Iterable[Enemy]) -> bool:
    """Whether nobody could tell these apart, so that picking one of them is no choice."""
    return len({(enemy.card, enemy.seat, enemy.in_lair, enemy.exhausted, enemy.wounds) for enemy in enemies}) <= 1


def hero_option(board: Board, hero: Hero) -> Option:
    health = say("{left} of {health} health", left=hero.health_left, health=hero.health)
    return Option(str(hero.seat), board.pack.name(hero.card), health, hero_subject(hero.card))


def enemy_option(board: Board, enemy: Enemy) -> Option:
    label = enemy_name(board.pack, board.named(enemy))
    return Option(str(enemy.id), label, _whereabouts(board, enemy), enemy_subject(enemy.id))


def one_of(board: Board, enemies: list[Enemy]) -> list[Option]:
    """The options for picking a single enemy."""
    return [enemy_option(board, enemy) for enemy in (enemies[:1] if alike(enemies) else enemies)]


def _whereabouts(board: Board, enemy: Enemy) -> Words:
    if enemy.card is None:
        return say("In the shadows")
    left = health_of(board, enemy) - enemy.wounds
    if enemy.seat is not None:
        return say("{left} health, facing {hero}", left=left, hero=board.pack.name(board.hero(enemy.seat).card))
    return (
        say("{left} health, in the lair", left=left)
        if enemy.in_lair
        else say("{left} health, in the shadows", left=left)
    )
