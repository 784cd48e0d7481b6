"""What an attack's wounds are worth on each enemy, and the best way to divide them."""

from collections.abc import Sequence
from operator import add

from ..content import effects as fx
from ..rules.modifiers import own_cards, scenery
from ..state import Enemy
from ..steps import Source
from .appraisal import Appraisal
from .rolls import Odds, chance_of_at_least
from .weights import WEIGHTS


def to_defeat(it: Appraisal, enemy: Enemy, pierce: int) -> int:
    """The successes that it takes."""
    return it.outlook.foes.left(enemy) + it.outlook.foes.armour(enemy, pierce)


def payoffs(it: Appraisal, enemy: Enemy, pierce: int, most: int) -> list[float]:
    """For none, one, and so on up to `most` of the current attack's successes."""
    board, foes, seat = it.board, it.outlook.foes, it.board.action.seat
    armour, left = foes.armour(enemy, pierce), foes.left(enemy)
    each = foes.wounding(enemy, 1) if left > 1 else 0.0
    backlash = it.outlook.usual.triggered(foes.card(enemy).triggers, "wounded")
    defeat = 0.0
    if most >= left + armour:
        cards = own_cards(board, board.hero(seat), "attack") + scenery(board)
        defeat = foes.wounding(enemy, left) + it.triggered(cards, "kill", seat)
        if enemy.seat == seat and not enemy.exhausted and not board.table.options.slain_strike:
            defeat += foes.attack(enemy) * WEIGHTS.black_die * it.outlook.health.price(seat)
    return [
        0.0 if wounds <= 0 else defeat if wounds >= left else wounds * each + backlash
        for wounds in range(-armour, most - armour + 1)
    ]


def best_division(tables: Sequence[list[float]]) -> list[float]:
    """The payoffs of several targets together, each number of successes divided as well as it can be."""
    best = tables[0]
    for table in tables[1:]:
        best = [max(map(add, best[total::-1], table)) for total in range(len(best))]
    return best


def ranked(it: Appraisal, enemies: Sequence[Enemy], odds: Odds, pierce: int) -> list[tuple[Enemy, list[float]]]:
    """Each enemy with its payoffs, the best target first."""
    action, most = it.board.action, max(successes for successes, _ in odds)
    lines = it.board.action_card(it.board.hero(action.seat), "attack").after
    riders = [line for line in lines if isinstance(line, fx.EnemyEffect) and line.enemy == "target"]

    def promise(entry: tuple[Enemy, list[float]]) -> float:
        enemy, table = entry
        extra = sum(it.on_enemy(rider, Source(action.card, action.seat), enemy) for rider in riders)
        survives = 1 - chance_of_at_least(odds, to_defeat(it, enemy, pierce)) if extra else 0.0
        return sum(table[successes] * chance for successes, chance in odds) + extra * survives

    entries = [(enemy, payoffs(it, enemy, pierce, most)) for enemy in enemies]
    return sorted(entries, key=promise, reverse=True) if len(entries) > 1 else entries
