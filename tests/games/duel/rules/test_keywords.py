"""The keywords besides Protector (D29)."""

import pytest

from app.games.duel.content import vocabulary as v
from tests.games.duel.small_cards import (
    BO,
    BOLT,
    GUARD,
    OGRE,
    SQUIRE,
    WHISK,
    ability,
    ally,
    power,
)
from tests.games.duel.staging import position, side


@pytest.mark.rule("D29")
def test_eager_lets_an_ally_attack_on_arrival_but_not_exhaust_for_a_power():
    scout = ally("Scout", 2, 2, "eager", powers=power(v.Draw(), exhaust=True))
    game = position(side(hand=[scout]))
    game.ada.plays(scout)
    assert "Use Scout" not in game.ada.options
    game.ada.attacks(scout, BO)
    assert game.bo.damage == 2


@pytest.mark.rule("D29")
def test_a_submerged_ally_cannot_be_chosen_as_defender_but_can_protect_and_be_targeted():
    diver = ally("Diver", 1, 9, "submerged", "protector")
    game = position(side(hand=[BOLT], play=[OGRE]), side(play=[diver, SQUIRE]))
    game.ada.plays(BOLT, diver)
    game.ada.chooses("Attack with Ogre")
    assert game.ada.options == ["Bo", "Squire"]
    game.ada.chooses(BO)
    game.bo.protects(diver)
    assert game[diver].damage == 5


@pytest.mark.rule("D29")
@pytest.mark.parametrize("defender", [BO, OGRE], ids=["hero", "ally"])
def test_nobody_protects_against_a_slippery_attacker(defender):
    game = position(side(play=[eel := ally("Eel", 2, 2, "slippery")]), side(play=[GUARD, OGRE]))
    game.ada.attacks(eel, defender)
    assert (game[defender].damage, game[GUARD].exhausted) == (2, False)


@pytest.mark.rule("D29")
def test_an_outranging_ally_takes_no_damage_back_only_when_it_attacks():
    game = position(side(play=[sniper := ally("Sniper", 1, 4, "outranging")]), side(play=[OGRE]))
    game.ada.attacks(sniper, OGRE)
    assert (game[sniper].damage, game[OGRE].damage) == (0, 1)
    game.ada.ends_turn()
    game.bo.attacks(OGRE, sniper)
    assert (game[sniper].damage, game[OGRE].damage) == (3, 2)


@pytest.mark.rule("D29")
def test_a_warded_ally_cannot_be_targeted_by_anybody_but_can_be_attacked_and_caught_in_a_sweep():
    saint, monk = ally("Saint", 0, 9, "warded"), ally("Monk", 0, 9, "warded")
    sweep = ability("Sweep", v.Damage("opposing_allies", 1))
    game = position(side(hand=[BOLT, WHISK, sweep], play=[monk, ally("Lout", 2, 2, "warded")]), side(play=[saint]))
    assert "Play Whisk" not in game.ada.options
    game.ada.chooses("Play Bolt")
    assert game.ada.options == ["Bo", "Ada"]
    game.ada.chooses(BO)
    game.ada.plays(sweep)
    game.ada.attacks(ally("Lout"), saint)
    assert game[saint].damage == 3
