"""Dice, sight, cover, and the steps of an attack."""

from collections import Counter

import pytest

from app.games.crisis.rules.dice import DIE

from ..small_cards import (
    BLANK,
    BLOCK,
    CRITICAL,
    FAILURE,
    HIT,
    WILD,
    active,
    attack,
    defence,
    do,
    innate,
    reactive,
    rule,
    sites,
)
from ..staging import block, fighter, position


def duel(ann=None, xan=None, **more):
    """Four inches apart, with ann's activation begun."""
    game = position({"ann": fighter(10, 10, **ann or {})}, {"xan": fighter(15, 10, **xan or {})}, **more)
    return game.activate("ann")


@pytest.mark.rule("X18", "X25", "X27", "X35", "X36", "X38", "X39", "X43", "X46")
def test_the_worked_turn():
    game = position(
        {"ann": fighter(12, 18, power=3, attacks=[attack("Bolt", element="energy")])},
        {"xan": fighter(19.2, 18, damage=4)},
        terrain={"crate": block(18, 19.2, size=2, width=0.8, depth=1.6)},
        crises={"site": sites((18, 18))},
    )
    game.activate("ann").move(16.6, 18)
    assert game.board.secured_by(game.table.tokens[0]) is None
    game.attack("xan", [CRITICAL, HIT, HIT, BLANK, FAILURE], [BLOCK, BLANK, FAILURE], [WILD], using="Bolt")
    assert game.table.attack.attacker.faces == [CRITICAL, HIT, HIT, BLANK, FAILURE, WILD]
    assert game.table.attack.defender.faces == [BLOCK, BLANK, FAILURE]
    assert game.logged("Successes: 4 against 1.", "xan suffers 2 damage and gains 2 power.", "xan is dazed.")
    assert (game["xan"].damage, game["xan"].power, game["ann"].power, game["ann"].activated) == (6, 2, 3, True)
    game.finish_round()
    assert "xan is activated." not in game.log
    assert game.scores == [1, 0]
    assert (game["xan"].injured, game["xan"].dazed, game["xan"].damage) == (True, False, 0)


@pytest.mark.rule("X3", "X38")
@pytest.mark.parametrize(
    ("face", "attacking", "defending"),
    [(CRITICAL, 1, 1), (WILD, 1, 1), (HIT, 1, 0), (BLOCK, 0, 1), (BLANK, 0, 0), (FAILURE, 0, 0)],
)
def test_which_faces_succeed(face, attacking, defending):
    assert duel().attack("xan", [face])["xan"].damage == attacking
    assert duel().attack("xan", [HIT, HIT, BLANK, BLANK, BLANK], [face])["xan"].damage == 2 - defending


@pytest.mark.rule("X3")
def test_the_faces_of_the_die():
    assert Counter(DIE) == {CRITICAL: 1, WILD: 1, HIT: 2, BLOCK: 1, BLANK: 2, FAILURE: 1}


@pytest.mark.rule("X3", "X37")
def test_a_failure_is_neither_rerolled_nor_changed():
    powers = [innate("Again", "attack_roll", do("reroll", dice=5)), innate("Nudge", "attack_roll", do("change_die"))]
    game = duel({"powers": powers}).attack("xan", [FAILURE] * 4 + [BLANK], [BLANK] * 3, [FAILURE, HIT, HIT])
    assert game.table.attack.attacker.faces == [FAILURE] * 5


@pytest.mark.rule("X4", "X34")
@pytest.mark.parametrize(("range", "inches"), [(1, 1), (2, 3), (3, 6), (4, 8), (5, 10)])
def test_range_runs_from_the_edge_of_one_base_to_the_edge_of_the_other(range, inches):
    theirs = {"near": fighter(11 + inches, 10), "far": fighter(10, 11.01 + inches)}
    game = position({"ann": fighter(10, 10, attacks=[attack(range=range)])}, theirs).activate("ann")
    assert [label for label in game.options if "Jab" in label] == ["Jab at near"]


@pytest.mark.rule("X4")
def test_a_character_is_in_range_of_itself():
    game = duel({"damage": 2, "power": 1, "powers": [active("Mend", do("heal", to="allies", range=1))]})
    assert game.choose("Mend")["ann"].damage == 1


@pytest.mark.rule("X34")
@pytest.mark.parametrize(("element", "dice"), [("physical", 2), ("energy", 4), ("mystic", 5)])
def test_the_type_of_an_attack_selects_the_defence(element, dice):
    game = duel({"attacks": [attack(element=element, strength=7)]}, {"defence": defence(2, 4, 5)}).attack("xan")
    assert (len(game.table.attack.attacker.faces), len(game.table.attack.defender.faces)) == (7, dice)


@pytest.mark.rule("X5", "X34")
def test_only_enemies_are_attacked_and_only_with_what_can_be_paid():
    attacks = [attack("Cheap", cost=2), attack("Dear", cost=3)]
    game = position(
        {"ann": fighter(10, 10, power=2, attacks=attacks), "bob": fighter(12, 10)}, {"xan": fighter(10, 12)}
    )
    assert game.activate("ann").options == ["Move", "Cheap at xan", "End the activation"]
    assert game.attack("xan", using="Cheap")["ann"].power == 0


