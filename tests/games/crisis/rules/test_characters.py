"""Power, powers, cards, damage and conditions."""

import pytest

from ..small_cards import (
    BLANK,
    CRITICAL,
    HIT,
    active,
    attack,
    defence,
    do,
    enemy_within,
    innate,
    reactive,
    rule,
    sites,
)
from ..staging import fighter, pair, position

FIVE_HITS = [HIT] * 5


def leader(*effects, when="targeted"):
    return {"affiliations": ["club"], "leadership": innate("Lead", when, *effects, affiliation="club")}


@pytest.mark.rule("X1")
def test_cannot_beats_may():
    jinx = innate("Jinx", "their_attack_roll", do("reroll", dice=5))
    assert pair(xan={"powers": [jinx]}).activate("ann").attack("xan", FIVE_HITS)["xan"].damage == 0
    game = pair({"keywords": ["unshakable"]}, {"powers": [jinx]}).activate("ann")
    assert game.attack("xan", FIVE_HITS)["xan"].damage == 5


@pytest.mark.rule("X1", "X49")
def test_immunity_stops_a_condition_from_anything_but_a_crisis():
    mire = do("inflict", condition="mired")
    game = pair(
        {"attacks": [attack(rules=[rule("after_attacking", mire)])]},
        {"immune": ["mired"]},
        crises={"swamp": sites((13, 10), rules=[rule("cleanup", mire | {"to": "self"})])},
    )
    assert game.activate("ann").attack("xan")["xan"].conditions == []
    assert game.finish_round()["xan"].conditions == ["mired"]


@pytest.mark.rule("X1")
@pytest.mark.parametrize(("hits", "damage"), [(5, 3), (4, 2)])
def test_halving_rounds_up(hits, damage):
    game = pair(xan={"powers": [innate("Roll", "being_hit", do("soften", damage="half"))]}).activate("ann")
    assert game.attack("xan", [HIT] * hits)["xan"].damage == damage


@pytest.mark.rule("X1")
@pytest.mark.parametrize(("second", "left"), [("Balm", 3), ("Salve", 2)])
def test_one_named_effect_reaches_a_character_once_a_trigger(second, left):
    def healer(x, name):
        return fighter(x, 10, powers=[innate(name, "cleanup", do("heal", to="allies"))])

    ours = {"ann": fighter(10, 10, damage=4), "bob": healer(8, "Balm"), "cat": healer(12, second)}
    assert position(ours, {"xan": fighter(30, 30)}).finish_round()["ann"].damage == left


@pytest.mark.rule("X2", "X46")
def test_the_injured_side_has_values_of_its_own_and_comes_up_at_the_cleanup():
    injured = {"stamina": 2, "speed": "short", "size": 3, "defence": defence(1), "attacks": [attack("Bite")]}
    xan = {"stamina": 5, "powers": [active("Rest", do("heal"))], "injured": injured | {"powers": []}}
    game = pair(xan=xan).activate("ann").attack("xan", FIVE_HITS)
    assert (game["xan"].dazed, game["xan"].injured, game["xan"].out) == (True, False, False)
    side = game.finish_round().board.profile(game["xan"])
    assert (side.stamina, side.speed, side.size, side.defence.physical) == (2, "short", 3, 1)
    assert ([weapon.attack.name for weapon in side.weapons], side.powers) == (["Bite"], ())


@pytest.mark.rule("X5")
def test_everybody_gains_1_power_a_round_and_never_has_more_than_10():
    game = pair({"power": 3}, {"power": 8}).activate("ann").attack("xan", FIVE_HITS)
    assert game["xan"].power == 10
    game.finish_round()
    assert (game["ann"].power, game["xan"].power) == (4, 10)


@pytest.mark.rule("X5", "X6")
def test_an_active_power_is_paid_for_in_its_owners_activation_and_may_take_an_action():
    powers = [active("Rest", do("heal")), active("Sleep", do("heal", damage=2), use="action")]
    bob = fighter(20, 20, power=5, damage=5, powers=[active("Doze", do("heal"))])
    game = position({"ann": fighter(10, 10, power=2, damage=5, powers=powers), "bob": bob}, {"xan": fighter(30, 30)})
    assert game.activate("ann").options == ["Move", "Rest", "Sleep", "End the activation"]
    assert game.choose("Rest").prompt == "ann has 2 actions left."
    assert game.choose("Sleep").prompt == "ann has 1 action left."
    assert (game["ann"].damage, game["ann"].power, game.options) == (2, 0, ["Move", "End the activation"])


@pytest.mark.rule("X6")
def test_a_reactive_power_works_once_for_each_trigger_in_the_enemys_turn():
    game = pair(xan={"power": 3, "powers": [reactive("Duck", "being_hit", do("soften"), cost=1)]}).activate("ann")
    game.attack("xan", [HIT] * 3, [BLANK] * 5).choose("xan: Duck")
    assert (game["xan"].damage, game["xan"].power, game.prompt) == (2, 4, "ann has 1 action left.")
    assert game.attack("xan", [HIT]).choose("xan: Duck")["xan"].damage == 2


