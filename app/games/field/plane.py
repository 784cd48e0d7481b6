"""Vectors, lines and circles.

Only the four basic operations and square roots are used. IEEE 754 fixes their results to the last bit, which it does
not do for sines or `hypot`, so every machine rules alike.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf, sqrt
from typing import TypeAlias

from app.kernel.decisions import Point

Vector: TypeAlias = tuple[float, float]
Edge: TypeAlias = tuple[Vector, Vector]

TOLERANCE = 2
"""In thousandths: more than rounding a point can move it, and far less than anybody can see."""


def distance(a: Vector, b: Vector) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


def length_of(path: Sequence[Vector]) -> float:
    total = 0.0
    for a, b in pairwise(path):  # Not `sum`, which rounds differently from Python 3.12 on.
        total += distance(a, b)
    return total


def heading(start: Vector, aim: Vector) -> Vector:
    """The direction from one point to another, of length 1. From a point to itself it is to the right."""
    apart = distance(start, aim)
    return ((aim[0] - start[0]) / apart, (aim[1] - start[1]) / apart) if apart else (1.0, 0.0)


def step(start: Vector, direction: Vector, far: float) -> Vector:
    return start[0] + direction[0] * far, start[1] + direction[1] * far


def along(path: Sequence[Vector], far: float) -> Vector:
    """The point so far along a path, or its end."""
    for a, b in pairwise(path):
        if far <= distance(a, b):
            return step(a, heading(a, b), far)
        far -= distance(a, b)
    return path[-1]


def rounded(point: Vector) -> Point:
    return round(point[0]), round(point[1])


def turned(vector: Vector, by: Vector) -> Vector:
    """`vector`, turned as far as the direction `by` is from the right."""
    return vector[0] * by[0] - vector[1] * by[1], vector[0] * by[1] + vector[1] * by[0]


def halfway(a: Vector, b: Vector) -> Vector:
    return heading((0, 0), (a[0] + b[0], a[1] + b[1]))


def _compass() -> tuple[Vector, ...]:
    quarter: list[Vector] = [(1.0, 0.0), (sqrt(3) / 2, 0.5), (0.5, sqrt(3) / 2), (0.0, 1.0)]
    for _ in range(2):
        quarter = [*(each for a, b in pairwise(quarter) for each in (a, halfway(a, b))), quarter[-1]]
    return tuple(turned(each, by) for by in ((1, 0), (0, 1), (-1, 0), (0, -1)) for each in quarter[:-1])


COMPASS = _compass()
"""48 directions, 7.5 degrees apart, from the right by way of the bottom."""


def squared_gap(point: Vector, a: Vector, b: Vector) -> float:
    """The square of the distance from a point to the segment from `a` to `b`."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    ahead, whole = px * dx + py * dy, dx * dx + dy * dy
    if ahead <= 0:
        return px * px + py * py
    if ahead >= whole:
        px, py = px - dx, py - dy
        return px * px + py * py
    aside = px * dy - py * dx
    return aside * aside / whole


def closest_on(point: Vector, a: Vector, b: Vector) -> Vector:
    direction = heading(a, b)
    ahead = (point[0] - a[0]) * direction[0] + (point[1] - a[1]) * direction[1]
    return step(a, direction, min(max(ahead, 0), distance(a, b)))


def ray_to_edge(start: Vector, direction: Vector, a: Vector, b: Vector) -> float:
    """How many times `direction` a ray goes before it crosses a segment; infinite if it never does."""
    ex, ey, px, py = b[0] - a[0], b[1] - a[1], a[0] - start[0], a[1] - start[1]
    slant = direction[0] * ey - direction[1] * ex
    if not slant or not 0 <= (px * direction[1] - py * direction[0]) / slant <= 1:
        return inf
    far = (px * ey - py * ex) / slant
    return far if far >= 0 else inf


def chord(start: Vector, direction: Vector, centre: Vector, radius: float) -> tuple[float, float] | None:
    """How far along a line, backwards too, it enters and leaves a circle."""
    px, py = centre[0] - start[0], centre[1] - start[1]
    ahead, aside = px * direction[0] + py * direction[1], px * direction[1] - py * direction[0]
    if abs(aside) > radius:
        return None
    half = sqrt(radius * radius - aside * aside)
    return ahead - half, ahead + half


def ray_to_circle(start: Vector, direction: Vector, centre: Vector, radius: float) -> float:
    """How far a ray goes before it meets a disc: 0 from inside, infinite if it never does."""
    span = chord(start, direction, centre, radius)
    return inf if span is None or span[1] < 0 else max(span[0], 0)


def beside(edge: Edge, far: float) -> Edge:
    """An edge shifted sideways: out of its polygon, or into it if `far` is negative."""
    x, y = heading(*edge)
    return step(edge[0], (y, -x), far), step(edge[1], (y, -x), far)


def tangents(a: Vector, a_radius: float, b: Vector, b_radius: float) -> Iterator[tuple[Vector, Vector]]:
    """The up to four lines that touch two circles, each as its point on the first and its direction to the second."""
    apart, straight = distance(a, b), heading(a, b)
    for other in (b_radius, -b_radius):
        if apart > abs(other - a_radius):
            sine = (other - a_radius) / apart
            for side in (1, -1):
                x, y = turned(straight, (sqrt(1 - sine * sine), side * sine))
                yield step(a, (-y, x), side * a_radius), (x, y)


def circles_cross(a: Vector, a_radius: float, b: Vector, b_radius: float) -> tuple[Vector, ...]:
    apart = distance(a, b)
    if not abs(a_radius - b_radius) < apart <= a_radius + b_radius:
        return ()
    ahead = (apart * apart + a_radius * a_radius - b_radius * b_radius) / (2 * apart)
    aside, (x, y) = sqrt(max(a_radius * a_radius - ahead * ahead, 0)), heading(a, b)
    middle = step(a, (x, y), ahead)
    return step(middle, (-y, x), aside), step(middle, (-y, x), -aside)
