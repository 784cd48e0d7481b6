"""The ground, its terrain, the zones and the tokens."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau

from msgspec.structs import replace

from app.games.common.printing import Same
from app.games.field.plane import rounded, step
from app.games.field.scene import Marker, Mat, Patch, Scenery, stacked
from app.games.field.zones import Zone
from app.kernel.decisions import Point
from app.kernel.words import Words, join, say

from ..board import Board
from ..content.cards import Bulk, Pack
from ..content.vocabulary import CM
from ..rules.ground import piece_of, token_of
from ..state import Find, Layout, Place, Placed, ThingKind
from ..text.names import (
    LETTERS,
    PLACES,
    THINGS,
    gang_name,
    piece_name,
    place_name,
    thing_subject,
    zone_name,
    zone_subject,
)
from ..view import View
from .signs import BULKS, CONTESTED

UNIT = "\N{NARROW NO-BREAK SPACE}cm"
_ROUND = [tau * n / 24 for n in range(24)]
_INSET = 2 * CM
"""An exit is on the very edge, where half its token would be cut off."""
_HEIGHTS: dict[Bulk, int] = {"loose": 0, "low": 1, "tall": 4}


@lru_cache(maxsize=64)
def ground_of(width: int, height: int) -> Mat:
    return Mat(width, height, UNIT, grid=10 * CM, look="dust")


@lru_cache(maxsize=128)
def terrain_of(pack: Same[Pack], layout: Layout, movable: bool) -> tuple[Scenery, ...]:
    return stacked(_scenery(pack, piece, movable) for piece in layout.pieces)


@lru_cache(maxsize=2048)
def _scenery(pack: Same[Pack], placed: Placed, movable: bool) -> Scenery:
    kind = pack.value.terrain[placed.terrain]
    piece, height = piece_of(kind, placed), _HEIGHTS[kind.bulk]
    name = say("{name}: {text}", name=piece_name(pack.value, placed), text=BULKS[kind.bulk])
    return Scenery(piece.id, name, placed.number, piece.outline, kind.look, kind.icon, height, "", placed.turn, movable)


@lru_cache(maxsize=128)
def zones_of(layout: Layout, holders: tuple[int | None, ...] | None) -> tuple[Patch, ...]:
    """`holders` has a seat, or None, for each zone that can be picked. Without it, only the exits are left."""
    exits = (_exit(layout, place) for place in layout.places if place.kind == "exit")
    return (*(() if holders is None else _deployment_zones(layout, holders)), *exits)


def _deployment_zones(layout: Layout, holders: tuple[int | None, ...]) -> Iterator[Patch]:
    for index, (zone, seat) in enumerate(zip(layout.zones, holders, strict=True)):
        name = zone_name(index) if seat is None else say("{name}: {text}", name=zone_name(index), text=gang_name(seat))
        label = str(index + 1) if seat is None else LETTERS[seat].upper()
        yield Patch(zone_subject(index), name, zone.outline, seat, label)
    if layout.town:
        yield Patch("zone-town", say("Where the defenders start"), layout.town.outline)


def _exit(layout: Layout, place: Place) -> Patch:
    """The part of its circle that is on the field."""
    token, field = token_of(place), Zone(0, 0, layout.width, layout.height)
    rim = (rounded(step(place.at, (cos(turn), sin(turn)), token.radius)) for turn in _ROUND)
    return Patch(token.id, say("Within reach of exit {number}", number=place.number), list(map(field.closest, rim)))


def control_told(claimants: tuple[int, ...]) -> Words:
    if len(claimants) > 1:
        return say("contested by {gangs}", gangs=join(map(gang_name, claimants)))
    return say("controlled by {gang}", gang=gang_name(claimants[0])) if claimants else say("controlled by nobody")


def search_told(find: Find | None) -> Words:
    if find is None:
        return say("not searched yet")
    return say("searched, and empty") if find == "nothing" else say("searched: {find}", find=THINGS[find].name)


def icon_of(pack: Pack, scenario: str, place: Place) -> str:
    targets = pack.scenarios[scenario].targets
    return targets.places[place.number - 1].icon if place.kind == "target" and targets else PLACES[place.kind].icon


def markers_of(board: Board, view: View) -> Iterator[Marker]:
    table, pack = board.table, Same(board.pack)
    arranging, reach = table.phase == "layout", table.terms.marker_reach * CM
    for place in table.layout.places:
        if place.kind not in ("captive", "civilian") or not table.things:
            spent = table.target not in (None, place.id) if place.kind == "target" else place.id in table.searched
            facts = view.claimants.get(place.id, ()), table.searched.get(place.id), spent
            yield _place(pack, table.scenario, _drawn(table.layout, place), reach, *facts, arranging)
    for thing in table.things:
        if thing.at:
            yield _thing(thing.id, thing.kind, thing.at)


def _drawn(layout: Layout, place: Place) -> Place:
    if place.kind != "exit":
        return place
    return replace(place, at=Zone(_INSET, _INSET, layout.width - _INSET, layout.height - _INSET).closest(place.at))


@lru_cache(maxsize=1024)
def _place(
    pack: Same[Pack],
    scenario: str,
    place: Place,
    marker_reach: int,
    claimants: tuple[int, ...],
    find: Find | None,
    spent: bool,
    movable: bool,
) -> Marker:
    token, name, icon = token_of(place), place_name(pack.value, scenario, place), icon_of(pack.value, scenario, place)
    number = str(place.number)
    match place.kind:
        case "marker":
            name, seat = join([name, control_told(claimants)], ", "), claimants[0] if len(claimants) == 1 else None
            icon = CONTESTED.icon if len(claimants) > 1 else icon
            return Marker(
                token.id, name, place.at, icon, "round", number, seat, token.radius + marker_reach, False, movable
            )
        case "site":
            name = join([name, search_told(find)], ", ")
            return Marker(token.id, name, place.at, icon, sign=number, spent=spent, movable=movable)
        case "target":
            return Marker(token.id, name, place.at, icon, reach=token.radius, spent=spent, movable=movable)
        case "exit":
            return Marker(token.id, name, place.at, icon, sign=number, movable=movable)
    return Marker(token.id, name, place.at, icon, "diamond", movable=movable)


@lru_cache(maxsize=256)
def _thing(id: str, kind: ThingKind, at: Point) -> Marker:
    return Marker(thing_subject(id), THINGS[kind].name, at, THINGS[kind].icon, "diamond")
