"""Heroes' wounds and conditions, and their defeat (Q20, Q25, Q47 to Q51)."""

from msgspec.structs import replace

from ..board import Board
from ..content import effects as fx
from ..content.vocabulary import Condition
from ..events.base import by
from ..events.enemies import EnemyChanged
from ..events.flow import Barred
from ..events.heroes import ConditionChanged, Fell, Healed, Wounded
from ..state import Bonus, Hero
from ..steps import Move, Source
from .ending import end
from .measures import amount_of
from .modifiers import banned_by
from .resolving import handles
from .targets import has_a_say
from .triggers import fire_at_table

AILMENTS: tuple[Condition, ...] = ("bleeding", "sickened")


def hurt(move: Move, hero: Hero, amount: int, source: Source | None, rule: str | None = None) -> None:
    if hero.defeated or amount <= 0:
        return
    action, prevented = move.board.table.action, 0
    if action and action.seat == hero.seat:
        if not (source and source.unblockable):
            prevented = min(amount, action.defence)
        action.defence -= prevented
        action.suffered += amount - prevented
    hero.wounds += amount - prevented
    hero.tally.wounds_suffered += amount - prevented
    event = Wounded(hero.card, amount - prevented, prevented, **by(source))
    move.tell(replace(event, rule=event.rule or rule))
    if hero.wounds >= hero.health:
        _fall(move, hero)


def heal(move: Move, hero: Hero, amount: int, source: Source | None) -> None:
    healed = min(amount, hero.wounds)
    if healed <= 0:
        return
    if card := banned_by(move.board, hero.seat, "heal"):
        move.tell(Barred("heal", cause=card))
        return
    hero.wounds -= healed
    move.board.hero(source.seat if source else hero.seat).tally.wounds_healed += healed
    move.tell(Healed(hero.card, healed, **by(source)))


def afflict(move: Move, hero: Hero, condition: Condition, source: Source) -> None:
    if not hero.defeated and condition not in hero.conditions:
        hero.conditions.append(condition)
        move.tell(ConditionChanged(hero.card, condition, gained=True, **by(source)))


def cure(move: Move, hero: Hero, source: Source | None) -> None:
    for condition in AILMENTS:
        if condition in hero.conditions:
            relieve(move, hero, condition, source)


def relieve(move: Move, hero: Hero, condition: Condition, source: Source | None) -> None:
    hero.conditions.remove(condition)
    move.tell(ConditionChanged(hero.card, condition, gained=False, **by(source)))


def _fall(move: Move, hero: Hero) -> None:
    board = move.board
    hero.defeated, hero.wounds, hero.conditions, hero.next_roll = True, hero.health, [], Bonus()
    for slot in hero.actions.values():
        slot.tokens = 0
    move.tell(Fell(hero.card))
    for enemy in board.engaged(hero.seat):
        enemy.seat = None
        move.tell(EnemyChanged(board.named(enemy), "retreated", rule="Q48"))
    if not board.standing():
        end(move, "fallen")
        return
    fire_at_table(move, "hero_falls")


@handles(fx.Wound)
def _wound(move: Move, effect: fx.Wound, source: Source, hero: Hero) -> None:
    hurt(move, hero, amount_of(move.board, effect.amount, source), source)


def _can_heal(board: Board, effect: fx.Heal, source: Source, hero: Hero) -> bool:
    return hero.wounds > 0 and not (has_a_say(effect, source) and banned_by(board, hero.seat, "heal"))


@handles(fx.Heal, only_if=_can_heal)
def _heal(move: Move, effect: fx.Heal, source: Source, hero: Hero) -> None:
    heal(move, hero, amount_of(move.board, effect.amount, source), source)


@handles(fx.Become, only_if=lambda _board, effect, _source, hero: effect.condition not in hero.conditions)
def _become(move: Move, effect: fx.Become, source: Source, hero: Hero) -> None:
    afflict(move, hero, effect.condition, source)


@handles(fx.Cure, only_if=lambda _board, _effect, _source, hero: any(one in hero.conditions for one in AILMENTS))
def _cure(move: Move, effect: fx.Cure, source: Source, hero: Hero) -> None:
    cure(move, hero, source)