@pytest.mark.rule("X33", "X34")
@pytest.mark.parametrize(("size", "seen"), [(2, True), (3, False)])
def test_terrain_blocks_sight_only_if_it_is_larger_than_the_target(size, seen):
    game = duel({"size": 4}, terrain={"wall": block(12.5, 10, size, width=1, depth=4)})
    assert ("Jab at xan" in game.options) == seen


@pytest.mark.rule("X33")
def test_any_line_between_the_bases_will_do_and_characters_block_none():
    theirs = {"xan": fighter(16, 10), "giant": fighter(12, 10, size=5, base="medium")}
    game = position({"ann": fighter(10, 10)}, theirs, terrain={"post": block(14, 10.8, size=5, width=1)})
    assert "Jab at xan" in game.activate("ann").options


@pytest.mark.rule("X33")
def test_standing_on_terrain_adds_its_size_and_does_not_blind_its_occupant():
    wall = block(12.5, 10, size=3, width=1, depth=4)
    assert "Jab at xan" in duel(terrain={"wall": wall, "step": block(15, 10, size=1)}).options
    for size, seen in ((2, False), (3, True)):
        tall = block(12.5, 10, size=5, width=1, depth=4)
        assert ("Jab at xan" in duel(terrain={"wall": tall, "step": block(15, 10, size)}).options) == seen
    assert "Jab at xan" in duel(terrain={"roof": block(10, 10, size=5, width=4, depth=4)}).options


@pytest.mark.rule("X35", "X53")
def test_the_steps_come_in_order_and_each_goes_attacker_defender_crisis():
    def gains(*moments):
        return [innate(moment, moment, do("gain")) for moment in moments]

    def at_each(*moments):
        return [rule(moment, do("gain")) for moment in moments]

    game = duel(
        {"powers": gains("after_attacking", "hitting", "their_defence_roll", "attack_roll", "targeting")},
        {"powers": gains("after_attacked", "being_hit", "their_attack_roll", "defence_roll", "targeted")},
        crises={"site": sites((10, 10), rules=at_each("targeting", "hitting", "after_attacking"))},
    ).attack("xan", [CRITICAL])
    assert [line.partition(":")[0] for line in game.log[2:]] == [
        *("targeting", "targeted", "site"),
        *("ann rolls to attack.", "xan rolls to defend.", "ann adds 1 die for a critical."),
        *("attack_roll", "defence_roll", "their_defence_roll", "their_attack_roll"),
        *("Successes", "hitting", "being_hit", "site", "xan suffers 1 damage and gains 1 power."),
        *("after_attacking", "after_attacked", "site"),
    ]


@pytest.mark.rule("X35")
def test_paying_comes_after_targeting_and_an_attack_that_can_no_longer_be_paid_lapses():
    game = duel({"power": 2, "attacks": [attack(cost=2)]}, {"powers": [innate("Sap", "targeted", do("drain"))]})
    game.attack("xan", [HIT])
    assert (game["ann"].power, game["xan"].damage, game.prompt) == (1, 0, "ann has 1 action left.")


@pytest.mark.rule("X35")
def test_an_attack_whose_target_falls_before_the_roll_comes_to_nothing():
    game = duel({"powers": [innate("Glare", "targeting", do("hurt"))]}, {"damage": 5}).attack("xan")
    assert (game.table.attack.attacker.faces, game.log[-1]) == ([], "The attack of ann comes to nothing.")


@pytest.mark.rule("X5", "X35")
def test_an_attacker_cannot_spend_the_cost_of_the_attack_on_a_reaction():
    aim = reactive("Aim", "targeting", do("add_dice"), cost=1)
    assert duel({"power": 2, "attacks": [attack(cost=2)], "powers": [aim]}).attack("xan").table.attack.stage == "done"
    game = duel({"power": 3, "attacks": [attack(cost=2)], "powers": [aim]}).attack("xan").choose("ann: Aim")
    assert (game["ann"].power, len(game.table.attack.attacker.faces)) == (0, 6)


@pytest.mark.rule("X35")
def test_a_pool_has_at_least_one_die():
    game = duel(
        {"powers": [innate("Pin", "targeting", do("remove_dice", dice=5))]},
        {"powers": [innate("Blind", "targeted", do("remove_dice", dice=5))]},
    ).attack("xan")
    assert (game.table.attack.attacker.faces, game.table.attack.defender.faces) == ([BLANK], [BLANK])


@pytest.mark.rule("X36")
def test_only_criticals_of_the_first_roll_add_dice():
    game = duel({"powers": [innate("Again", "attack_roll", do("reroll"))]})
    game.attack("xan", [CRITICAL, CRITICAL, BLANK, BLANK, BLANK], [CRITICAL, BLANK, BLANK], [CRITICAL] * 10)
    assert game.table.attack.attacker.faces == [CRITICAL, CRITICAL, CRITICAL, BLANK, BLANK, CRITICAL, CRITICAL]
    assert game.table.attack.defender.faces == [CRITICAL, BLANK, BLANK, CRITICAL]


