import math
from functools import reduce
from itertools import product

import pytest
import shapely
from hypothesis import given

from app.games.field import spots
from app.games.field.measuring import touching, within
from app.games.field.reach import Placement
from app.games.field.sight import crossed, sees
from app.games.field.things import Base
from app.games.field.tool import Advance
from app.games.field.walking import Walk
from app.games.field.zones import Deployment, Zone
from tests.games.field.scenes import box, room_with, scenes

REACHES = {
    "advance": lambda room: Advance(room, [3250, 5000], room.field.pieces),
    "walk": lambda room: Walk(room, 6000),
    "placement": lambda room: Placement(room, room.base, 3000),
    "deployment": lambda room: Deployment(room, Zone(0, 0, 9000, 9000), clear_of=[Base((0, 0), 4000)]),
}


@pytest.mark.parametrize("kind", REACHES)
@given(scene=scenes("solid", share=0.1))
def test_every_suggested_spot_is_allowed_and_does_what_it_is_for(kind, scene):
    reach, base, pieces = REACHES[kind](scene.room), scene.base, scene.field.pieces
    for enemy in scene.others:
        promises = [
            (spots.toward(reach, enemy.at), lambda moved: moved != base),
            (spots.into_range(reach, enemy, 3000), lambda moved, enemy=enemy: within(moved, enemy, 3000)),
            (spots.into_range(reach, enemy, 0), lambda moved, enemy=enemy: touching(moved, enemy)),
            (spots.into_range(reach, pieces[0], 0), lambda moved: touching(moved, pieces[0])),
            (spots.into_cover(reach, pieces, enemy), lambda moved, enemy=enemy: crossed(moved, enemy, pieces)),
            (
                spots.away(reach, enemy.at),
                lambda moved, at=enemy.at: math.dist(moved.at, at) > math.dist(base.at, at),
            ),
        ]
        for spot, kept in promises:
            assert spot is None or (REACHES[kind](scene.room).allows(spot) and kept(base.moved(spot)))


def test_in_the_open_each_spot_is_the_obvious_one():
    enemy, wall = Base((12000, 8000), 500, "enemy"), box(7000, 9000, 7500, 12000)
    walk = Walk(room_with(enemy, wall, at=(6000, 8000)), 5000)
    assert spots.toward(walk, (6000, 100)) == (6000, 3000)
    assert spots.toward(walk, (6000, 7000)) == (6000, 7000)
    assert spots.into_range(walk, enemy, 3000) == (8000, 8000)
    assert spots.into_range(walk, enemy, 0) == (11000, 8000)
    assert spots.into_range(walk, Base((12001, 3000), 500), 0) is None
    assert spots.into_cover(walk, [wall], enemy) == (6500, 9750)
    assert spots.away(walk, enemy.at) == (1000, 8000)


@pytest.mark.parametrize("kind", REACHES)
@given(scene=scenes("solid", share=0.1))
def test_a_refused_point_can_be_moved_to_an_allowed_one(kind, scene):
    reach = REACHES[kind](scene.room)
    for point in (scene.point(), scene.others[0].at):
        assert reach.allows(reach.nearest(point))


def test_a_spot_in_range_can_be_asked_to_have_sight():
    enemy, wall = Base((12000, 8000), 500, "enemy"), box(10000, 7000, 10300, 9000)
    walk = Walk(room_with(enemy, wall, at=(6000, 8000)), 5000)
    spot = spots.into_range(walk, enemy, 3000, lambda moved: sees(moved, enemy, [wall]))
    assert sees(Base(spot, 500), enemy, [wall])
    assert not sees(Base(spots.into_range(walk, enemy, 3000), 500), enemy, [wall])


@pytest.mark.parametrize("kind", ["walk", "advance"])
def test_going_toward_a_goal_again_and_again_gets_round_a_dead_end(kind):
    walls = box(8000, 4000, 8300, 12000), box(5000, 4000, 8000, 4300), box(5000, 11700, 8000, 12000)
    at, goal = (7000, 8000), (12000, 8000)
    for _ in range(6):
        at = spots.toward(REACHES[kind](room_with(*walls, at=at)), goal) or at
    assert at == goal


def misdrawn(reach, points):
    """The points that the outline is plainly wrong about."""
    rings = (shapely.Polygon(ring).buffer(0) for ring in reach.outline())
    drawn = reduce(shapely.symmetric_difference, rings, shapely.Polygon())
    wrong = [point for point in points if drawn.contains(shapely.Point(point)) != reach.allows(point)]
    return [point for point in wrong if drawn.is_empty or drawn.boundary.distance(shapely.Point(point)) > 150]


@pytest.mark.parametrize("kind", REACHES)
@given(scene=scenes("solid", share=0.1))
def test_the_outline_shows_what_is_allowed(kind, scene):
    reach = REACHES[kind](scene.room)
    wrong = misdrawn(reach, [scene.near(7000) for _ in range(120)])
    # A walk's outline may leave out what lies beyond a gap that only just fits.
    assert [point for point in wrong if kind != "walk" or not reach.allows(point)] == []


@pytest.mark.parametrize("door", [980, 1100])
def test_the_outline_of_a_walk_goes_through_a_door_only_if_the_base_does(door):
    walk = Walk(room_with(box(4000, 0, 4100, 8000), box(4000, 8000 + door, 4100, 16000), at=(2000, 7000)), 6000)
    assert walk.allows((6000, 8500)) == (door > 1000)
    assert misdrawn(walk, list(product(range(0, 9000, 500), range(0, 14000, 500)))) == []
