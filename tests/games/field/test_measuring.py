import ast
import math
import subprocess
import sys
from pathlib import Path

import pytest
import shapely
from hypothesis import given

from app.games import field
from app.games.field.fans import Fan
from app.games.field.measuring import gap, overlapping, standing_on, touching, within
from app.games.field.plane import COMPASS, TOLERANCE
from app.games.field.things import Base, Field
from tests.games.field.scenes import box, scenes, shape_of


@pytest.mark.parametrize(("beyond", "in_range"), [(0, True), (TOLERANCE, True), (TOLERANCE + 1, False)])
def test_exactly_in_range_is_in_range_up_to_the_tolerance(beyond, in_range):
    base = Base((0, 0), 700)
    assert within(base, Base((3000, 4000), 1300), 3000 - beyond) is in_range
    assert within(base, box(3700, -50, 5000, 50), 3000 - beyond) is in_range
    assert within(base, box(3000, 4000, 5000, 5000), 4300 - beyond) is in_range


@pytest.mark.parametrize(
    ("apart", "touches", "overlaps"), [(997, True, True), (998, True, False), (1002, True, False), (1003, False, False)]
)
def test_bases_touch_within_the_tolerance_and_overlap_beyond_it(apart, touches, overlaps):
    one, other = Base((0, 0), 500), Base((apart, 0), 500)
    assert (touching(one, other), overlapping(one, other)) == (touches, overlaps)


@given(scenes())
def test_distances_to_terrain_are_shapelys(scene):
    for piece in scene.field.pieces:
        base = Base(scene.point(), 500)
        true = max(shape_of(piece).distance(shapely.Point(base.at)) - 500, 0)
        assert gap(base, piece) == round(true)
        assert within(base, piece, math.ceil(true))
        assert true < 10 or not within(base, piece, int(true) - TOLERANCE - 1)


def test_only_terrain_with_a_top_is_stood_on():
    roof, awning = box(0, 0, 2000, 2000, "top"), box(3000, 0, 5000, 2000, "open")
    table = Field(9000, 9000, (roof, awning))
    assert [standing_on(table, Base((x, 1000), 400)) for x in (1000, 2500, 4000)] == [roof, None, None]


def test_a_fan_is_a_right_angle_with_its_borders():
    toward, away = Fan.toward((0, 0), (50, 0)), Fan.away((0, 0), (50, 0))
    points = [(900, 0), (900, 902), (900, -902), (900, 903), (0, 900), (-900, 900)]
    assert [toward.holds(point) for point in points] == [True, True, True, False, False, False]
    assert [away.holds(point) for point in points] == [False, False, False, False, False, True]
    assert all(Fan.away((7, 7), (7, 7)).holds(point) for point in points)


def test_the_compass_goes_round_evenly():
    for place, direction in enumerate(COMPASS):
        assert direction == pytest.approx((math.cos(place * math.pi / 24), math.sin(place * math.pi / 24)))


def test_no_rule_uses_a_function_that_machines_round_differently():
    only_drawing = "scene", "elbowroom"
    files = [path for path in Path(field.__file__).parent.glob("*.py") if path.stem not in only_drawing]
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_bytes()))]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "math"]
    assert {name.name for node in imports for name in node.names} <= {"ceil", "inf", "sqrt"}
    assert "math" not in {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert not any(isinstance(node, ast.Pow) for node in nodes)


def test_shapely_is_not_loaded_until_it_is_needed():
    modules = "arranging, sight, spots, sweeps, tool, walking, zones"
    script = f"import sys; from app.games.field import {modules}; print({{'numpy', 'shapely'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
