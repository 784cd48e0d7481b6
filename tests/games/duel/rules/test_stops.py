"""Who is asked when: what makes priority bearable online."""

import pytest
from msgspec.structs import replace

from app.games.duel.content import vocabulary as v
from app.games.duel.rules.stops import STOPS
from app.kernel.words import render
from tests.games.duel.small_cards import (
    ADA,
    ALLY,
    ARCHER,
    BO,
    BOLT,
    CHARACTER,
    ERRAND,
    GUARD,
    OGRE,
    PEBBLE,
    SQUIRE,
    SWORD,
    WAND,
    WHISK,
    ally,
    aura,
    hero,
    instant,
    item,
    quest,
    when,
)
from tests.games.duel.staging import position, side


def test_a_quiet_turn_needs_no_click_from_an_opponent_with_every_kind_of_response():
    game = position(side(hand=[PEBBLE]), side(hand=[BOLT], play=[WAND, ARCHER], quests=[ERRAND]))
    game.ada.chooses("Place a resource")
    game.ada.ends_turn()
    assert (game.table.active, game.moment, game.asked) == (1, "action", game.bo)


def test_a_plain_card_and_a_plain_attack_are_one_click_each_also_for_who_holds_instants():
    game = position(side(hand=[SQUIRE, BOLT], play=[OGRE, WAND]), side(hand=[PEBBLE]))
    game.ada.chooses("Play Squire")
    game.ada.chooses("Attack with Ogre")
    assert (SQUIRE in game, game.bo.damage, game.moment, game.asked) == (True, 3, "action", game.ada)


@pytest.mark.rule("D12", "D17")
@pytest.mark.parametrize(
    ("bo", "auto_pass", "asked"),
    [
        ({"hand": [BOLT]}, True, True),
        ({"hand": [PEBBLE]}, True, False),
        ({"hand": [BOLT]}, False, True),
        ({"hand": [PEBBLE]}, False, True),
        ({"hand": [PEBBLE], "play": [WAND]}, True, True),
        ({"hand": [BOLT], "resources": 0}, False, False),
        ({"hand": []}, False, False),
        ({"quests": [ERRAND]}, True, False),
        ({"quests": [ERRAND]}, False, True),
    ],
)
def test_who_has_no_response_is_passed_for(bo, auto_pass, asked):
    game = position(side(hand=[SQUIRE], deck=[BOLT]), side(**bo))
    game.bo.prefers(auto_pass=auto_pass)
    game.ada.plays(SQUIRE)
    assert (game.asked == game.bo) == asked


@pytest.mark.parametrize("prefers", [{}, {"auto_pass": False}, {"reply": False}])
@pytest.mark.parametrize(
    ("bo", "barred"),
    [
        ({"hand": [BOLT]}, True),
        ({"hand": [PEBBLE]}, True),
        ({"hand": [PEBBLE], "play": [WAND]}, True),
        ({"hand": [BOLT], "resources": 0}, False),
        ({"hand": [], "play": [WAND]}, False),
    ],
)
def test_undo_is_barred_by_what_everybody_sees_and_so_calls_no_bluff(bo, barred, prefers):
    game = position(side(hand=[SQUIRE, PEBBLE], deck=[BOLT]), side(**bo))
    game.bo.prefers(**prefers)
    game.ada.plays(SQUIRE)
    assert game.revealing == barred


def test_being_passed_for_because_of_ones_own_hand_bars_no_undo():
    game = position(side(hand=[SQUIRE, PEBBLE], deck=[BOLT]))
    game.ada.prefers(hold=True)
    game.ada.plays(SQUIRE)
    assert (SQUIRE in game, game.revealing) == (True, False)


def test_a_response_cannot_be_undone_once_the_turn_player_might_have_answered_it():
    game = position(side(hand=[SQUIRE, PEBBLE]), side(hand=[BOLT]))
    game.ada.plays(SQUIRE)
    game.bo.chooses("Play Bolt")
    assert not game.revealing
    game.bo.chooses(ADA)
    assert game.revealing


def test_a_turn_does_not_end_by_itself_so_its_last_move_can_be_undone():
    game = position(side(hand=[PEBBLE, PEBBLE], hero=hero("Ada", ongoing=aura("self", cannot=("attack",)))))
    game.ada.chooses("Place a resource")
    game.ada.chooses(PEBBLE)
    assert (game.table.turn, game.ada.options, game.revealing) == (1, ["End turn"], False)


@pytest.mark.parametrize(
    ("ada", "offered"),
    [
        ({}, False),
        ({"play": [SWORD]}, True),
        ({"play": [SWORD], "resources": 0}, False),
        ({"play": [item("Ring", ongoing=aura("your_hero", attack=1))]}, True),
        ({"play": [item("Drum", triggers=when("attack", v.Draw()))]}, True),
        ({"play": [ally("Drummer", triggers=when("attack", v.Draw()))]}, False),
        ({"deck": [instant("Fury", v.Boost(CHARACTER, v.Change(attack=1)))]}, True),
        ({"deck": [instant("Fury", v.Boost(ALLY, v.Change(attack=1)))]}, False),
        ({"deck": [instant("Whet", v.Ready("your_weapons"))]}, True),
        ({"deck": [replace(SWORD, instant=True)]}, True),
    ],
)
def test_a_hero_is_offered_as_attacker_only_if_something_could_come_of_it(ada, offered):
    game = position(side(hand=[PEBBLE], **ada))
    assert ("Attack with Ada" in game.ada.options) == offered


