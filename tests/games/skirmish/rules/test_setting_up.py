"""Settings, zones and deployment."""

from itertools import combinations

import pytest

from app.games.field.measuring import gap
from app.games.field.plane import distance
from app.games.field.zones import Zone
from app.games.skirmish.events.course import CardsShown, ZonePicked
from app.games.skirmish.events.deeds import Deployed
from app.games.skirmish.state import Terms
from app.kernel.errors import Refusal

from ..staging import A, At, B, C, cm, new_game, position


def zones(seats, **options):
    return list(new_game("open_fight", seats, **options).table.layout.zones)


def box(left, top, right, bottom):
    return Zone(*cm(left, top), *cm(right, bottom))


@pytest.mark.rule("S13")
def test_sizes_distances_counts_and_rounds_can_be_changed_before_the_start():
    changed = {
        "width": 80,
        "height": 120,
        "points": 30,
        "rounds": 4,
        "markers": 4,
        "marker_reach": 7,
        "marker_points": 1,
    }
    game = new_game("territory", **changed)
    assert game.table.terms == Terms(**changed, idle_rounds=8)
    assert (game.table.layout.width, game.table.layout.height, len(game.board.places("marker"))) == (80_000, 120_000, 4)
    game.control("prefer", A, rounds="8")
    game.finish()
    assert game.table.round == 4


@pytest.mark.rule("S13")
def test_the_field_is_larger_for_more_than_four_gangs():
    sizes = [(game.table.terms.width, game.table.terms.height) for game in (new_game("open_fight", n) for n in (4, 5))]
    assert sizes == [(90, 90), (110, 110)]


@pytest.mark.rule("S13", "S15", "S23")
@pytest.mark.parametrize(
    ("scenario", "seats", "options", "reason"),
    [
        ("open_fight", 6, {"width": 60, "height": 60}, r"\(S15\): Zone 1 is too close to Zone 2"),
        ("territory", 2, {"markers": 12}, r"\(S23\): Marker \d+ is within 20 cm of Marker"),
        ("raid", 6, {"points": 27}, "9 points for a gang do not even pay for a leader"),
        ("territory", 2, {"rounds": 0}, "must be a whole number from 1 to 20"),
    ],
)
def test_terms_that_cannot_be_fair_are_refused_with_the_rule(scenario, seats, options, reason):
    with pytest.raises(Refusal, match=reason):
        new_game(scenario, seats, **options)


@pytest.mark.rule("S15")
def test_two_gangs_have_strips_and_four_have_corners():
    assert zones(2) == [box(0, 0, 90, 15), box(0, 75, 90, 90)]
    assert zones(2, width=120, height=80) == [box(0, 0, 15, 80), box(105, 0, 120, 80)]
    assert zones(4) == [box(0, 0, 20, 20), box(70, 0, 90, 20), box(70, 70, 90, 90), box(0, 70, 20, 90)]


@pytest.mark.rule("S15")
def test_none_of_three_gangs_is_between_the_others():
    ways = [distance(one.centre, other.centre) for one, other in combinations(zones(3), 2)]
    assert max(ways) - min(ways) < 5_000


@pytest.mark.rule("S15")
def test_all_zones_grow_alike_until_the_largest_gang_fits():
    game = new_game(
        {"scoring": [{"feat": "figure_out", "points": 1}], "make_up": {"most_figures": 24}},
        3,
        points=240,
        gangs=["few", "many", "few"],
    )
    assert {(zone.right - zone.left, zone.bottom - zone.top) for zone in game.table.layout.zones} == {cm(29, 29)}
    game.idle(lambda: game.table.round == 1)
    assert len(game.board.able(B)) == 24


@pytest.mark.rule("S15")
def test_a_figure_starts_wholly_inside_its_zone():
    game = new_game("open_fight")
    game.do("1")
    assert game.refusal(45, 13.6) == "The base must be wholly inside the deployment zone."
    game.point(45, 13.5)


@pytest.mark.rule("S16")
@pytest.mark.parametrize("seed", range(3))
def test_zones_are_picked_from_the_highest_card_and_figures_placed_in_reverse(seed):
    game = new_game("open_fight", 3, seed, points=30, gangs=["many", "few", "many"])
    drawn = game.told(CardsShown)[0].cards
    order = sorted(drawn, key=drawn.get, reverse=True)
    assert game.view().deck_sizes == (52, 52, 52)
    while game.table.round == 0:
        game.do(game.options()[0])
    assert [event.seat for event in game.told(ZonePicked)] == order
    assert sorted(gang.zone for gang in game.gangs) == [0, 1, 2]
    back = order[::-1]
    assert [event.who.seat for event in game.told(Deployed)] == [*back, *back, *(seat for seat in back if seat != B)]


@pytest.mark.rule("S17")
def test_ending_early_scores_the_points_as_they_stand():
    game = position("open_fight", [At(20, 20)], [At(20, 30), At(80, 80, "boss1")], [At(80, 10)])
    game.shoot_out("a1", "b1")
    game.control("end")
    assert game.verdict == ([A], "ended", "points")


@pytest.mark.rule("S17")
def test_ending_before_the_first_round_is_a_draw_whoever_has_placed_more():
    game = new_game("open_fight")
    game.do("0", "middle")
    game.control("end")
    assert game.verdict == ([], "ended", "draw")


@pytest.mark.rule("S17")
def test_a_raid_that_is_ended_early_is_a_draw():
    game = position("raid", [At(20, 20, has="main_loot")], [At(80, 80)], [At(10, 10)])
    game.control("end")
    assert (game.verdict, game.gangs[C].side) == (([], "ended", "draw"), "attackers")


def test_a_gang_that_is_placed_for_its_player_does_not_start_in_a_heap():
    game = new_game("open_fight")
    game.idle(lambda: game.table.round == 1)
    assert min(gap(*pair) for pair in combinations(game.board.bases, 2)) > 2_900
