"""Deployment zones, and setting figures down in them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from app.games.field.measuring import overlapping
from app.games.field.plane import TOLERANCE, Vector, along, distance, rounded
from app.games.field.reach import Path, Reach
from app.games.field.room import Room, box_edges
from app.games.field.things import Base, Field
from app.kernel.decisions import Point
from app.kernel.records import Value
from app.kernel.words import Words, say

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Side: TypeAlias = Literal["top", "right", "bottom", "left"]


class Zone(Value, frozen=True):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def outline(self) -> tuple[Point, ...]:
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def grown(self, by: int) -> "Zone":
        return Zone(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def closest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


def along_the_edge(field: Field, side: Side, depth: int) -> Zone:
    width, height = field.width, field.height
    return {
        "top": Zone(0, 0, width, depth),
        "right": Zone(width - depth, 0, width, height),
        "bottom": Zone(0, height - depth, width, height),
        "left": Zone(0, 0, depth, height),
    }[side]


def round_the_edge(field: Field, count: int, side: int) -> list[Zone]:
    """Squares spaced evenly round the edge: four in the corners, any other number from the middle of the top."""
    track = Zone(0, 0, field.width, field.height).grown(-side // 2)
    lap = 2 * (track.right - track.left + track.bottom - track.top)
    top = track.centre[0], track.top
    path = [top, *track.outline[1:], track.outline[0], top]
    centres = track.outline if count == 4 else [rounded(along(path, lap * place / count)) for place in range(count)]
    return [Zone(x, y, x, y).grown(side // 2) for x, y in centres]


class Deployment(Reach):
    """Anywhere free in a zone: wholly inside it, or else with any part of the base. It may not overlap `clear_of`."""

    def __init__(self, room: Room, zone: Zone, *, wholly: bool = True, clear_of: Sequence[Base] = ()) -> None:
        radius, field = room.base.radius, room.field
        table = Zone(0, 0, field.width, field.height).grown(-radius)
        wanted = zone.grown(-radius if wholly else radius)
        self.centres = Zone(*table.closest((wanted.left, wanted.top)), *table.closest((wanted.right, wanted.bottom)))
        super().__init__(room, self.centres.centre, round(distance(self.centres.centre, self.centres.outline[0])))
        self.wholly, self.clear_of = wholly, clear_of

    def _way(self, to: Point) -> Path | Words:
        if not self.centres.grown(TOLERANCE).holds(to):
            if self.wholly:
                return say("The base must be wholly inside the deployment zone.")
            return say("The base must reach into the deployment zone.")
        if any(overlapping(self.room.base.moved(to), other) for other in self.clear_of):
            return say("That is too close to a place that must be kept clear.")
        return (to,)

    def lead(self, goal: Point) -> Vector:
        return self.centres.closest(goal)

    def nearest(self, to: Point) -> Point | None:
        """The allowed spot nearest to where the zone comes closest to a point. With none, the zone is full."""
        box = self.centres
        circles = [(other.at, other.radius + self.room.base.radius) for other in self.clear_of]
        edges = box_edges(box.left, box.top, box.right, box.bottom)
        return self.room.nearest_where(self.allows, box.closest(to), 2 * self.span + TOLERANCE, circles, edges)

    def _region(self) -> "BaseGeometry":
        from app.games.field import regions

        kept = [regions.disc(other.at, other.radius + self.room.base.radius) for other in self.clear_of]
        return regions.polygon(self.centres.outline) - regions.union(kept)
