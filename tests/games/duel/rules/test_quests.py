"""Quests as resources, and completing them (D16 to D18)."""

import pytest

from app.games.duel.content import vocabulary as v
from tests.games.duel.small_cards import (
    BOLT,
    ERRAND,
    SQUIRE,
    STUDY,
    ally,
    quest,
)
from tests.games.duel.staging import position, side

STING = v.Damage("opposing_hero", 1)


@pytest.mark.rule("D16")
def test_a_face_up_quest_pays_for_a_card_and_can_still_be_completed_when_exhausted():
    game = position(side(hand=[SQUIRE], resources=0, quests=[free := quest("Stroll", v.Draw())]))
    game.ada.plays(SQUIRE)
    assert (SQUIRE in game, game.ada.funds) == (True, 0)
    game.ada.uses(free)
    assert game.ada.hand == ["pebble"]


@pytest.mark.rule("D16")
def test_a_quest_pays_for_its_own_completion():
    game = position(side(resources=1, quests=[ERRAND]))
    game.ada.uses(ERRAND)
    assert (game.ada.hand, game.ada.funds) == (["pebble"], 0)


@pytest.mark.rule("D16")
@pytest.mark.parametrize(("others", "offered"), [(1, False), (2, True)])
def test_a_quest_that_has_to_exhaust_cannot_also_pay(others, offered):
    game = position(side(resources=others, quests=[quest("Vigil", v.Draw(), cost=2, exhaust=True)]))
    assert ("Complete Vigil" in game.ada.options) == offered


@pytest.mark.rule("D6", "D16")
def test_paying_is_asked_about_only_between_quests_that_have_to_be_ready():
    vigil, watch = quest("Vigil", v.Draw(), exhaust=True), quest("Watch", STING, exhaust=True)
    game = position(side(hand=[ally("Dear", cost=2), SQUIRE], resources=1, quests=[vigil, watch, ERRAND]))
    game.ada.plays(ally("Dear"))
    assert {"Complete Vigil", "Complete Watch"} < set(game.ada.options)
    game.ada.plays(SQUIRE)
    assert game.ada.options == ["Vigil", "Watch"]
    game.ada.chooses(vigil)
    assert [label for label in game.ada.options if label.startswith("Complete")] == ["Complete Watch"]


@pytest.mark.rule("D6", "D16")
@pytest.mark.parametrize(("plain", "cost"), [(0, 1), (0, 2), (1, 2), (2, 3), (2, 4)])
def test_quests_pay_just_what_the_other_resources_leave_owing(plain, cost):
    quests, dear = [quest(name, v.Draw(), exhaust=True) for name in ("Vigil", "Watch", "Wake")], ally("Dear", cost=cost)
    game = position(side(hand=[dear], resources=plain, quests=quests))
    game.ada.plays(dear)
    for one in quests[: cost - plain]:
        game.ada.chooses(one)
    assert (dear in game, game.ada.funds) == (True, plain + len(quests) - cost)


@pytest.mark.rule("D17", "D18")
def test_a_quest_turns_face_down_as_its_reward_joins_the_chain_and_remains_a_resource():
    game = position(side(hand=[STUDY], resources=1, quests=[ERRAND]), side(hand=[BOLT]))
    game.ada.uses(ERRAND)
    assert (game.chain, game.ada.hand) == (["errand"], ["study"])
    assert [resource.quest for resource in game.ada.resources] == [None, None]
    game.bo.passes()
    game.ada.ends_turn()
    game.bo.ends_turn()
    assert (game.ada.funds, "Complete Errand" in game.ada.options) == (2, False)


@pytest.mark.rule("D18")
@pytest.mark.parametrize("paid_with", [False, True])
def test_turning_a_quest_over_neither_readies_nor_exhausts_it(paid_with):
    game = position(side(hand=[SQUIRE], resources=0, quests=[free := quest("Stroll", v.Draw())]))
    if paid_with:
        game.ada.plays(SQUIRE)
    game.ada.uses(free)
    assert [(resource.quest, resource.exhausted) for resource in game.ada.resources] == [(None, paid_with)]
