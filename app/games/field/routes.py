"""The shortest way for a round base between obstacles, by way of posts that stand round them."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from math import inf, sqrt
from typing import NamedTuple

from app.games.field.plane import COMPASS, TOLERANCE, Vector, distance, halfway, heading, squared_gap, step
from app.games.field.polygons import Polygon
from app.games.field.things import Base, Field

FINE = 0.92
"""The cosine of the largest turn at one post: 16 posts to a full circle."""
COARSE = -0.1
"""One post to a right-angled corner."""


class Post(NamedTuple):
    at: Vector
    outward: Vector
    slant: float
    """A way that meets the post more steeply than this sine runs into the obstacle, and is never the shortest."""


def _posts_round(centre: Vector, radius: float, one: Vector, other: Vector, fineness: float) -> Iterator[Post]:
    """The corners of a polygon that just encloses the arc between two directions."""
    cosine, middle = one[0] * other[0] + one[1] * other[1], halfway(one, other)
    if cosine < fineness:
        yield from _posts_round(centre, radius, one, middle, fineness)
        yield from _posts_round(centre, radius, middle, other, fineness)
    else:
        yield Post(step(centre, middle, radius / sqrt((1 + cosine) / 2)), middle, sqrt(max(1 - cosine, 0) / 2) + 0.05)


_RING = [
    post
    for quarter in range(4)
    for post in _posts_round((0, 0), 1, COMPASS[12 * quarter - 12], COMPASS[12 * quarter], FINE)
]


class Routes:
    def __init__(
        self, field: Field, radius: int, walls: Sequence[Polygon], bases: Sequence[Base], fineness: float
    ) -> None:
        self.field, self.radius, self.walls, self.bases, self.fineness = field, radius, walls, bases, fineness
        self._posts: list[Post] | None = None
        self._links: dict[tuple[int, int], bool] = {}

    def clear(self, a: Vector, b: Vector) -> bool:
        least = self.radius - TOLERANCE
        for base in self.bases:
            if squared_gap(base.at, a, b) < (least + base.radius) * (least + base.radius):
                return False
        return not any(wall.closer_than(least, a, b) for wall in self.walls)

    @property
    def posts(self) -> list[Post]:
        if self._posts is None:
            self._posts = self._on_the_table(self._all_posts())
        return self._posts

    def _on_the_table(self, posts: Iterable[Post]) -> list[Post]:
        least = self.radius - TOLERANCE
        right, bottom = self.field.width - least, self.field.height - least
        return [post for post in posts if least <= post.at[0] <= right and least <= post.at[1] <= bottom]

    def _ways_out(self, at: Vector) -> Iterator[Post]:
        """Posts along whatever a base touches. In a nook, the nearest of the usual ones may be blocked."""
        touched: list[tuple[Vector, int]] = [(base.at, self.radius + base.radius) for base in self.bases]
        touched += [
            (wall.closest(at), self.radius) for wall in self.walls if wall.may_reach(at, at, 1.02 * self.radius)
        ]
        for centre, apart in touched:
            if distance(centre, at) < 1.02 * apart:
                x, y = heading(centre, at)
                yield from (Post(step(at, (-y, x), side * apart), (x, y), 1) for side in (0.2, -0.2))

    def _all_posts(self) -> Iterator[Post]:
        for wall in self.walls:
            for before, tip, after in wall.tips:
                (ax, ay), (bx, by) = heading(before, tip), heading(tip, after)
                yield from _posts_round(tip, self.radius, (ay, -ax), (by, -bx), self.fineness)
        for base in self.bases:
            for post in _RING:
                yield Post(step(base.at, post.at, self.radius + base.radius), post.outward, post.slant)

    def shortest(self, start: Vector, goal: Vector, budget: float = inf) -> list[Vector] | None:
        """A* that looks whether a leg is clear only once it has become the most promising one."""
        if distance(start, goal) > budget:
            return None
        if self.clear(start, goal):
            return [start, goal]
        posts = self.posts + self._on_the_table([*self._ways_out(start), *self._ways_out(goal)])
        left = {
            index: (post, rest)
            for index, post in enumerate(posts)
            if (rest := distance(post.at, goal)) + distance(start, post.at) <= budget
        }
        ways: dict[int, list[Vector]] = {-1: [start]}
        queue: list[tuple[float, float, int, int]] = []
        self._fan_out(queue, left, -1, start, 0, budget)
        while queue:
            _, gone, index, origin = heappop(queue)
            if index in left and self._linked(origin, index, ways[origin][-1], posts[index].at):
                at = left.pop(index)[0].at
                ways[index] = [*ways[origin], at]
                if self.clear(at, goal):
                    return [*ways[index], goal]
                self._fan_out(queue, left, index, at, gone, budget)
        return None

    def _fan_out(
        self,
        queue: list[tuple[float, float, int, int]],
        left: dict[int, tuple[Post, float]],
        origin: int,
        at: Vector,
        gone: float,
        budget: float,
    ) -> None:
        x, y = at
        for index, (((px, py), (ox, oy), slant), rest) in left.items():
            dx, dy = px - x, py - y
            leg = sqrt(dx * dx + dy * dy)
            # A base that touches an obstacle is inside its ring of posts, and must get out to them at any angle.
            if gone + leg + rest <= budget and (abs(dx * ox + dy * oy) <= slant * leg or leg < 2 * self.radius):
                heappush(queue, (gone + leg + rest, gone + leg, index, origin))

    def _linked(self, origin: int, index: int, a: Vector, b: Vector) -> bool:
        """Legs between the usual posts are remembered."""
        pair = min(origin, index), max(origin, index)
        if pair[0] < 0 or pair[1] >= len(self.posts):
            return self.clear(a, b)
        if pair not in self._links:
            self._links[pair] = self.clear(self.posts[pair[0]].at, self.posts[pair[1]].at)
        return self._links[pair]
