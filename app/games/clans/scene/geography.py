"""The isle's outline, worked out from a pack's map. The picture is 600 wide and high, with the centre at 0, 0.

Border n lies before province n. With the usual map the fjords are on the diagonals, so ships lie in the corners.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, radians, sin
from typing import TypeAlias

from app.games.common.legends import Sign
from app.games.common.printing import Printable, once_per_pack
from app.kernel.words import Words

from ..content.cards import CENTRE, Fjord, Pack, Province

Spot: TypeAlias = tuple[int, int]

SECTOR = 45
HEART, FJORD_HEAD, SHORE = 97, 192, 284
"""Distances from the middle: the centre's edge, how far a fjord cuts in, and the coast."""
FJORD_MOUTH = 12
"""Degrees to either side of the border."""
SPACING = 36
REGION_LOOKS = 3


@dataclass(frozen=True, eq=False)
class Site:
    """Where a province or a fjord is drawn."""

    id: str
    name: Words
    outline: str
    label: Spot
    middle: Spot
    """Of its figures."""
    villages: tuple[Spot, ...] = ()
    reward: Spot = (0, 0)
    omen: Spot = (0, 0)
    region: Sign | None = None
    look: str = "fjord"
    """A class in the stylesheet."""
    scenery: tuple[tuple[str, Spot], ...] = ()

    @property
    def is_fjord(self) -> bool:
        return self.look == "fjord"


@dataclass(frozen=True, eq=False)
class Geography(Printable):
    provinces: dict[str, Site]
    fjords: dict[str, Site]
    quarters: tuple[tuple[str, ...], ...]
    """The places, in groups that are sent to a page together."""


def in_rows(count: int, middle: Spot, across: int, spacing: int = SPACING) -> tuple[Spot, ...]:
    """Spots around a middle, in rows that are as even as can be."""
    rows = -(-count // across)
    lengths = [count // rows + (row < count % rows) for row in range(rows)]
    return tuple(
        (round(middle[0] + (at - (length - 1) / 2) * spacing), round(middle[1] + (row - (rows - 1) / 2) * spacing))
        for row, length in enumerate(lengths)
        for at in range(length)
    )


@once_per_pack
def geography_of(pack: Pack) -> Geography:
    map = pack.map
    ring, count = [province.id for province in map.ring], len(map.ring)
    borders = {
        at: fjord for at in range(count) for fjord in map.fjords if set(fjord.between) == {ring[at - 1], ring[at]}
    }
    looks = {id: f"region-{at % REGION_LOOKS}" for at, id in enumerate(map.regions)}
    provinces = {}
    for at, province in enumerate(map.ring):
        region, inlets = map.regions[province.region], (at in borders, (at + 1) % count in borders)
        provinces[province.id] = _province(province, at, inlets, Sign(region.name, region.icon), looks[province.region])
    heart = _path(_heart_edge(0, 360))
    scenery = ((map.centre.icon, (0, 8)),)
    provinces[CENTRE] = Site(
        CENTRE, map.centre.name, heart, (0, -38), (0, 22), (), (0, -73), look="heart", scenery=scenery
    )
    quarters = [
        (*ring[at : at + 2], *(borders[border].id for border in (at, at + 1) if border in borders))
        for at in range(0, count, 2)
    ]
    return Geography(provinces, {fjord.id: _fjord(fjord, at) for at, fjord in borders.items()}, (*quarters, (CENTRE,)))


def _province(province: Province, at: int, inlets: tuple[bool, bool], region: Sign, look: str) -> Site:
    start, end = at * SECTOR, (at + 1) * SECTOR
    coast = _steps(start + FJORD_MOUTH * inlets[0], end - FJORD_MOUTH * inlets[1], 12)
    outline = [
        *_border(start, FJORD_HEAD if inlets[0] else _shore(start)),
        *(_bank(start, 1) if inlets[0] else ()),
        *(_spot(angle, _shore(angle)) for angle in coast),
        *(reversed(_bank(end, -1)) if inlets[1] else ()),
        *reversed(_border(end, FJORD_HEAD if inlets[1] else _shore(end))),
        *reversed(_heart_edge(start, end)),
    ]
    angle = start + SECTOR / 2 + 1.5 * (inlets[0] - inlets[1])
    x, y = _spot(angle, 208)
    lift = 18 if province.villages > 3 else 0
    middle = (x, y + 17)
    return Site(
        province.id,
        province.name,
        _path(outline),
        label=(x, y - 19 - lift),
        middle=middle,
        villages=in_rows(province.villages, middle, 3),
        reward=_spot(start + 15, 123),
        omen=_spot(start + 32, 124),
        region=region,
        look=look,
        scenery=((region.icon, _spot(angle - 11, 262)), (province.icon, _spot(angle + 9, 264))),
    )


def _fjord(fjord: Fjord, border: int) -> Site:
    angle = border * SECTOR
    in_corner = border % 2 == 1
    sea = [_spot(angle + side * 8, 385) for side in (1, -1)] if in_corner else []
    x, y = _spot(angle, 312 if in_corner else 270)
    outline = _path([*_bank(angle, 1), *sea, *reversed(_bank(angle, -1))])
    return Site(fjord.id, fjord.name, outline, (x + (12 if x > 0 else -12), y + (58 if y > 0 else -50)), (x, y))


def _spot(angle: float, distance: float) -> Spot:
    """Clockwise from north."""
    return round(distance * sin(radians(angle))), round(-distance * cos(radians(angle)))


def _ripple(along: float) -> float:
    """From about -1 to 1, and the same after 360, so that neighbours agree on the line between them."""
    return sum(sin(radians(along * pitch + pitch**2)) for pitch in (7, 19, 43)) / 2.4


def _steps(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * step / count for step in range(count + 1)]


def _shore(angle: float) -> float:
    """It bulges towards the corners, to fill the square."""
    return SHORE + 22 * sin(radians(2 * angle)) ** 2 + 7 * _ripple(angle)


def _heart_edge(start: int, end: int) -> list[Spot]:
    return [_spot(angle, HEART + 3 * _ripple(angle)) for angle in range(start, end + 1, 5)]


def _border(angle: int, reach: float) -> list[Spot]:
    inner = [_spot(angle + 330 / far * _ripple(angle + far / 2), far) for far in _steps(HEART, reach, 9)[1:-1]]
    return [*_heart_edge(angle, angle), *inner, _spot(angle, reach)]


def _bank(angle: int, side: int) -> list[Spot]:
    """From a fjord's head to its mouth."""
    mouth = _shore(angle + side * FJORD_MOUTH)
    shape = ((0, 0), (0.13, 0.1), (0.14, 0.28), (0.3, 0.42), (0.33, 0.58), (0.6, 0.74), (0.7, 0.9), (1, 1))
    return [_spot(angle + side * FJORD_MOUTH * wide, FJORD_HEAD + (mouth - FJORD_HEAD) * far) for wide, far in shape]


def _path(spots: Iterable[Spot]) -> str:
    return f"M{' '.join(f'{x} {y}' for x, y in spots)}Z"
