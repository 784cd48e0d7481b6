"""The exact chances of the dice (Q16, Q18)."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, takewhile
from math import comb
from typing import TypeAlias

from ..content.cards import BlackFace, WhiteFace
from .dice import DEFENDING, SUCCESSES

White: TypeAlias = tuple[WhiteFace, ...]
Black: TypeAlias = tuple[BlackFace, ...]
Spread: TypeAlias = dict[tuple[int, int], float]

NEGLIGIBLE = 1e-15
"""Criticals can go on for ever. What is rarer than this is below a float's precision, and left out."""


def out_of_reach(dice: int) -> int:
    """A number of successes that ordinary dice as good as never pass."""
    return 2 * dice + 40


@lru_cache(maxsize=1024)
def outcomes(faces: White, dice: int, enough: int) -> Spread:
    """The chance of each pair of successes and defence. More successes than `enough` count as that many."""
    spread: Spread = defaultdict(float)
    for defence, chances in enumerate(_by_defence(faces, dice, max(enough, out_of_reach(dice)))):
        for successes, chance in enumerate(chances):
            if chance:
                spread[min(successes, enough), defence] += chance
    return dict(spread)


@lru_cache(maxsize=64)
def _by_defence(faces: White, dice: int, most: int) -> list[list[float]]:
    """For each amount of defence, the chance of each number of successes. The last stands for "or more"."""
    again = faces.count("critical") / len(faces)
    shares = {face: faces.count(face) / len(faces) for face in faces if face != "critical"}
    rows = [[1.0] + [0.0] * most]
    for _ in range(dice):
        after = [[0.0] * (most + 1) for _ in range(len(rows) + 1)]
        for defence, row in enumerate(rows):
            # The chance of being about to roll this die with so many successes, criticals on it included.
            reached = list(accumulate(row, lambda fewer, chance: chance + fewer * again))
            reached[-1] /= 1 - again
            for face, share in shares.items():
                target, more = after[defence + (face in DEFENDING)], SUCCESSES[face]
                for successes, chance in enumerate(reached, more):
                    target[successes if successes < most else most] += chance * share
        rows = after
    return rows


def _one_die(faces: White, enough: int) -> list[float]:
    """The chance of each number of successes. The last stands for "or more"."""
    chances = [0.0] * (enough + 1)
    again = faces.count("critical") / len(faces)
    for face in faces:
        if face != "critical":
            # After `enough` criticals only the face that ends the run matters, so all longer runs are summed up.
            for run in range(enough + 1):
                chance = again**run / len(faces) / (1 - again if run == enough else 1)
                chances[min(run + SUCCESSES[face], enough)] += chance
    return chances


@lru_cache(maxsize=256)
def at_least(faces: White, dice: int) -> tuple[float, ...]:
    """The chance of 1 or more successes, of 2 or more, and so on for as long as it is not negligible."""
    enough = out_of_reach(dice)
    while (tail := _tail(faces, dice, enough))[-1] > NEGLIGIBLE:
        enough *= 2
    return tuple(takewhile(NEGLIGIBLE.__lt__, tail))


def _tail(faces: White, dice: int, enough: int) -> list[float]:
    one, exactly = _one_die(faces, enough), [1.0] + [0.0] * enough
    # By doubling, so that many dice take few steps.
    for bit in f"{dice:b}":
        exactly = _added(exactly, exactly)
        if bit == "1":
            exactly = _added(exactly, one)
    return [min(1.0, chance) for chance in accumulate(reversed(exactly[1:]))][::-1]


def _added(first: list[float], second: list[float]) -> list[float]:
    """The chances of each sum of two rolls. In all three lists the last entry stands for "or more"."""
    most = len(first) - 1
    total = [0.0] * (most + 1)
    shares = [(more, share) for more, share in enumerate(second) if share > NEGLIGIBLE**2]
    for had, chance in enumerate(first):
        for more, share in shares if chance > NEGLIGIBLE**2 else ():
            total[min(had + more, most)] += chance * share
    return total


def mean_successes(faces: White, dice: int) -> float:
    return dice * sum(SUCCESSES[face] for face in faces) / (len(faces) - faces.count("critical"))


@lru_cache(maxsize=256)
def attack_symbols(faces: Black, dice: int) -> tuple[float, ...]:
    """The chance of no attack symbol, of one, and so on."""
    chance = faces.count("attack") / len(faces)
    return tuple(comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1))


def nemesis_symbol(faces: Black, dice: int) -> float:
    """The chance of at least one."""
    return 1 - (1 - faces.count("nemesis") / len(faces)) ** dice
