"""Dice that the players roll or change themselves, for a card that says so."""

import pytest

from app.games.quest.state import Bonus

from ..small_cards import ATTACK, BLANK, DOUBLE, GUARDED, SUCCESS, action, enemy, hero, on
from ..staging import position
from .test_by_hand import CURSE, DICE, WARDEN, paused, pick


@pytest.mark.rule("Q67")
def test_a_roll_is_changed_before_it_counts():
    lucky = hero(engaged=[enemy("rat", attack=3)], explore=action(2), triggers=[on("rolled", CURSE)])
    game = position(warden=lucky)
    game.dice.load([SUCCESS, BLANK, DOUBLE], [ATTACK])
    pick(game, "explore", "reroll:white:blank", "add:1:0", "cancel:attack")
    assert game.table.progress == 0
    assert (game.choose("done").table.progress, game.wounds) == (4, [0, 0])


@pytest.mark.rule("Q67")
def test_dice_are_rolled_for_a_card():
    game = paused(DICE, white=[DOUBLE, SUCCESS]).choose("white:2")
    assert (game.log[-1], game.outcome.revealing) == ("Errand, by hand: 3 successes.", True)


@pytest.mark.rule("Q67")
@pytest.mark.parametrize(
    ("change", "progress", "wounds"),
    [
        ("add:1:0", 3, 2),
        ("add:-1:0", 1, 2),
        ("add:0:1", 2, 1),
        ("add:0:-1", 2, 3),
        ("reroll:white:success", 3, 2),
        ("reroll:white:success_defence", 3, 3),
        ("reroll:black:attack", 2, 2),
        ("cancel:attack", 2, 0),
    ],
)
def test_each_change_to_a_roll_does_that_and_no_more(change, progress, wounds):
    lucky = hero(engaged=[enemy("rat", attack=3)], explore=action(2), triggers=[on("rolled", CURSE)])
    game = position(warden=lucky)
    game.dice.load([SUCCESS, GUARDED, DOUBLE], [ATTACK, ATTACK])
    pick(game, "explore", change, "done")
    assert (game.table.progress, game.wounds) == (progress, [wounds, 0])


@pytest.mark.rule("Q67")
@pytest.mark.parametrize("part", ["dice", "successes", "defence"])
@pytest.mark.parametrize("step", [1, -1])
def test_the_next_roll_is_changed_by_one_at_a_time(part, step):
    assert paused(WARDEN, "next_roll:0:0", f"{part}:{step}").hero("warden").next_roll == Bonus(**{part: step})
