"""Grunts, shards and other forms."""

import pytest

from ..small_cards import BLANK, HIT, active, assets, attack, body, do
from ..staging import fighter, pair, position


def with_a_grunt(turn=0, **parents):
    ours = {id: fighter(10, 10 + 2 * n, grunt="pet", **more) for n, (id, more) in enumerate(parents.items())}
    cards = {"rally": active("Rally", do("heal"), cost=0)}, {}
    ours["pet"] = fighter(12, 8, damage=1)
    return position(ours, {"xan": fighter(13, 10)}, grunts={"pet": body(stamina=3)}, tactics=cards, turn=turn)


@pytest.mark.rule("X8", "X50")
def test_a_grunt_activates_once_just_before_a_parent_and_has_no_power_or_cards():
    game = with_a_grunt(ann={}, bob={})
    assert game.options == ["ann", "bob", "our_sentry"]
    assert game.choose("ann").prompt == "pet has 2 actions left."
    assert game.end().prompt == "ann has 2 actions left."
    assert game.end().activate("xan").attack("pet", [HIT]).end().choose("bob").prompt == "bob has 2 actions left."
    assert game.finish_round()["pet"].power == 0


@pytest.mark.rule("X50")
def test_a_grunt_does_not_activate_with_a_character_that_is_no_parent():
    assert with_a_grunt(ann={}).choose("our_sentry").prompt == "our_sentry has 2 actions left."


@pytest.mark.rule("X50")
def test_a_grunt_is_knocked_out_where_others_are_dazed():
    assert with_a_grunt(turn=1, ann={}).activate("xan").attack("pet", [HIT, HIT])["pet"].out


@pytest.mark.rule("X50")
@pytest.mark.parametrize("is_injured", [False, True])
def test_a_grunt_rests_when_all_parents_are_dazed_and_leaves_when_all_are_knocked_out(is_injured):
    frail = {"damage": 5, "is_injured": is_injured}
    game = with_a_grunt(turn=1, ann=frail, bob=frail).activate("xan").attack("ann", [HIT], [BLANK] * 7)
    assert (game["pet"].activated, game["pet"].out) == (False, False)
    game.attack("bob", [HIT])
    assert (game["pet"].activated, game["pet"].out) == (not is_injured, is_injured)


@pytest.mark.rule("X51")
def test_a_shard_gives_power_each_round_and_its_powers():
    shards = {"ruby": {"threat": 1, "powers": [active("Glow", do("heal"))]}}
    game = (
        pair({"shard": "ruby", "shards": ["ruby"], "power": 1, "damage": 1}, shards=shards)
        .activate("ann")
        .choose("Glow")
    )
    assert (game.finish_round()["ann"].power, game["ann"].damage) == (2, 0)


@pytest.mark.rule("X52")
def test_the_other_form_is_placed_within_range_1_and_keeps_damage_conditions_and_tokens():
    shift = active("Shift", do("transform"))
    game = pair(
        {"form": "bear", "powers": [shift], "power": 3, "damage": 2, "conditions": ["mired"]},
        forms={"bear": body(base="medium", attacks=[attack("Paw")], powers=[shift])},
        crises={"loot": assets((10, 10))},
    )
    game.activate("ann").choose("Pick up Asset 1", "Shift")
    assert game.refuses(7.4, 10) == "That is too far."
    assert game.refuses(11.6, 10) == "The base would overlap another."
    game.point(7.5, 10)
    assert (game["ann"].damage, game["ann"].conditions, game.table.tokens[0].holder) == (2, ["mired"], game["ann"].id)
    assert "Paw at xan" in game.options
    assert "Jab at xan" in game.choose("Shift", "On the spot").options


@pytest.mark.rule("X52")
def test_a_form_too_frail_for_the_damage_is_dazed_at_once():
    ann = {"form": "mouse", "powers": [active("Shift", do("transform"))], "power": 1, "damage": 4}
    game = pair(ann, forms={"mouse": body(stamina=3)}).activate("ann").choose("Shift", "On the spot")
    assert (game["ann"].damage, game["ann"].dazed) == (3, True)


@pytest.mark.rule("X28", "X52")
def test_a_transformation_with_no_room_is_not_offered():
    ann = fighter(0.5, 0.5, form="bear", power=1, powers=[active("Shift", do("transform"))])
    game = position({"ann": ann}, {"xan": fighter(2, 2)}, forms={"bear": body(base="large")})
    assert "Shift" not in game.activate("ann").options
