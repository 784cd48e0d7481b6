"""Playing cards, and what becomes of them in play (D1, D7 to D11)."""

import pytest

from app.games.duel.content import vocabulary as v
from tests.games.duel.small_cards import (
    ADA,
    ALLY,
    ARCHER,
    BO,
    BOLT,
    ERRAND,
    GUARD,
    HELM,
    MAIL,
    OGRE,
    SQUIRE,
    STUDY,
    SWORD,
    WAND,
    WHISK,
    ability,
    ally,
    aura,
    hero,
    item,
    power,
    weapon,
    when,
)
from tests.games.duel.staging import position, side

BANNER = ability("Banner", ongoing=aura("your_allies", attack=1))
CHARM = ability("Charm", attach=ALLY, ongoing=aura("host", health=2))
RUNNER = ally("Runner", 2, 2, "eager")
BRAWLER = hero("Ada", ongoing=aura("self", attack=1))


@pytest.mark.rule("D1")
def test_a_card_overrides_a_rule_and_cannot_overrides_may():
    peace = ability("Peace", ongoing=aura("all_allies", cannot=("attack", "protect")))
    game = position(side(hand=[RUNNER, peace], hero=BRAWLER), side(play=[GUARD]))
    game.ada.plays(RUNNER)
    assert "Attack with Runner" in game.ada.options
    game.ada.plays(peace)
    assert "Attack with Runner" not in game.ada.options
    game.ada.attacks(ADA, BO)
    assert (game.bo.damage, game[GUARD].exhausted, game.table.combat) == (1, False, None)


@pytest.mark.rule("D1")
def test_what_cannot_be_readied_or_healed_is_not_by_the_turn_or_by_a_card():
    curse = ability("Curse", ongoing=aura("your_allies", cannot=("ready", "heal")))
    cure = ability("Cure", v.Ready(ALLY), v.Heal("same", 5))
    game = position(side(hand=[cure], play=[OGRE, curse]), side(play=[SQUIRE]))
    game.ada.attacks(OGRE, SQUIRE)
    game.ada.plays(cure, OGRE)
    game.ada.ends_turn()
    game.bo.ends_turn()
    assert (game.table.turn, game[OGRE].exhausted, game[OGRE].damage) == (3, True, 2)


@pytest.mark.rule("D7")
def test_a_one_off_is_discarded_and_all_other_cards_stay():
    lore, omen = ability("Lore", powers=power(v.Draw(), cost=9)), ability("Omen", triggers=when("turn_end", v.Draw()))
    cards = [SQUIRE, BANNER, lore, omen, SWORD, MAIL, WAND]
    game = position(side(hand=[*cards, CHARM, STUDY], resources=9))
    for card in (*cards, STUDY):
        game.ada.plays(card)
    game.ada.plays(CHARM, SQUIRE)
    assert all(card in game for card in (*cards, CHARM))
    assert (game.ada.discard, game[CHARM].host) == (["study"], game[SQUIRE].id)
    assert (game.stats(SQUIRE).attack, game.stats(SQUIRE).health) == (3, 4)


@pytest.mark.rule("D6", "D7", "D19")
def test_only_instants_are_played_on_a_chain_in_combat_in_other_phases_or_in_the_opponents_turn():
    hand = [BOLT, SQUIRE, STUDY, SWORD, ERRAND, ally("Ambusher", instant=True)]
    game = position(side(hand=hand, play=[OGRE, GUARD]), side(hand=hand), every_window=True)
    game.ada.attacks(OGRE, BO)
    moments = []
    while (game.table.active, game.moment) != (1, "action"):
        moments.append((game.moment, game.asked.seat, bool(game.chain)))
        if moments[-1] == ("action", 0, False):
            assert {"Play Squire", "Place Errand face up", "Attack with Guard"} < set(game.ada.options)
        else:
            assert game.asked.options == ["Play Ambusher", "Play Bolt", "Pass", "Pass until something happens"]
        game.asked.passes()
    assert len(set(moments)) == 12


@pytest.mark.rule("D8")
def test_a_new_ally_neither_attacks_nor_exhausts_for_a_power_until_its_controllers_next_turn():
    payer = ally("Payer", powers=power(v.Draw(), cost=1))
    game = position(side(hand=[ARCHER, payer, STUDY]), side(hand=[SQUIRE]))
    game.ada.plays(ARCHER)
    game.ada.plays(payer)
    assert [label for label in game.ada.options if "Archer" in label or "Payer" in label] == ["Use Payer"]
    game.ada.prefers(their_end=True)
    game.ada.ends_turn()
    game.bo.ends_turn()
    assert (game.moment, "Use Archer" in game.ada.options) == ("end", False)
    game.ada.passes()
    assert {"Attack with Archer", "Use Archer"} < set(game.ada.options)


@pytest.mark.rule("D8")
def test_an_ally_that_arrives_in_the_opponents_turn_protects_at_once_and_attacks_in_the_next():
    rescuer = ally("Rescuer", 1, 5, "protector", instant=True)
    game = position(side(play=[OGRE]), side(hand=[rescuer]))
    game.ada.attacks(OGRE, BO)
    game.bo.plays(rescuer)
    game.bo.protects(rescuer)
    game.ada.ends_turn()
    assert (game.bo.damage, game[rescuer].damage, "Attack with Rescuer" in game.bo.options) == (0, 3, True)


