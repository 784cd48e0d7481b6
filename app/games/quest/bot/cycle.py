"""Planning around the ready symbol (Q13): a card played now is missing until the cards are readied."""

from collections.abc import Mapping

from ..content.vocabulary import ActionKind
from ..state import Hero
from .outlook import Outlook
from .weights import ACTIVATIONS, WEIGHTS


def aftermath(outlook: Outlook, hero: Hero, now: Mapping[ActionKind, float]) -> dict[ActionKind, float]:
    """For each ready card, what playing it gains or costs in the activations to come. `now` is its worth at present."""
    board, symbol = outlook.board, outlook.board.ready_symbol(hero)
    later = {kind: outlook.prospect(hero, kind) for kind in hero.actions}
    for kind, worth in now.items():
        # A chance to win the quest outright says nothing about later.
        later[kind] += WEIGHTS.persistence * (min(worth, 2 * later[kind] + 5) - later[kind])
    average = _best_average(later[symbol], [worth for kind, worth in later.items() if kind != symbol])
    turns_left = outlook.aims.rounds_left * ACTIVATIONS / len(board.table.heroes) + board.table.turns.count(hero.seat)
    weight = WEIGHTS.patience * min(1.0, turns_left / 2)
    edge = {kind: weight * max(0.0, worth - average) for kind, worth in later.items()}
    readied = sum(edge[kind] for kind, slot in hero.actions.items() if slot.exhausted and kind != symbol)
    kept = "empowered" in hero.conditions
    return {kind: readied if kind == symbol else 0.0 if kept else -edge[kind] for kind in now}


def _best_average(closing: float, others: list[float]) -> float:
    """The worth of an activation in the best cycle: the closing card, and those of the others that raise it."""
    total, count = closing, 1
    for worth in sorted(others, reverse=True):
        if worth > total / count:
            total, count = total + worth, count + 1
    return total / count
