"""What templates/field draws. Lengths are in thousandths of the game's unit.

All of it is compared by identity, so a game keeps what it has made (with `lru_cache`) for as long as it looks the same.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations
from math import cos, dist, radians, sin
from typing import Literal, NamedTuple, TypeAlias

from app.games.common.printing import Printable
from app.kernel.decisions import Point
from app.kernel.previews import Mark
from app.kernel.words import Words

from .elbowroom import Disc, shifts

Material: TypeAlias = Literal["roof", "stone", "timber", "metal", "green", "water", "cloth"]
Posture: TypeAlias = Literal["ready", "active", "spent", "down"]

GRAINS = 50
"""Along the field's longer side. Lettering and lines are sized in grains, so they look alike on every field."""
_SUNLIGHT = (-0.6, -0.8)


@dataclass(frozen=True, eq=False)
class Mat(Printable):
    """The bare ground."""

    width: int
    depth: int
    unit: str
    """The sign behind a length: ″, or a narrow space and cm."""
    grid: int
    """The distance between its faint lines."""
    look: Literal["cobbles", "dust"] = "cobbles"
    ranges: Sequence[int] = ()
    """The lengths that the ruler numbers from 1, in a game that has such ranges."""

    @property
    def grain(self) -> int:
        return max(self.width, self.depth) // GRAINS


class Facet(NamedTuple):
    corners: Sequence[Point]
    light: float
    """From -1, facing away from the sun, to 1."""


