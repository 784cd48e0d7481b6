from itertools import combinations

import pytest
import shapely

from app.games.field.arranging import laid, piece_fault
from app.games.field.things import Base, Field
from app.games.field.zones import Deployment, Zone, along_the_edge, round_the_edge
from app.kernel.words import render
from tests.games.field.scenes import HOOK, box, room_with

FIELD = Field(16000, 16000, (box(1000, 1000, 3000, 3000, id="house"), box(8000, 8000, 9000, 9000, id="crate")))


@pytest.mark.parametrize("degrees", [0, 15, 90, 225, -30, 375])
def test_a_piece_turns_as_shapely_turns_it(degrees):
    turned = shapely.affinity.translate(shapely.affinity.rotate(shapely.Polygon(HOOK), degrees, (0, 0)), 70, 90)
    assert shapely.Polygon(laid(HOOK, (70, 90), degrees)).equals_exact(turned, 0.71)


def test_a_piece_turns_only_in_steps():
    with pytest.raises(ValueError, match="steps of 15"):
        laid(HOOK, (0, 0), 10)


@pytest.mark.parametrize(
    ("left", "top", "gap", "fault"),
    [
        (8200, 8200, 0, ""),
        (2998, 1000, 0, ""),
        (2990, 1000, 0, "overlap"),
        (1500, 1500, 0, "overlap"),
        (3500, 1000, 500, ""),
        (3490, 1000, 500, "too close"),
        (15003, 1000, 0, "on the table"),
        (11000, 11000, 0, "kept clear"),
    ],
)
def test_a_moved_piece_is_refused_with_the_reason(left, top, gap, fault):
    crate = box(left, top, left + 1000, top + 1000, id="crate")
    reason = piece_fault(FIELD, crate, gap=gap, clear_of=[Base((11500, 11500))])
    assert fault in render(reason) if fault else reason is None


def test_a_base_is_wholly_in_its_zone_or_reaches_into_it():
    room, zone = room_with(at=(0, 0)), along_the_edge(FIELD, "bottom", 6000)
    wholly, partly = Deployment(room, zone), Deployment(room, zone, wholly=False)
    assert (wholly.nearest((8000, 0)), partly.nearest((8000, 0))) == ((8000, 10500), (8000, 9500))
    assert "wholly inside" in render(wholly.fault((8000, 10497)))
    assert "reach into" in render(partly.fault((8000, 9497)))


def test_a_zone_fills_up():
    placed = []
    while spot := Deployment(room_with(*placed, at=(0, 0)), Zone(0, 0, 3000, 1000)).nearest((0, 0)):
        placed.append(Base(spot, 500))
    assert [base.at for base in placed] == [(500, 500), (1500, 500), (2500, 500)]


def test_deployment_keeps_its_distance():
    zone = Deployment(room_with(at=(0, 0)), Zone(0, 0, 9000, 1000), clear_of=[Base((0, 500), 4000)])
    assert [zone.nearest(point) for point in ((100, 0), (7000, 5000))] == [(4500, 500), (7000, 500)]


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_zones_round_the_edge_lie_against_it_and_apart(count):
    table = shapely.box(0, 0, 90_000, 120_000)
    zones = [shapely.Polygon(zone.outline) for zone in round_the_edge(Field(90_000, 120_000), count, 20_000)]
    assert [zone.area for zone in zones] == [20_000 * 20_000] * count
    assert all(table.covers(zone) and zone.intersects(table.boundary) for zone in zones)
    assert min(one.distance(other) for one, other in combinations(zones, 2)) > 15_000
