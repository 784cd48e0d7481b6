"""Points on a field as forms and addresses carry them: `12.5,3`, in the game's unit."""

from collections.abc import Iterable, Sequence

from app.kernel.decisions import Point
from app.kernel.errors import Refusal
from app.kernel.words import say

FARTHEST = 1000
"""How far from the origin a point may lie, in the game's unit."""
MOST_POINTS = 100


def in_thousandths(x: float, y: float) -> Point:
    return round(x * 1000), round(y * 1000)


def in_units(points: Iterable[Point]) -> list[tuple[float, float]]:
    return [(x / 1000, y / 1000) for x, y in points]


def read_points(texts: Sequence[str]) -> tuple[Point, ...]:
    if len(texts) > MOST_POINTS:
        raise Refusal(say("An answer takes at most {most} points.", most=MOST_POINTS))
    return tuple(map(_read_point, texts))


def _read_point(text: str) -> Point:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise _not_a_point() from None
    return checked_point(x, y)


def checked_point(x: float, y: float) -> Point:
    if not (abs(x) <= FARTHEST and abs(y) <= FARTHEST):  # Written this way round, it also refuses NaN.
        raise _not_a_point()
    return in_thousandths(x, y)


def _not_a_point() -> Refusal:
    return Refusal(say("A point is two numbers from -{most} to {most}, such as “12.5,3”.", most=FARTHEST))
