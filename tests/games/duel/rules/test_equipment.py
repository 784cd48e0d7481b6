"""Striking with weapons, and armour (D24, D27)."""

import pytest

from app.games.duel.content import vocabulary as v
from tests.games.duel.small_cards import (
    ADA,
    BO,
    BOLT,
    HELM,
    MAIL,
    OGRE,
    SQUIRE,
    SWORD,
    WAND,
    ability,
    armour,
    power,
    weapon,
)
from tests.games.duel.staging import position, side


@pytest.mark.rule("D24")
def test_a_hero_strikes_in_the_defend_window_with_one_weapon_off_the_chain_for_this_combat_only():
    bow = weapon("Bow", 1, slot="back")
    game = position(side(play=[maul := weapon("Maul", 3, strike=2), bow]), every_window=True)
    game.ada.attacks(ADA, BO)
    while game.moment != "defend":
        assert not any("Strike" in label for label in game.asked.options)
        game.asked.passes()
    game.ada.strikes(maul)
    assert (game.chain, game[maul].exhausted, game.ada.funds, game.stats(ADA).attack) == ([], True, 3, 3)
    assert "Strike with Bow" not in game.ada.options
    game.both_pass()
    assert (game.bo.damage, game.stats(ADA).attack) == (3, 0)


@pytest.mark.rule("D24")
@pytest.mark.parametrize(("defender", "resources"), [(SQUIRE, 5), (BO, 0)], ids=["not in combat", "cannot pay"])
def test_a_hero_cannot_strike_outside_the_combat_or_without_paying(defender, resources):
    game = position(side(play=[OGRE]), side(play=[SWORD, SQUIRE], resources=resources))
    game.ada.attacks(OGRE, defender)
    assert (game.moment, game[SWORD].exhausted) == ("action", False)


@pytest.mark.rule("D24")
def test_a_weapon_that_has_struck_is_exhausted_for_the_next_combat():
    game = position(side(play=[OGRE, SQUIRE]), side(play=[SWORD]))
    game.ada.attacks(OGRE, BO)
    game.bo.strikes(SWORD)
    game.ada.attacks(SQUIRE, BO)
    assert (game[OGRE].damage, game[SQUIRE].damage, game.bo.damage, game.moment) == (3, 0, 5, "action")


@pytest.mark.rule("D24")
def test_each_hero_has_a_strike_of_its_own_and_may_pay_for_it_with_the_last_resource():
    game = position(side(play=[SWORD], resources=1), side(play=[axe := weapon("Axe", 2, strike=2)], resources=2))
    game.ada.attacks(ADA, BO)
    game.ada.strikes(SWORD)
    game.bo.strikes(axe)
    assert (game.ada.damage, game.bo.damage, game.ada.funds, game.bo.funds) == (2, 3, 0, 0)


@pytest.mark.rule("D25", "D27")
def test_in_the_damage_step_there_is_armour_and_nothing_else():
    game = position(side(play=[SQUIRE]), side(hand=[BOLT], play=[MAIL, HELM, WAND]), every_window=True)
    game.ada.attacks(SQUIRE, BO)
    game.both_pass(3)
    assert (game.moment, game.bo.options) == ("damage", ["Exhaust Mail", "Exhaust Helm", "Take 2 damage"])
    game.bo.chooses("Exhaust Mail")
    assert (game.moment, game.chain, game.bo.damage, game[HELM].exhausted) == ("action", [], 0, False)


@pytest.mark.rule("D27")
def test_armour_adds_up_against_an_ability_unasked_where_nothing_could_be_saved_and_covers_only_its_hero():
    blast = ability("Blast", v.Damage("opposing_allies", 1), v.Damage("opposing_hero", 5))
    game = position(side(hand=[blast, BOLT]), side(play=[MAIL, HELM, OGRE]))
    game.ada.plays(blast)
    assert (game.bo.damage, game[OGRE].damage, game[MAIL].exhausted, game[HELM].exhausted) == (2, 1, True, True)
    game.ada.plays(BOLT, BO)
    assert game.bo.damage == 4


@pytest.mark.rule("D27")
@pytest.mark.parametrize(("choices", "damage"), [(["Exhaust Mail"], 2), (["Take 1 damage"], 1)])
def test_armour_may_be_saved_for_a_harder_blow_and_its_surplus_is_lost(choices, damage):
    game = position(side(hand=[BOLT], play=[WAND]), side(play=[MAIL]))
    game.ada.uses(WAND)
    for choice in choices:
        game.bo.chooses(choice)
    game.ada.plays(BOLT, BO)
    assert (game.bo.damage, game[MAIL].exhausted) == (damage, True)


@pytest.mark.rule("D27")
def test_armour_with_another_use_is_asked_about_and_the_only_piece_against_a_last_blow_is_not():
    relic = armour("Relic", 3, powers=power(v.Draw(), exhaust=True))
    game = position(side(hand=[BOLT, blast := ability("Blast", v.Damage("opposing_hero", 23))]), side(play=[relic]))
    game.ada.plays(blast)
    game.bo.chooses("Take 23 damage")
    game.ada.plays(BOLT, BO)
    assert (game.bo.damage, game[relic].exhausted) == (23, True)


@pytest.mark.rule("D27")
def test_of_several_pieces_against_a_last_blow_the_player_picks_one():
    game = position(side(hand=[BOLT]), side(play=[MAIL, HELM]))
    game[BO].damage = 23
    game.ada.plays(BOLT, BO)
    game.bo.chooses("Exhaust Helm")
    game.bo.chooses("Take 1 damage")
    assert (game.bo.damage, game[MAIL].exhausted) == (24, False)
