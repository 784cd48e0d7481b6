import heapq
import math

import numpy as np
import pytest
import shapely
from hypothesis import given

from app.games.field.plane import TOLERANCE, length_of
from app.games.field.reach import TOO_FAR
from app.games.field.things import Base
from app.games.field.walking import TOO_FAR_ROUND, Walk, long_way
from tests.games.field.scenes import SIDE, box, lines_between, room_with, scenes


def test_a_walk_is_as_long_as_its_budget():
    walk = Walk(room_with(box(3000, 0, 4000, 9000, "open"), at=(2000, 8000)), 5000)
    assert walk.path((7002, 8000)) == ((2000, 8000), (7002, 8000))
    assert walk.fault((7003, 8000)) is TOO_FAR


def test_the_way_round_a_base_is_little_longer_than_the_arc():
    room = room_with(Base((3000, 8000), 500, "other"), at=(2000, 8000))
    assert math.pi * 1000 <= length_of(Walk(room, 5000).path((4000, 8000))) <= math.pi * 1000 * 1.015
    assert Walk(room, 3100).fault((4000, 8000)) is TOO_FAR_ROUND


@pytest.mark.parametrize(("door", "passes"), [(1000, True), (990, False)])
def test_a_base_passes_a_door_of_its_own_width(door, passes):
    room = room_with(box(4000, 0, 4300, 8000), box(4000, 8000 + door, 4300, SIDE), at=(2000, 8500))
    assert Walk(room, 9000).allows((6000, 8500)) is passes


def test_a_narrow_door_can_be_entered_from_the_side():
    room = room_with(box(4000, 0, 4300, 8000), box(4000, 9010, 4300, SIDE), at=(3500, 6000))
    assert Walk(room, 9000).allows((4800, 6000))


def test_a_base_gets_out_of_a_nook_and_into_it():
    other, nook, beyond = Base((12171, 3198), 1280, "other"), (14720, 3439), (14341, 5853)
    assert Walk(room_with(other, at=nook, radius=1280), 2500).allows(beyond)
    assert Walk(room_with(other, at=beyond, radius=1280), 2500).allows(nook)


def test_no_way_leads_over_the_edge_of_the_table():
    assert not Walk(room_with(box(4000, 900, 4300, SIDE), at=(3000, 600)), 9000).allows((5500, 600))


def test_a_long_way_leads_round_a_wall_to_the_side_of_a_house():
    field = room_with(box(4000, 0, 4300, 12000), box(9000, 1000, 14000, 5000), at=(0, 0)).field
    way = long_way(field, 500, (2000, 2000), (9500, 3000))
    assert way == ((2000, 2000), (3500, 12500), (4800, 12500), (8500, 3000))


def shortest_by_shapely(scene, goals, margin):
    """Dijkstra over all corners of the free space, whose obstacles are a little too large."""
    radius = scene.base.radius + margin
    taken = [shapely.Point(other.at).buffer(other.radius + radius, 4) for other in scene.others]
    free = shapely.box(radius, radius, SIDE - radius, SIDE - radius) - shapely.union_all(
        [*taken, scene.terrain.buffer(radius, 4)]
    )
    corners = np.unique(shapely.get_coordinates(free), axis=0)
    corners = corners[np.linalg.norm(corners - scene.base.at, axis=1) < 5000]
    nodes = np.concatenate([[scene.base.at], goals, corners])
    roomy = free.buffer(0.01)
    shapely.prepare(roomy)
    best, queue = {}, [(0.0, 0)]
    while queue:
        gone, index = heapq.heappop(queue)
        if index not in best:
            best[index] = gone
            legs = np.linalg.norm(nodes - nodes[index], axis=1)
            tried = np.array([each for each in np.flatnonzero(gone + legs < 5000) if each not in best], dtype=int)
            for each in tried[shapely.covers(roomy, lines_between(nodes[index : index + 1], nodes[tried]))]:
                heapq.heappush(queue, (gone + legs[each], each))
    return [best.get(index + 1, math.inf) for index in range(len(goals))]


@given(scenes("solid", share=0.3))
def test_a_path_is_clear_and_none_is_much_shorter(scene):
    walk, radius = Walk(scene.room, 5000), scene.base.radius
    goals = [scene.near(4000) for _ in range(25)]
    for goal, shortest in zip(goals, shortest_by_shapely(scene, goals, margin=60), strict=True):
        if not walk.allows(goal):
            assert shortest > 5000 / 1.02
            continue
        track = shapely.LineString(walk.path(goal))
        assert track.length <= min(5000 + 2 * TOLERANCE, shortest * 1.02)
        assert track.distance(scene.terrain) >= radius - TOLERANCE - 1
        for other in scene.others:
            assert track.distance(shapely.Point(other.at)) >= radius + other.radius - TOLERANCE - 1
