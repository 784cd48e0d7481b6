"""Fair fields: making them, judging them and rearranging them."""

import pytest
from msgspec.structs import replace

from app.games.field.plane import distance
from app.games.skirmish.rules.layout.fairness import flaws
from app.games.skirmish.state import Place, Placed
from app.kernel.errors import Refusal
from app.kernel.words import render

from ..small_cards import CORE, SMALL
from ..staging import At, cm, new_game, position

TOWN = [
    ("house", 45, 22),
    ("house", 45, 68),
    ("house", 34, 45, 90),
    ("house", 56, 45, 90),
    ("house", 20, 54),
    ("house", 70, 36),
]
MARKERS = [(45, 45), (20, 45), (70, 45)]


def judged(scenario="territory", terrain=TOWN, **places):
    bare = position(scenario, [At(5, 5)], [At(85, 85)]).table.layout
    pieces = tuple(Placed(n, kind, cm(x, y), *turn) for n, (kind, x, y, *turn) in enumerate(terrain, 1))
    spots = tuple(Place(kind, n, cm(*at)) for kind, points in places.items() for n, at in enumerate(points, 1))
    return [
        (one.rule, render(one.reason)) for one in flaws(SMALL, scenario, replace(bare, pieces=pieces, places=spots))
    ]


@pytest.mark.rule("S14", "S15", "S23", "S28", "S36")
@pytest.mark.parametrize("scenario", CORE.scenarios)
@pytest.mark.parametrize(
    ("seats", "size"), [*((seats, {}) for seats in range(2, 7)), (2, {"width": 80, "height": 120})]
)
def test_every_generated_field_is_fair(scenario, seats, size):
    game = new_game(scenario, seats, seed=seats, pack=CORE, gangs=[*CORE.gangs, *CORE.gangs][1 : seats + 1], **size)
    assert len(game.table.figures) >= 3 * seats
    assert flaws(CORE, scenario, game.table.layout) == ()
    assert "The field is laid out, and it is fair." in game.log()


@pytest.mark.rule("S13", "S15", "S23", "S28")
@pytest.mark.parametrize(
    ("scenario", "seats", "points", "size", "rule"),
    [
        ("open_fight", 4, 300, {"width": 60, "height": 60}, "S15"),
        ("territory", 3, 100, {}, "S23"),
        ("lost_loot", 6, 300, {}, "S28"),
    ],
)
def test_a_field_that_large_gangs_would_make_unfair_is_refused_before_the_start(scenario, seats, points, size, rule):
    assert new_game(scenario, seats, pack=CORE, **size).table.phase == "deployment"
    with pytest.raises(Refusal, match=rule):
        new_game(scenario, seats, pack=CORE, points=points, **size)


@pytest.mark.rule("S15", "S23")
def test_so_is_a_field_that_only_a_brought_gang_would_make_unfair():
    horde = {"foreman": 1, "track_layer": 1, "coal_picker": 6}
    assert new_game("territory", 3, pack=CORE, points=71).table.phase == "deployment"
    with pytest.raises(Refusal, match="S23"):
        new_game("territory", 3, pack=CORE, points=71, gangs=[None, horde, None])


@pytest.mark.rule("S14", "S23")
def test_the_town_of_these_tests_is_fair():
    assert judged(marker=MARKERS) == []


@pytest.mark.rule("S14")
def test_a_bare_field_is_overlooked_and_has_no_cover():
    assert judged(terrain=[]) == [
        ("S14", "Zone 1 has no cover nearby."),
        ("S14", "Zone 1 overlooks the whole field."),
        ("S14", "Zone 2 has no cover nearby."),
        ("S14", "Zone 2 overlooks the whole field."),
        ("S14", "The middle of the field is bare."),
    ]


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("y", "near"), [(28, True), (28.1, False)])
def test_cover_is_close_to_a_zone_within_twelve_centimetres(y, near):
    assert (("S14", "Zone 1 has no cover nearby.") not in judged(terrain=[("fence", 45, y)])) == near


@pytest.mark.rule("S15")
def test_zones_lie_at_least_ten_centimetres_apart():
    def scenario(left):
        zones = [[0, 0, 30, 30], [left, 0, 70, 30]]
        return {
            "scoring": [{"feat": "figure_out", "points": 1}],
            "seats": [2, 2],
            "field": [[100, 100]],
            "zones": zones,
        }

    assert new_game(scenario(40)).table.phase == "deployment"
    with pytest.raises(Refusal, match="Zone 1 is too close to Zone 2"):
        new_game(scenario(39))


