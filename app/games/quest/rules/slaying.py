"""Enemies' wounds and their defeat (Q30, Q37, Q47)."""

from ..content import effects as fx
from ..events.base import by
from ..events.enemies import Damaged, EnemyChanged, Mended
from ..state import Enemy
from ..steps import Move, Source
from .measures import amount_of
from .modifiers import health_of, resilience_of, scenery
from .movement import discard, turn_up
from .resolving import handles
from .triggers import fire_for_enemy, fire_for_hero


def hit(move: Move, enemy: Enemy, wounds: int, seat: int, pierce: int) -> None:
    """Wounds from an Attack action, which resilience softens."""
    if wounds <= 0:
        return
    turn_up(move, enemy)
    ignored = min(wounds, max(0, resilience_of(move.board, enemy) - pierce))
    move.tell(Damaged(move.board.named(enemy), wounds - ignored, ignored))
    if wounds > ignored and _survives(move, enemy, wounds - ignored, seat):
        fire_for_enemy(move, "wounded", enemy, seat)


def _survives(move: Move, enemy: Enemy, wounds: int, seat: int | None) -> bool:
    """`seat` is the hero who gets the credit, if any."""
    board, action = move.board, move.board.table.action
    left = health_of(board, enemy) - enemy.wounds
    enemy.wounds += wounds
    if seat is not None:
        board.hero(seat).tally.wounds_dealt += min(wounds, left)
    if wounds < left:
        return True
    move.tell(EnemyChanged(board.named(enemy), "defeated"))
    if board.is_nemesis(enemy):
        board.table.slain_nemeses.append(enemy.card or "")
    discard(move, enemy)
    fire_for_enemy(move, "defeated", enemy, seat)
    if seat is not None:
        board.hero(seat).tally.kills += 1
        if action and action.seat == seat:
            action.kills += 1
        fire_for_hero(move, "kill", seat)
    return False


@handles(fx.Damage)
def _damage(move: Move, effect: fx.Damage, source: Source, enemy: Enemy) -> None:
    board, wounds = move.board, amount_of(move.board, effect.amount, source)
    turn_up(move, enemy)
    move.tell(Damaged(board.named(enemy), wounds, 0, **by(source)))
    by_a_hero = source.enemy is None and source.card not in scenery(board) and not board.hero(source.seat).defeated
    _survives(move, enemy, wounds, source.seat if by_a_hero else None)


@handles(fx.Mend, only_if=lambda _board, _effect, _source, enemy: enemy.wounds > 0)
def _mend(move: Move, effect: fx.Mend, source: Source, enemy: Enemy) -> None:
    healed = min(enemy.wounds, amount_of(move.board, effect.amount, source))
    enemy.wounds -= healed
    move.tell(Mended(move.board.named(enemy), healed, **by(source)))
