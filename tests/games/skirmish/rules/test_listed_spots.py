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
