"""The parts that scenarios are written in, each in a scenario of the test's own."""

import pytest

from app.games.field.zones import Zone
from app.games.skirmish.game import SKIRMISH
from app.kernel.words import render

from ..small_cards import pack_with
from ..staging import A, At, B, cm, new_game, position

FAR = At(80, 80)
KILLS = {"scoring": [{"feat": "figure_out", "points": 1}]}
PLACES = [{"name": name, "icon": "meeple"} for name in "WXYZ"]


@pytest.mark.rule("S8")
def test_a_scenario_sets_its_field_zones_limit_and_terrain():
    parts = {"field": [[100, 70]], "points": [20], "seats": [2, 2], "zones": [[0, 0, 20, 30], [80, 70, 100, 100]]}
    game = new_game(KILLS | parts | {"landmarks": [{"terrain": "bush", "at": [50, 40]}]})
    assert game.table.layout.zones == (Zone(0, 0, *cm(20, 21)), Zone(*cm(80, 49), *cm(100, 70)))
    assert [piece.at for piece in game.table.layout.pieces if piece.terrain == "bush"] == [cm(50, 28)]
    assert len(game.table.figures) == 4


@pytest.mark.rule("S8")
def test_a_scenario_limits_the_make_up_of_gangs():
    offer = SKIRMISH.offer(pack_with(**KILLS, make_up={"most_figures": 2, "highest_leader": 2, "barred": ["brawler"]}))
    assert [render(flaw.reason) for flaw in offer.judge({"boss3": 1, "brawler": 2}, "own", {}).flaws] == [
        "A gang has at most 2 figures here.",
        "Boss 3 cannot come to this scenario.",
        "Brawler cannot come to this scenario.",
    ]
    assert [ready.cards for ready in offer.lists.ready("own", {})] == [{"boss1": 1, "grunt": 1}]


@pytest.mark.rule("S8")
def test_reinforcements_arrive_in_their_round_and_zone():
    help = [{"round": 3, "side": "defenders", "figures": ["brawler"]}]
    game = position(KILLS | {"sides": True, "reinforcements": help}, [At(10, 10)], [FAR])
    game.finish_round()
    assert len(game.table.figures) == 2
    game.finish_round()
    assert game.refusal(10, 80) == "The base must be wholly inside the deployment zone."
    game.point(45, 45)
    assert "Brawler B2 arrives as a reinforcement." in game.log()


@pytest.mark.rule("S8")
@pytest.mark.parametrize(("side", "arrivals"), [("attackers", ["a2"]), (None, ["a2", "b2", "c2"])])
def test_reinforcements_come_once_for_a_side_and_otherwise_for_each_gang(side, arrivals):
    relief = [{"round": 2, "side": side, "figures": ["grunt"]}]
    game = position(KILLS | {"sides": True, "reinforcements": relief}, [At(10, 10)], [FAR], [At(10, 80)])
    game.finish_round()
    assert [figure.id for figure in game.table.figures[3:]] == arrivals


@pytest.mark.rule("S12")
def test_an_enemy_whose_reinforcements_come_next_round_is_not_beaten():
    relief = [{"round": 2, "side": "attackers", "figures": ["grunt"]}]
    game = position(RESCUE | {"reinforcements": relief}, [At(20, 20)], [At(20, 30)], captive=[(45, 45)])
    game.shoot_out("b1", "a1")
    assert game.verdict is None


@pytest.mark.rule("S12")
def test_reinforcements_that_have_come_and_fallen_leave_no_hope():
    relief = [{"round": 2, "side": "attackers", "figures": ["grunt"]}]
    game = position(RESCUE | {"reinforcements": relief}, [At(20, 20)], [At(20, 30)], captive=[(45, 45)], round=2)
    game.shoot_out("b1", "a1")
    assert game.verdict == ([B], "hopeless", "last")


@pytest.mark.rule("S10")
def test_nothing_has_been_prevented_before_the_first_round():
    game = new_game({"scoring": [{"feat": "figure_out", "points": 3, "prevented": True}]})
    game.control("end")
    assert game.scores == [0, 0]


