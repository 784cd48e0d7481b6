"""What is unfair about a layout, by which rule, and where (S14, S15, S23, S28, S36)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, islice

from app.games.common.printing import Same
from app.games.field.measuring import within
from app.games.field.plane import COMPASS, TOLERANCE, distance, heading, length_of, rounded, squared_gap, step
from app.games.field.routes import COARSE, Routes
from app.games.field.things import Base
from app.games.field.walking import long_way
from app.games.field.zones import Zone
from app.kernel.decisions import Point
from app.kernel.words import Words, say

from ...content.cards import Pack
from ...content.vocabulary import CM
from ...state import Layout, Place, PlaceKind
from ...text.names import piece_name, piece_subject, place_name, place_subject, zone_name, zone_subject
from ..ground import Ground, token_of
from .places import APART, CLEAR_OF_ZONES, EDGE, from_zone, remoteness, way_in_and_out

WIDEST_BASE = 2 * CM
"""As a radius."""
BETWEEN_ZONES = 10 * CM
COVER_FOR_ZONES, COVER_FOR_PLACES = 12 * CM, 8 * CM
HEAD_START = 10 * CM
"""A whole move is a clear advantage."""
DETOUR = 1.3

_RULES: dict[PlaceKind, str] = {"marker": "S23", "site": "S28", "target": "S36"}


@dataclass(frozen=True)
class Unfair:
    rule: str
    reason: Words
    subject: str | None
    at: Point


def flaws(pack: Pack, scenario: str, layout: Layout) -> Sequence[Unfair]:
    return _flaws(Same(pack), scenario, layout)


@lru_cache(maxsize=64)
def _flaws(pack: Same[Pack], scenario: str, layout: Layout) -> Sequence[Unfair]:
    survey = Survey(pack.value, scenario, layout)
    return (*survey.of_distances(), *survey.of_terrain())


class Survey:
    def __init__(self, pack: Pack, scenario: str, layout: Layout) -> None:
        self.pack, self.scenario, self.layout = pack, scenario, layout
        self.middle = layout.middle
        self.objectives = {kind: [place for place in layout.places if place.kind == kind] for kind in _RULES}

    def of_distances(self) -> Iterator[Unfair]:
        """What no terrain can mend."""
        for (first, one), (second, other) in combinations(enumerate(self.layout.zones), 2):
            if from_zone(one, other.closest(one.closest(other.centre))) < BETWEEN_ZONES:
                reason = say("{one} is too close to {other}.", one=zone_name(first), other=zone_name(second))
                yield self._zone("S15", first, reason)
        for kind, places in self.objectives.items():
            for place in places:
                yield from self._of_spot(place)
            for place, near in combinations(places, 2):
                if distance(place.at, near.at) < APART[kind] - TOLERANCE:
                    names = {"one": self._name(place), "other": self._name(near)}
                    yield self._place(place, say("{one} is within {cm} cm of {other}.", cm=APART[kind] // CM, **names))
            yield from self._of_balance(kind, places)
        yield from self._of_exits()

    def of_terrain(self) -> Iterator[Unfair]:
        for index, zone in enumerate(self.layout.zones):
            yield from self._of_zone(index, zone)
        yield from self._of_middle()
        for places in self.objectives.values():
            for place in places:
                yield from self._of_surroundings(place)
        yield from self._of_lines_of_sight()
        yield from self._of_ways()

    @cached_property
    def ground(self) -> Ground:
        return Ground.of(self.pack, self.layout)

    @cached_property
    def routes(self) -> Routes:
        walls = [piece.polygon for piece in self.ground.field.pieces if piece.footing == "solid"]
        return Routes(self.ground.field, WIDEST_BASE, walls, (), COARSE)

    @cached_property
    def huddled(self) -> bool:
        """Otherwise any base can pass every piece on its own, and there is no need to look for ways."""
        return any(
            one.may_reach((other.left, other.top), (other.right, other.bottom), 2 * WIDEST_BASE)
            for one, other in combinations(self.routes.walls, 2)
        )

    def _of_spot(self, place: Place) -> Iterator[Unfair]:
        (x, y), name = place.at, self._name(place)
        if place.kind == "marker" and min(x, y, self.layout.width - x, self.layout.height - y) < EDGE - TOLERANCE:
            yield self._place(place, say("{place} is within {cm} cm of an edge.", place=name, cm=EDGE // CM))
        for index, zone in enumerate(self.layout.zones):
            if zone.holds(place.at):
                yield self._place(place, say("{what} lies in {zone}.", what=name, zone=zone_name(index)))
            elif from_zone(zone, place.at) < CLEAR_OF_ZONES:
                yield self._place(place, say("{place} is dominated from {zone}.", place=name, zone=zone_name(index)))

    def _of_balance(self, kind: PlaceKind, places: Sequence[Place]) -> Iterator[Unfair]:
        if not places:
            return
        if kind == "target":
            exits = [place.at for place in self.layout.places if place.kind == "exit"]
            ways = [way_in_and_out(self.layout, place.at, exits) for place in places]
            if max(ways) - min(ways) > 2 * HEAD_START:
                easiest = places[ways.index(min(ways))]
                yield self._place(easiest, say("{place} is clearly easier to raid.", place=self._name(easiest)))
            return
        ways = [remoteness(zone, [place.at for place in places]) for zone in self.layout.zones]
        if max(ways) - min(ways) > HEAD_START:
            index = ways.index(min(ways))
            yield self._zone(_RULES[kind], index, say("{zone} has clearly the shortest ways.", zone=zone_name(index)))

    def _of_exits(self) -> Iterator[Unfair]:
        exits = [one for one in self.layout.places if one.kind == "exit"]
        edges = {("x", x) if x in (0, self.layout.width) else ("y", y) for x, y in _points(exits)}
        if self.objectives["target"] and len(edges) < min(len(exits), 3):
            reason = say("The exits must be on at least three different edges.")
            yield Unfair("S36", reason, place_subject(exits[0].id), exits[0].at)

    def _of_zone(self, index: int, zone: Zone) -> Iterator[Unfair]:
        name, pieces = zone_name(index), self.ground.field.pieces
        for placed, piece in zip(self.layout.pieces, pieces, strict=True):
            if piece.polygon.may_reach((zone.left, zone.top), (zone.right, zone.bottom), -TOLERANCE):
                reason = say("{what} lies in {zone}.", what=piece_name(self.pack, placed), zone=name)
                yield Unfair("S15", reason, piece_subject(placed.id), placed.at)
        if not any(within(Base(zone.closest(piece.centre)), piece, COVER_FOR_ZONES) for piece in pieces):
            yield self._zone("S14", index, say("{what} has no cover nearby.", what=name))
        lookout = Base(zone.closest(self.middle))
        hidden = (point for point in self._grid(5) if not self.ground.sees(lookout, Base(point)))
        if len(list(islice(hidden, 3))) < 3:
            yield self._zone("S14", index, say("{zone} overlooks the whole field.", zone=name))

    def _of_middle(self) -> Iterator[Unfair]:
        x, y = self.middle
        middle = Zone(2 * x // 3, 2 * y // 3, 4 * x // 3, 4 * y // 3)
        if not any(middle.holds(piece.centre) for piece in self.ground.field.pieces):
            yield Unfair("S14", say("The middle of the field is bare."), None, self.middle)
        spots = [(middle.left + x // 3, middle.top + y // 3) for x, y in self._grid(5)]
        if sum(any(wall.holds(spot) for wall in self.routes.walls) for spot in spots) > len(spots) / 2:
            yield Unfair("S14", say("The middle of the field is blocked."), None, self.middle)

    def _of_surroundings(self, place: Place) -> Iterator[Unfair]:
        name, field = self._name(place), self.ground.field
        if not any(within(token_of(place), piece, COVER_FOR_PLACES) for piece in field.pieces):
            yield self._place(place, say("{what} has no cover nearby.", what=name))
        open_sides = sum(self.routes.clear(place.at, step(place.at, way, 8 * CM)) for way in COMPASS[::6])
        if open_sides < 3 or (self.huddled and not long_way(field, WIDEST_BASE, self.layout.zones[0].centre, place.at)):
            yield self._place(place, say("{place} cannot be reached from several sides.", place=name))

    def _of_lines_of_sight(self) -> Iterator[Unfair]:
        markers, targets = _points(self.objectives["marker"]), _points(self.objectives["target"])
        if len(markers) > 2:
            ends = max(combinations(markers, 2), key=lambda pair: distance(*pair))
            in_line = all(squared_gap(marker, *ends) <= (3 * CM) ** 2 for marker in markers)
            if in_line and self.ground.sees(*map(Base, ends)):
                yield self._place(self.objectives["marker"][0], say("All markers are on one line of sight."))
        if targets:
            views = (spot for spot in self._grid(7) if all(self.ground.sees(Base(spot), Base(at)) for at in targets))
            if spot := next(views, None):
                where = {"x": spot[0] // CM, "y": spot[1] // CM}
                reason = say("The spot {x} cm from the left and {y} from the top overlooks all targets.", **where)
                yield Unfair("S36", reason, None, spot)

    def _of_ways(self) -> Iterator[Unfair]:
        if not self.huddled:
            return
        zones, targets = self.layout.zones, self.objectives["target"]
        for (first, one), (second, other) in combinations(enumerate(zones), 2):
            if not self._linked(one.centre, other.centre):
                yield self._zone("S14", first, _too_few_ways(zone_name(first), zone_name(second)))
        for place, beside in zip(targets, targets[1:] + targets[:1], strict=True):
            if not self._linked(place.at, beside.at):
                yield self._place(place, _too_few_ways(self._name(place), self._name(beside)))

    def _linked(self, start: Point, goal: Point) -> bool:
        """At least two of three ways are open: straight across, by the left and by the right."""
        (x, y), far = heading(start, goal), distance(start, goal)
        halfway, table = step(start, (x, y), far / 2), Zone(0, 0, self.layout.width, self.layout.height)
        posts = (table.closest(rounded(step(halfway, (-y, x), side * far / 3))) for side in (0, 1, -1))
        return sum(self._direct(start, post) and self._direct(post, goal) for post in posts) >= 2

    def _direct(self, start: Point, goal: Point) -> bool:
        way = long_way(self.ground.field, WIDEST_BASE, start, goal)
        return way is not None and length_of(way) <= DETOUR * distance(start, goal)

    def _grid(self, count: int) -> list[Point]:
        shares = [2 * number + 1 for number in range(count)]
        width, height = self.layout.width, self.layout.height
        return [(x * width // (2 * count), y * height // (2 * count)) for x in shares for y in shares]

    def _name(self, place: Place) -> Words:
        return place_name(self.pack, self.scenario, place)

    def _place(self, place: Place, reason: Words) -> Unfair:
        return Unfair(_RULES[place.kind], reason, place_subject(place.id), place.at)

    def _zone(self, rule: str, index: int, reason: Words) -> Unfair:
        return Unfair(rule, reason, zone_subject(index), self.layout.zones[index].centre)


def _points(places: Sequence[Place]) -> list[Point]:
    return [place.at for place in places]


def _too_few_ways(one: Words, other: Words) -> Words:
    return say("There are not several ways between {one} and {other}.", one=one, other=other)
