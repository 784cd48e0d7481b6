"""The dice's exact odds, in the shapes that the bot sums over."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import TypeAlias

from ..rules.odds import White, mean_successes, outcomes

Odds: TypeAlias = tuple[tuple[int, float], ...]
"""Numbers, each with its chance."""


def merged(pairs: Iterable[tuple[int, float]]) -> Odds:
    total: dict[int, float] = {}
    for number, chance in pairs:
        total[number] = total.get(number, 0.0) + chance
    return tuple(total.items())


def mean(odds: Odds) -> float:
    return sum(number * chance for number, chance in odds)


def chance_of_at_least(odds: Odds, least: int) -> float:
    return sum(chance for number, chance in odds if number >= least)


@lru_cache(maxsize=16)
def per_die(faces: White) -> float:
    return mean_successes(faces, 1)


@lru_cache(maxsize=512)
def success_odds(faces: White, dice: int, sure: int = 0) -> Odds:
    # Longer runs of criticals than this are too rare to change a decision.
    spread = outcomes(faces, dice, 2 * dice + 1)
    return merged((max(0, successes + sure), chance) for (successes, _), chance in spread.items())


@lru_cache(maxsize=512)
def defence_odds(faces: White, dice: int, sure: int) -> Odds:
    spread = outcomes(faces, dice, 2 * dice + 1)
    return merged((max(0, defence + sure), chance) for (_, defence), chance in spread.items())


@lru_cache(maxsize=64)
def critical_odds(faces: White, dice: int) -> Odds:
    one = Counter(faces)["critical"] / len(faces)
    return tuple((n, comb(dice + n - 1, n) * one**n * (1 - one) ** dice) for n in range(dice + 2))


@lru_cache(maxsize=4096)
def blow_odds(attacks: tuple[int, ...], symbols: tuple[float, ...], defence: Odds) -> Odds:
    """Q19, Q20: the wounds that get through, less than none where defence is left over. Strongest attacks first."""
    return merged(
        (sum(attacks[:count]) - shields, chance * share)
        for count, chance in enumerate(symbols)
        for shields, share in defence
    )