@pytest.mark.rule("S8", "S34")
@pytest.mark.parametrize(
    ("parts", "places", "over"),
    [({}, {}, True), ({"captives": 1}, {"captive": [(45, 45)]}, False)],
)
def test_loot_is_settled_once_the_robbed_loot_and_every_captive_are_out(parts, places, over):
    robbery = {"sides": True, "targets": {"places": PLACES}, "exits": {"count": [3]}, "ends": ["loot_settled"]}
    carrier = At(45, 3, has="main_loot")
    game = position(KILLS | robbery | parts, [carrier, At(10, 10)], [FAR], exit=[(45, 0)], **places)
    game.act("a1", "leave:exit1")
    assert (game.verdict is not None) == over


@pytest.mark.rule("S10")
def test_one_s_own_feat_does_not_spoil_having_prevented_the_enemy_s():
    scoring = [{"feat": "figure_out", "points": 3, "prevented": True}]
    game = position({"rounds": 1, "scoring": scoring}, [At(20, 20)], [At(20, 30), FAR])
    game.shoot_out("a1", "b1")
    game.finish()
    assert game.scores == [3, 0]


@pytest.mark.rule("S8")
def test_an_event_lasts_for_its_round():
    game = position(
        KILLS | {"events": [{"round": 2, "name": "Fog.", "sight": 9, "cards": 2}]}, [At(10, 10)], [At(10, 23)]
    )
    seen = []
    for _ in range(3):
        game.act("a1")
        seen.append((bool(game.options("shoot")), game.board.hand_size(A)))
        game.finish_round()
    assert seen == [(True, 3), (False, 5), (True, 3)]
    assert game.log().count("Fog.") == 1


def everything(**parts):
    """Gang A can achieve each feat, by the options in `FEATS`."""
    objectives = {
        "sides": True,
        "markers": {"count": [1]},
        "sites": {"count": [1], "main_loot": 0, "small_loot": 1},
        "targets": {"places": PLACES},
        "exits": {"count": [4]},
        "captives": 1,
    }
    places = {
        "marker": [(30, 10)],
        "site": [(28, 25)],
        "exit": [(33, 25)],
        "captive": [(30, 23)],
        "finds": ["small_loot"],
    }
    enemies = [At(33, 26, "boss2", "down"), At(27, 26, status="down"), FAR]
    return position(objectives | parts, [At(30, 26), At(10, 10)], enemies, **places)


FEATS = {
    "figure_out": ["finish:b2"],
    "leader_out": ["finish:b1"],
    "marker_reached": ["move", "reach:place-marker1"],
    "marker_held": ["move", "reach:place-marker1"],
    "site_searched": ["search:site1"],
    "loot_found": ["search:site1"],
    "loot_picked_up": ["take:captive1"],
    "main_loot_secured": ["rob:target1", "rob:target1", "leave:exit1"],
    "captive_rescued": ["take:captive1", "leave:exit1"],
    "task_done": ["rob:target1"],
    "figure_escaped": ["leave:exit1"],
    "round_survived": [],
}


@pytest.mark.rule("S10")
@pytest.mark.parametrize("feat", FEATS)
def test_each_feat_scores_its_own_value(feat):
    game = everything(scoring=[{"feat": feat, "points": 7, "side": "attackers"}])
    game.act("a1", *FEATS[feat])
    game.finish_round()
    assert game.scores == [14 if feat == "leader_out" else 7, 0]


@pytest.mark.rule("S10")
def test_a_marker_is_reached_only_once():
    game = everything(scoring=[{"feat": "marker_reached", "points": 1}])
    game.move("a1", 30, 17)
    game.move("a1", 30, 16)
    assert game.scores == [1, 0]


@pytest.mark.rule("S10")
@pytest.mark.parametrize(("options", "points"), [([], 3), (["rob:target1"], 0)])
def test_preventing_an_enemy_objective_scores_at_the_end(options, points):
    game = everything(rounds=1, scoring=[{"feat": "task_done", "points": 3, "side": "defenders", "prevented": True}])
    game.act("a1", *options)
    game.finish()
    assert game.scores == [0, points]


@pytest.mark.rule("S11")
@pytest.mark.parametrize("feat", FEATS)
def test_each_feat_can_be_a_goal_that_wins_at_once(feat):
    game = everything(goals=[{"feat": feat, "side": "attackers"}], otherwise="defenders")
    game.act("a1", *FEATS[feat])
    if feat in ("marker_held", "round_survived"):
        assert game.verdict is None
        game.finish_round()
    assert (game.verdict, game.table.round) == (([A], "goal", "goal"), 1)


