"""Wounds and progress by round, laid out for drawing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from ..state import RoundSummary

LEFT, RIGHT, TOP, BOTTOM = 28, 356, 14, 134
MOST_ROUND_LABELS, MOST_GRID_STEPS = 12, 4


@dataclass(slots=True)
class Point:
    x: int
    y: int
    value: int


@dataclass(slots=True)
class Plot:
    series: list[list[Point]]
    grid: list[Point]
    """The left ends of the horizontal lines."""
    rounds: list[Point]
    """The labels along the bottom."""
    column: int
    """The width that each round has."""
    right: int = RIGHT
    bottom: int = BOTTOM


@dataclass(slots=True)
class Chart:
    wounds: Plot
    """One series for each hero: their wounds at the end of each round."""
    progress: Plot
    """One series: what the party made in each round."""


def chart_of(history: Sequence[RoundSummary]) -> Chart:
    wounds = list(zip(*(standing.wounds for standing in history), strict=True))
    made = [after - before for before, after in pairwise([0, *(standing.progress for standing in history)])]
    return Chart(_plot(wounds), _plot([made]))


def _plot(series: Sequence[Sequence[int]]) -> Plot:
    count, highest = len(series[0]), max(1, *(max(values) for values in series))
    step = ceil(highest / MOST_GRID_STEPS)
    ceiling, column = step * ceil(highest / step), (RIGHT - LEFT) / count

    def x(index: int) -> int:
        return round(LEFT + column * (index + 0.5))

    def y(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / ceiling)

    return Plot(
        [[Point(x(index), y(value), value) for index, value in enumerate(values)] for values in series],
        [Point(LEFT, y(value), value) for value in range(0, ceiling + 1, step)],
        [Point(x(index), BOTTOM, index + 1) for index in range(0, count, ceil(count / MOST_ROUND_LABELS))],
        max(1, int(column)),
    )
