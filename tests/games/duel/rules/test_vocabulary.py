"""The effects, targets and moments that cards are written in."""

import pytest

from app.games.duel.content import vocabulary as v
from tests.games.duel.small_cards import (
    ADA,
    ALLY,
    BO,
    BOLT,
    GUARD,
    MAIL,
    OGRE,
    PEBBLE,
    SQUIRE,
    STUDY,
    SWORD,
    WHISK,
    ability,
    ally,
    aura,
    item,
    when,
)
from tests.games.duel.staging import position, side

STING = v.Damage("opposing_hero", 1)
BANNER = ability("Banner", ongoing=aura("your_weapons", attack=2))


@pytest.mark.parametrize(
    ("target", "offered"),
    [
        (v.Target("character"), ["Bo", "Guard", "Giant", "Ada", "Ogre", "Squire"]),
        (v.Target("ally", max_cost=1), ["Guard", "Ogre", "Squire"]),
        (v.Target("your_ally"), ["Ogre", "Squire"]),
        (v.Target("opposing_ally"), ["Guard", "Giant"]),
        (v.Target("exhausted_ally"), ["Guard", "Ogre"]),
        (v.Target("equipment"), ["Sword", "Mail"]),
        (v.Target("ability_in_play"), ["Banner", "Banner 2"]),
    ],
)
def test_each_kind_of_target_offers_what_it_says(target, offered):
    ada = side(hand=[ability("Test", v.Exhaust(target))], play=[OGRE, SQUIRE, SWORD, BANNER])
    game = position(ada, side(play=[GUARD, ally("Giant", cost=2), MAIL, BANNER]))
    game.ada.attacks(OGRE, BO)
    game.bo.protects(GUARD)
    game.ada.chooses("Play Test")
    assert game.ada.options == offered


@pytest.mark.parametrize(
    ("aim", "offered"),
    [
        ("character", ["Ada", "Ogre", "Squire", "Bo", "Guard"]),
        ("ally", ["Ogre", "Squire", "Guard"]),
        ("opposing_ally", ["Ogre", "Squire"]),
    ],
)
def test_the_second_seat_finds_its_opponents_targets_too(aim, offered):
    test = ability("Test", v.Exhaust(v.Target(aim)))
    game = position(side(play=[OGRE, SQUIRE]), side(hand=[test], play=[GUARD]))
    game.ada.ends_turn()
    game.bo.chooses("Play Test")
    assert game.bo.options == offered


@pytest.mark.parametrize(
    ("measure", "amount"), [("allies", 1), ("opposing_allies", 3), ("equipment", 2), ("discarded_allies", 0)]
)
def test_an_amount_may_be_counted(measure, amount):
    count = ability("Count", v.Damage("opposing_hero", v.Per(measure)))
    game = position(side(hand=[STUDY, count], play=[OGRE, SWORD, MAIL]), side(play=[SQUIRE] * 3))
    game.ada.plays(STUDY)
    game.ada.plays(count)
    assert game.bo.damage == amount


def test_each_moment_sets_off_its_trigger_for_its_own_side_once():
    moments = ["turn_start", "ally_arrival", "ally_destruction", "ability_played", "attack", "hero_healed", "turn_end"]
    watchers = [ability(moment.title(), triggers=when(moment, v.Heal("opposing_allies", 1))) for moment in moments]
    herald = ally("Herald", triggers=when("arrival", STING) + when("ally_arrival", STING) + when("destruction", STING))
    rite = ability("Rite", v.Destroy("your_allies"), v.Damage("your_hero", 1), v.Heal("your_hero", 5))
    game = position(side(hand=[herald, rite], play=watchers), side(hand=[SQUIRE]))
    game.ada.plays(herald)
    game.ada.plays(rite)
    game.ada.attacks(ADA, BO)
    game.ada.ends_turn()
    game.bo.plays(SQUIRE)
    game.bo.ends_turn()
    fired = [line.removesuffix(" triggers.").lower() for line in game.log() if line.endswith(" triggers.")]
    assert (sorted(fired), game.bo.damage) == (sorted([*moments, "herald", "herald"]), 2)


def test_an_attack_sets_off_the_attacker_and_its_attachments_but_not_the_heros_equipment():
    raider, horn = ally("Raider", 0, triggers=when("attack", STING)), item("Horn", triggers=when("attack", v.Draw()))
    fury = ability("Fury", attach=ALLY, triggers=when("attack", v.Boost("host", v.Change(attack=4))))
    game = position(side(hand=[fury], play=[raider, horn]))
    game.ada.plays(fury, raider)
    game.ada.attacks(raider, BO)
    assert (game.bo.damage, game.ada.hand) == (5, [])


def test_a_trigger_without_a_target_is_dropped():
    game = position(side(hand=[bully := ally("Bully", triggers=when("arrival", v.Destroy(v.Target("opposing_ally"))))]))
    game.ada.plays(bully)
    assert (game.chain, game.log()[-1]) == ([], "Bully has no legal target and does nothing.")


def test_a_weapon_strikes_with_what_it_has_been_given_and_again_once_it_is_readied():
    again = ability("Again", v.Ready("your_hero"), v.Ready("your_weapons"))
    game = position(side(hand=[again], play=[SWORD, BANNER]))
    game.ada.attacks(ADA, BO)
    game.ada.strikes(SWORD)
    game.ada.plays(again)
    game.ada.attacks(ADA, BO)
    game.ada.strikes(SWORD)
    assert game.bo.damage == 10


@pytest.mark.rule("D7")
def test_tokens_stop_at_a_limit_and_reach_no_hand_or_discard_pile():
    swarm = ability("Swarm", *[v.Summon("gnat", 5)] * 5)
    game = position(side(hand=[swarm, WHISK, BOLT]), tokens=[gnat := ally("Gnat", token=True)])
    game.ada.plays(swarm)
    game.ada.plays(WHISK, gnat)
    game.ada.plays(BOLT, ally("Gnat 2"))
    assert (len(game.match.board.allies(0)), game.ada.hand) == (18, [])
    assert game.ada.discard == ["swarm", "whisk", "bolt"]


def test_discarding_recovering_and_gathering():
    plot = ability("Plot", v.Destroy("your_allies"), v.OpponentDiscards(), v.RecoverAlly(), v.GainResource())
    game = position(side(hand=[plot], play=[OGRE, SQUIRE], deck=[GUARD]), side(hand=[PEBBLE, PEBBLE]))
    game.ada.plays(plot)
    assert game.bo.options == ["Pebble"], "not asking would tell that both cards are alike"
    game.bo.chooses(PEBBLE)
    game.ada.chooses(OGRE)
    assert (game.bo.hand, game.ada.hand, game.ada.discard) == (["pebble"], ["ogre"], ["squire", "plot"])
    assert (len(game.ada.resources), game.ada.funds) == (6, 4)
    assert "guard" in game.match.view(frozenset({0})).own[0].face_down
