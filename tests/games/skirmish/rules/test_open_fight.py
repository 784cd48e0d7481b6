"""The open fight."""

import pytest

from ..staging import A, At, B, C, new_game, position


@pytest.mark.rule("S18")
@pytest.mark.parametrize(("options", "rounds"), [({}, 6), ({"rounds": 4}, 4), ({"rounds": 8}, 8)])
def test_it_lasts_the_agreed_rounds(options, rounds):
    game = new_game("open_fight", gangs=["few", "few"], **options)
    game.finish()
    assert (game.table.round, game.verdict) == (rounds, ([], "rounds", "draw"))


@pytest.mark.rule("S18")
def test_with_a_round_limit_a_gang_with_nobody_able_may_come_back():
    game = position("open_fight", [At(20, 20)], [At(20, 30)])
    game.shoot_down("a1", "b1")
    game.finish_round()
    assert (game.verdict, game["b1"].status) == (None, "able")


@pytest.mark.rule("S18")
def test_in_a_fight_to_the_end_such_a_gang_drops_out_and_can_still_win():
    game = position("open_fight", [At(20, 20)], [At(20, 30), At(30, 20, "boss3")], [At(20, 40)], rounds=0, round=9)
    game.shoot_out("a1", "b2")
    game.shoot_down("b1", "a1")
    assert (game.gangs[A].dropped_out, game["a1"].status, game.verdict) == (True, "out", None)
    game.shoot_down("c1", "b1")
    assert (game.verdict, game.scores) == (([A], "one_able", "points"), [6, 0, 0])


@pytest.mark.rule("S19")
@pytest.mark.parametrize(("kind", "points"), [("grunt", 1), ("boss1", 2), ("boss2", 4), ("boss3", 6)])
@pytest.mark.parametrize("finished", [False, True])
def test_putting_out_scores_one_or_two_for_each_level(kind, points, finished):
    victim = At(20, 23, kind, "down") if finished else At(20, 30, kind)
    game = position("open_fight", [At(20, 20)], [victim, At(80, 80)])
    if finished:
        game.do("finish:b1")
    else:
        game.shoot_out("a1", "b1")
    assert game.options() == ["move", "aim", "end"]
    game.finish()
    assert game.scores == [points, 0]


@pytest.mark.rule("S20")
def test_incapacitating_and_a_failed_test_score_for_nobody():
    game = position("open_fight", [At(20, 20)], [At(20, 30, "boss2"), At(80, 80)])
    game.shoot_down("a1", "b1")
    game.stack(B, "3♦")
    game.finish_round()
    assert (game["b1"].status, game.scores) == ("out", [0, 0])


def gang(y, *figures):
    """Each is "boss1" or "grunt", with its status after a space unless it is able."""
    return [At(10 + 10 * n, y, *figure.split()) for n, figure in enumerate(figures)]


@pytest.mark.rule("S12", "S21")
def test_points_come_before_every_tie_break():
    game = position("open_fight", gang(10, "grunt"), gang(20, "grunt", "boss1", "grunt"), round=6)
    game.shoot_out("a1", "b1")
    game.finish()
    assert game.verdict == ([A], "rounds", "points")


@pytest.mark.rule("S21")
@pytest.mark.parametrize(
    ("ours", "theirs", "winners", "step"),
    [
        (["boss1"], ["boss3 down", "grunt", "grunt"], [B], "able_leader"),
        (["boss1", "grunt"], ["boss3", "grunt down", "grunt down"], [B], "able_figures"),
        (["boss1", "grunt down"], ["boss3", "grunt out"], [B], "figures_left"),
        (["boss1", "grunt down"], ["boss3", "grunt down", "grunt out"], [], "draw"),
    ],
)
def test_each_tie_break_decides_when_those_before_it_do_not(ours, theirs, winners, step):
    game = position("open_fight", gang(80, *theirs), gang(10, *ours), round=6)
    game.finish()
    assert game.verdict == (winners, "rounds", step)


@pytest.mark.rule("S21")
def test_only_those_who_tie_on_points_go_to_the_tie_break():
    game = position(
        "open_fight", gang(10, "grunt"), gang(20, "grunt", "grunt"), gang(30, "grunt", "grunt", "boss1"), round=6
    )
    game.shoot_out("a1", "c1")
    game.shoot_out("b1", "c2")
    game.finish()
    assert (game.verdict, game.scores[C]) == (([B], "rounds", "able_figures"), 0)


@pytest.mark.rule("S18")
def test_a_gang_that_drops_out_takes_only_its_own_incapacitated_with_it():
    game = position("open_fight", [At(20, 20)], [At(20, 30)], [At(80, 80), At(70, 80, status="down")], rounds=0)
    game.shoot_down("a1", "b1")
    assert (game["b1"].status, game["c2"].status) == ("out", "down")
