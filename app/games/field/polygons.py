"""A polygon against points, lines and true circles. Shapely has no circles, and a call to it costs more than these."""

from functools import lru_cache
from math import inf

from app.games.field.plane import Edge, Vector, closest_on, distance, ray_to_edge, squared_gap
from app.kernel.decisions import Point


class Polygon:
    __slots__ = ("bottom", "corners", "edges", "left", "right", "tips", "top")

    def __init__(self, outline: tuple[Point, ...]) -> None:
        twice_the_area = sum(a[0] * b[1] - b[0] * a[1] for a, b in _edges(outline))
        self.corners = outline if twice_the_area > 0 else outline[::-1]
        self.edges: tuple[Edge, ...] = _edges(self.corners)
        self.tips = tuple(
            (before, corner, after)
            for (before, corner), (_, after) in zip(self.edges, self.edges[1:] + self.edges[:1], strict=True)
            if (corner[0] - before[0]) * (after[1] - corner[1]) > (corner[1] - before[1]) * (after[0] - corner[0])
        )
        """The corners that stick out, each between its neighbours. Only these can be looked or walked round."""
        xs, ys = [x for x, _ in outline], [y for _, y in outline]
        self.left, self.top, self.right, self.bottom = min(xs), min(ys), max(xs), max(ys)

    def may_reach(self, a: Vector, b: Vector, margin: float) -> bool:
        """A quick first look: if not, all of it is further than `margin` from the segment."""
        (ax, ay), (bx, by) = a, b
        if ax > bx:
            ax, bx = bx, ax
        if ay > by:
            ay, by = by, ay
        return (
            ax - margin <= self.right
            and bx + margin >= self.left
            and ay - margin <= self.bottom
            and by + margin >= self.top
        )

    def holds(self, point: Vector) -> bool:
        x, y = point
        if not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            return False
        inside = False
        for (ax, ay), (bx, by) in self.edges:
            if (ay > y) != (by > y) and ((x - ax) * (by - ay) < (y - ay) * (bx - ax)) == (by > ay):
                inside = not inside
        return inside

    def squared_rim_gap(self, point: Vector) -> float:
        return min([squared_gap(point, a, b) for a, b in self.edges])

    def closest(self, point: Vector) -> Vector:
        """The nearest point of the rim."""
        return min((closest_on(point, a, b) for a, b in self.edges), key=lambda each: distance(point, each))

    def ray(self, start: Vector, direction: Vector) -> float:
        """How many times `direction` a ray goes before it meets the rim."""
        return min([ray_to_edge(start, direction, a, b) for a, b in self.edges], default=inf)

    def crossed_by(self, a: Vector, b: Vector) -> bool:
        return self.may_reach(a, b, 0) and (self.ray(a, (b[0] - a[0], b[1] - a[1])) <= 1 or self.holds(a))

    def closer_than(self, margin: float, a: Vector, b: Vector) -> bool:
        """Whether any of it is closer than `margin` to the segment."""
        if not self.may_reach(a, b, margin):
            return False
        limit = margin * margin
        return (
            any(squared_gap(corner, a, b) < limit for corner in self.corners)
            or self.crossed_by(a, b)
            or self.squared_rim_gap(b) < limit
            or self.squared_rim_gap(a) < limit
        )


def _edges(corners: tuple[Point, ...]) -> tuple[tuple[Point, Point], ...]:
    return tuple(zip(corners, corners[1:] + corners[:1], strict=True))


@lru_cache(maxsize=2048)
def polygon_of(outline: tuple[Point, ...]) -> Polygon:
    return Polygon(outline)
