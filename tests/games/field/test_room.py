import math

import numpy as np
import pytest
from hypothesis import given

from app.games.field.plane import TOLERANCE
from app.games.field.reach import Placement
from app.games.field.room import IN_TERRAIN, OFF_THE_TABLE, ON_A_BASE, PARTLY_ON_TERRAIN, Room, misplaced
from app.games.field.things import Base, Field
from tests.games.field.scenes import box, circle_points, room_with, scenes


@pytest.mark.parametrize(
    ("at", "fault"),
    [
        ((498, 9000), None),
        ((497, 9000), OFF_THE_TABLE),
        ((9000, 15503), OFF_THE_TABLE),
        ((9998, 9000), None),
        ((9997, 9000), ON_A_BASE),
        ((2000, 2000), None),
        ((2503, 2000), PARTLY_ON_TERRAIN),
        ((3497, 2000), PARTLY_ON_TERRAIN),
        ((3498, 2000), None),
        ((6000, 2000), IN_TERRAIN),
        ((7497, 2000), IN_TERRAIN),
        ((9000, 2000), None),
    ],
)
def test_a_refused_spot_has_its_reason(at, fault):
    pieces = [box(x, 1000, x + 2000, 3000, footing) for x, footing in [(1000, "top"), (5000, "solid"), (9000, "open")]]
    assert room_with(*pieces, Base((9000, 9000), 500, "other"), at=(0, 0)).fault(at) is fault


def test_a_base_is_not_in_its_own_way():
    me = Base((900, 900), 500, "me")
    assert Room(Field(5000, 5000), me, [me]).fits((950, 900))


@given(scenes())
def test_a_base_fits_where_shapely_finds_room(scene):
    points = [scene.point() for _ in range(40)] + [scene.near(4) for _ in range(20)]
    for point, spare in zip(points, scene.clearance(points), strict=True):
        assert scene.room.fits(point) == (spare >= -TOLERANCE - 1e-9)


@given(scenes())
def test_no_legal_spot_is_nearer_than_the_nearest(scene):
    wanted = scene.point()
    spot = scene.room.nearest(wanted)
    assert scene.clearance([spot])[0] >= -TOLERANCE
    if (apart := math.dist(spot, wanted)) > TOLERANCE:
        nearer = np.concatenate([circle_points(wanted, far, 60) for far in np.linspace(0, apart - TOLERANCE, 8)])
        assert scene.clearance(nearer).max() < 0


def test_the_nearest_spot_may_be_a_hole_that_just_fits():
    walls = [box(0, 0, 16000, 7000), box(0, 8000, 16000, 16000), box(0, 7000, 2000, 8000), box(3000, 7000, 16000, 8000)]
    assert room_with(*walls, at=(0, 0)).nearest((15000, 15000)) == (2500, 7500)
    assert room_with(*walls, at=(0, 0), radius=510).nearest((15000, 15000)) is None


@pytest.mark.parametrize(("wanted", "spot"), [((4100, 8000), (4000, 8000)), ((11900, 8000), (12000, 8000))])
def test_a_token_may_lie_on_the_very_edge_of_solid_terrain(wanted, spot):
    assert room_with(box(4000, 4000, 12000, 12000), at=(0, 0), radius=0).nearest(wanted) == spot


def test_a_placement_is_within_range_or_nowhere():
    room = room_with(box(4000, 4000, 12000, 12000), at=(1000, 1000))
    assert Placement(room, Base((7000, 8000)), 3000).nearest((7000, 8000)) == (3500, 8000)
    assert Placement(room, Base((7000, 8000)), 2990).nearest((7000, 8000)) is None
    assert Placement(room, room.base, 1000).nearest((9000, 1000)) == (3000, 1000)


def test_misplaced_bases_are_named_once():
    bases = [Base((900, 900), 500, "a"), Base((1500, 900), 500, "b"), Base((100, 3000), 500, "c")]
    assert misplaced(Field(5000, 5000), bases) == [(bases[1], ON_A_BASE), (bases[2], OFF_THE_TABLE)]
