"""How enemies move, turn up and strike (Q34, Q35, Q37, Q38)."""

from itertools import count

from ..board import MOST_ENGAGED, Board
from ..content import effects as fx
from ..events.base import by
from ..events.enemies import EnemyChanged, Engaged
from ..state import Enemy
from ..steps import Move, Source
from .modifiers import attack_of
from .resolving import handles
from .targets import is_own_card
from .triggers import fire_for_enemy
from .wounds import hurt


def free_copy(board: Board, card: str | None) -> int:
    taken = {enemy.copy for enemy in board.table.enemies if enemy.card == card}
    return next(number for number in count(1) if number not in taken)


def turn_up(move: Move, enemy: Enemy, source: Source | None = None, seat: int | None = None) -> None:
    if enemy.card is None:
        card = move.uncover(move.board.secrets.face_down, enemy.id)
        enemy.copy, enemy.card = free_copy(move.board, card), card
        move.tell(EnemyChanged(move.board.named(enemy), "turned_up", **by(source)))
        fire_for_enemy(move, "appears", enemy, source.seat if source else seat)


def engage(move: Move, enemy: Enemy, seat: int, source: Source | None = None) -> None:
    board, hero = move.board, move.board.hero(seat)
    if enemy.seat == seat or hero.defeated:
        return
    crowded = len(board.engaged(seat)) >= MOST_ENGAGED
    enemy.seat, enemy.in_lair = None if crowded else seat, False
    turn_up(move, enemy, seat=seat)
    move.tell(Engaged(board.named(enemy), hero.card, crowded, **by(source)))
    if crowded:
        rule = source.rule if source and source.unblockable else "Q38"
        hurt(move, hero, attack_of(board, enemy), Source(enemy.card or "", seat, enemy.id, rule))
    else:
        fire_for_enemy(move, "engages", enemy, seat)


def retreat(move: Move, enemy: Enemy, source: Source | None = None) -> None:
    if not enemy.in_shadows:
        enemy.seat, enemy.in_lair = None, False
        move.tell(EnemyChanged(move.board.named(enemy), "retreated", **by(source)))


def victim_of(enemy: Enemy, active: int) -> int:
    """Q35: the hero it is engaged with, else the one it acts for."""
    return active if enemy.seat is None else enemy.seat


def inflict(move: Move, enemy: Enemy, seat: int, rule: str | None = None) -> None:
    board, victim = move.board, victim_of(enemy, seat)
    hurt(move, board.hero(victim), attack_of(board, enemy), Source(enemy.card or "", victim, enemy.id, rule or "Q35"))


def discard(move: Move, enemy: Enemy) -> None:
    """Take it out of play. A face-down one goes under the discards unseen."""
    board = move.board
    board.table.enemies.remove(enemy)
    if enemy.card is None:
        board.secrets.unseen_discards.append(board.secrets.face_down.pop(enemy.id))
    elif not enemy.conjured and not board.is_nemesis(enemy):
        board.table.enemy_discards.append(enemy.card)


def is_a_fourth_by_choice(board: Board, seat: int, source: Source) -> bool:
    """Q38: neither a hero's own card nor a bargain brings them a fourth enemy."""
    return (source.by_choice or is_own_card(board, source)) and len(board.engaged(seat)) >= MOST_ENGAGED


def _can_engage(board: Board, effect: fx.Engage, source: Source, enemy: Enemy) -> bool:
    if enemy.seat == source.seat or board.hero(source.seat).defeated:
        return False
    return not is_a_fourth_by_choice(board, source.seat, source)


@handles(fx.Engage, only_if=_can_engage)
def _engage(move: Move, effect: fx.Engage, source: Source, enemy: Enemy) -> None:
    engage(move, enemy, source.seat, source)


@handles(fx.ToShadows, only_if=lambda _board, _effect, _source, enemy: not enemy.in_shadows)
def _repel(move: Move, effect: fx.ToShadows, source: Source, enemy: Enemy) -> None:
    retreat(move, enemy, source)


@handles(fx.TurnUp, only_if=lambda _board, _effect, _source, enemy: enemy.card is None)
def _expose(move: Move, effect: fx.TurnUp, source: Source, enemy: Enemy) -> None:
    turn_up(move, enemy, source)


@handles(
    fx.EnemyInflicts, only_if=lambda board, _, source, enemy: not board.hero(victim_of(enemy, source.seat)).defeated
)
def _strike(move: Move, effect: fx.EnemyInflicts, source: Source, enemy: Enemy) -> None:
    turn_up(move, enemy, source)
    inflict(move, enemy, source.seat, source.rule)


@handles(fx.ExhaustEnemy, only_if=lambda _board, _effect, _source, enemy: not enemy.exhausted and not enemy.in_lair)
def _stun(move: Move, effect: fx.ExhaustEnemy, source: Source, enemy: Enemy) -> None:
    enemy.exhausted = True
    move.tell(EnemyChanged(move.board.named(enemy), "exhausted", **by(source)))


@handles(fx.ReadyEnemy, only_if=lambda _board, _effect, _source, enemy: enemy.exhausted)
def _rouse(move: Move, effect: fx.ReadyEnemy, source: Source, enemy: Enemy) -> None:
    enemy.exhausted = False
    move.tell(EnemyChanged(move.board.named(enemy), "readied", **by(source)))


@handles(fx.Banish, only_if=lambda board, _effect, _source, enemy: not board.is_nemesis(enemy))
def _banish(move: Move, effect: fx.Banish, source: Source, enemy: Enemy) -> None:
    move.tell(EnemyChanged(move.board.named(enemy), "banished", **by(source)))
    discard(move, enemy)


@handles(fx.ToLair, only_if=lambda board, _effect, _source, enemy: board.is_nemesis(enemy) and not enemy.in_lair)
def _to_lair(move: Move, effect: fx.ToLair, source: Source, enemy: Enemy) -> None:
    enemy.seat, enemy.in_lair = None, True
    move.tell(EnemyChanged(move.board.named(enemy), "to_lair", **by(source)))