@pytest.mark.rule("X37")
def test_one_ability_rerolls_a_die_once_and_another_may_reroll_it_again():
    powers = [innate("First", "attack_roll", do("reroll", dice=3)), innate("Second", "attack_roll", do("reroll"))]
    game = duel({"powers": powers}).attack("xan", [BLANK] + [FAILURE] * 4, [BLANK] * 3, [BLOCK, HIT])
    assert game.logged("First: 1 die of ann is rerolled.", "Second: 1 die of ann is rerolled.")
    assert game["xan"].damage == 1


@pytest.mark.rule("X37")
def test_a_reroll_takes_no_more_dice_than_it_says():
    game = duel({"powers": [innate("Again", "attack_roll", do("reroll", dice=2))]})
    assert game.attack("xan", [BLANK] * 8, [HIT] * 5)["xan"].damage == 2


@pytest.mark.rule("X37")
def test_the_other_sides_dice_are_modified_last_and_wanted_symbols_go_first():
    jab = attack(rules=[rule("after_attacking", do("inflict", condition="gashed"), needs=[WILD])])
    game = duel(
        {"attacks": [jab], "powers": [innate("Spoil", "their_defence_roll", do("change_die"))]},
        {
            "powers": [
                innate("Jinx", "their_attack_roll", do("reroll")),
                innate("Brace", "defence_roll", do("change_die")),
            ]
        },
    ).attack("xan", [HIT, WILD, FAILURE, FAILURE, FAILURE], [BLANK, FAILURE, FAILURE], [BLANK])
    assert game.table.attack.attacker.faces[:2] == [HIT, BLANK]
    assert (game["xan"].damage, game["xan"].conditions) == (1, [])


@pytest.mark.rule("X37")
def test_a_die_that_counts_as_a_success_stays_as_it_is():
    game = duel(xan={"powers": [innate("Nimble", "targeted", do("count_blanks"))]})
    game.attack("xan", [HIT] * 5, [BLANK, BLANK, HIT])
    assert (game["xan"].damage, game.table.attack.defender.faces) == (3, [BLANK, BLANK, HIT])


@pytest.mark.rule("X37")
def test_an_attacker_with_rerolls_to_spare_may_risk_a_success_for_a_symbol():
    jab = attack(rules=[rule("after_attacking", do("inflict", condition="gashed"), needs=[WILD])])
    ann = {"attacks": [jab], "powers": [innate("Again", "attack_roll", do("reroll", dice=2))]}
    game = duel(ann).attack("xan", [HIT, HIT, HIT, HIT, BLANK], [BLANK] * 3, [BLANK, WILD])
    assert game.options == ["Keep every success", "Reroll 1 success as well"]
    assert game.choose("Reroll 1 success as well")["xan"].conditions == ["gashed"]
    assert duel(ann).attack("xan", [WILD, HIT, HIT, HIT, BLANK]).table.attack.stage == "done"


@pytest.mark.rule("X38")
@pytest.mark.parametrize(("faces", "fires"), [([WILD, HIT], False), ([WILD, HIT, HIT], True), ([WILD, HIT] * 2, True)])
def test_a_rule_with_symbols_needs_at_least_those_and_no_damage(faces, fires):
    jab = attack(rules=[rule("after_attacking", do("inflict", condition="mired"), needs=[HIT, WILD, HIT])])
    game = duel({"attacks": [jab]}, {"defence": defence(physical=5)})
    game.attack("xan", (faces + [BLANK] * 5)[:5], [BLOCK] * 5)
    assert (game["xan"].damage, game["xan"].conditions) == (0, ["mired"] * fires)


@pytest.mark.rule("X38")
def test_rules_may_ask_for_damage_or_a_type_and_see_how_much_was_dealt():
    rules = [rule("after_attacking", do("gain", power="damage")), rule("hitting", do("sharpen"), if_damage=True)]
    xan = {"stamina": 4, "powers": [innate("Ward", "being_hit", do("soften", damage=5), element="mystic")]}
    game = duel({"attacks": [attack(rules=rules)]}, xan).attack("xan", [BLANK] * 8)
    assert game["xan"].damage == 0
    game.attack("xan", [HIT] * 4)
    assert (game["xan"].damage, game["ann"].power) == (4, 4)


def test_an_attack_stops_only_where_a_reaction_could_change_something():
    xan = {
        "power": 2,
        "powers": [reactive("Parry", "defence_roll", do("reroll")), reactive("Duck", "being_hit", do("soften"))],
    }
    game = duel(xan=xan).attack("xan", [HIT, BLANK, BLANK, BLANK, BLANK], [BLOCK, BLANK, BLANK])
    assert game.prompt == "ann has 1 action left."
    game.attack("xan", [HIT, HIT, BLANK, BLANK, BLANK], [BLOCK, BLANK, BLANK])
    assert (game.decision.seat, game.options) == (1, ["xan: Parry", "No reaction"])
    assert game.match.view(frozenset()).table.attack.attacker.faces == [HIT, HIT, BLANK, BLANK, BLANK]
    assert game.choose("No reaction").options == ["xan: Duck", "No reaction"]
