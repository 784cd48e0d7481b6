"""An activation, its roll, and the four actions."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Passive, Per
from app.games.quest.events.heroes import ExplorationDrawn, Rolled
from app.kernel.errors import Refusal
from app.kernel.words import render

from ..small_cards import (
    ATTACK,
    BLANK,
    CRITICAL,
    DEFENCE,
    DOUBLE,
    GUARDED,
    SUCCESS,
    action,
    discovery,
    enemy,
    hero,
    location,
    nemesis,
    scoring,
)
from ..staging import position

RANGED = action(passives=[Passive(ranged=True)])
SWEEP = action(passives=[Passive(targets=1)])


@pytest.mark.rule("Q12")
def test_a_card_is_exhausted_and_cannot_be_picked_again():
    game = position().act("warden", "explore").idle()
    assert (game.exhausted("warden"), game.options) == (["explore"], ["attack", "rest", "aid"])
    with pytest.raises(Refusal):
        game.choose("explore")


@pytest.mark.rule("Q12")
def test_a_cards_lines_resolve_from_top_to_bottom():
    card = action(before=[fx.Wound(amount=1), fx.Wound(amount=2)], after=[fx.Wound(amount=4), fx.Heal(amount=5)])
    game = position(warden=hero(rest=card)).act("warden", "rest", white=scoring(3))
    assert [mark for event in game.events if (mark := event.line(game.pack).mark)] == ["−1", "−2", "+3", "−4", "+4"]


@pytest.mark.rule("Q13")
@pytest.mark.parametrize(("kind", "left"), [("explore", []), ("rest", ["attack", "rest", "aid"])])
def test_only_the_card_with_the_ready_symbol_readies_all_four(kind, left):
    game = position(warden=hero(ready="explore", exhausted=["attack", "aid"])).act("warden", kind)
    assert (game.exhausted("warden"), game.asked) == (left, "scout")


@pytest.mark.rule("Q13")
def test_the_cards_are_readied_after_the_last_line():
    card = action(after=[fx.GainProgress(Per("exhausted_cards")), fx.ExhaustAction()])
    game = position(warden=hero(rest=card, exhausted=["aid"])).act("warden", "rest")
    assert (game.table.progress, game.exhausted("warden")) == (2, [])


@pytest.mark.rule("Q14")
def test_effects_never_exhaust_the_card_with_the_ready_symbol():
    card = action(after=[fx.ExhaustAction("other")] * 4)
    game = position(warden=hero(rest=card), scout=hero(ready="aid"), sage=hero(exhausted=["attack", "explore", "aid"]))
    game.act("warden", "rest")
    assert (game.asked, game.options) == ("scout", ["attack", "explore", "rest"])
    game.choose("rest").choose("attack")
    assert [event.action for event in game.events if getattr(event, "change", 0) == "exhausted"] == [
        "rest",
        "attack",
        "explore",
    ]


@pytest.mark.rule("Q15")
def test_the_roll_has_the_cards_white_dice_and_a_black_one_for_each_ready_enemy_engaged():
    warden = hero(explore=action(3), engaged=[enemy(), enemy(exhausted=True), enemy()])
    game = position(warden=warden, scout=hero(engaged=[enemy()]), shadows=[enemy()]).act("warden", "explore")
    (roll,) = game.told(Rolled)
    assert (len(roll.white), len(roll.black)) == (3, 2)


@pytest.mark.rule("Q16")
@pytest.mark.parametrize(
    ("faces", "worth"),
    [([SUCCESS], (1, 0)), ([GUARDED], (1, 1)), ([DOUBLE], (2, 0)), ([DEFENCE], (0, 1)), ([CRITICAL, BLANK], (1, 0))],
)
def test_what_each_white_face_is_worth(faces, worth):
    (roll,) = position().act("warden", "explore", white=faces).told(Rolled)
    assert (roll.successes, roll.defence) == worth


@pytest.mark.rule("Q17")
@pytest.mark.parametrize("spent", [0, 1, 2])
def test_tokens_of_the_chosen_card_are_spent_before_the_roll(spent):
    game = position(warden=hero(tokens={"explore": 2, "attack": 1})).act("warden", "explore", white=[SUCCESS])
    assert (game.options, game.told(Rolled)) == (["2", "1", "0"], [])
    game.choose(spent)
    assert (game.table.progress, game.hero("warden").tokens, game.tokens("warden")["attack"]) == (
        1 + spent,
        3 - spent,
        1,
    )


@pytest.mark.rule("Q18")
def test_criticals_roll_on_without_limit_and_every_result_counts():
    game = position(warden=hero(explore=action(2)))
    (roll,) = game.act("warden", "explore", white=[*[CRITICAL] * 12, GUARDED, CRITICAL, DOUBLE]).told(Rolled)
    assert (roll.successes, roll.defence, game.table.progress) == (16, 1, 16)


@pytest.mark.rule("Q24")
@pytest.mark.parametrize(("before", "successes"), [(0, 2), (0, 0), (3, 1)])
def test_exploring_makes_progress_and_then_always_draws_a_card(before, successes):
    cards = [discovery("pit", fx.Wound(amount=Per("progress"))), discovery("moss")]
    game = position(locations=[location(explore=3)], exploration=cards, progress=before)
    game.act("warden", "explore", white=scoring(successes))
    assert game.table.progress == game.hero("warden").wounds == before + successes
    assert (game.table.exploration_discards, game.secrets.exploration_deck) == (["pit"], ["moss"])


@pytest.mark.rule("Q24")
@pytest.mark.parametrize("kind", ["attack", "rest", "aid"])
def test_the_other_actions_neither_explore_nor_draw(kind):
    game = position(exploration=[discovery()]).act("warden", kind, white=[SUCCESS])
    assert (game.table.progress, game.told(ExplorationDrawn)) == (0, [])


@pytest.mark.rule("Q25")
@pytest.mark.parametrize(("successes", "left"), [(0, 3), (2, 1), (5, 0)])
def test_resting_heals_a_wound_for_each_success(successes, left):
    game = position(warden=hero(wounds=3), scout=hero(wounds=3)).act("warden", "rest", white=scoring(successes))
    assert game.wounds == [left, 3]


@pytest.mark.rule("Q26")
def test_another_hero_is_picked_before_the_roll_and_places_the_tokens():
    game = position(warden=hero(), scout=hero(), sage=hero(exhausted=["attack"], tokens={"rest": 2, "aid": 1}))
    game.act("warden", "aid", white=scoring(3))
    assert (game.options, game.told(Rolled)) == (["scout", "sage"], [])
    game.choose("sage")
    assert (game.asked, game.options) == ("sage", ["attack:2", "attack:1", "explore:2", "explore:1", "aid:1"])
    game.choose("attack:2").choose("aid:1")
    assert (game.tokens("sage"), game.tokens("warden")) == ({"attack": 2, "rest": 2, "aid": 2}, {})


@pytest.mark.rule("Q26")
def test_tokens_that_find_no_room_are_lost():
    game = position(scout=hero(tokens={"attack": 2, "explore": 2, "rest": 1}), warden=hero(), leader=1)
    game.act("warden", "aid", white=scoring(5))
    assert (game.hero("scout").tokens, game.question) == (8, "PickAction")
    assert game.log[-1] == "Scout gains 3 success tokens. There is no room for 2 more."


@pytest.mark.rule("Q27")
def test_an_attack_wounds_one_engaged_enemy_picked_before_the_roll():
    warden = hero(engaged=[enemy("rat"), enemy("wolf")])
    game = position(warden=warden, scout=hero(engaged=[enemy()]), shadows=[enemy()])
    game.act("warden", "attack", white=[DOUBLE])
    assert (game.options, game.told(Rolled)) == (["rat", "wolf"], [])
    assert [one.wounds for one in game.choose("wolf").table.enemies] == [0, 2, 0, 0]


@pytest.mark.rule("Q28")
@pytest.mark.parametrize("target", ["rat", "wolf", "bat", "imp"])
def test_a_ranged_attack_reaches_any_enemy_and_leaves_it_where_it_is(target):
    heroes = {"warden": hero(attack=RANGED, engaged=[enemy("rat")]), "scout": hero(engaged=[enemy("wolf")])}
    game = position(**heroes, shadows=[enemy("bat")], face_down=[enemy("imp")])
    game.act("warden", "attack", target, white=[SUCCESS])
    assert (game.enemy(target).wounds, [one.seat for one in game.table.enemies]) == (1, [0, 1, None, None])


@pytest.mark.rule("Q29")
@pytest.mark.parametrize("first", [0, 1, 2, 3])
def test_wounds_are_divided_freely_after_the_roll(first):
    game = position(warden=hero(attack=SWEEP, engaged=[enemy(name, health=5) for name in "abc"]))
    game.act("warden", "attack", white=scoring(3)).choose("a", "c")
    assert (len(game.told(Rolled)), game.options) == (1, ["3", "2", "1", "0"])
    assert [one.wounds for one in game.choose(first).table.enemies] == [first, 0, 3 - first]


@pytest.mark.rule("Q30")
@pytest.mark.parametrize(("successes", "wounds"), [(1, 0), (2, 0), (5, 3)])
def test_resilience_ignores_wounds_of_an_attack(successes, wounds):
    game = position(warden=hero(engaged=[enemy("troll", health=9, resilience=2)]))
    assert game.act("warden", "attack", white=scoring(successes)).enemy("troll").wounds == wounds


@pytest.mark.rule("Q30")
def test_resilience_counts_for_each_enemy_after_dividing_and_in_each_attack():
    trolls = [enemy(name, health=9, resilience=1) for name in "ab"]
    game = position(warden=hero(ready="attack", attack=SWEEP, engaged=trolls))
    game.act("warden", "attack", 3, white=scoring(5)).idle().act("warden", "attack", 3, white=scoring(5))
    assert [one.wounds for one in game.table.enemies] == [4, 2]


@pytest.mark.rule("Q30")
def test_direct_wounds_bypass_resilience_even_on_an_attack_card():
    warden = hero(attack=action(after=[fx.Damage("target")]), engaged=[enemy("troll", resilience=2)])
    assert position(warden=warden).act("warden", "attack").enemy("troll").wounds == 1


@pytest.mark.rule("Q31")
@pytest.mark.parametrize("kind", ["attack", "aid"])
def test_an_action_without_a_target_is_rolled_and_its_lines_resolve(kind):
    warden = hero(**{kind: action(after=[fx.GainProgress()])})
    game = position(warden=warden, scout=hero(wounds=10), shadows=[enemy("rat")], lair=[nemesis()])
    assert [option.id for option in game.decision.options if "lapse" in render(option.detail)] == ["attack", "aid"]
    game.act("warden", kind, white=[DOUBLE])
    assert (len(game.told(Rolled)), game.table.progress, game.enemy("rat").wounds) == (1, 1, 0)
    assert [one.tokens for one in game.table.heroes] == [0, 0]


@pytest.mark.rule("Q31")
def test_enemies_still_attack_a_hero_who_aids_nobody():
    game = position(warden=hero(engaged=[enemy(attack=2)]), scout=hero(wounds=10))
    assert [option.id for option in game.decision.options if "lapse" in render(option.detail)] == ["aid"]
    assert game.act("warden", "aid", black=[ATTACK]).hero("warden").wounds == 2


@pytest.mark.rule("Q13")
def test_tokens_stay_on_the_cards_that_become_ready():
    game = position(warden=hero(exhausted=["attack"], tokens={"attack": 2, "aid": 1})).act("warden", "rest")
    assert (game.exhausted("warden"), game.tokens("warden")) == ([], {"attack": 2, "aid": 1})


@pytest.mark.rule("Q25")
def test_a_long_run_of_successes_heals_as_many_wounds():
    assert position(warden=hero(wounds=9)).act("warden", "rest", white=scoring(7)).hero("warden").wounds == 2