@pytest.mark.rule("S11")
def test_surviving_three_rounds():
    goals = [{"feat": "round_survived", "times": 3, "side": "defenders"}, {"feat": "foes_down", "side": "attackers"}]
    game = everything(goals=goals)
    game.finish()
    assert (game.verdict, game.table.round) == (([B], "goal", "goal"), 3)


@pytest.mark.rule("S11", "S12")
def test_a_goal_that_is_not_met_in_time_can_no_longer_be_met():
    game = everything(goals=[{"feat": "task_done", "by_round": 2, "side": "attackers"}], otherwise="defenders")
    game.finish()
    assert (game.verdict, game.table.round) == (([B], "hopeless", "last"), 2)


@pytest.mark.rule("S11")
@pytest.mark.parametrize(("stays", "winner", "why"), [(True, A, "goal"), (False, B, "otherwise")])
def test_holding_a_place_counts_only_at_the_end(stays, winner, why):
    game = everything(
        rounds=2, goals=[{"feat": "marker_held", "at_end": True, "side": "attackers"}], otherwise="defenders"
    )
    game.move("a1", 30, 17)
    game.finish_round()
    game.move("a1", 30, 17 if stays else 20)
    game.finish()
    assert game.verdict == ([winner], "rounds", why)


RESCUE = {
    "sides": True,
    "captives": 1,
    "exits": {"count": [4], "side": "attackers"},
    "goals": [{"feat": "captive_rescued", "side": "attackers"}],
    "rounds": 3,
    "otherwise": "defenders",
}


@pytest.mark.rule("S12")
def test_wiping_out_an_enemy_who_only_has_to_wait_wins_nothing():
    game = position(RESCUE, [At(20, 20)], [At(20, 30)], captive=[(45, 45)])
    game.shoot_out("a1", "b1")
    game.finish()
    assert (game.verdict, game.table.round) == (([B], "rounds", "otherwise"), 3)


@pytest.mark.rule("S12")
def test_wiping_out_an_enemy_who_then_cannot_meet_its_goal_wins():
    game = position(RESCUE, [At(20, 20)], [At(20, 30)], captive=[(20, 33)])
    game.act("b1")
    assert game.options("take") == []
    game.shoot_out("b1", "a1")
    assert game.verdict == ([B], "hopeless", "last")


@pytest.mark.rule("S12")
def test_there_is_no_round_limit_unless_the_scenario_has_one():
    game = position(KILLS, [At(20, 20)], [FAR], round=20)
    game.finish_round(2)
    assert (game.verdict, game.table.round) == (None, 22)


@pytest.mark.rule("S8")
def test_having_the_first_figures_placed_leaves_the_choice_for_reinforcements():
    help = [{"round": 2, "figures": ["grunt"]}]
    scenario = {"rounds": 2, "reinforcements": help, "scoring": [{"feat": "figure_out", "points": 1}]}
    game = new_game(scenario, gangs=["few", "few"])
    game.finish_round(2)
    assert (game["a3"].status, game.awaited, game.options("free")) == ("waiting", [A], ["free"])


@pytest.mark.rule("S10")
def test_a_marker_may_be_worth_more_to_one_side():
    worth = {"attackers": 3, "defenders": 1}
    scoring = [{"feat": "marker_held", "points": points, "side": side} for side, points in worth.items()]
    scenario = {"sides": True, "markers": {"count": [1]}, "scoring": scoring}
    game = position(scenario, [At(20, 20)], [At(45, 45)], marker=[(20, 20), (45, 45)])
    game.finish_round()
    assert game.scores == [3, 1]


@pytest.mark.rule("S12")
def test_an_enemy_that_cannot_meet_its_goal_has_lost_even_where_that_is_also_an_end():
    scenario = {"markers": {"count": [1]}, "goals": [{"feat": "marker_reached"}], "ends": ["one_left"]}
    game = position(scenario, [At(20, 20)], [At(20, 30)], marker=[(45, 45)])
    game.shoot_out("a1", "b1")
    assert game.verdict == ([A], "hopeless", "last")


@pytest.mark.rule("S8")
def test_a_leader_who_got_away_counts_as_able():
    scenario = {"scoring": [{"feat": "figure_out", "points": 1}], "tie_breaks": ["able_leader"]}
    game = position(scenario, [At(10, 10), At(0, 0, "boss1", "escaped")], [FAR])
    game.control("end")
    assert game.verdict == ([A], "ended", "able_leader")
