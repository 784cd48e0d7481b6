"""Moving by a jointed tool: laid against the base, bent once at its middle, and touched by the base at the end."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

from app.games.field.plane import COMPASS, TOLERANCE, Vector, along, distance, heading, ray_to_circle, rounded, step
from app.games.field.reach import TOO_FAR, Path, Reach
from app.games.field.room import Room
from app.games.field.things import Piece
from app.games.field.walking import long_way
from app.kernel.decisions import Point
from app.kernel.words import Words, say

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

NO_WAY_ROUND = say("The movement tool cannot get round the terrain in the way.")
TOO_HIGH = say("That terrain is too high for this move.")


class Advance(Reach):
    """`tools` are the lengths that may be used, and `blockers` the pieces that a tool may not cross."""

    def __init__(self, room: Room, tools: Sequence[int], blockers: Iterable[Piece]) -> None:
        base = room.base
        super().__init__(room, base.at, max(tools) + 2 * base.radius)
        self.tools = sorted(tools, reverse=True)
        self.blockers = tuple(blockers)
        self.walls = [piece.polygon for piece in self.blockers if piece.polygon.may_reach(base.at, base.at, self.span)]

    def _way(self, to: Point) -> Path | Words:
        start, radius = self.centre, self.room.base.radius
        if distance(start, to) > self.span + TOLERANCE:
            return TOO_FAR
        if to == start or not any(wall.crossed_by(start, to) for wall in self.walls):
            return start, to
        if any(wall.holds(to) for wall in self.walls):
            return TOO_HIGH
        if tip := self._touch(start, self.span - radius, to):
            return start, rounded(tip), to
        for joint, half in self._joints:
            if distance(joint, to) <= half + radius + TOLERANCE and (tip := self._touch(joint, half, to)):
                return start, rounded(joint), rounded(tip), to
        return NO_WAY_ROUND

    def lead(self, goal: Point) -> Vector:
        if not any(wall.crossed_by(self.centre, goal) for wall in self.walls):
            return super().lead(goal)
        route = long_way(self.room.field, self.room.base.radius, self.centre, goal, self.blockers)
        return along(route, self.span) if route else super().lead(goal)

    def _touch(self, start: Vector, length: float, to: Point) -> Vector | None:
        """Where a straight stretch of the tool can touch the base at `to`: head on, or else just past a corner."""
        for direction in (heading(start, to), *self._past_corners(start, length)):
            far = ray_to_circle(start, direction, to, self.room.base.radius)
            if far <= length + TOLERANCE:
                tip = step(start, direction, far)
                if not any(wall.crossed_by(start, tip) for wall in self.walls):
                    return tip
        return None

    def _past_corners(self, start: Vector, length: float) -> Iterator[Vector]:
        for wall in self.walls:
            for before, tip, after in wall.tips:
                x, y = tip[0] - start[0], tip[1] - start[1]
                if x * x + y * y < length * length:
                    one = x * (before[1] - tip[1]) - y * (before[0] - tip[0])
                    other = x * (after[1] - tip[1]) - y * (after[0] - tip[0])
                    if one * other >= 0:  # Only a corner with both its edges to one side can be passed.
                        side = TOLERANCE if one + other < 0 else -TOLERANCE
                        yield heading(start, step(tip, heading((0, 0), (-y, x)), side))

    def _clear_for(self, start: Vector, direction: Vector) -> float:
        return min([wall.ray(start, direction) for wall in self.walls], default=inf)

    @cached_property
    def _joints(self) -> list[tuple[Vector, float]]:
        """Where the joint can lie, each with the length of the tool's second half."""
        radius, directions = self.room.base.radius, [*self._past_corners(self.centre, self.span), *COMPASS]
        rays = [(direction, self._clear_for(self.centre, direction)) for direction in directions]
        return [
            (step(self.centre, direction, radius + tool / 2), tool / 2)
            for tool in self.tools
            for direction, clear in rays
            if radius + tool / 2 < clear
        ]

    def _star(self, centre: Vector, length: float) -> "BaseGeometry":
        """All that a straight stretch from a point can cover."""
        from app.games.field import regions

        return regions.lit(centre, length, [wall for wall in self.walls if wall.may_reach(centre, centre, length)])

    def _region(self) -> "BaseGeometry":
        from app.games.field import regions

        radius = self.room.base.radius
        straight = self._star(self.centre, self.span - radius)
        walls = regions.union([regions.polygon(wall.corners) for wall in self.walls])
        hidden = regions.disc(self.centre, self.span - radius) - straight - walls
        covered = regions.union([straight, *(self._star(*joint) for joint in regions.near(hidden, self._joints))])
        return regions.grown(covered, radius) - walls
