"""Moving toward something or away from it."""

from dataclasses import dataclass

from app.games.field.plane import COMPASS, TOLERANCE, Vector, heading, rounded, step, turned
from app.kernel.decisions import Point
from app.kernel.words import Words, say

_SPREAD = (0, 3, -3, 6, -6)
"""Places on the compass: straight on, half way to each side, and each side."""
_NEAREST_ROUNDED = 400
"""Closer to the origin, the tolerance would add up to a wide angle, and in the end allow every direction."""


@dataclass(frozen=True, slots=True)
class Fan:
    """The quarter circle about a line. Exactly on top of the thing there is no line, and every direction will do."""

    origin: Point
    axis: Point
    leaving: bool

    @classmethod
    def toward(cls, origin: Point, thing: Point) -> "Fan":
        return cls(origin, (thing[0] - origin[0], thing[1] - origin[1]), leaving=False)

    @classmethod
    def away(cls, origin: Point, thing: Point) -> "Fan":
        return cls(origin, (origin[0] - thing[0], origin[1] - thing[1]), leaving=True)

    @property
    def all_round(self) -> bool:
        return self.axis == (0, 0)

    def holds(self, point: Point) -> bool:
        (ax, ay), px, py = self.axis, point[0] - self.origin[0], point[1] - self.origin[1]
        outside = abs(px * ay - py * ax) - (px * ax + py * ay)
        slack = TOLERANCE if px * px + py * py >= _NEAREST_ROUNDED * _NEAREST_ROUNDED else 0
        return outside <= 0 or outside * outside <= 2 * slack * slack * (ax * ax + ay * ay)

    def fault(self, point: Point) -> Words | None:
        if self.holds(point):
            return None
        if self.leaving:
            return say("This move must lead away, at most 45 degrees to either side.")
        return say("This move must lead closer, at most 45 degrees to either side.")

    def directions(self) -> list[Vector]:
        """A handful that cover it, the middle one first."""
        if self.all_round:
            return list(COMPASS[::6])
        return [turned(heading((0, 0), self.axis), COMPASS[place]) for place in _SPREAD]

    def outline(self, far: float) -> list[Point]:
        """All of the fan up to that distance, for drawing."""
        if self.all_round:
            return [rounded(step(self.origin, direction, far)) for direction in COMPASS]
        middle, eighth = heading((0, 0), self.axis), len(COMPASS) // 8
        rim = (step(self.origin, turned(middle, COMPASS[place]), far) for place in range(-eighth, eighth + 1))
        return [self.origin, *map(rounded, rim)]
