"""Where markers, search sites, targets and exits go (S22, S28, S36): evenly, and turned to favour no zone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from app.games.field.plane import COMPASS, along, distance, rounded
from app.games.field.zones import Zone
from app.kernel.decisions import Point

from ...content.vocabulary import CM
from ...state import Layout, Place, PlaceKind, Terms

EDGE = 15 * CM
CLEAR_OF_ZONES = 8 * CM
"""Any closer, and a zone dominates a place."""
APART: dict[PlaceKind, int] = {"marker": 20 * CM, "site": 10 * CM, "target": 15 * CM}

_RING = 8
"""Of search sites. Any more make a second, smaller ring."""
_SAME = 3 * CM
"""Differences below this decide nothing."""


@lru_cache(maxsize=128)
def with_places(layout: Layout, terms: Terms, captives: int) -> Layout:
    exits = _exits(layout, terms.exits)
    outer = terms.sites - 1 if terms.sites <= _RING + 2 else (terms.sites - 1) * 2 // 3
    points: dict[PlaceKind, Sequence[Point]] = {
        "marker": [*_middle(layout, terms.markers), *_ring(layout, terms.markers - 1, 0.85, APART["marker"])],
        "site": [
            *_middle(layout, terms.sites),
            *_ring(layout, terms.sites - 1 - outer, 0.45, APART["site"]),
            *_ring(layout, outer, 1, APART["site"]),
        ],
        "target": _ring(layout, terms.targets, 0.7, APART["target"], exits),
        "exit": exits,
        "captive": _ring(layout, captives, 0.6, 0),
        "civilian": _ring(layout, terms.civilians, 0.35, 0),
    }
    places = (Place(kind, number, at) for kind, spots in points.items() for number, at in enumerate(spots, 1))
    return replace(layout, places=tuple(places))


def from_zone(zone: Zone, point: Point) -> float:
    return distance(zone.closest(point), point)


def remoteness(zone: Zone, points: Sequence[Point]) -> float:
    """How far a zone is from some places: half by the nearest, half by all."""
    ways = [from_zone(zone, point) for point in points]
    return (min(ways) + sum(map(round, ways)) / len(ways)) / 2


def way_in_and_out(layout: Layout, target: Point, exits: Sequence[Point]) -> float:
    way_in = min(from_zone(zone, target) for zone in layout.zones)
    return way_in + min((distance(target, exit) for exit in exits), default=0)


def _imbalance(layout: Layout, points: Sequence[Point], exits: Sequence[Point] = ()) -> int:
    """Between the zones. With exits the points are targets, and it is between them."""
    ways = [way_in_and_out(layout, point, exits) for point in points] if exits else []
    ways = ways or [remoteness(zone, points) for zone in layout.zones]
    return int((max(ways) - min(ways)) // _SAME)


def _middle(layout: Layout, count: int) -> list[Point]:
    return [layout.middle] if count else []


def _ring(layout: Layout, count: int, share: float, apart: int, exits: Sequence[Point] = ()) -> list[Point]:
    """Round the middle, at a share of the way to the margin. The best of all the ways to turn it."""
    if count < 1:
        return []

    def badness(points: list[Point]) -> tuple[int, int, float]:
        pairs = combinations([layout.middle, *points], 2)
        room = [from_zone(zone, point) for zone in layout.zones for point in points]
        room += [distance(exit, point) for exit in exits for point in points]
        return sum(distance(*pair) < apart for pair in pairs), _imbalance(layout, points, exits), -min(room)

    places = [number * len(COMPASS) // count for number in range(count)]
    turns = range(max(len(COMPASS) // count, 1))
    return min(([_spoke(layout, place + turn, share, apart) for place in places] for turn in turns), key=badness)


def _spoke(layout: Layout, direction: int, share: float, apart: int) -> Point:
    """Drawn in towards the middle until no zone dominates it."""
    (x, y), (across, down) = COMPASS[direction % len(COMPASS)], layout.middle
    share = min(max(share, (apart + CM) / (min(across, down) - EDGE)), 1)
    while True:
        point = rounded((across + x * share * (across - EDGE), down + y * share * (down - EDGE)))
        if share <= 0 or all(from_zone(zone, point) >= CLEAR_OF_ZONES for zone in layout.zones):
            return point
        share -= 0.025


def _exits(layout: Layout, count: int) -> list[Point]:
    width, height = layout.width, layout.height
    if not count or layout.town is not None:
        return [(width // 2, 0), (width, height // 2), (width // 2, height), (0, height // 2)][:count]
    rim, lap = [(width // 2, 0), *Zone(0, 0, width, height).outline[1:], (0, 0), (width // 2, 0)], 2 * (width + height)
    ways = ([rounded(along(rim, lap * (n + turn / 8) / count)) for n in range(count)] for turn in range(8))
    return min(ways, key=lambda points: _imbalance(layout, points))