@pytest.mark.rule("D13", "D24")
def test_a_chance_to_strike_comes_before_the_opponents_link_resolves_and_after_ones_own():
    rust = instant("Rust", v.Destroy(v.Target("equipment")))
    game = position(side(hand=[rust], play=[OGRE]), side(hand=[BOLT], play=[SWORD]))
    game.ada.prefers(reply=False)
    game.bo.prefers(proposal=False, reply=False)
    game.ada.attacks(OGRE, BO)
    game.ada.prefers(my_defend=True)
    game.bo.plays(BOLT, ADA)
    game.ada.passes()
    assert (game.chain, game.ada.damage) == ([], 2)
    game.ada.plays(rust, SWORD)
    assert (game.chain, game.bo.options[0]) == (["rust"], "Strike with Sword")


@pytest.mark.rule("D24")
def test_nobody_is_asked_to_strike_at_an_attacker_that_has_left_play():
    game = position(side(hand=[PEBBLE], play=[SQUIRE]), side(hand=[BOLT], play=[SWORD]))
    game.bo.prefers(proposal=False)
    game.ada.attacks(SQUIRE, BO)
    game.bo.plays(BOLT, SQUIRE)
    assert (game.moment, game.asked) == ("action", game.ada)


@pytest.mark.rule("D12", "D17")
@pytest.mark.parametrize(("where", "stop"), STOPS.items(), ids=[stop.id for stop in STOPS.values()])
def test_each_stop_is_met_once_a_round_and_one_that_the_player_has_set_even_for_a_draw(where, stop):
    raid = ERRAND if stop.default == "off" else quest("Raid", v.Damage("opposing_hero", 1))
    game = position(side(quests=[raid], play=[OGRE]), side(play=[SQUIRE]))
    game.ada.prefers(**{"proposal": False, "their_defend": False, stop.id: True})
    game.ada.attacks(OGRE, BO)
    met = []
    while (game.table.turn, game.moment) != (3, "action"):
        if "End turn" not in game.asked.options:
            met.append(("mine" if game.table.active == 0 else "theirs", game.moment))
        if "Attack with Squire" in game.asked.options:
            game.bo.attacks(SQUIRE, ADA)
        else:
            game.asked.passes()
    assert met == [where]


@pytest.mark.rule("D13")
def test_holding_priority_lets_a_player_answer_their_own_link():
    game = position(side(hand=[SQUIRE, BOLT]))
    game.ada.prefers(hold=True)
    game.ada.plays(SQUIRE)
    assert (game.chain, game.ada.options[0]) == (["squire"], "Play Bolt")


@pytest.mark.rule("D13")
def test_passing_until_something_happens_skips_stops_until_the_opponent_acts_or_the_turn_ends():
    game = position(side(hand=[SQUIRE], play=[OGRE]), side(hand=[BOLT]))
    game.bo.prefers(their_end=True, my_start=True)
    game.ada.attacks(OGRE, BO)
    game.bo.chooses("Pass until something happens")
    assert (game.bo.damage, game.asked) == (3, game.ada)
    game.ada.plays(SQUIRE)
    game.bo.chooses("Pass until something happens")
    game.ada.ends_turn()
    assert (game.table.active, game.moment, game.asked) == (1, "start", game.bo)


@pytest.mark.rule("D24")
def test_a_strike_is_never_passed_over():
    game = position(side(play=[OGRE]), side(play=[SWORD, WAND]))
    game.bo.prefers(their_defend=False)
    game.ada.attacks(OGRE, BO)
    game.bo.chooses("Pass until something happens")
    assert "Strike with Sword" in game.bo.options


@pytest.mark.rule("D12", "D24")
@pytest.mark.parametrize(("card", "answer"), [(GUARD, "Protect with Guard"), (SWORD, "Strike with Sword")])
def test_the_attacker_may_answer_a_protector_or_a_strike(card, answer):
    game = position(side(hand=[BOLT], play=[OGRE]), side(play=[card]))
    game.ada.attacks(OGRE, BO)
    game.bo.chooses(answer)
    assert (game.moment, game.asked) == ("defend", game.ada)


def test_an_option_names_the_only_target_since_nobody_is_asked_for_it():
    game = position(side(hand=[WHISK], play=[OGRE]))
    assert render(game.ada.decision.options[1].label) == "Play Whisk → Ogre"


def test_an_attack_is_foreseen_with_protectors_and_strikes():
    game = position(side(play=[OGRE, ally("Dove", 0)]), side(play=[SQUIRE, GUARD, SWORD, ally("Lamb", 0, 9)]))
    assert game.ada.foresees() == {
        "Attack with Ogre": "Deals up to 3 damage.",
        "Attack with Dove": "It has no attack, so it would deal no damage.",
    }
    game.ada.chooses("Attack with Ogre")
    assert game.ada.foresees() == {
        "Bo": "Bo takes 3 damage (22 left), Ogre takes 3 damage (1 left) if the hero strikes. Guard may protect.",
        "Squire": "Squire takes 3 damage and is destroyed, Ogre takes 2 damage (2 left). Guard may protect.",
        "Guard": "Guard takes 3 damage (2 left), Ogre takes 1 damage (3 left).",
        "Lamb": "Lamb takes 3 damage (6 left). Guard may protect.",
    }
    game.ada.chooses(SQUIRE)
    assert game.bo.foresees() == {
        "Protect with Guard": "Guard takes 3 damage (2 left), Ogre takes 1 damage (3 left).",
        "Do not protect": "Squire takes 3 damage and is destroyed, Ogre takes 2 damage (2 left).",
    }
