"""Dice that the players roll or change themselves, for a card that says so."""

import pytest

from app.games.quest.events.by_hand import RollChanged, RolledByHand
from app.games.quest.state import Bonus

from ..small_cards import ATTACK, BLANK, CRITICAL, DEFENCE, DOUBLE, GUARDED, NEMESIS, SUCCESS, action, enemy, hero, on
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


def just_rolled(white, black):
    game = position(warden=hero(engaged=[enemy(), enemy()], explore=action(2), triggers=[on("rolled", CURSE)]))
    game.dice.load(white, black)
    return game.choose("explore")


@pytest.mark.rule("Q67")
@pytest.mark.parametrize(
    ("white", "black", "changes"),
    [
        ([BLANK, BLANK], [BLANK, BLANK], "add:1:0 add:0:1 reroll:white:blank reroll:black:blank"),
        (
            [CRITICAL, DEFENCE, DEFENCE],
            [ATTACK, ATTACK],
            "add:1:0 add:-1:0 add:0:1 add:0:-1 reroll:white:defence reroll:black:attack cancel:attack",
        ),
    ],
)
def test_only_what_a_roll_shows_can_be_taken_from_it(white, black, changes):
    assert just_rolled(white, black).options[2:-4] == changes.split()


@pytest.mark.rule("Q67")
@pytest.mark.parametrize(
    ("clicks", "roll"),
    [
        (["reroll:white:success"], ((BLANK, DEFENCE), (ATTACK, BLANK), 0, 1)),
        (["add:-1:0", "reroll:white:success"], ((BLANK, DEFENCE), (ATTACK, BLANK), 0, 1)),
        (["reroll:black:attack"], ((SUCCESS, BLANK), (BLANK, NEMESIS), 1, 0)),
        (["cancel:attack"], ((SUCCESS, BLANK), (BLANK,), 1, 0)),
    ],
)
def test_a_changed_roll_is_logged_as_it_now_lies(clicks, roll):
    game = pick(just_rolled([SUCCESS, BLANK, DEFENCE], [ATTACK, BLANK, NEMESIS]), *clicks)
    changed = game.told(RollChanged)[-1]
    assert (changed.white, changed.black, changed.successes, changed.defence) == roll


@pytest.mark.rule("Q67")
@pytest.mark.parametrize(("click", "dice"), [("white:1", (1, 0)), ("white:3", (3, 0)), ("black:1", (0, 1))])
def test_only_the_dice_that_are_asked_for_are_rolled(click, dice):
    assert [(len(roll.white), len(roll.black)) for roll in paused(DICE, click).told(RolledByHand)] == [dice]
