import math

import numpy as np
import shapely
from hypothesis import given

from app.games.field.fans import Fan
from app.games.field.measuring import standing_on
from app.games.field.plane import TOLERANCE
from app.games.field.sweeps import Flight, Strip, aims, beams, sweep
from app.games.field.things import Base
from tests.games.field.scenes import box, room_with, scenes, shape_of

START, EAST = (2000, 5000), (9000, 5000)


def spare(geometry, thing):
    if isinstance(thing, Base):
        return geometry.distance(shapely.Point(thing.at)) - thing.radius
    return geometry.distance(shape_of(thing))


@given(scenes())
def test_a_sweep_ends_legally_passes_through_nothing_and_stops_only_for_a_reason(scene):
    base, floor = scene.base, standing_on(scene.field, scene.base)
    for _ in range(3):
        flight = sweep(scene.room, scene.point(), 5000)
        room_left, gone = scene.clearance([flight.end])[0], math.dist(base.at, flight.end)
        assert room_left >= -TOLERANCE
        assert gone <= 5001
        assert gone >= 4999 or room_left <= TOLERANCE
        track = shapely.LineString([base.at, flight.end])
        for thing in [*scene.others, *(piece for piece in scene.room.pieces if piece != floor)]:
            assert spare(track, thing) >= base.radius - 2 * TOLERANCE
        if not floor:
            for thing in (*flight.bases, *flight.pieces):
                assert spare(shapely.Point(flight.end), thing) <= base.radius + 2 * TOLERANCE


def test_everything_that_is_met_at_once_is_named():
    upper, lower, later = Base((6000, 4400), 500, "a"), Base((6000, 5600), 500, "b"), Base((8000, 5000), 500, "c")
    wall = box(5700, 4990, 5710, 5010)
    assert sweep(room_with(upper, lower, later, wall, at=START), EAST, 7000) == Flight(
        (5200, 5000), (upper, lower), (wall,)
    )


def test_a_base_slides_along_what_it_touches_but_not_into_it():
    wall = box(0, 5498, 9000, 6000)
    room = room_with(wall, Base((4000, 4000), 500, "grazed"), Base((1000, 5000), 500, "behind"), at=START)
    assert sweep(room, EAST, 5000) == Flight((7000, 5000))
    assert sweep(room, (9000, 6000), 5000) == Flight(START, (), (wall,))


def test_a_sweep_stops_at_the_edge_without_a_collision():
    assert sweep(room_with(at=START), (0, 3000), 5000) == Flight((500, 3500))


def test_a_base_passes_the_thrower_but_backs_up_rather_than_land_on_it():
    room = room_with(Base((5000, 5000), 500, "thrower"), at=START)
    assert sweep(room, EAST, 4000, through={"thrower"}) == Flight((6000, 5000))
    assert sweep(room, EAST, 3900, through={"thrower"}) == Flight((4000, 5000))


def test_a_base_leaves_its_roof_wholly_or_not_at_all():
    room = room_with(box(1000, 4000, 5000, 6000, "top"), at=START)
    assert sweep(room, EAST, 3500) == Flight((5500, 5000))
    assert sweep(room, EAST, 3400) == Flight((4500, 5000))


@given(scenes())
def test_a_strip_touches_what_its_outline_touches(scene):
    strip = Strip(scene.base, scene.point(), 8000, 1000)
    outline = shapely.Polygon(strip.outline)
    for thing in [*scene.others, *scene.field.pieces]:
        apart = spare(outline, thing)
        assert 0 < apart < 2 * TOLERANCE or strip.touches(thing) == (apart <= 0)


def test_a_strip_meets_the_nearest_thing_first():
    strip, wall = Strip(Base(START, 500), EAST, 6000, 1000), box(5000, 5500, 6000, 7000)
    near, far = Base((4500, 4100), 500, "near"), Base((7000, 5000), 500, "far")
    assert strip.first([far, wall]) == Flight((5000, 5000), (), (wall,))
    assert strip.first([far, wall, near]).bases == (near,)
    assert strip.first([]) == Flight((8500, 5000))


@given(scenes("open"))
def test_no_direction_gives_a_beam_more_than_those_listed(scene):
    listed = [set(ids) for ids in beams(scene.base, scene.others, 8000, 1000)]
    for angle in np.linspace(0, 2 * math.pi, 90):
        aim = scene.base.at[0] + 9000 * math.cos(angle), scene.base.at[1] + 9000 * math.sin(angle)
        strip = Strip(scene.base, aim, 7990, 990)
        touched = {other.id for other in scene.others if strip.touches(other)}
        assert not touched or any(touched <= each for each in listed)


def test_aims_keep_to_the_fan_and_reach_its_borders():
    fan = Fan.toward(START, (2300, 5700))
    found = aims(START, 3250, [(2100, 9000), (0, 0), START], fan)
    assert found[0] == (2100, 9000)
    assert len(found) == 6
    assert all(fan.holds(aim) for aim in found)
