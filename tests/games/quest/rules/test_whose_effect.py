"""Whose an effect is: who gets the credit, who has chosen it, and which card goes first."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.events.flow import ProgressChanged

from ..small_cards import NEMESIS, action, discovery, enemy, gear, hero, location, on, quest
from ..staging import position

SMITE = fx.Damage("each_shadow", 3)


@pytest.mark.rule("Q47")
@pytest.mark.parametrize(
    ("warden", "table", "kills"),
    [
        ({"explore": action(after=[SMITE])}, {}, 1),
        ({"gear": [gear(triggers=[on("after_action", SMITE)])]}, {}, 1),
        ({}, {"exploration": [discovery("trap", SMITE)]}, 1),
        ({}, {"exploration": [discovery("trap", fx.Wound(amount=10), SMITE)]}, 0),
        ({}, {"quest": quest(triggers=[on("after_action", SMITE)])}, 0),
        ({"engaged": [enemy(triggers=[on("after_action", SMITE)])]}, {}, 0),
    ],
)
def test_a_kill_is_a_standing_heros_if_their_card_or_their_exploration_card_makes_it(warden, table, kills):
    game = position(warden=hero(**warden), shadows=[enemy("rat")], **table).act("warden", "explore")
    assert (game.table.enemy_discards, game.hero("warden").tally.kills) == (["rat"], kills)


@pytest.mark.rule("Q8", "Q38")
@pytest.mark.parametrize(
    ("effect", "wounds"),
    [
        (fx.Choose((fx.Branch("Dare", (fx.GainProgress(), fx.Engage("shadow"))),)), 0),
        (fx.Choose((fx.Branch("Dare", (fx.Engage("shadow"),)),)), 2),
        (fx.Choose((fx.Branch("Dare", (fx.Trial(1, 1, otherwise=(fx.Engage("shadow"),)),)),)), 2),
    ],
    ids=["a branch that is chosen", "a branch that is forced", "bad luck in a chosen trial"],
)
def test_a_fourth_enemy_comes_only_by_what_the_hero_has_not_chosen(effect, wounds):
    warden = hero(engaged=[enemy() for _ in range(3)])
    game = position(warden=warden, shadows=[enemy(attack=2)], exploration=[discovery("horn", effect)])
    assert game.act("warden", "explore").wounds == [wounds, 0]


@pytest.mark.rule("Q8")
@pytest.mark.parametrize(
    ("price", "warden", "table"),
    [(fx.LoseTokens(amount=2), {"tokens": {"aid": 2}}, {}), (fx.LoseProgress(2), {}, {"progress": 2})],
)
def test_a_price_that_takes_all_that_there_is_can_be_paid(price, warden, table):
    game = position(warden=hero(gear=[gear("wand", use=[price, fx.Become()])], **warden), **table).use("wand")
    assert (game.hero("warden").conditions, game.tokens("warden"), game.table.progress) == (["empowered"], {}, 0)


@pytest.mark.rule("Q8")
@pytest.mark.parametrize(
    ("moment", "order"),
    [
        ("round_start", "hall errand rat warden rope"),
        ("after_action", "warden rope hall errand rat"),
        ("nemesis_symbol", "warden rope hall errand rat"),
    ],
)
def test_the_order_of_cards_that_one_moment_sets_off(moment, order):
    heard = {"triggers": [on(moment, fx.GainProgress())]}
    warden = hero(gear=[gear("rope", **heard)], engaged=[enemy("rat", **heard)], **heard)
    game = position(warden=warden, locations=[location("hall", **heard)], quest=quest(**heard))
    game.act("warden", "rest", black=[NEMESIS])
    assert [event.cause for event in game.told(ProgressChanged)] == order.split()


@pytest.mark.rule("Q26")
def test_the_aided_hero_is_nobody_outside_an_aid():
    game = position(warden=hero(rest=action(after=[fx.Wound("aided")]))).idle()
    assert (game.wounds, game.question) == ([0, 0], "PickAction")


@pytest.mark.rule("Q8", "Q49")
def test_a_card_that_answers_the_leaders_fall_means_their_stand_in():
    sheet = quest(triggers=[on("hero_falls", fx.Wound())])
    game = position(warden=hero(rest=action(after=[fx.Wound(amount=10)])), scout=hero(), sage=hero(), quest=sheet)
    assert game.idle().wounds == [10, 1, 0]
