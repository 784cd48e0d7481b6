"""The five steps of a combat, and protectors (D19 to D28)."""

import pytest

from app.games.duel.content import vocabulary as v
from app.kernel.game import Result
from tests.games.duel.small_cards import (
    ADA,
    ALLY,
    ARCHER,
    BO,
    BOLT,
    GUARD,
    MAIL,
    OGRE,
    SHIELD,
    SQUIRE,
    SWORD,
    TRIP,
    VETO,
    WAND,
    WHISK,
    ability,
    ally,
    aura,
    hero,
    instant,
    weapon,
)
from tests.games.duel.staging import position, side


@pytest.mark.rule("D19")
def test_a_ready_hero_or_ally_is_proposed_against_any_opposing_one_and_the_turn_player_responds_first():
    game = position(side(play=[OGRE, ARCHER, SWORD]), side(play=[SQUIRE, MAIL]), every_window=True)
    game.ada.uses(ARCHER, SQUIRE)
    game.both_pass()
    assert [label for label in game.ada.options if "Attack" in label] == ["Attack with Ogre", "Attack with Ada"]
    game.ada.chooses("Attack with Ogre")
    assert game.ada.options == ["Bo", "Squire"]
    game.ada.chooses(SQUIRE)
    assert (game.chain, game[OGRE].exhausted, game.table.combat, game.asked) == (["ogre"], False, None, game.ada)
    game.ada.passes()
    assert (game.chain, game.asked) == (["ogre"], game.bo)


@pytest.mark.rule("D19", "D21")
def test_a_hero_may_attack_an_ally_that_has_just_arrived_and_exhausts_like_any_attacker():
    rookie = ally("Rookie", 0, 9, instant=True)
    game = position(side(hand=[SQUIRE], play=[SWORD, weapon("Bow", 1, slot="back")]), side(hand=[rookie]))
    game.ada.plays(SQUIRE)
    game.bo.plays(rookie)
    game.ada.attacks(ADA, rookie)
    game.ada.strikes(SWORD)
    assert (game[rookie].damage, game[ADA].exhausted, game.ada.options) == (3, True, ["End turn"])


@pytest.mark.rule("D20")
def test_another_card_of_the_same_name_does_not_stand_in_for_the_defender():
    game = position(side(play=[OGRE]), side(hand=[WHISK], play=[SQUIRE, SQUIRE]))
    game.ada.attacks(OGRE, SQUIRE)
    game.bo.plays(WHISK, SQUIRE)
    assert (game[OGRE].exhausted, game[SQUIRE].damage, game.moment) == (False, 0, "action")


@pytest.mark.rule("D20")
@pytest.mark.parametrize(
    ("response", "target"),
    [
        (WHISK, SQUIRE),
        (instant("Dive", v.Boost(ALLY, v.Change(keywords=("submerged",)))), SQUIRE),
        (instant("Lull", v.Boost(ALLY, v.Change(cannot=("attack",)))), OGRE),
    ],
    ids=["the defender leaves", "the defender dives", "the attacker may not"],
)
def test_a_proposal_that_is_no_longer_legal_starts_no_combat_and_the_attacker_stays_ready(response, target):
    game = position(side(hand=[GUARD], play=[OGRE]), side(hand=[response], play=[SQUIRE]))
    game.ada.attacks(OGRE, SQUIRE)
    game.bo.plays(response, target)
    assert (game[OGRE].exhausted, game[OGRE].damage, game.moment) == (False, 0, "action")
    assert "Play Guard" in game.ada.options


@pytest.mark.rule("D19", "D20")
@pytest.mark.parametrize(("vetoed", "damage"), [(True, 3), (False, 0)])
def test_exhausting_the_proposed_attacker_stops_the_combat_unless_that_is_answered_in_turn(vetoed, damage):
    game = position(side(hand=[VETO], play=[OGRE]), side(hand=[TRIP]))
    game.ada.attacks(OGRE, BO)
    game.bo.plays(TRIP, OGRE)
    if vetoed:
        game.ada.plays(VETO, TRIP)
    else:
        game.ada.passes()
    assert (game.bo.damage, game.moment) == (damage, "action")


@pytest.mark.rule("D21")
def test_the_attacker_exhausts_and_a_window_follows_in_which_exhausting_it_comes_too_late():
    game = position(side(play=[OGRE]), side(hand=[TRIP]), every_window=True)
    game.ada.attacks(OGRE, BO)
    game.both_pass()
    assert (game.moment, game[OGRE].exhausted, game.asked) == ("attack", True, game.ada)
    game.ada.passes()
    game.bo.plays(TRIP, OGRE)
    game.both_pass(3)
    assert game.bo.damage == 3


@pytest.mark.rule("D22")
def test_after_the_attack_window_one_ready_protector_may_become_the_defender_and_defends_at_once():
    twin, tired = ally("Twin", 1, 5, "protector"), ally("Tired", 1, 5, "protector")
    game = position(side(hand=[TRIP], play=[OGRE]), side(play=[GUARD, twin, tired, SQUIRE]), every_window=True)
    game.ada.attacks(OGRE, SQUIRE)
    game.both_pass()
    game.ada.plays(TRIP, tired)
    game.both_pass(2)
    assert game.bo.options == ["Protect with Guard", "Protect with Twin", "Do not protect"]
    game.bo.protects(GUARD)
    assert (game.moment, game.table.combat.defender, game[GUARD].exhausted) == ("defend", game[GUARD].id, True)
    game.both_pass()
    assert [game[card].damage for card in (GUARD, SQUIRE, OGRE)] == [3, 0, 1]


