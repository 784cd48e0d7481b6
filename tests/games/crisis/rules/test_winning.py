"""How a game ends."""

import pytest

from app.kernel.game import Control, Result

from ..small_cards import HIT, active, do, innate, rule, sites
from ..staging import fighter, position, squads


def holding(ours, theirs, **more):
    """Each side secures so many sites, every round."""
    spots = [(2 + 4 * n, 34) for n in range(ours)] + [(2 + 4 * n, 2) for n in range(theirs)]
    return position(
        {f"a{n}": fighter(2 + 4 * n, 34) for n in range(ours)},
        {f"x{n}": fighter(2 + 4 * n, 2) for n in range(theirs)},
        crises={"site": sites(*spots, (18, 18))},
        **more,
    )


@pytest.mark.rule("X54")
@pytest.mark.parametrize(
    ("scores", "result"),
    [((14, 0), Result((0,), "points")), ((13, 0), None), ((14, 16), Result((1,), "points")), ((14, 15), None)],
)
def test_16_points_win_at_once_unless_both_are_level(scores, result):
    assert holding(2, 1, scores=scores).finish_round().match.result == result


@pytest.mark.rule("X54")
def test_level_at_16_play_goes_on_until_one_leads():
    assert holding(2, 1, scores=(14, 15)).finish_round().finish_round().match.result == Result((0,), "points")


@pytest.mark.rule("X55")
def test_after_round_6_the_higher_score_wins_or_play_goes_on_until_one_leads():
    game = holding(0, 1, round=5).finish_round()
    assert game.match.result is None
    assert game.finish_round().match.result == Result((1,), "rounds")
    game = holding(0, 1, round=6, scores=(1, 0)).finish_round()
    assert (game.match.result, game.table.round) == (None, 7)
    assert game.finish_round().match.result == Result((1,), "rounds")


@pytest.mark.rule("X55")
def test_three_extra_rounds_without_a_score_are_a_draw():
    game = holding(0, 0, round=6).finish_round().finish_round().finish_round()
    assert game.match.result is None
    assert (game.finish_round().match.result, game.table.round) == (Result((), "stalemate"), 9)
    game = holding(1, 1, round=7, quiet_rounds=2).finish_round()
    assert (game.match.result, game.table.quiet_rounds) == (None, 0)


@pytest.mark.rule("X55")
def test_the_only_side_with_characters_wins_at_once():
    xan = fighter(13, 10, damage=5, is_injured=True)
    game = position({"ann": fighter(10, 10)}, {"xan": xan}, alone=True, scores=(0, 15))
    assert game.attack("xan", [HIT]).match.result == Result((0,), "wiped_out")


@pytest.mark.rule("X55")
@pytest.mark.parametrize(("scores", "winners"), [((3, 4), (1,)), ((4, 3), (0,)), ((3, 3), ())])
def test_if_both_sides_leave_together_the_score_decides(scores, winners):
    last = {"damage": 5, "is_injured": True}
    game = position(
        {"ann": fighter(10, 10, **last)},
        {"xan": fighter(20, 10, **last)},
        one_shots={"blast": {"threat": 0, "rules": [rule("cleanup", do("hurt", to="self"))]}},
        alone=True,
        scores=scores,
    )
    assert game.finish_round().match.result == Result(winners, "wiped_out")


@pytest.mark.rule("X55")
def test_what_an_effect_sets_off_is_part_of_it():
    last = {"damage": 5, "is_injured": True}
    powers = [active("Blast", do("hurt", to="enemies"), do("hurt", to="self")), innate("Gloat", "fall", do("gain"))]
    game = position(
        {"ann": fighter(10, 10, power=1, powers=powers, **last)}, {"xan": fighter(12, 10, **last)}, alone=True
    )
    assert game.choose("Blast").match.result == Result((), "wiped_out")


@pytest.mark.parametrize(
    ("control", "result"),
    [
        (Control("concede", 0), Result((1,), "conceded")),
        (Control("concede", 1), Result((0,), "conceded")),
        (Control("end"), Result((1,), "ended")),
    ],
)
def test_giving_up_loses_and_ending_early_goes_by_the_score(control, result):
    game = squads(2, 2, scores=(1, 2))
    game.match.control(control)
    assert game.match.result == result
