"""Sensible places to move to, so that a figure can be played without a pointer. Each is allowed by its reach."""

from collections.abc import Callable, Iterable, Iterator

from app.games.field import measuring
from app.games.field.plane import COMPASS, TOLERANCE, Vector, distance, heading, rounded, step, turned
from app.games.field.reach import Reach
from app.games.field.sight import crossed
from app.games.field.things import Base, Piece
from app.kernel.decisions import Point

Test = Callable[[Base], bool]

_TURNS = [COMPASS[place] for place in (0, 2, -2, 4, -4, 6, -6, 9, -9, 12, -12, 16, -16, 20, -20, 24)]
"""Straight on first, then ever further to either side."""


def _ring(centre: Vector, facing: Vector, radius: float, count: int = len(_TURNS)) -> Iterator[Vector]:
    direction = heading(centre, facing)
    return (step(centre, turned(direction, turn), radius) for turn in _TURNS[:count])


def first_allowed(reach: Reach, points: Iterable[Vector], test: Test | None = None) -> Point | None:
    """The first that the reach allows, and where the base passes the test. Staying put does not count."""
    base = reach.room.base
    for spot in map(rounded, points):
        if spot == base.at or distance(reach.centre, spot) > reach.span + TOLERANCE:
            continue
        if reach.room.fits(spot) and (test is None or test(base.moved(spot))) and reach.allows(spot):
            return spot
    return None


def toward(reach: Reach, goal: Point) -> Point | None:
    """As far as it gets on the way to a point, or onto it."""
    lead = reach.lead(goal)
    if spot := first_allowed(reach, [lead]):
        return spot
    far, stride = distance(reach.centre, lead), reach.room.base.radius + TOLERANCE
    points = [point for rings in (1, 2, 3) for point in _ring(lead, reach.centre, rings * stride)]
    points += [point for share in (1, 0.8, 0.55, 0.3) for point in _ring(reach.centre, lead, far * share, 9)]
    closer = (point for point in points if distance(point, lead) < far)
    return first_allowed(reach, sorted(closer, key=lambda point: distance(point, lead) + distance(point, goal)))


def into_range(reach: Reach, target: Base | Piece, far: int, test: Test | None = None) -> Point | None:
    """Just within a range of the target, by a short move. The test may ask for more, such as sight."""
    base = reach.room.base
    if not measuring.within(Base(reach.centre, base.radius), target, far + reach.span):
        return None
    if isinstance(target, Base):
        gaps = dict.fromkeys((far, far // 2, 0))
        points = (point for gap in gaps for point in _ring(target.at, base.at, target.radius + base.radius + gap))
        return first_allowed(reach, points, test)
    return first_allowed(reach, _round_piece(target, base.at, base.radius + far), test)


def _round_piece(piece: Piece, nearest_to: Vector, far: float) -> list[Vector]:
    """Points at a distance from a piece, the nearest first."""
    rim = piece.polygon.closest(nearest_to)
    points = [step(rim, heading(rim, nearest_to), far)]
    for a, b in piece.polygon.edges:
        (x, y), length = heading(a, b), distance(a, b)
        points += [step(step(a, (x, y), length * share), (y, -x), far) for share in (0, 0.25, 0.5, 0.75, 1)]
    return sorted(points, key=lambda point: distance(point, nearest_to))


def into_cover(reach: Reach, pieces: Iterable[Piece], threat: Base, test: Test | None = None) -> Point | None:
    """Up against the nearest of the pieces that can be put between the base and a threat."""
    base = reach.room.base
    near = [piece for piece in pieces if measuring.within(Base(reach.centre, base.radius), piece, reach.span)]
    for piece in sorted(near, key=lambda piece: measuring.gap(base, piece)):
        points = _round_piece(piece, base.at, base.radius)
        behind = (point for point in points if crossed(Base(rounded(point)), Base(threat.at), [piece]))
        if spot := first_allowed(reach, behind, test):
            return spot
    return None


def away(reach: Reach, threat: Point) -> Point | None:
    """As far from a point as it gets."""
    start = reach.room.base.at
    behind = step(reach.centre, heading(threat, reach.centre), reach.span)
    points = [point for share in (1, 0.7, 0.4) for point in _ring(reach.centre, behind, reach.span * share, 11)]
    further = (point for point in points if distance(point, threat) > distance(start, threat))
    return first_allowed(reach, sorted(further, key=lambda point: -distance(point, threat)))
