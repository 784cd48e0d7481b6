"""The smart bot: it goes for what the scenario rewards, and says why."""

import pytest

from app.games.skirmish.game import SKIRMISH
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render

from .small_cards import CORE
from .staging import A, At, B, card, new_game, position

SMART = SKIRMISH.bots["smart"]
FAR = At(85, 85)


def played(game):
    """What the bot does with the figure that is active."""
    figure, chosen = game.board.active, []
    while game.board.active is figure and game.table.round == 1 and not game.verdict:
        advice = game.advice()
        assert render(advice.reason)
        chosen.append(advice.answer.choice)
        game.answer(advice.answer)
    return chosen


def test_it_robs_the_secret_target_and_makes_for_the_nearest_exit():
    game = position("raid", [At(60, 20)], [At(10, 85)], exit=[(45, 0), (90, 45)], target=2)
    assert played(game) == ["move", "reach:place-target2", "rob:target2", "rob:target2"]
    game.act("a1")
    assert render(game.advice().reason) == "It counts only once it is off the field."


def test_it_reads_its_goal_from_the_scenario():
    places = {"marker": [(20, 45)], "exit": [(45, 0)]}
    parts = {"markers": {"count": [1]}, "exits": {"count": [4]}, "rounds": 3}
    first = {}
    for feat in ("marker_held", "figure_escaped", "figure_out"):
        game = position(parts | {"scoring": [{"feat": feat, "points": 1}]}, [At(45, 45)], [FAR], **places)
        game.do("move")
        game.answer(game.advice().answer)
        first[feat] = tuple(round(length / 1000) for length in game["a1"].at)
    assert first == {"marker_held": (28, 45), "figure_escaped": (45, 15), "figure_out": (66, 66)}


def test_it_finishes_off_the_incapacitated_and_shoots_at_the_carrier():
    game = position("open_fight", [At(20, 20)], [At(20, 30, status="down"), At(30, 20)])
    assert played(game)[:3] == ["move", "reach:figure-b1", "finish:b1"]
    game = position("raid", [At(20, 30), At(31, 20, has="main_loot")], [At(20, 20)])
    game.act("b1")
    assert game.advice().answer.choice == "shoot:a2"


def test_it_spends_a_hand_card_only_where_that_helps_and_no_better_one_than_it_needs():
    game = position("open_fight", [At(20, 20)], [At(20, 30)])
    game.deal(A, "3♦", "7♦")
    game.deal(B, "2♦", "A♠", "A♥")
    game.do("shoot:b1")
    assert [game.advice(seat).answer.choice for seat in (A, B)] == ["flip", str(card("A♥"))]


@pytest.mark.parametrize("scenario", CORE.scenarios)
@pytest.mark.parametrize("seat", [A, B])
def test_it_beats_the_random_bot(scenario, seat):
    match = new_game(scenario, pack=CORE, gangs=[None, None], points=45).match
    bots = [SMART if one == seat else random_bot for one in (A, B)]
    for _ in play_out(match, bots, Chance(seed_from(scenario))):
        pass
    assert match.result.winners == (seat,)
