import math

import numpy as np
import pytest
import shapely
from hypothesis import given

from app.games.field.plane import TOLERANCE
from app.games.field.reach import TOO_FAR
from app.games.field.things import Base
from app.games.field.tool import NO_WAY_ROUND, TOO_HIGH, Advance
from app.kernel.errors import Refusal
from tests.games.field.scenes import box, circle_points, lines_between, room_with, scenes

TOOLS = [3250, 5000]


def advance(*things, at=(2000, 8000), tools=TOOLS):
    room = room_with(*things, at=at)
    return Advance(room, tools, room.field.pieces)


def test_the_base_ends_touching_the_far_end_of_the_tool():
    reach = advance(Base((4000, 8000), 500, "crossed"))
    assert reach.path((8002, 8000)) == ((2000, 8000), (8002, 8000))
    assert reach.fault((8003, 8000)) is TOO_FAR
    with pytest.raises(Refusal, match="too far"):
        reach.path((9000, 8000))


def test_the_tool_bends_only_at_its_middle():
    wall = box(2600, 0, 2700, 9500)
    start, joint, *_ = advance(wall, tools=[7250]).path((3300, 7900))
    assert math.dist(start, joint) == pytest.approx(500 + 7250 / 2, abs=1)
    # A string of half that length would get there.
    assert advance(wall, tools=[7250]).fault((3300, 7000)) is NO_WAY_ROUND


def test_a_shorter_tool_may_get_round_where_a_longer_one_does_not():
    walls = box(2600, 0, 2700, 9500), box(0, 11000, 9000, 11100)
    assert not advance(*walls, tools=[7250]).allows((3300, 8700))
    assert advance(*walls, tools=[7250, 3250]).allows((3300, 8700))


def test_the_tool_does_not_bend_twice():
    walls = box(2600, 0, 2700, 9000), box(3800, 8000, 3900, 16000)
    assert advance(*walls, tools=[7250, *TOOLS]).fault((4500, 9500)) is NO_WAY_ROUND


def test_nobody_advances_onto_terrain_that_the_tool_may_not_cross():
    roof = box(3000, 7000, 5000, 9000, "top")
    assert advance(roof).fault((3500, 8000)) is TOO_HIGH
    assert Advance(room_with(roof, at=(2000, 8000)), TOOLS, []).allows((3500, 8000))


def sampled_tool_reaches(scene, to, shorter_by):
    """Lay each tool every 15 degrees, and point its second half at 16 places round the base."""
    base, walls = scene.base, scene.terrain
    rim = circle_points(to, base.radius - TOLERANCE, 16)
    for tool in TOOLS:
        joints = circle_points(base.at, base.radius + tool / 2, 24)
        joints = joints[~shapely.dwithin(walls, lines_between(np.array([base.at]), joints), TOLERANCE)]
        halves = lines_between(joints, rim)
        if not shapely.dwithin(walls, halves[shapely.length(halves) <= tool / 2 - shorter_by], TOLERANCE).all():
            return True
    return False


@given(scenes("solid", share=0.3))
def test_an_allowed_advance_shows_a_legal_tool_and_a_refused_one_has_none(scene):
    reach, radius = Advance(scene.room, TOOLS, scene.field.pieces), scene.base.radius
    walls = scene.terrain.buffer(-1)
    for to in filter(scene.room.fits, (scene.near(6000) for _ in range(25))):
        if not reach.allows(to):
            assert not sampled_tool_reaches(scene, to, 0)
            continue
        path = reach.path(to)
        tool = shapely.LineString(path)
        assert not walls.intersects(tool)
        assert tool.length <= max(TOOLS) + 2 * radius + 2 * TOLERANCE
        if len(path) == 4:
            half = math.dist(*path[:2]) - radius
            assert min(abs(2 * half - each) for each in TOOLS) <= TOLERANCE
            assert math.dist(*path[1:3]) <= half + 2 * TOLERANCE
            assert math.dist(*path[2:]) <= radius + 1