@pytest.mark.rule("X6")
@pytest.mark.parametrize(("once_a", "uses"), [("turn", 2), ("round", 1), (None, 3)])
def test_a_limit_lasts_for_its_turn_or_round(once_a, uses):
    xan = fighter(13, 10, activated=True, powers=[innate("Seethe", "targeted", do("gain"), once_a=once_a)])
    game = position({"ann": fighter(10, 10), "bob": fighter(16, 10)}, {"xan": xan})
    game.activate("ann").attack("xan").attack("xan").choose("Pass").activate("bob").attack("xan")
    assert game["xan"].power == uses


@pytest.mark.rule("X7", "X46", "X47")
@pytest.mark.parametrize(("is_injured", "dice"), [(False, 4), (True, 3)])
def test_leadership_serves_the_squad_while_its_leader_is_dazed_but_not_once_knocked_out(is_injured, dice):
    boss = fighter(10, 13, stamina=5, is_injured=is_injured, **leader(do("add_dice")))
    game = position({"ann": fighter(10, 10)}, {"xan": fighter(13, 10), "boss": boss}, leaders=["boss"])
    game.activate("ann").attack("boss", FIVE_HITS).attack("xan")
    assert len(game.table.attack.defender.faces) == dice


@pytest.mark.rule("X7")
def test_a_leaderships_limit_is_the_whole_squads():
    lead = {
        "affiliations": ["club"],
        "leadership": innate("Lead", "targeted", do("gain"), affiliation="club", once_a="turn"),
    }
    theirs = {"xan": fighter(13, 10), "boss": fighter(10, 13, **lead)}
    game = position({"ann": fighter(10, 10)}, theirs, leaders=["boss"]).activate("ann").attack("xan").attack("boss")
    assert (game["xan"].power, game["boss"].power) == (1, 0)


@pytest.mark.rule("X8")
def test_an_active_tactic_card_is_played_once_in_ones_own_turn_by_any_character():
    cards = {"rally": active("Rally", do("heal"))}, {"regroup": active("Regroup", do("heal"))}
    hurt = {"power": 2, "damage": 3}
    game = position(
        {"ann": fighter(10, 10, **hurt), "bob": fighter(20, 10, **hurt)},
        {"xan": fighter(30, 30, **hurt)},
        tactics=cards,
    )
    assert game.match.view(frozenset()).table.sides[1].tactics == ["regroup"]
    assert game.options == ["ann", "bob", "our_sentry", "Play Rally"]
    game.activate("ann").choose("Play Rally", "bob")
    assert (game["bob"].damage, game["bob"].power, game.options) == (2, 1, ["Move", "End the activation"])


@pytest.mark.rule("X8", "X24")
def test_a_tactic_card_may_take_an_action_of_the_character_being_activated():
    game = pair(tactics=({"breathe": active("Breathe", do("gain"), use="action", cost=0)}, {}))
    assert "Play Breathe" not in game.options
    assert game.activate("ann").choose("Play Breathe").prompt == "ann has 1 action left."
    assert (game["ann"].power, game["our_sentry"].power) == (1, 0)


@pytest.mark.rule("X8")
def test_a_reactive_tactic_card_waits_for_its_trigger_and_is_then_gone():
    game = pair(tactics=({}, {"duck": reactive("Duck", "being_hit", do("soften"))})).activate("ann")
    game.attack("xan", [HIT], [BLANK] * 7).choose("xan: Duck").attack("xan", [HIT])
    assert (game["xan"].damage, game.table.sides[1].played) == (1, ["duck"])


@pytest.mark.rule("X43")
def test_only_damage_from_the_enemy_gives_power():
    powers = [active("Zap", do("hurt", damage=2), do("hurt", to="self"), target=enemy_within(2))]
    crater = sites((10, 10), rules=[rule("cleanup", do("hurt", to="self"))])
    game = pair({"power": 1, "powers": powers, "conditions": ["gashed"]}, {"damage": 5}, crises={"crater": crater})
    game.activate("ann").choose("Zap")
    assert (game["xan"].damage, game["xan"].power) == (6, 1)
    game.finish_round()
    assert (game["ann"].damage, game["ann"].power) == (3, 1)


@pytest.mark.rule("X46")
def test_a_dazed_character_is_out_of_reach_and_can_do_nothing():
    ann = fighter(10, 10, power=5, powers=[active("Heave", do("push", to="enemies"))])
    xan = fighter(13, 10, damage=5, powers=[innate("Thorns", "after_attacked", do("hurt"))])
    game = position({"ann": ann}, {"xan": xan}, tactics=({}, {"rally": active("Rally", do("heal"))}))
    game.activate("ann").attack("xan", [HIT])
    assert (game["ann"].damage, game.options) == (0, ["Move", "End the activation"])
    assert game.end().board.active is game["their_sentry"]
    assert "Play Rally" not in game.options