@pytest.mark.rule("S14")
def test_the_middle_may_not_be_blocked():
    block = [("house", x, y) for x in (35, 45, 55) for y in (33, 39, 45, 51, 57)]
    assert ("S14", "The middle of the field is blocked.") in judged(terrain=block)


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("gates", "enough"), [([45], False), ([15], False), ([25, 65], True)])
def test_one_gate_is_not_several_ways(gates, enough):
    wall = [("fence", x, 45) for x in range(5, 90, 10) if x not in gates]
    found = judged(terrain=[*TOWN[:2], *wall])
    assert (("S14", "There are not several ways between Zone 1 and Zone 2.") not in found) == enough


@pytest.mark.rule("S15")
def test_terrain_may_not_stand_in_a_zone():
    assert judged(terrain=[*TOWN, ("fence", 10, 15)]) == [("S15", "Fence 7 lies in Zone 1.")]


@pytest.mark.rule("S23")
@pytest.mark.parametrize(
    ("markers", "more", "reason"),
    [
        ([(45, 45), (14, 45), (70, 45)], [], "Marker 2 is within 15 cm of an edge."),
        ([(45, 45), (26, 45), (70, 45)], [], "Marker 1 is within 20 cm of Marker 2."),
        ([(45, 45), (33, 15), (70, 45)], [], "Marker 2 lies in Zone 1."),
        ([(45, 45), (33, 22), (70, 45)], [], "Marker 2 is dominated from Zone 1."),
        ([(45, 45), (20, 30), (70, 45)], [], "Marker 2 has no cover nearby."),
        ([(45, 30), (20, 30), (70, 28)], [], "Zone 1 has clearly the shortest ways."),
        ([(45, 61), (20, 61), (70, 61)], [], "All markers are on one line of sight."),
        (
            MARKERS,
            [("fence", 45, 41), ("fence", 45, 49), ("fence", 39, 45, 90)],
            "Marker 1 cannot be reached from several sides.",
        ),
    ],
)
def test_what_is_wrong_with_a_marker_is_named(markers, more, reason):
    assert ("S23", reason) in judged(terrain=TOWN + more, marker=markers)


@pytest.mark.rule("S28")
def test_a_site_may_not_be_in_a_zone_or_its_grasp():
    found = judged("lost_loot", site=[(33, 14), (57, 70)])
    assert {("S28", "Search site 1 lies in Zone 1."), ("S28", "Search site 2 is dominated from Zone 2.")} <= set(found)


@pytest.mark.rule("S36")
def test_what_is_wrong_with_a_raid_is_named():
    targets = [(45, 45), (45, 61), (61, 45), (26, 26)]
    found = judged("raid", terrain=[], target=targets, exit=[(20, 0), (70, 0), (0, 25)])
    assert {
        ("S36", "Buffet is clearly easier to raid."),
        ("S36", "Ticket office has no cover nearby."),
        ("S36", "The exits must be on at least three different edges."),
        ("S36", "The spot 6 cm from the left and 6 from the top overlooks all targets."),
    } <= set(found)


@pytest.mark.rule("S22")
@pytest.mark.parametrize(("seats", "count"), [(2, 3), (3, 5), (4, 5), (5, 6), (6, 7)])
def test_markers_lie_in_the_middle_and_evenly_round_it_before_zones_are_picked(seats, count):
    game = new_game("territory", seats)
    middle, *ring = (marker.at for marker in game.board.places("marker"))
    assert (len(ring) + 1, middle, {gang.zone for gang in game.gangs}) == (
        count,
        game.board.ground.field.centre,
        {None},
    )
    assert distance(middle, [sum(axis) / len(ring) for axis in zip(*ring, strict=True)]) < 4_000


@pytest.mark.rule("S13", "S23")
def test_a_field_that_is_rearranged_unfairly_says_why_and_cannot_be_played_on():
    game = new_game("territory", layout="arranged")
    x, y = game.board.place("marker2").at
    game.do("place:marker2")
    game.point(30, 5)
    assert "Marker 2 lies in Zone 1. (S23)" in render(game.decision().prompt)
    assert "done" not in game.options()
    game.do("place:marker2")
    game.point(x / 1000, y / 1000)
    game.do("done")
    assert game.table.phase == "deployment"


@pytest.mark.rule("S13")
def test_terrain_is_moved_and_turned_but_never_onto_other_things():
    game = new_game("lost_loot", layout="arranged")
    first, second = game.table.layout.pieces[:2]
    game.do(f"piece:{first.id}")
    assert game.refusal(second.at[0] / 1000, second.at[1] / 1000).startswith("The terrain would")
    assert game.refusal(-1, 5) == "That is not on the field."
    game.point(20, 7)
    game.do(f"piece:{first.id}", "turn:15", "free", "place:exit1")
    game.point(3, 30)
    assert game.table.layout.pieces[0] == replace(first, at=cm(20, 7), turn=first.turn + 15)
    assert game.board.place("exit1").at == cm(0, 30)
    game.do("again")
    assert flaws(SMALL, "lost_loot", game.table.layout) == ()