@pytest.mark.rule("D8")
def test_only_allies_have_to_wait():
    game = position(side(hand=[horn := item("Horn", powers=power(v.Draw(), exhaust=True))]))
    game.ada.plays(horn)
    game.ada.uses(horn)
    assert game.ada.hand == ["pebble"]


@pytest.mark.rule("D9")
def test_healing_stops_at_no_damage_and_no_health_destroys_without_any():
    salve, wither = ability("Salve", v.Heal(ALLY, 5)), ability("Wither", v.Boost(ALLY, v.Change(health=-4)))
    game = position(side(hand=[BOLT, salve, wither]), side(play=[OGRE]))
    game.ada.plays(BOLT, OGRE)
    game.ada.plays(salve, OGRE)
    assert game[OGRE].damage == 0
    game.ada.plays(wither, OGRE)
    assert game.bo.discard == ["ogre"]


@pytest.mark.rule("D9")
def test_damage_stays_until_it_is_healed_and_destroys_when_it_reaches_health():
    salve = ability("Salve", v.Heal(ALLY, 1))
    game = position(side(hand=[BOLT, BOLT, salve], play=[ARCHER]), side(play=[OGRE]))
    game.ada.plays(BOLT, OGRE)
    game.ada.prefers(reply=False)
    game.ada.ends_turn()
    game.bo.ends_turn()
    assert game[OGRE].damage == 2
    game.ada.plays(salve, OGRE)
    game.ada.plays(BOLT, OGRE)
    assert game[OGRE].damage == 3
    game.ada.uses(ARCHER, OGRE)
    assert (OGRE in game, game.bo.discard) == (False, ["ogre"])


@pytest.mark.rule("D9")
def test_an_attachment_is_destroyed_when_its_host_leaves_and_goes_to_its_own_discard_pile():
    game = position(side(hand=[CHARM, WHISK]), side(play=[OGRE]))
    game.ada.plays(CHARM, OGRE)
    game.ada.plays(WHISK, OGRE)
    assert (CHARM in game, game.ada.discard, game.bo.hand) == (False, ["whisk", "charm"], ["ogre"])


@pytest.mark.rule("D10")
def test_a_hero_is_turned_over_to_pay_for_its_power_and_stays_so():
    text = {"ongoing": aura("your_allies", attack=1), "triggers": when("turn_end", v.Damage("opposing_hero", 1))}
    ada = hero("Ada", powers=power(v.Damage("opposing_hero", 3), cost=1), **text)
    game = position(side(hero=ada, play=[SQUIRE, SWORD]), side(hand=[BOLT]))
    assert game.stats(SQUIRE).attack == 3
    game.ada.uses(ada)
    assert (game[ada].turned_over, game.chain, game.bo.damage, game.stats(SQUIRE).attack) == (True, ["ada"], 0, 2)
    game.bo.passes()
    assert not game[ada].exhausted
    game.ada.ends_turn()
    game.bo.ends_turn()
    assert (game.bo.damage, game.ada.options) == (
        3,
        ["Place a resource", "Attack with Squire", "Attack with Ada", "End turn"],
    )


@pytest.mark.rule("D11")
def test_of_two_unique_cards_of_one_name_and_side_the_controller_destroys_one():
    king = ally("King", unique=True)
    game = position(side(hand=[king, SQUIRE], play=[king, SQUIRE]), side(play=[king]))
    game.ada.plays(SQUIRE)
    game.ada.plays(king)
    assert game.ada.options == ["King", "King 3"]
    game.ada.chooses("King")
    kings = [(piece.seat, piece.copy) for piece in game.table.pieces.values() if piece.card == "king"]
    assert (kings, game.ada.discard) == ([(1, 2), (0, 3)], ["king"])


@pytest.mark.rule("D11")
def test_a_slot_holds_so_much_and_no_more():
    axe, ring, purse = weapon("Axe", 1), item("Ring"), item("Purse")
    game = position(side(hand=[axe, ring, purse, HELM], play=[SWORD, WAND, MAIL]))
    game.ada.plays(HELM)
    game.ada.plays(ring)
    game.ada.plays(axe)
    assert game.ada.options == ["Sword", "Axe"]
    game.ada.chooses(axe)
    game.ada.plays(purse)
    assert game.ada.options == ["Wand", "Ring", "Purse"]
    game.ada.chooses(WAND)
    assert game.ada.discard == ["axe", "wand"]


@pytest.mark.rule("D11")
def test_unique_goes_by_name_and_holds_in_the_opponents_turn_too():
    king, queen = ally("King", unique=True, instant=True), ally("Queen", unique=True)
    game = position(side(hand=[SQUIRE]), side(hand=[king], play=[king, queen]))
    game.ada.plays(SQUIRE)
    game.bo.plays(king)
    assert (game.table.active, game.bo.options) == (0, ["King", "King 2"])
