"""Moving along any path up to a length, round solid terrain and other bases."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from app.games.field.measuring import within
from app.games.field.plane import TOLERANCE, Vector, along, distance, rounded
from app.games.field.reach import TOO_FAR, Path, Reach
from app.games.field.room import Room
from app.games.field.routes import COARSE, FINE, Routes
from app.games.field.things import Base, Field, Piece
from app.kernel.decisions import Point
from app.kernel.words import Words, say

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

TOO_FAR_ROUND = say("The way round is too long.")


class Walk(Reach):
    """The centre of the base covers at most `budget`."""

    def __init__(self, room: Room, budget: int) -> None:
        base = room.base
        super().__init__(room, base.at, budget)
        walls = [piece.polygon for piece in room.pieces if piece.footing == "solid" and within(base, piece, budget)]
        bases = [other for other in room.others if within(base, other, budget)]
        self.routes = Routes(room.field, base.radius, walls, bases, FINE)

    def _way(self, to: Point) -> Path | Words:
        if distance(self.centre, to) > self.span + TOLERANCE:
            return TOO_FAR
        route = self.routes.shortest(self.centre, to, self.span + TOLERANCE)
        return tuple(map(rounded, route)) if route else TOO_FAR_ROUND

    def lead(self, goal: Point) -> Vector:
        route = long_way(self.room.field, self.room.base.radius, self.centre, goal)
        return along(route, self.span) if route else super().lead(goal)

    def outlines(self, legs: int) -> list[list[Path]]:
        """The outline after each of so many equal parts of the budget."""
        from app.games.field import regions

        return [regions.rings(regions.resting_places(self.room, region)) for region in self._regions(legs)]

    def _region(self) -> "BaseGeometry":
        return next(self._regions(1))

    def _regions(self, legs: int) -> Iterator["BaseGeometry"]:
        from app.games.field import regions

        free = regions.resting_places(self.room, regions.disc(self.centre, self.span), walking=True)
        return regions.flooded(free, self.centre, [self.span / legs] * legs, stride=self.room.base.radius)


@lru_cache(maxsize=1024)
def long_way(
    field: Field, radius: int, start: Point, goal: Point, walls: tuple[Piece, ...] | None = None
) -> Path | None:
    """A way of any length round the walls, or else all solid terrain, to as near the goal as a base can stand.

    It is a rough guide that knows nothing of other bases, and rules nothing.
    """
    room, routes = _terrain(field, radius, walls)
    ends = room.nearest(start), room.nearest(goal)
    route = ends[0] and ends[1] and routes.shortest(ends[0], ends[1])
    return tuple(map(rounded, route)) if route else None


@lru_cache(maxsize=32)
def _terrain(field: Field, radius: int, walls: tuple[Piece, ...] | None) -> tuple[Room, Routes]:
    if walls is None:
        walls = tuple(piece for piece in field.pieces if piece.footing == "solid")
    solid = Field(field.width, field.height, tuple(Piece(wall.id, wall.outline, footing="solid") for wall in walls))
    return Room(solid, Base((0, 0), radius)), Routes(field, radius, [wall.polygon for wall in walls], (), COARSE)
