"""Deployment zones (S15, S38), large enough for every gang."""

from collections.abc import Iterable, Sequence
from math import pi

from app.games.field.things import Field
from app.games.field.zones import Side, Zone, along_the_edge, round_the_edge

from ...content.vocabulary import CM, Area, Scenario
from ...state import Layout, Terms

STRIP, SQUARE = 15 * CM, 20 * CM
APPROACHES = 4


def zoned(scenario: Scenario, terms: Terms, seats: int, gangs: Iterable[Sequence[int]] = ()) -> Layout:
    """An empty field with its zones. `gangs` are the radii of the bases that each zone must hold."""
    field, gangs = Field(terms.width * CM, terms.height * CM), list(gangs)
    if scenario.zones:
        zones = [_scaled(field, area) for area in scenario.zones]
    elif seats == 2 and not scenario.sides:
        depth = _grown(STRIP, gangs, min(field.width, field.height))
        ends: tuple[Side, Side] = ("left", "right") if field.width > field.height else ("top", "bottom")
        zones = [along_the_edge(field, end, depth) for end in ends]
    else:
        zones = round_the_edge(field, APPROACHES if scenario.sides else seats, _grown(SQUARE, gangs))
    return Layout(field.width, field.height, tuple(zones), _town(scenario, field))


def _town(scenario: Scenario, field: Field) -> Zone | None:
    if not scenario.sides:
        return None
    return _scaled(field, scenario.town) if scenario.town else Zone(0, 0, field.width, field.height).grown(-SQUARE)


def _scaled(field: Field, area: Area) -> Zone:
    return Zone(*(share * whole // 100 for share, whole in zip(area, (field.width, field.height) * 2, strict=True)))


def _grown(depth: int, gangs: Sequence[Sequence[int]], length: int | None = None) -> int:
    while not all(_holds(length or depth, depth, radii) for radii in gangs):
        depth += CM
    return depth


def _holds(length: int, depth: int, radii: Sequence[int]) -> bool:
    """Whether the last base finds a spot however awkwardly the others were set down."""
    across = 2 * max(radii, default=0)
    return (length - across) * (depth - across) > (len(radii) - 1) * pi * across * across
