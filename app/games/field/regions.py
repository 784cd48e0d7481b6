"""Areas, on Shapely. It is slow to load and large, so only the functions that need this module import it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.field.plane import TOLERANCE, Vector, halfway, heading, rounded, step
from app.games.field.polygons import Polygon
from app.games.field.room import Room
from app.games.field.things import Piece
from app.kernel.decisions import Point

_PER_QUARTER = 8
"""Straight pieces to a quarter circle."""
_DETAIL = 10
"""What is smaller than this is not drawn."""


def polygon(corners: Sequence[Vector]) -> BaseGeometry:
    return shapely.Polygon(corners)


def disc(centre: Vector, radius: float) -> BaseGeometry:
    return shapely.Point(centre).buffer(radius, quad_segs=2 * _PER_QUARTER)


def grown(region: BaseGeometry, by: float) -> BaseGeometry:
    return region.buffer(by, quad_segs=_PER_QUARTER)


def union(regions: Sequence[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(regions)


def lit(centre: Vector, radius: float, walls: Iterable[Polygon]) -> BaseGeometry:
    """A disc without what the walls hide from its centre."""
    shadows = []
    for a, b in (edge for wall in walls for edge in wall.edges):
        if (b[0] - a[0]) * (centre[1] - a[1]) - (b[1] - a[1]) * (centre[0] - a[0]) < -TOLERANCE:  # It faces the centre.
            one, other = heading(centre, a), heading(centre, b)
            far = 2 * (radius + abs(a[0] - centre[0]) + abs(a[1] - centre[1]) + abs(b[0] - a[0]) + abs(b[1] - a[1]))
            shadows.append(polygon([a, b, *(step(centre, each, far) for each in (other, halfway(one, other), one))]))
    return disc(centre, radius) - union(shadows)


def near(region: BaseGeometry, discs: Sequence[tuple[Vector, float]]) -> list[tuple[Vector, float]]:
    """Those of the discs that reach a region."""
    if not discs:
        return []
    gaps = shapely.distance(region, shapely.points([centre for centre, _ in discs]))
    return [(centre, radius) for (centre, radius), gap in zip(discs, gaps, strict=True) if gap <= radius]


def flooded(free: BaseGeometry, start: Point, legs: Sequence[float], stride: int) -> Iterator[BaseGeometry]:
    """All of `free` that is within a walk of `start`, after each leg of that walk. It is found a stride at a time."""
    head_start = min(stride, legs[0]) / 20  # A base that touches something may start just outside `free`.
    region = disc(start, head_start)
    for far in (legs[0] - head_start, *legs[1:]):
        strides = max(ceil(far / stride), 1)
        for _ in range(strides):
            parts = shapely.get_parts(grown(region, far / strides) & free)
            # A part that is not joined to the rest lies beyond a gap that is too narrow.
            region = shapely.union_all(parts[shapely.intersects(parts, region)]).simplify(_DETAIL / 4)
        yield region


@lru_cache(maxsize=512)
def _no_standing(piece: Piece, radius: int) -> BaseGeometry:
    shape = polygon(piece.outline)
    return grown(shape if piece.footing == "solid" else shape.boundary, max(radius - TOLERANCE, 1))


def resting_places(room: Room, region: BaseGeometry, *, walking: bool = False) -> BaseGeometry:
    """The part of a region where the room's base fits, or with `walking` where it can pass."""
    if region.is_empty:
        return region
    radius, (left, top, right, bottom) = room.base.radius, region.bounds
    # A circle's straight pieces lie inside it, and would let a walk leak through a gap that is just too narrow.
    swell = 1.008 if walking else 1
    taken = [
        _no_standing(piece, round(radius * swell))
        for piece in room.pieces
        if piece.polygon.may_reach((left, top), (right, bottom), radius) and (piece.footing == "solid" or not walking)
    ]
    for other in room.others:
        apart = (other.radius + radius) * swell - TOLERANCE
        if left - apart < other.at[0] < right + apart and top - apart < other.at[1] < bottom + apart:
            taken.append(grown(shapely.Point(other.at), apart))
    table = shapely.box(radius, radius, room.field.width - radius, room.field.height - radius)
    return (region & table) - union(taken)


def rings(region: BaseGeometry) -> list[tuple[Point, ...]]:
    parts = [part for part in shapely.get_parts(region.simplify(_DETAIL)) if part.area > _DETAIL * _DETAIL]
    return [
        tuple(map(rounded, shapely.get_coordinates(ring)[:-1].tolist())) for ring in shapely.get_rings(parts or None)
    ]


def closer_than(gap: int, one: Sequence[Point], other: Sequence[Point]) -> bool:
    """Whether two outlines are closer than a gap, or with no gap whether they overlap, beyond the tolerance."""
    if gap > TOLERANCE:
        return bool(polygon(one).distance(polygon(other)) < gap - TOLERANCE)
    return bool(polygon(one).buffer(-TOLERANCE - 0.5, join_style="mitre").intersects(polygon(other)))
