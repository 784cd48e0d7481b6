"""What all ways of moving a figure to a chosen point have in common, and the simplest of them."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, TypeAlias

from app.games.field.measuring import within
from app.games.field.plane import Vector, distance, heading, rounded, step
from app.games.field.room import Room
from app.games.field.things import Base
from app.kernel.decisions import Point
from app.kernel.errors import Refusal
from app.kernel.words import Words, say

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Path: TypeAlias = tuple[Point, ...]

TOO_FAR = say("That is too far.")


class Reach(ABC):
    """Where the centre of the room's base can end up. Make one for a decision and ask it about many points."""

    def __init__(self, room: Room, centre: Point, span: int) -> None:
        self.room = room
        self.centre = centre
        self.span = span
        """How far from `centre` it gets if nothing is in the way."""
        self._ways: dict[Point, Path | Words] = {}

    @abstractmethod
    def _way(self, to: Point) -> Path | Words:
        """How it gets to a spot where it fits, or why it does not."""

    @abstractmethod
    def _region(self) -> "BaseGeometry":
        """The points that it gets to, whether or not it fits there."""

    def _judged(self, to: Point) -> Path | Words:
        if to not in self._ways:
            self._ways[to] = self.room.fault(to) or self._way(to)
        return self._ways[to]

    def fault(self, to: Point) -> Words | None:
        way = self._judged(to)
        return None if isinstance(way, tuple) else way

    def allows(self, to: Point) -> bool:
        return isinstance(self._judged(to), tuple)

    def path(self, to: Point) -> Path:
        """The line to draw, from where the base is to `to`, or a refusal that says why there is none."""
        way = self._judged(to)
        if not isinstance(way, tuple):
            raise Refusal(way)
        return way

    def nearest(self, to: Point) -> Point | None:
        """An allowed spot as near as can be to where it would end on a straight way to a point, if it has any.

        Where the way round an obstacle sets the limit, there may be a nearer one.
        """
        wanted = rounded(self._straight_for(to))
        return self.room.nearest_where(self.allows, wanted, 2 * self.span, [(self.centre, self.span)])

    def lead(self, goal: Point) -> Vector:
        """Where it would end on its way to a goal if no base were in the way."""
        return self._straight_for(goal)

    def _straight_for(self, goal: Point) -> Vector:
        return step(self.centre, heading(self.centre, goal), min(self.span, distance(self.centre, goal)))

    def outline(self) -> list[Path]:
        """Rings round all that it allows, to be filled by the even-odd rule. For drawing: no rule depends on it."""
        from app.games.field import regions

        return regions.rings(regions.resting_places(self.room, self._region()))


class Placement(Reach):
    """Anywhere free within a range of an anchor, which may be the base itself, whatever lies between."""

    def __init__(self, room: Room, anchor: Base, reach: int) -> None:
        super().__init__(room, anchor.at, anchor.radius + reach + room.base.radius)
        self.anchor, self.reach = anchor, reach

    def _way(self, to: Point) -> Path | Words:
        return (self.room.base.at, to) if within(self.room.base.moved(to), self.anchor, self.reach) else TOO_FAR

    def _region(self) -> "BaseGeometry":
        from app.games.field import regions

        return regions.disc(self.centre, self.span)
