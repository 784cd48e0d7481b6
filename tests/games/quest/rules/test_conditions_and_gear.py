"""Conditions, treasure and gear."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import CONDITIONS, Passive
from app.games.quest.events.heroes import Rolled
from app.games.quest.rules.handover import Member, Party

from ..small_cards import DEFENCE, SUCCESS, action, discovery, enemy, gear, hero, location, on, pack_of, quest, scoring
from ..staging import position, start


def finding(found, **warden):
    """The warden has opened a chest."""
    game = position(warden=hero(**warden), exploration=[discovery("chest", fx.Treasure())], gear_deck=[found])
    return game.act("warden", "explore")


def last_roll(game):
    return game.told(Rolled)[-1]


@pytest.mark.rule("Q50")
def test_a_hero_holds_each_condition_once():
    curses = [fx.Become(condition=condition) for condition in CONDITIONS] * 2
    game = position(shadows=[enemy(bar=[*curses, "bleed", "sicken"])], phase="enemy")
    assert game.hero("warden").conditions == ["empowered", "bleeding", "sickened"]


@pytest.mark.rule("Q51")
def test_empowered_helps_one_action_and_keeps_its_card_ready():
    game = position(warden=hero(conditions=["empowered"])).act("warden", "explore", white=[SUCCESS])
    assert (last_roll(game).successes, last_roll(game).defence) == (2, 1)
    assert (game.exhausted("warden"), game.hero("warden").conditions) == ([], [])
    game.idle().act("warden", "explore", white=[SUCCESS])
    assert (last_roll(game).successes, last_roll(game).defence, game.exhausted("warden")) == (1, 0, ["explore"])


@pytest.mark.rule("Q51")
def test_a_hero_counts_as_empowered_throughout_the_action_that_uses_it():
    card = action(passives=[Passive(when=("empowered",), dice=1)], after=[fx.If(("empowered",), (fx.Wound("other"),))])
    game = position(warden=hero(explore=card, conditions=["empowered"])).act("warden", "explore")
    assert (len(last_roll(game).white), game.wounds) == (2, [0, 1])


@pytest.mark.rule("Q51")
def test_empowered_gained_in_an_action_is_for_the_next():
    game = position(warden=hero(explore=action(before=[fx.Become()]))).act("warden", "explore")
    assert (last_roll(game).successes, game.hero("warden").conditions) == (0, ["empowered"])


@pytest.mark.rule("Q51")
def test_bleeding_wounds_after_each_own_activation_until_a_rest():
    game = position(warden=hero(conditions=["bleeding"]))
    assert game.act("warden", "explore", white=[DEFENCE]).wounds == [1, 0]
    assert game.idle().act("warden", "attack").wounds == [2, 0]
    assert (game.idle(3).wounds, game.hero("warden").conditions) == ([2, 0], [])


@pytest.mark.rule("Q51")
@pytest.mark.parametrize(("printed", "rolled"), [(3, 2), (1, 1)])
def test_sickened_costs_a_die_up_to_and_including_a_rest(printed, rolled):
    game = position(warden=hero(ready="aid", explore=action(printed), rest=action(printed), conditions=["sickened"]))
    assert len(last_roll(game.act("warden", "explore")).white) == rolled
    assert len(last_roll(game.idle().act("warden", "rest")).white) == rolled
    assert game.hero("warden").conditions == []


@pytest.mark.rule("Q52")
@pytest.mark.parametrize(
    ("choices", "carried", "discards"),
    [
        (("top:", "equip:sword"), ["sword"], ["rope", "lamp"]),
        (("top:", "decline"), [], ["rope", "lamp", "sword"]),
        (("rope", "equip:rope"), ["rope"], ["lamp"]),
    ],
)
def test_treasure_is_the_top_card_or_any_discard_to_equip_or_discard(choices, carried, discards):
    piles = {"gear_deck": [gear("sword"), gear("axe")], "gear_discards": [gear("rope"), gear("lamp")]}
    game = position(exploration=[discovery("chest", fx.Treasure())], **piles).act("warden", "explore", *choices)
    assert (game.hero("warden").gear, game.table.gear_discards) == (carried, discards)


@pytest.mark.rule("Q46", "Q52")
def test_the_log_says_so_when_no_treasure_is_left():
    game = position(exploration=[discovery("chest", fx.Treasure())]).act("warden", "explore")
    assert game.log[-1] == "There is no gear left to find."


@pytest.mark.rule("Q53")
def test_a_campaign_begins_with_room_for_one_piece_of_gear():
    pack = pack_of(location("hall"), quest(outfit={"capacity": 3}), warden=hero(), scout=hero())
    assert [one.capacity for one in start(pack, party=Party((Member("warden"), Member("scout")))).table.heroes] == [
        1,
        1,
    ]


@pytest.mark.rule("Q53")
@pytest.mark.parametrize(
    ("found", "carried", "capacity", "ways"),
    [
        ("accessory", "accessory", 1, [":a"]),
        ("accessory", "accessory accessory accessory", 4, [""]),
        ("weapon", "accessory armour", 2, [":a", ":b"]),
        ("armour", "armour weapon", 9, [":a"]),
        ("weapon", "weapon armour", 9, [""]),
        ("weapon", "weapon armour weapon", 9, [":a", ":c"]),
    ],
)
def test_new_gear_needs_room_in_all_and_among_its_kind(found, carried, capacity, ways):
    cards = [gear(id, kind) for id, kind in zip("abc", carried.split(), strict=False)]
    game = finding(gear("new", found), gear=cards, capacity=capacity)
    assert game.options == [*(f"equip:new{way}" for way in ways), "decline"]


@pytest.mark.rule("Q53")
def test_depleted_gear_cannot_make_room():
    game = finding(gear("new"), gear=[gear("old"), gear("spent")], depleted=["spent"])
    assert game.options == ["equip:new:old", "decline"]
    assert (game.choose("equip:new:old").hero("warden").gear, game.table.gear_discards) == (["spent", "new"], ["old"])
    stuck = finding(gear("new"), gear=[gear("spent")], depleted=["spent"])
    assert (stuck.hero("warden").gear, stuck.table.gear_discards, stuck.asked) == (["spent"], ["new"], "scout")


@pytest.mark.rule("Q54")
def test_used_gear_does_nothing_more_in_this_quest_and_costs_no_action():
    lines = {
        "use": [fx.Heal()],
        "passives": [Passive(successes=1)],
        "triggers": [on("after_action", fx.GainProgress())],
    }
    game = position(warden=hero(wounds=5, gear=[gear("flask", **lines)])).use("flask")
    assert (game.asked, game.exhausted("warden"), game.hero("warden").depleted) == ("warden", [], ["flask"])
    game.finish_round().idle()
    assert (game.asked, game.wounds, game.table.progress) == ("warden", [4, 0], 0)
    assert "use:flask" not in game.options


@pytest.mark.rule("Q54")
def test_gear_that_depletes_itself_answers_only_one_of_two_kills():
    trophy = gear("trophy", triggers=[on("kill", fx.Deplete(), fx.GainProgress())])
    sweep = action(passives=[Passive(targets=1)])
    game = position(warden=hero(attack=sweep, gear=[trophy], engaged=[enemy(health=1), enemy(health=1)]))
    assert game.act("warden", "attack", 1, white=scoring(2)).table.progress == 1


@pytest.mark.rule("Q54")
def test_gear_cannot_restore_itself():
    cards = [gear("oil", use=[fx.RestoreGear()]), gear("flask")]
    game = position(warden=hero(gear=cards, depleted=["flask"])).use("oil")
    assert (game.hero("warden").depleted, game.question) == (["oil"], "PickAction")
