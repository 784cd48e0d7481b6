"""Attacks on several targets."""

import pytest

from ..small_cards import attack, do, innate, rule
from ..staging import block, fighter, position


def crowd(shape, ann=None, xan=None, **more):
    blast = attack("Blast", shape=shape, cost=2, **more)
    return position(
        {"ann": fighter(10, 10, power=2, attacks=[blast], **ann or {}), "bob": fighter(12, 10)},
        {
            "xan": fighter(14, 10, **xan or {}),
            "yva": fighter(16.5, 10.9),
            "zed": fighter(10, 15),
            "hidden": fighter(5, 10),
            "distant": fighter(18, 10),
        },
        terrain={"wall": block(7, 10, size=3, width=1, depth=4)},
    ).activate("ann")


def attacked(game):
    return [line.split()[2] for line in game.log if " attacks " in line]


@pytest.mark.rule("X40")
def test_a_beam_attacks_the_enemies_that_its_tool_touches_and_no_ally():
    game = crowd("beam").choose("Blast")
    assert game.options == ["Point in a direction", "At xan and yva", "At zed"]
    assert game.refuses(5, 10) == "The beam would touch no enemy in sight."
    game.point(20, 10).choose("yva")
    assert (attacked(game), game["ann"].power, game.prompt) == (["yva", "xan"], 0, "ann has 1 action left.")


@pytest.mark.rule("X40")
@pytest.mark.parametrize(("aside", "touched"), [(0.99, True), (1.02, False)])
def test_a_beam_is_as_wide_as_range_1(aside, touched):
    ann = fighter(10, 10, attacks=[attack("Blast", shape="beam")])
    game = position({"ann": ann}, {"xan": fighter(12, 10), "yva": fighter(15, 10 + aside)}).activate("ann")
    assert ("yva" in game.choose("Blast").point(20, 10).options) == touched


@pytest.mark.rule("X40")
def test_an_area_attacks_all_enemies_in_sight_and_is_measured_once():
    game = crowd("area", rules=[rule("after_attacking", do("place", within=5))]).choose("Blast", "zed")
    game.point(2, 5).choose("xan", "Leave ann there", "Leave ann there")
    assert (attacked(game), game["ann"].power) == (["zed", "xan", "yva"], 0)


@pytest.mark.rule("X40", "X46")
def test_an_area_attack_and_the_activation_end_when_the_attacker_is_dazed():
    game = crowd("area", {"damage": 5}, {"powers": [innate("Thorns", "after_attacked", do("hurt"))]})
    game.choose("Blast", "xan")
    assert (attacked(game), game["ann"].dazed, game.table.turn) == (["xan"], True, 1)
