"""Lines from any part of one base to any part of another. The game says which pieces count.

A graze counts for nothing: a line that only brushes terrain gives neither sight nor cover.
"""

from collections.abc import Iterable
from itertools import combinations
from math import sqrt
from typing import TypeVar

from app.games.field.plane import TOLERANCE, Edge, Vector, chord, distance, heading, rounded, step, tangents
from app.games.field.polygons import Polygon
from app.games.field.things import Base, Piece
from app.kernel.decisions import Point

P = TypeVar("P", bound=Piece)


def sees(one: Base, other: Base, blockers: Iterable[Piece]) -> bool:
    return sight_line(one, other, blockers) is not None


def sight_line(one: Base, other: Base, blockers: Iterable[Piece]) -> tuple[Point, Point] | None:
    """A clear line from base to base, the one between their centres if that will do."""
    margin = max(one.radius, other.radius) + TOLERANCE
    near = [piece.polygon for piece in blockers if piece.polygon.may_reach(one.at, other.at, margin)]
    if not any(polygon.crossed_by(one.at, other.at) for polygon in near):
        return one.at, other.at
    if other.at < one.at:  # So that rounding cannot make sight one-way.
        line = _line_past(other, one, near)
        return line and (line[1], line[0])
    return _line_past(one, other, near)


def _line_past(one: Base, other: Base, polygons: list[Polygon]) -> tuple[Point, Point] | None:
    """A clear line can be shifted and turned until it rests against two things, so only such lines are tried."""
    corridor = _Corridor(one, other, 0)
    tips = [(tip, TOLERANCE) for polygon in polygons for _, tip, _ in polygon.tips if corridor.holds(tip)]
    if not tips:
        return None
    rims = [(base.at, max(base.radius - TOLERANCE / 2, 0)) for base in (one, other)]
    circles: list[tuple[Vector, float]] = [*rims, *tips]
    for first, second in combinations(circles, 2):
        for start, direction in tangents(*first, *second):
            line = _between(one, other, start, direction)
            if line and not any(polygon.crossed_by(*line) for polygon in polygons):
                return rounded(line[0]), rounded(line[1])
    return None


def _between(one: Base, other: Base, start: Vector, direction: Vector) -> Edge | None:
    """The part of a line that leads from the one base to the other, if it meets both."""
    first = chord(start, direction, one.at, max(one.radius, TOLERANCE / 2))
    second = first and chord(start, direction, other.at, max(other.radius, TOLERANCE / 2))
    if not first or not second:
        return None
    leaves, enters = (first[1], second[0]) if sum(first) < sum(second) else (first[0], second[1])
    return step(start, direction, leaves), step(start, direction, enters)


def crossed(one: Base, other: Base, pieces: Iterable[P]) -> list[P]:
    """The pieces that at least one line from base to base goes through: those that can give cover."""
    margin = max(one.radius, other.radius)
    near = [piece for piece in pieces if piece.polygon.may_reach(one.at, other.at, margin)]
    if not near:
        return []
    # Just deeper than a base may stand in terrain, so that a wall at one's back is no cover.
    corridor = _Corridor(one, other, TOLERANCE + 1)
    return [piece for piece in near if corridor.meets(piece.polygon)]


class _Corridor:
    """All the lines from one base to another together, less a margin all round."""

    def __init__(self, one: Base, other: Base, margin: int) -> None:
        self.start, self.end = one.at, other.at
        self.first, self.last = max(one.radius - margin, 0), max(other.radius - margin, 0)
        self.length, self.direction = distance(one.at, other.at), heading(one.at, other.at)

    def holds(self, point: Vector) -> bool:
        """It is made of circles that grow evenly from end to end. One of them is the most likely to hold a point."""
        (dx, dy), px, py = self.direction, point[0] - self.start[0], point[1] - self.start[1]
        ahead, aside, growth = px * dx + py * dy, abs(px * dy - py * dx), self.last - self.first
        if abs(growth) >= self.length:
            return distance(point, self.start) <= self.first or distance(point, self.end) <= self.last
        slope = growth / self.length
        far = min(max(ahead + aside * slope / sqrt(1 - slope * slope), 0), self.length)
        return distance((ahead, aside), (far, 0)) <= self.first + slope * far

    def meets(self, polygon: Polygon) -> bool:
        return (
            polygon.crossed_by(self.start, self.end)
            or any(self.holds(corner) for corner in polygon.corners)
            or polygon.squared_rim_gap(self.start) < self.first * self.first
            or polygon.squared_rim_gap(self.end) < self.last * self.last
        )
