"""Things that go in a straight line: thrown and pushed figures, thrown terrain and beams."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import inf

from app.games.field.fans import Fan
from app.games.field.measuring import standing_on, within
from app.games.field.plane import (
    COMPASS,
    TOLERANCE,
    Edge,
    Vector,
    beside,
    circles_cross,
    distance,
    heading,
    ray_to_circle,
    ray_to_edge,
    rounded,
    step,
    tangents,
    turned,
)
from app.games.field.room import Room
from app.games.field.things import Base, Piece
from app.kernel.decisions import Point


@dataclass(frozen=True, slots=True)
class Flight:
    """Where something stops, and all that it meets there at the same moment."""

    end: Point
    bases: tuple[Base, ...] = ()
    pieces: tuple[Piece, ...] = ()


def sweep(room: Room, aim: Point, far: int, through: Collection[str] = ()) -> Flight:
    """The room's base goes straight for `aim`, up to `far`, and backs up to the last spot where it may rest.

    It passes the bases and pieces whose ids are in `through`, the piece it starts on, and whatever it only grazes.
    """
    base, direction = room.base, heading(room.base.at, aim)
    limit = min(far, _to_the_edge(room, direction))
    goal, floor = step(base.at, direction, limit), standing_on(room.field, base)
    near = [piece for piece in room.pieces if piece.polygon.may_reach(base.at, goal, base.radius + TOLERANCE)]
    things: list[Base | Piece] = [*room.others, *near]
    solid = (thing for thing in things if thing is not floor and thing.id not in through)
    meetings = [(_collision(base, direction, thing), thing) for thing in solid]
    stop = min([limit, *(when for when, _ in meetings)])
    met = [thing for when, thing in meetings if when <= stop + TOLERANCE]
    return _flight(_last_resting_place(room, direction, stop, things), met)


def _flight(end: Point, met: Sequence[Base | Piece]) -> Flight:
    bases = tuple(thing for thing in met if isinstance(thing, Base))
    return Flight(end, bases, tuple(thing for thing in met if isinstance(thing, Piece)))


def _to_the_edge(room: Room, direction: Vector) -> float:
    radius, sides = room.base.radius, (room.field.width, room.field.height)
    limits = (
        ((side - radius if pace > 0 else radius) - at) / pace
        for at, pace, side in zip(room.base.at, direction, sides, strict=True)
        if pace
    )
    return max(min(limits), 0)


def _collision(base: Base, direction: Vector, thing: Base | Piece) -> float:
    """How far a base goes before it touches a part of a thing that it would not merely graze."""
    touches = _contacts(base.at, direction, base.radius, thing)
    cuts = _contacts(base.at, direction, max(base.radius - TOLERANCE - 1, 0), thing)
    return min((touch for touch, cut in zip(touches, cuts, strict=True) if cut < inf), default=inf)


def _contacts(start: Point, direction: Vector, radius: int, thing: Base | Piece) -> Iterator[float]:
    """How far a circle goes before it touches each part of a thing."""
    if isinstance(thing, Base):
        yield ray_to_circle(start, direction, thing.at, radius + thing.radius)
        return
    for edge in thing.polygon.edges:
        yield ray_to_circle(start, direction, edge[0], radius)
        if _presses_on(start, direction, radius, edge):
            yield 0
        else:
            yield min(ray_to_edge(start, direction, *beside(edge, side)) for side in (radius, -radius))


def _presses_on(start: Point, direction: Vector, radius: int, edge: Edge) -> bool:
    """Whether a circle touches an edge already, and heads into it."""
    (a, b), (x, y) = edge, heading(*edge)
    ahead, aside = (start[0] - a[0]) * x + (start[1] - a[1]) * y, (start[0] - a[0]) * y - (start[1] - a[1]) * x
    return abs(aside) <= radius and 0 <= ahead <= distance(a, b) and aside * (direction[0] * y - direction[1] * x) < 0


def _last_resting_place(room: Room, direction: Vector, stop: float, things: Sequence[Base | Piece]) -> Point:
    start = room.base.at
    if room.fits(end := rounded(step(start, direction, stop))):
        return end
    earlier = {far for thing in things for far in _contacts(start, direction, room.base.radius, thing) if far < stop}
    spots = (rounded(step(start, direction, far)) for far in sorted(earlier, reverse=True))
    return next(filter(room.fits, spots), start)


def aims(origin: Point, far: int, at: Iterable[Point] = (), fan: Fan | None = None) -> list[Point]:
    """Points to aim for: those given, as far as the fan allows, then a handful of directions."""
    directions = fan.directions() if fan else COMPASS[::6]
    spread = [rounded(step(origin, direction, far)) for direction in directions]
    return [aim for aim in dict.fromkeys([*at, *spread]) if aim != origin and (fan is None or fan.holds(aim))]


class Strip:
    """A straight tool, laid with its short end against a base and pointing at `aim`."""

    def __init__(self, source: Base, aim: Point, length: int, width: int) -> None:
        self.direction = heading(source.at, aim)
        self.start = step(source.at, self.direction, source.radius)
        self.length, self.half = length, width / 2

    @property
    def outline(self) -> tuple[Point, ...]:
        middle = self.start, step(self.start, self.direction, self.length)
        return tuple(rounded(corner) for corner in (*beside(middle, self.half), *beside(middle, -self.half)[::-1]))

    def touches(self, thing: Base | Piece) -> bool:
        return self._reaches(thing) <= self.length + TOLERANCE

    def first(self, things: Iterable[Base | Piece]) -> Flight:
        """What the tool touches nearest to its start. Leave out the source, and the piece that it stands on."""
        meetings = [(self._reaches(thing), thing) for thing in things]
        stop = min([self.length, *(when for when, _ in meetings)])
        met = [thing for when, thing in meetings if when <= stop + TOLERANCE]
        return _flight(rounded(step(self.start, self.direction, stop)), met)

    def _local(self, point: Vector) -> Vector:
        (dx, dy), px, py = self.direction, point[0] - self.start[0], point[1] - self.start[1]
        return px * dx + py * dy, px * dy - py * dx

    def _reaches(self, thing: Base | Piece) -> float:
        """How much of an endless tool it takes to touch a thing."""
        if isinstance(thing, Base):
            ahead, aside = self._local(thing.at)
            beyond = max(abs(aside) - self.half - TOLERANCE, 0)
            return ray_to_circle((0, 0), (1, 0), (ahead, beyond), thing.radius)
        half = self.half + TOLERANCE
        left, right = (beside((self.start, step(self.start, self.direction, 1)), side)[0] for side in (half, -half))
        if thing.polygon.crossed_by(left, right):
            return 0
        corners = [
            ahead for ahead, aside in map(self._local, thing.polygon.corners) if ahead >= 0 and abs(aside) <= half
        ]
        return min(thing.polygon.ray(left, self.direction), thing.polygon.ray(right, self.direction), *corners)


def beams(source: Base, targets: Sequence[Base], length: int, width: int) -> dict[tuple[str, ...], Point]:
    """An aim for each set of targets, by id, that one beam can touch, except those that a larger set includes."""
    near = [target for target in targets if within(source, target, length + width // 2)]
    tried = [target.at for target in near]
    for target in near:
        directions = _brushing(source, target, length, width / 2)
        tried += [rounded(step(source.at, direction, 2 * length)) for direction in directions]
    found: dict[tuple[str, ...], Point] = {}
    for aim in dict.fromkeys(tried):
        strip = Strip(source, aim, length, width)
        found.setdefault(tuple(target.id for target in near if strip.touches(target)), aim)
    return {ids: aim for ids, aim in found.items() if ids and not any(set(ids) < set(other) for other in found)}


def _brushing(source: Base, target: Base, length: int, half: float) -> Iterator[Vector]:
    """The directions in which a beam only just touches a target, with a side or with a corner."""
    radius = max(target.radius - TOLERANCE, 0)
    yield from (direction for _, direction in tangents(source.at, 0, target.at, radius + half))
    for corner in product((source.radius, source.radius + length), (half, -half)):
        for point in circles_cross(source.at, distance((0, 0), corner), target.at, radius):
            yield turned(heading(source.at, point), heading((0, 0), corner))
