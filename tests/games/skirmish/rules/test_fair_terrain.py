"""Where fair terrain ends: views, the middle, ways and lines of sight, each just met and just missed."""

import pytest

from .test_layouts import judged


def finds(reason, scenario="territory", terrain=(), **places):
    return any(reason in text for _, text in judged(scenario, terrain, **places))


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("inside", "outside"), [(30, 29.9), (60, 60.1)])
def test_the_middle_is_the_middle_third_each_way(inside, outside):
    def bare(x, y):
        return finds("middle of the field is bare", terrain=[("bush", x, y)])

    assert [bare(inside, 45), bare(45, inside), bare(outside, 45), bare(45, outside)] == [False, False, True, True]


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("kind", "count", "blocked"), [("fence", 12, False), ("fence", 13, True), ("bush", 25, False)])
def test_the_middle_is_blocked_when_more_than_half_of_it_is_solid(kind, count, blocked):
    squares = [(kind, x, y) for x in range(33, 60, 6) for y in range(33, 60, 6)]
    assert finds("middle of the field is blocked", terrain=squares[:count]) == blocked


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("kind", "overlooked"), [("house", False), ("fence", True), ("bush", True)])
def test_only_tall_terrain_hides_a_part_of_the_field_from_a_zone(kind, overlooked):
    assert finds("Zone 1 overlooks", terrain=[(kind, 45, 25)]) == overlooked


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("hidden", "overlooked"), [(2, True), (3, False)])
def test_a_corner_or_two_out_of_sight_still_leave_the_field_overlooked(hidden, overlooked):
    screens = [("house", 12, 75), ("house", 78, 75), ("house", 45, 75)]
    assert finds("Zone 1 overlooks", terrain=screens[:hidden]) == overlooked


@pytest.mark.rule("S23")
@pytest.mark.parametrize(
    ("fences", "shut_in"),
    [
        ([(45, 41), (45, 49)], True),
        ([(45, 41)], False),
        ([(45, 41), (41, 47, 90)], False),
        ([(45, 33), (45, 57), (33, 45, 90), (57, 45, 90)], False),
    ],
)
def test_a_marker_needs_open_ground_on_several_sides(fences, shut_in):
    terrain = [("fence", *where) for where in fences]
    assert finds("cannot be reached from several sides", terrain=terrain, marker=[(45, 45)]) == shut_in


@pytest.mark.rule("S23")
@pytest.mark.parametrize(("gates", "reached"), [([], False), ([45], True)])
def test_nor_may_it_lie_behind_a_wall_without_a_gate(gates, reached):
    wall = [("fence", x, 25) for x in range(5, 90, 10) if x not in gates]
    assert finds("cannot be reached from several sides", terrain=wall, marker=[(45, 45)]) != reached


@pytest.mark.rule("S23")
@pytest.mark.parametrize(
    ("markers", "terrain", "in_line"),
    [
        ([(20, 45), (45, 48), (70, 45)], [], True),
        ([(20, 45), (45, 48.1), (70, 45)], [], False),
        ([(20, 45), (45, 45), (70, 45)], [("house", 33, 45, 90)], False),
        ([(20, 45), (70, 45)], [], False),
    ],
)
def test_three_markers_are_on_one_line_of_sight_unless_one_is_a_base_aside_or_hidden(markers, terrain, in_line):
    assert finds("one line of sight", terrain=terrain, marker=markers) == in_line


@pytest.mark.rule("S36")
@pytest.mark.parametrize(("x", "too_close"), [(45, False), (44.9, True)])
def test_targets_lie_fifteen_centimetres_apart(x, too_close):
    assert finds("is within 15 cm of", "raid", target=[(30, 45), (x, 45)]) == too_close


@pytest.mark.rule("S36")
@pytest.mark.parametrize(
    ("exits", "fair"),
    [
        ([(45, 0), (90, 45), (45, 90)], True),
        ([(0, 45), (90, 45), (30, 0), (60, 0)], True),
        ([(0, 30), (0, 60), (45, 0)], False),
        ([(90, 30), (90, 60), (45, 90)], False),
    ],
)
def test_a_raid_has_exits_on_three_edges(exits, fair):
    assert finds("three different edges", "raid", target=[(45, 45)], exit=exits) != fair
    assert not finds("three different edges", "lost_loot", exit=exits)


@pytest.mark.rule("S36")
@pytest.mark.parametrize(("wall", "linked"), [([45], True), ([25, 35, 45, 55, 65], False)])
def test_several_ways_lead_from_each_target_to_the_next(wall, linked):
    terrain = [("fence", 45, y, 90) for y in wall] + [("bush", 45, 80), ("fence", 20, 80), ("fence", 30, 80)]
    found = judged("raid", terrain, target=[(30, 30), (30, 60), (60, 60), (60, 30)])
    cut = [text for _, text in found if "several ways" in text and "Zone" not in text]
    between = ["Company store and Mail depot", "Buffet and Ticket office"]
    assert cut == [f"There are not several ways between {pair}." for pair in between if not linked]
