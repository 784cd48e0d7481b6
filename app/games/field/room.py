"""Where a base may come to rest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import TypeAlias

from app.games.field.plane import (
    TOLERANCE,
    Edge,
    Vector,
    beside,
    chord,
    circles_cross,
    closest_on,
    distance,
    heading,
    ray_to_edge,
    rounded,
    squared_gap,
    step,
)
from app.games.field.things import Base, Field
from app.kernel.decisions import Point
from app.kernel.words import Words, say

Circle: TypeAlias = tuple[Vector, float]

OFF_THE_TABLE = say("The base would not be wholly on the table.")
ON_A_BASE = say("The base would overlap another.")
PARTLY_ON_TERRAIN = say("The base must stand wholly on that terrain or wholly beside it.")
IN_TERRAIN = say("Nobody can stand in that terrain.")


class Room:
    """The table as one figure finds it. `bases` may include its own, which is known by its id and left out."""

    def __init__(self, field: Field, base: Base, bases: Iterable[Base] = ()) -> None:
        self.field = field
        self.base = base
        self.others = [other for other in bases if other.id != base.id or not other.id]
        self.pieces = [piece for piece in field.pieces if piece.footing != "open"]

    def fault(self, at: Point) -> Words | None:
        (x, y), least = at, max(self.base.radius - TOLERANCE, 0)
        if not (least <= x <= self.field.width - least and least <= y <= self.field.height - least):
            return OFF_THE_TABLE
        for other in self.others:
            dx, dy, limit = x - other.at[0], y - other.at[1], least + other.radius
            if dx * dx + dy * dy < limit * limit:
                return ON_A_BASE
        for piece in self.pieces:
            shape = piece.polygon
            if shape.left - least <= x <= shape.right + least and shape.top - least <= y <= shape.bottom + least:
                squared = shape.squared_rim_gap(at)
                if squared < least * least:
                    return IN_TERRAIN if piece.footing == "solid" else PARTLY_ON_TERRAIN
                if piece.footing == "solid" and squared > TOLERANCE * TOLERANCE and shape.holds(at):
                    return IN_TERRAIN
        return None

    def fits(self, at: Point) -> bool:
        return self.fault(at) is None

    def nearest(self, to: Point) -> Point | None:
        """The legal spot nearest to a point, if the table has any."""
        return self.nearest_where(self.fits, to, self.field.width + self.field.height + distance(to, (0, 0)))

    def nearest_where(
        self,
        allowed: Callable[[Point], bool],
        to: Point,
        furthest: float,
        circles: Sequence[Circle] = (),
        edges: Sequence[Edge] = (),
    ) -> Point | None:
        """The nearest point that a stricter test allows, whose further borders are these circles and edges."""
        if allowed(to):
            return to
        searched, radius = -1.0, self.base.radius + 500.0
        while searched < furthest:
            spots = {rounded(spot) for spot in self._border_points(to, radius, circles, edges)}
            for apart, spot in sorted((distance(to, spot), spot) for spot in spots):
                if searched < apart <= radius and allowed(spot):
                    return spot
            searched, radius = radius, min(radius * 2, furthest)
        return None

    def _border_points(
        self, to: Point, radius: float, more_circles: Sequence[Circle], more_edges: Sequence[Edge]
    ) -> Iterator[Vector]:
        """The nearest legal spot lies on one border, straight across from the point, or where two borders meet."""
        own, radius = self.base.radius, radius + TOLERANCE
        circles = [*more_circles, *((other.at, other.radius + own) for other in self.others)]
        edges = [*more_edges, *box_edges(own, own, self.field.width - own, self.field.height - own)]
        for piece in self.pieces:
            if piece.polygon.may_reach(to, to, radius + own):
                circles += [(corner, own) for corner in piece.polygon.corners]
                edges += [beside(edge, side) for edge in piece.polygon.edges for side in (own, -own)]
        circles = [(centre, size) for centre, size in circles if abs(distance(to, centre) - size) <= radius]
        edges = [edge for edge in edges if squared_gap(to, *edge) <= radius * radius]
        yield from (step(centre, heading(centre, to), size) for centre, size in circles)
        yield from (closest_on(to, *edge) for edge in edges)
        yield from _crossings(circles, edges)


def _crossings(circles: Sequence[Circle], edges: Sequence[Edge]) -> Iterator[Vector]:
    for one, other in combinations(circles, 2):
        yield from circles_cross(*one, *other)
    rays = [(a, heading(a, b), distance(a, b)) for a, b in edges]
    for (start, direction, length), circle in product(rays, circles):
        yield from (step(start, direction, far) for far in chord(start, direction, *circle) or () if 0 <= far <= length)
    for index, (start, direction, length) in enumerate(rays):
        for edge in edges[:index]:
            if (far := ray_to_edge(start, direction, *edge)) <= length:
                yield step(start, direction, far)


def box_edges(left: int, top: int, right: int, bottom: int) -> list[Edge]:
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def misplaced(field: Field, bases: Sequence[Base]) -> list[tuple[Base, Words]]:
    """Every base that rests where it may not, for a game's invariants."""
    faults = ((base, Room(field, base, bases[:index]).fault(base.at)) for index, base in enumerate(bases))
    return [(base, fault) for base, fault in faults if fault is not None]