@pytest.mark.rule("D22")
def test_protecting_is_a_choice_and_nobody_is_asked_to_protect_itself():
    game = position(side(play=[OGRE, SQUIRE]), side(play=[GUARD]))
    game.ada.attacks(OGRE, BO)
    game.bo.chooses("Do not protect")
    game.ada.attacks(SQUIRE, GUARD)
    assert (game.bo.damage, game[GUARD].damage, game[GUARD].exhausted) == (3, 2, False)


@pytest.mark.rule("D22")
def test_a_hero_can_be_a_protector_too():
    game = position(
        side(play=[OGRE]), side(play=[SQUIRE], hero=hero("Bo", ongoing=aura("self", keywords=("protector",))))
    )
    game.ada.attacks(OGRE, SQUIRE)
    game.bo.protects(BO)
    assert (game.bo.damage, game[SQUIRE].damage, game[BO].exhausted) == (3, 0, True)


@pytest.mark.rule("D23")
def test_a_protector_cannot_catch_an_abilitys_damage_not_even_in_combat():
    game = position(side(hand=[BOLT] * 3, play=[OGRE]), side(play=[GUARD]))
    game.ada.plays(BOLT, BO)
    game.ada.prefers(my_attack=True)
    game.ada.attacks(OGRE, BO)
    game.ada.plays(BOLT, BO)
    game.ada.passes()
    assert (game.bo.damage, game[GUARD].damage, game[GUARD].exhausted, game.moment) == (4, 0, False, "protect")
    game.bo.protects(GUARD)
    game.ada.plays(BOLT, BO)
    assert (game.bo.damage, game[GUARD].damage) == (6, 3)


@pytest.mark.rule("D25")
def test_both_deal_all_their_damage_at_the_same_moment():
    game = position(side(play=[SQUIRE]), side(play=[rival := ally("Rival", 5, 2)]))
    game.ada.attacks(SQUIRE, rival)
    assert (game.ada.discard, game.bo.discard) == (["squire"], ["rival"])
    assert "Rival: Squire takes 5 damage." in game.log()


@pytest.mark.rule("D5", "D25")
def test_two_heroes_that_strike_each_other_down_draw():
    game = position(side(play=[doom := weapon("Doom", 25)]), side(play=[doom]))
    game.ada.attacks(ADA, BO)
    game.ada.strikes(doom)
    game.bo.chooses("Strike with Doom 2")
    assert game.match.result == Result((), "both_lost")


@pytest.mark.rule("D25")
@pytest.mark.parametrize("window", [1, 2], ids=["attack", "defend"])
@pytest.mark.parametrize(("leaves", "stays"), [(OGRE, GUARD), (GUARD, OGRE)], ids=["attacker", "defender"])
def test_no_damage_is_dealt_if_either_has_left_play(window, leaves, stays):
    game = position(side(hand=[WHISK], play=[OGRE]), side(play=[GUARD]), every_window=True)
    game.ada.attacks(OGRE, GUARD)
    game.both_pass(window)
    game.ada.plays(WHISK, leaves)
    game.both_pass(2)
    assert (game[stays].damage, game.bo.damage, game.moment) == (0, 0, "action")


@pytest.mark.rule("D26")
def test_an_exhausted_ally_deals_its_damage_and_an_exhausted_hero_strikes():
    daze = ability("Daze", v.Exhaust("opposing_hero"), v.Exhaust("opposing_allies"))
    game = position(side(hand=[daze], play=[OGRE, GUARD]), side(play=[SQUIRE, SWORD]))
    game.ada.plays(daze)
    assert (game[BO].exhausted, game[SQUIRE].exhausted) == (True, True)
    game.ada.attacks(OGRE, SQUIRE)
    game.ada.attacks(GUARD, BO)
    game.bo.strikes(SWORD)
    assert (game[OGRE].damage, game[GUARD].damage) == (2, 3)


@pytest.mark.rule("D19", "D21", "D22", "D24", "D25", "D28")
def test_a_whole_combat_with_three_links_in_each_of_its_windows_and_the_action_phase_after_it():
    ada = side(hand=[SHIELD, BOLT, SQUIRE], play=[OGRE, WAND, ARCHER], resources=9)
    game = position(ada, side(hand=[BOLT, BOLT, SHIELD], play=[GUARD]), every_window=True)

    def three_links(*responses):
        below = game.chain
        for player, act, *cards in responses:
            if game.asked != player:
                game.asked.passes()
            getattr(player, act)(*cards)
        assert len(game.chain) == len(below) + 3
        game.both_pass(3)
        assert game.chain == below

    game.ada.attacks(OGRE, BO)
    three_links((game.ada, "uses", WAND), (game.bo, "plays", BOLT, OGRE), (game.ada, "uses", WAND))
    game.both_pass()
    assert (game.moment, game[OGRE].damage) == ("attack", 2)
    three_links((game.bo, "plays", BOLT, OGRE), (game.ada, "plays", SHIELD, OGRE), (game.ada, "uses", WAND))
    game.both_pass()
    game.bo.protects(GUARD)
    three_links((game.ada, "plays", BOLT, GUARD), (game.bo, "plays", SHIELD, GUARD), (game.ada, "uses", WAND))
    game.both_pass()
    assert (game[OGRE].damage, game[GUARD].damage, game.bo.damage, game.table.combat) == (5, 5, 4, None)
    assert {"Place a resource", "Play Squire", "Attack with Archer", "End turn"} < set(game.ada.options)
