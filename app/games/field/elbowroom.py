"""Where to draw tokens so that nothing hides them. Only the picture moves: the rules measure to the token's spot."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, dist, sin, tau
from typing import NamedTuple

from app.kernel.decisions import Point

_CHIP = 0.9
"""The radius of a token's picture, in grains."""
_CHIP_WITH_SIGNS = 1.3
"""The same with its number and its owner's shape."""
_STEPS = [
    (far * sin(tau * n / 16), -far * cos(tau * n / 16))
    for far in (1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8)
    for n in sorted(range(16), key=lambda n: min(n, 16 - n))
]
"""In grains: the nearest first, and of those the highest. The shortest still leaves the token's spot in sight."""


class Disc(NamedTuple):
    at: Point
    radius: float


def shifts(tokens: Sequence[Point], taken: Iterable[Disc], width: int, depth: int, grain: int) -> Iterator[Point]:
    """For each token, the way from its spot to its picture. Of two on one spot, the first stays."""
    discs, room = list(taken), _CHIP_WITH_SIGNS * grain
    staying = []
    for at in tokens:
        staying.append(_is_clear(Disc(at, _CHIP * grain), discs))
        if staying[-1]:
            discs.append(Disc(at, _CHIP * grain))
    for (x, y), stays in zip(tokens, staying, strict=True):
        if stays:
            yield 0, 0
            continue
        spots = ((x + round(across * grain), y + round(down * grain)) for across, down in _STEPS)
        inside = (at for at in spots if room <= at[0] <= width - room and room <= at[1] <= depth - room)
        to = next((at for at in inside if _is_clear(Disc(at, room), discs)), (x, y))
        discs.append(Disc(to, _CHIP * grain))
        yield to[0] - x, to[1] - y


def _is_clear(disc: Disc, others: Iterable[Disc]) -> bool:
    return all(dist(disc.at, other.at) >= disc.radius + other.radius for other in others)
