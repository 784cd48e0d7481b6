import math

import pytest
import shapely
from hypothesis import given

from app.games.field.plane import TOLERANCE
from app.games.field.sight import crossed, sees, sight_line
from app.games.field.things import Base
from tests.games.field.scenes import box, circle_points, lines_between, scenes, shape_of

WEST, EAST = Base((0, 0), 500), Base((9000, 0), 500)


@given(scenes("solid"))
def test_sight_has_a_clear_line_to_show_and_without_it_no_sampled_line_is_clear(scene):
    one, pieces = scene.base, scene.field.pieces
    for other in scene.others[:3]:
        line = sight_line(one, other, pieces)
        assert sees(other, one, pieces) == (line is not None)
        if line:
            assert all(math.dist(end, base.at) <= base.radius + 1 for end, base in zip(line, (one, other), strict=True))
            assert not scene.terrain.buffer(-1).intersects(shapely.LineString(line))
        else:
            lines = lines_between(*(circle_points(base.at, base.radius - TOLERANCE, 20) for base in (one, other)))
            assert shapely.dwithin(scene.terrain, lines, TOLERANCE).all()


@pytest.mark.parametrize(("wall_ends", "seen"), [(490, True), (497, True), (500, False), (600, False)])
def test_a_line_that_only_grazes_a_corner_gives_no_sight(wall_ends, seen):
    assert sees(WEST, EAST, [box(4000, -2000, 5000, wall_ends)]) is seen


@pytest.mark.parametrize(("slit", "seen"), [(0, False), (10, True)])
def test_one_can_look_through_a_slit_but_not_through_a_seam(slit, seen):
    assert sees(WEST, EAST, [box(4000, -2000, 5000, 200), box(4000, 200 + slit, 5000, 2000)]) is seen


@pytest.mark.parametrize(("overlap", "seen"), [(50, True), (200, False)])
def test_two_walls_that_overlap_may_leave_a_slanting_line(overlap, seen):
    assert sees(WEST, EAST, [box(3000, -2000, 3010, overlap), box(6000, -overlap, 6010, 2000)]) is seen


def test_a_token_is_seen_past_a_corner():
    assert sees(WEST, Base((9000, 0)), [box(4000, -2000, 5000, 200)])
    assert not sees(WEST, Base((9000, 0)), [box(4000, -2000, 5000, 250)])


@given(scenes())
def test_a_piece_is_crossed_if_it_reaches_into_the_hull_of_both_bases(scene):
    for other in scene.others[:3]:
        ends = [circle_points(base.at, base.radius - TOLERANCE - 1, 128) for base in (scene.base, other)]
        hull = shapely.convex_hull(shapely.linestrings([*ends[0], *ends[1]]))
        found = crossed(scene.base, other, scene.field.pieces)
        for piece in scene.field.pieces:
            apart = hull.distance(shape_of(piece))
            assert 0 < apart < 0.5 or (piece in found) == (apart == 0)


def test_a_wall_at_ones_back_or_side_is_no_cover():
    back, side, front = box(9498, -900, 9900, 900), box(0, 498, 9000, 900), box(8000, 490, 8400, 900)
    assert crossed(WEST, EAST, [back, side, front]) == [front]
