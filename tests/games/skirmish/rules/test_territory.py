"""Territory control. A base reaches 1.5 cm from its centre, and so does a marker."""

import pytest

from ..staging import A, At, B, C, new_game, position

FAR = At(80, 80)


@pytest.mark.rule("S24")
@pytest.mark.parametrize(
    ("ours", "theirs", "scores"),
    [
        ([At(45, 37)], [FAR], [2, 0]),
        ([At(45, 36.9)], [FAR], [0, 0]),
        ([At(45, 45, status="down"), At(10, 10)], [FAR], [0, 0]),
        ([At(45, 45), At(42, 45), At(48, 45)], [At(45, 53)], [0, 0]),
        ([At(45, 45)], [At(45, 48, status="down"), FAR], [2, 0]),
        ([At(45, 45), At(42, 45)], [FAR], [2, 0]),
    ],
)
def test_a_marker_needs_an_able_figure_within_five_centimetres_and_no_able_enemy(ours, theirs, scores):
    game = position("territory", ours, theirs, marker=[(45, 45)])
    game.finish_round()
    assert game.scores == scores


@pytest.mark.rule("S24")
def test_one_figure_can_hold_several_and_only_the_end_of_the_round_counts():
    game = position("territory", [At(45, 45)], [At(20, 20)], marker=[(38, 45), (52, 45), (20, 20)])
    assert game.view().claimants == {"marker1": (A,), "marker2": (A,), "marker3": (B,)}
    game.move("b1", 20, 30)
    game.finish_round()
    assert game.scores == [4, 0]


@pytest.mark.rule("S25")
def test_points_are_kept_and_putting_out_scores_nothing():
    game = position("territory", [At(45, 45), At(10, 10)], [At(45, 60)], marker=[(45, 45)])
    game.finish_round(2)
    game.shoot_out("b1", "a1")
    game.finish_round()
    assert game.scores == [4, 0]


@pytest.mark.rule("S25")
def test_the_worth_of_a_marker_is_a_setting():
    game = position("territory", [At(45, 45)], [FAR], marker=[(45, 45)], marker_points=1)
    game.finish_round()
    assert game.scores == [1, 0]


@pytest.mark.rule("S26")
def test_it_lasts_six_rounds():
    game = new_game("territory", gangs=["few", "few"])
    game.finish()
    assert (game.table.round, game.table.outcome.ending) == (6, "rounds")


@pytest.mark.rule("S12", "S26")
def test_between_two_it_ends_at_the_current_score_when_one_has_nobody_able():
    game = position("territory", [At(45, 45)], [At(45, 60)], marker=[(45, 45)])
    game.finish_round()
    game.shoot_down("b1", "a1")
    assert (game.verdict, game.scores) == (([A], "one_able_of_two", "points"), [2, 0])


@pytest.mark.rule("S26")
def test_among_more_the_others_play_on():
    game = position("territory", [At(45, 45)], [At(45, 60)], [At(45, 30)], marker=[(45, 45)])
    game.shoot_out("a1", "b1")
    game.shoot_out("a1", "c1")
    game.finish()
    assert game.scores == [12, 0, 0]


@pytest.mark.rule("S26")
def test_so_they_do_when_only_two_of_them_have_not_given_up():
    game = position("territory", [At(45, 45)], [At(45, 60)], [FAR], marker=[(45, 45)])
    game.control("concede", C)
    game.shoot_out("a1", "b1")
    assert game.verdict is None


@pytest.mark.rule("S27")
def test_the_first_tie_break_is_the_markers_held_at_the_end():
    game = position("territory", [At(20, 20, "boss1"), At(10, 10)], [At(45, 30)], marker=[(20, 20), (45, 45)], round=5)
    game.finish_round()
    game.move("b1", 45, 40)
    game.move("a1", 20, 30)
    game.finish()
    assert (game.scores, game.verdict) == ([2, 2], ([B], "rounds", "markers_held"))


@pytest.mark.rule("S27")
@pytest.mark.parametrize(
    ("theirs", "winners", "step"),
    [
        ([At(80, 80, "boss1"), At(70, 80, status="down"), At(60, 80, status="down")], [A], "able_figures"),
        ([At(80, 80, "boss1"), At(70, 80)], [B], "able_leader"),
        ([At(80, 80, "boss1", "down"), At(70, 80), At(60, 80)], [], "draw"),
    ],
)
def test_then_able_figures_and_then_an_able_leader(theirs, winners, step):
    game = position("territory", [At(10, 10), At(20, 10)], theirs, marker=[(45, 45)], round=6)
    game.finish()
    assert game.verdict == (winners, "rounds", step)