@dataclass(frozen=True, eq=False)
class Scenery(Printable):
    """A piece of terrain."""

    subject: str
    name: Words
    """All that a reader should know of it."""
    number: int
    """As in its name, so that options and the log can be matched with the field."""
    outline: Sequence[Point]
    material: Material
    icon: str | None = None
    height: int = 1
    """From 0 to about 5. It lengthens the shadow."""
    sign: str = ""
    """A letter or two to show on it."""
    turn: int = 0
    """In degrees, for the grain of its material."""
    movable: bool = False

    @property
    def at(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return sum(xs) // len(xs), sum(ys) // len(ys)

    @property
    def upright(self) -> list[Point]:
        """The outline about its middle, before it was turned."""
        middle_x, middle_y = self.at
        return [_turned((x - middle_x, y - middle_y), -self.turn) for x, y in self.outline]

    @property
    def girth(self) -> int:
        xs, ys = zip(*self.upright, strict=True)
        return int(min(max(xs) - min(xs), max(ys) - min(ys)))

    def facets(self, grain: int) -> Iterator[Facet]:
        """The slopes of the upright piece: up to the ridge of a roof or a crown, or else a narrow bevel."""
        outer = self.upright
        slope = self.girth // 2 if self.material in ("roof", "green", "cloth") else min(self.girth // 6, grain // 4)
        inner = [(_shrunk(x, slope), _shrunk(y, slope)) for x, y in outer]
        sun_x, sun_y = _turned((round(_SUNLIGHT[0] * 1000), round(_SUNLIGHT[1] * 1000)), -self.turn)
        for n, (start, end) in enumerate(zip([outer[-1], *outer], outer, strict=False)):
            normal_x, normal_y = end[1] - start[1], start[0] - end[0]
            outward = 1 if normal_x * start[0] + normal_y * start[1] > 0 else -1
            light = outward * (normal_x * sun_x + normal_y * sun_y) / (1000 * dist(start, end) or 1)
            yield Facet((start, end, inner[n], inner[n - 1]), light)


@dataclass(frozen=True, eq=False)
class Patch(Printable):
    """Where a side deploys, an exit, or any other stretch of ground that means something."""

    subject: str
    name: Words
    outline: Sequence[Point]
    seat: int | None = None
    label: Words | None = None

    @property
    def at(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2


@dataclass(frozen=True, eq=False)
class Marker(Printable):
    """A token: an objective, a search site, loot."""

    subject: str
    name: Words
    at: Point
    icon: str
    shape: Literal["round", "diamond"] = "round"
    sign: str = ""
    seat: int | None = None
    """Whose it is just now."""
    reach: int = 0
    """The radius within which it is contested."""
    spent: bool = False
    movable: bool = False


class Badge(NamedTuple):
    """A number or an icon at the rim of a base."""

    place: Literal["health", "store", "tag", "load", "state"]
    """Lower left; lower right, as either a store or a tag in its side's colour; upper right; upper left."""
    text: str = ""
    icon: str | None = None


@dataclass(frozen=True, eq=False)
class Miniature(Printable):
    subject: str
    name: Words
    """With its state, since that is all that a screen reader has of it."""
    seat: int | None
    at: Point
    radius: int
    icon: str
    stance: Posture = "ready"
    hurt: bool = False
    """Its rim is broken."""
    badges: Sequence[Badge] = ()
    movable: bool = False
    """Starting to drag it chooses its option, if it has just one."""

    def spot_of(self, badge: Badge, grain: int) -> Point:
        """From its middle. No wider than the base, so that those of figures side by side keep clear of each other."""
        across = int(max(min(self.radius - grain // 2, self.radius * 0.72 + grain * 0.22), grain // 2))
        down = int(self.radius * 0.72 + grain * 0.42)
        left, low = badge.place in ("health", "state"), badge.place in ("health", "store", "tag")
        return -across if left else across, down if low else -down


class Battlefield(NamedTuple):
    ground: Mat
    terrain: tuple[Scenery, ...]
    zones: tuple[Patch, ...] = ()
    markers: tuple[Marker, ...] = ()
    figures: tuple[Miniature, ...] = ()
    marks: Sequence[Mark] = ()
    """What everybody sees under the figures, such as the line of an attack."""

    @property
    def crowded(self) -> frozenset[Miniature]:
        """Those whose badges would cover a neighbour, unless they are drawn smaller and further in."""
        return _crowded(self.figures, self.ground.grain)

    @property
    def shifted_markers(self) -> Sequence[tuple[Marker, Point]]:
        """Each with the way to where it is drawn: beside whatever would hide it."""
        return _shifted(self.markers, self.figures, self.ground)


@lru_cache(maxsize=256)
def _shifted(
    markers: tuple[Marker, ...], figures: tuple[Miniature, ...], ground: Mat
) -> Sequence[tuple[Marker, Point]]:
    """Spent ones may be covered, so they stay where they are and lie at the bottom."""
    at_stake = [marker for marker in markers if not marker.spent]
    taken = (disc for figure in figures for disc in _covered_by(figure, ground.grain))
    ways = shifts([marker.at for marker in at_stake], taken, ground.width, ground.depth, ground.grain)
    return [*((marker, (0, 0)) for marker in markers if marker.spent), *zip(at_stake, ways, strict=True)]


@lru_cache(maxsize=1024)
def _covered_by(figure: Miniature, grain: int) -> Sequence[Disc]:
    (x, y), spots = figure.at, (figure.spot_of(badge, grain) for badge in figure.badges)
    return [Disc(figure.at, figure.radius), *(Disc((x + across, y + down), grain / 2) for across, down in spots)]


@lru_cache(maxsize=256)
def _crowded(figures: tuple[Miniature, ...], grain: int) -> frozenset[Miniature]:
    pairs = combinations(figures, 2)
    close = ((one, other) for one, other in pairs if dist(one.at, other.at) < one.radius + other.radius + grain)
    return frozenset(chain.from_iterable(close))


def stacked(terrain: Iterable[Scenery]) -> tuple[Scenery, ...]:
    """The tallest last, since their shadows fall on the others."""
    return tuple(sorted(terrain, key=lambda piece: piece.height))


def _shrunk(coordinate: int, by: int) -> int:
    return max(abs(coordinate) - by, 0) * (1 if coordinate > 0 else -1)


def _turned(point: Point, degrees: int) -> Point:
    (x, y), angle = point, radians(degrees)
    return round(x * cos(angle) - y * sin(angle)), round(x * sin(angle) + y * cos(angle))