@pytest.mark.rule("X47")
def test_an_injured_character_is_knocked_out_and_leaves_the_table():
    game = pair(xan={"is_injured": True, "damage": 5, "conditions": ["mired"]}).activate("ann").attack("xan", [HIT])
    assert (game["xan"].at, game["xan"].conditions) == (None, [])
    assert game.move(13, 10).finish_round()["xan"].at is None


@pytest.mark.rule("X48")
def test_a_condition_is_held_once_and_shaking_removes_one():
    jab = attack(rules=[rule("after_attacking", do("inflict", condition="mired"), do("inflict", condition="numb"))])
    game = pair({"attacks": [jab]}, {"conditions": ["mired"]}).activate("ann").attack("xan").attack("xan")
    assert game["xan"].conditions == ["mired", "numb"]
    game.activate("xan").choose("Shake off “Numb”")
    assert (game["xan"].conditions, game.prompt) == (["mired"], "xan has 1 action left.")


@pytest.mark.rule("X43", "X48")
def test_gashed_deals_1_damage_as_the_activation_ends():
    game = pair({"conditions": ["gashed"], "damage": 5}).activate("ann").end()
    assert (game["ann"].dazed, game["ann"].power) == (True, 0)


@pytest.mark.rule("X48")
@pytest.mark.parametrize(
    ("condition", "attack_dice", "defence_dice"), [("luckless", 5, 3), ("brittle", 6, 3), ("dazzled", 5, 4)]
)
def test_conditions_on_dice(condition, attack_dice, defence_dice):
    game = pair({"conditions": [condition]}, {"conditions": [condition]}).activate("ann")
    game.attack("xan", [CRITICAL, HIT, HIT, HIT, HIT][: 4 if condition == "dazzled" else 5], [CRITICAL])
    assert (len(game.table.attack.attacker.faces), len(game.table.attack.defender.faces)) == (attack_dice, defence_dice)


@pytest.mark.rule("X48")
def test_numb_gives_no_power_for_attacks_but_for_other_damage():
    jab = attack(rules=[rule("after_attacking", do("hurt"))])
    game = pair({"attacks": [jab]}, {"conditions": ["numb"]}).activate("ann").attack("xan", [HIT, HIT])
    assert (game["xan"].damage, game["xan"].power) == (3, 1)


@pytest.mark.rule("X48")
def test_leaking_loses_1_power_each_power_phase():
    assert pair({"conditions": ["leaking"], "power": 4}).finish_round()["ann"].power == 4


@pytest.mark.rule("X48")
def test_muddled_makes_powers_dearer_but_not_attacks_or_cards():
    ann = {"conditions": ["muddled"], "power": 4, "damage": 5, "attacks": [attack(cost=1)]}
    game = pair(ann | {"powers": [active("Rest", do("heal"))]}, tactics=({"rally": active("Rally", do("heal"))}, {}))
    assert game.activate("ann").choose("Rest")["ann"].power == 2
    assert "Rest" not in game.choose("Play Rally").options
    assert game.attack("xan")["ann"].power == 0


@pytest.mark.rule("X48")
def test_mired_advances_short():
    game = pair({"conditions": ["mired"], "speed": "long"}).activate("ann").choose("Move")
    assert game.refuses(10, 14.3) == "That is too far."


@pytest.mark.rule("X48")
def test_winded_must_be_shaken_with_the_first_action():
    game = pair({"conditions": ["mired", "winded"]}).activate("ann")
    assert game.options == ["Shake off “Winded”", "End the activation"]
    assert "Jab at xan" in game.choose("Shake off “Winded”").options


@pytest.mark.rule("X48")
def test_winded_after_the_first_action_does_not_hold_up_the_second():
    game = pair(xan={"powers": [innate("Jolt", "after_attacked", do("inflict", condition="winded"))]})
    assert {"Jab at xan", "Shake off “Winded”"} <= set(game.activate("ann").attack("xan").options)


@pytest.mark.rule("X48")
def test_damped_gains_at_most_1_power_at_a_time():
    assert pair(xan={"conditions": ["damped"]}).activate("ann").attack("xan", FIVE_HITS)["xan"].power == 1


@pytest.mark.rule("X49", "X53")
def test_healing_comes_as_the_activation_ends_and_before_a_gash():
    game = pair({"heals": 2, "damage": 5, "conditions": ["gashed"]}).activate("ann").end()
    assert (game["ann"].damage, game["ann"].dazed) == (4, False)


@pytest.mark.rule("X49")
def test_a_shrouded_character_can_be_attacked_only_from_within_range_3():
    theirs = {"near": fighter(17, 10, keywords=["shrouded"]), "far": fighter(10, 17.1, keywords=["shrouded"])}
    game = position({"ann": fighter(10, 10, attacks=[attack(range=5)])}, theirs).activate("ann")
    assert [label for label in game.options if "Jab" in label] == ["Jab at near"]
