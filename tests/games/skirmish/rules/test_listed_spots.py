"""A listed spot is a legal move and does what its label says."""

import pytest

from app.games.field.plane import distance

from ..staging import At, position


def about_to_move(enemy_y, **more):
    game = position("open_fight", [At(45, 20)], [At(45, enemy_y)], **more)
    game.act("a1", "move")
    return game


@pytest.mark.rule("S4", "S5")
@pytest.mark.parametrize(("enemy_y", "listed"), [(45, True), (54, True), (64, False)])
def test_a_clear_shot_is_listed_when_one_move_leads_round_a_house_and_into_range(enemy_y, listed):
    game = about_to_move(enemy_y, terrain=[("house", 45, 30, 90)])
    assert game.options("shot") == ["shot:figure-b1"] * listed
    if listed:
        game.do("shot:figure-b1")
        assert game.options("shoot") == ["shoot:b1"]


@pytest.mark.rule("S4")
@pytest.mark.parametrize(("spot", "apart"), [("reach:figure-b1", 10), ("away:figure-b1", 30)])
def test_toward_and_away_use_the_whole_move(spot, apart):
    game = about_to_move(40)
    game.do(spot)
    assert distance(game["a1"].at, game["b1"].at) == pytest.approx(apart * 1000, abs=20)


def goals(scenario, *gang, enemies=(), **more):
    """What the first figure's move lists a way to, the nearest objective first."""
    game = position(scenario, gang, enemies or [At(85, 85)], **more)
    game.act("a1", "move")
    return " ".join(id.rpartition("-")[2] for id in game.options("reach"))


@pytest.mark.rule("S24")
def test_a_move_to_a_marker_stops_as_soon_as_it_is_within_reach():
    game = position("territory", [At(45, 30)], [At(85, 85)], marker=[(45, 45), (45, 25)])
    game.do("move")
    (spot,) = (id for id in game.options("reach") if "marker" in id)
    game.do(spot)
    assert game["a1"].at == pytest.approx((45_000, 37_000), abs=20)


@pytest.mark.rule("S29", "S30", "S31", "S32")
def test_a_searcher_is_led_to_sites_and_a_carrier_to_exits_and_to_allies_with_free_hands():
    field = {"site": [(60, 45), (60, 65), (60, 70), (60, 75)], "exit": [(90, 45), (45, 0), (0, 45)]}
    assert goals("lost_loot", At(70, 45), At(70, 50), **field) == "site1 exit1 site2 site3 b1"
    assert goals("lost_loot", At(10, 10), **field).count("exit") == 1
    allies = At(70, 50), At(70, 40, has="small_loot"), At(65, 45, status="down"), At(81, 45)
    assert goals("lost_loot", At(70, 45, has="main_loot"), *allies, **field) == "a2 exit1 exit2 b1"


@pytest.mark.rule("S7")
def test_only_civilians_within_a_move_are_listed():
    assert goals("open_fight", At(45, 45), civilian=[(45, 32), (45, 58.1)]) == "civilian1 b1"


@pytest.mark.rule("S37", "S42")
def test_every_possible_target_is_listed_until_the_loot_is_out():
    assert goals("raid", At(35, 40), exit=[(45, 0)]) == "target1 target4 target2 target3 b1"
    assert goals("raid", At(35, 40, has="main_loot"), exit=[(45, 0)]) == "exit1 b1"


@pytest.mark.rule("S4", "S31")
def test_the_two_nearest_enemies_are_listed_and_the_nearest_other_who_carries_loot():
    enemies = At(45, 20), At(70, 45), At(45, 80), At(80, 70, has="small_loot"), At(85, 5, has="small_loot")
    assert goals("lost_loot", At(45, 45), enemies=enemies).split()[-3:] == ["b1", "b2", "b4"]


@pytest.mark.rule("S4", "S5")
def test_cover_is_sought_from_the_nearest_able_enemy_and_then_counts_against_its_shot():
    enemies = [At(20, 20, status="down"), At(45, 48), At(85, 85)]
    game = position("open_fight", [At(45, 20)], enemies, terrain=[("fence", 52, 27)])
    game.act("a1", "move")
    assert game.options("cover") + game.options("away") + game.options("shot") == ["cover:figure-b2", "away:figure-b2"]
    game.do("cover:figure-b2")
    game.attack("b2", "shoot:a1", "2♦", "A♣")
    assert game.table.clash.defence["cover"] == 3


@pytest.mark.rule("S5")
@pytest.mark.parametrize("house_x", [42, 48])
def test_a_shot_is_listed_on_whichever_side_gives_sight_as_well_as_range(house_x):
    game = about_to_move(52, terrain=[("house", house_x, 38)])
    game.do("shot:figure-b1")
    assert (game.options("shoot"), game["a1"].at[0] > 45_000) == (["shoot:b1"], house_x < 45)
