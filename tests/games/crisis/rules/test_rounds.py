"""Objectives, turns and timing."""

import pytest

from ..small_cards import (
    HIT,
    active,
    assets,
    body,
    do,
    enemy_within,
    innate,
    reactive,
    rule,
    sites,
    switches,
)
from ..staging import at, block, fighter, position, squads

STATES = {"h": {}, "i": {"is_injured": True}, "d": {"dazed": True, "damage": 6}}


@pytest.mark.rule("X17")
def test_a_token_is_in_nobodys_way_and_is_contested_within_range_1():
    game = position({"ann": fighter(10, 10)}, {"xan": fighter(15.51, 10)}, crises={"site": sites((14, 10))})
    assert game.activate("ann").move(14, 10).move(12.5, 10).finish_round().scores == [1, 0]


@pytest.mark.rule("X18")
@pytest.mark.parametrize(
    ("ours", "theirs", "scores"),
    [
        ("hh", "h", [1, 0]),
        ("h", "ii", [1, 0]),
        ("hii", "h", [0, 0]),
        ("i", "ii", [0, 1]),
        ("dd", "i", [0, 1]),
        ("d", "", [0, 0]),
    ],
)
def test_healthy_characters_secure_first_then_injured_ones_and_never_dazed_ones(ours, theirs, scores):
    def row(prefix, y, states):
        return {f"{prefix}{n}": fighter(17 + n, y, **STATES[state]) for n, state in enumerate(states)}

    game = position(row("a", 19, ours), row("x", 17, theirs), crises={"site": sites((18, 18))})
    assert game.finish_round().scores == scores


@pytest.mark.rule("X19")
def test_interacting_costs_1_power_and_no_action_within_range_1():
    loot = assets((11, 10), (10, 11), (9, 10), (10, 8.4))
    game = position({"ann": fighter(10, 10, power=2)}, {"xan": fighter(30, 30)}, crises={"loot": loot}).activate("ann")
    assert game.options[:4] == ["Pick up Asset 1", "Pick up Asset 2", "Pick up Asset 3", "Move"]
    game.choose("Pick up Asset 1", "Pick up Asset 3")
    assert (game.prompt, game.options) == ("ann has 2 actions left.", ["Move", "End the activation"])
    assert game.move(15, 10).finish_round().scores == [2, 0]


@pytest.mark.rule("X19")
def test_a_crisis_says_what_interacting_does_and_it_is_once_a_token_an_activation():
    well = sites((11, 10), rules=[rule("interaction", do("heal"))])
    crises = {"well": well, "loot": assets((9, 10), (10, 9), most_held=1)}
    game = position({"ann": fighter(10, 10, power=5, damage=3)}, {"xan": fighter(30, 30)}, crises=crises)
    game.activate("ann").choose("Pick up Asset 1", "Interact with Site 1")
    assert (game["ann"].damage, game.options) == (2, ["Move", "End the activation"])
    plain = position({"ann": fighter(10, 10, power=5)}, {"xan": fighter(30, 30)}, crises={"site": sites((11, 10))})
    assert plain.activate("ann").options == ["Move", "End the activation"]


@pytest.mark.rule("X20")
@pytest.mark.parametrize("is_injured", [False, True])
def test_a_holder_who_falls_drops_everything_and_the_opponent_places_it_within_range_2(is_injured):
    ann = fighter(10, 10, power=2, damage=5, is_injured=is_injured)
    game = position({"ann": ann}, {"xan": fighter(15, 10)}, crises={"loot": assets((11, 10), (9, 10))})
    game.activate("ann").choose("Pick up Asset 1", "Pick up Asset 2").end().activate("xan").attack("ann", [HIT])
    assert (game.decision.seat, game.refuses(13.6, 10)) == (1, "That is too far.")
    game.point(10, 6.5).choose("Toward xan")
    assert [(token.at, token.holder) for token in game.table.tokens] == [(at(10, 6.5), None), (at(13.5, 10), None)]


@pytest.mark.rule("X20")
def test_a_dropped_token_may_lie_on_terrain_that_can_be_climbed_and_on_no_other():
    terrain = {"roof": block(10, 13, size=5), "tower": block(10, 7, size=6)}
    ann = fighter(10, 10, power=1, damage=5)
    game = position({"ann": ann}, {"xan": fighter(15, 10)}, terrain=terrain, crises={"loot": assets((11, 10))})
    game.activate("ann").choose("Pick up Asset 1").end().activate("xan").attack("ann", [HIT])
    assert "terrain" in game.refuses(10, 7)
    assert game.point(10, 13).table.tokens[0].at == at(10, 13)


@pytest.mark.rule("X21")
def test_control_lasts_with_nobody_near_until_the_other_side_takes_it():
    game = position({"ann": fighter(10, 10, power=1)}, {"xan": fighter(12, 10)}, crises={"box": switches((11, 10))})
    assert game.activate("ann").choose("Take control of Switch 1").move(5, 10).finish_round().scores == [1, 0]
    assert "Take control of Switch 1" not in game.activate("ann").move(10, 10).options
    game.end().activate("xan").choose("Take control of Switch 1")
    assert game.finish_round().scores == [1, 1]


@pytest.mark.rule("X22")
def test_turns_alternate_from_priority_until_nobody_is_left():
    game = squads(3, 1).finish_round()
    assert [line.split()[0] for line in game.log if line.endswith("is activated.")][:4] == ["a0", "x0", "a1", "a2"]
    assert game.logged("Nobody is left to activate. The crises are scored.", "Round 3: everybody gains power.")
    assert (game.table.priority, game.decision.seat) == (1, 1)


@pytest.mark.rule("X22")
def test_neither_an_activated_nor_a_dazed_character_is_offered():
    ours = {"ann": fighter(2, 2), "done": fighter(4, 2, activated=True), "down": fighter(6, 2, **STATES["d"])}
    assert position(ours, {"xan": fighter(30, 30)}).options == ["ann", "our_sentry"]


@pytest.mark.rule("X23")
@pytest.mark.parametrize(("theirs", "may_pass"), [(1, False), (2, False), (3, True)])
def test_passing_needs_fewer_characters_to_activate(theirs, may_pass):
    assert ("Pass" in squads(2, theirs).options) == may_pass


@pytest.mark.rule("X23")
def test_grunts_do_not_count_for_passing():
    theirs = {"xan": fighter(30, 30, grunt="pet"), "pet": fighter(28, 30)}
    assert "Pass" not in position({"ann": fighter(2, 2)}, theirs, grunts={"pet": body()}).options


@pytest.mark.rule("X23")
def test_passing_is_judged_as_the_turn_starts_and_leaves_room_for_tactic_cards():
    zap = active("Zap", do("hurt"), cost=0, target=enemy_within(2))
    theirs = {"xan": fighter(4, 2, damage=5), "yva": fighter(30, 30)}
    game = position({"ann": fighter(2, 2)}, theirs, tactics=({"zap": zap}, {})).choose("Play Zap", "Pass")
    assert (game["xan"].dazed, game.table.turn) == (True, 1)


@pytest.mark.rule("X24")
def test_an_activation_has_two_actions_and_granted_ones_on_top():
    ann = fighter(10, 10, power=1, powers=[active("Hurry", do("extra_action"))])
    game = position({"ann": ann}, {"xan": fighter(13, 10)}).activate("ann").attack("xan").attack("xan")
    assert game.options == ["Hurry", "End the activation"]
    assert game.choose("Hurry").move(10, 12).table.turn == 1


@pytest.mark.rule("X24")
def test_nothing_fits_inside_an_action():
    ann = fighter(10, 10, power=2, damage=1, powers=[active("Rest", do("heal"))])
    game = position({"ann": ann}, {"xan": fighter(30, 30)}, crises={"loot": assets((11, 10))}).activate("ann")
    assert {"Rest", "Pick up Asset 1"} <= set(game.options)
    assert all(option.points for option in game.choose("Move").decision.options)


@pytest.mark.rule("X25", "X53")
def test_the_cleanup_scores_then_runs_effects_then_raises_the_dazed():
    crises = {
        "crater": sites((10, 10), rules=[rule("cleanup", do("hurt", to="self"))]),
        "loot": assets((10, 11), rules=[rule("cleanup", do("inflict", to="self", condition="mired"))]),
    }
    game = position(
        {"ann": fighter(10, 10, damage=5, powers=[innate("Ours", "cleanup", do("gain"))])},
        {"xan": fighter(30, 30, powers=[innate("Theirs", "cleanup", do("gain"))])},
        crises=crises,
        one_shots={"dust": {"threat": 0, "rules": [rule("cleanup", do("gain"))]}},
        priority=1,
    ).finish_round()
    assert (game.decision.seat, game.options) == (1, ["crater", "loot"])
    assert game.choose("loot").logged(
        "Squad 1 scores 1 point for crater and has 1.",
        "Theirs: xan gains 1 power.",
        "Ours: ann gains 1 power.",
        "dust: ann gains 1 power.",
        "loot: ann gets the condition “Mired”.",
        "ann is dazed.",
        "ann gets up, injured.",
        "Squad 1 gets priority, since the other side activated last.",
        "Round 3: everybody gains power.",
    )
    assert (game["ann"].conditions, game["ann"].damage, game["ann"].activated) == ([], 0, False)


@pytest.mark.rule("X25")
def test_each_token_scores_as_many_points_as_its_crisis_says():
    crises = {"site": sites((9, 10), (11, 10), points=2), "other": sites((30, 30), points=3)}
    assert position({"ann": fighter(10, 10)}, {"xan": fighter(30, 30)}, crises=crises).finish_round().scores == [4, 3]


@pytest.mark.rule("X26")
def test_passing_is_not_activating():
    zap = active("Zap", do("hurt"), cost=0, target=enemy_within(2))
    ours, theirs = {"ann": fighter(2, 2, activated=True)}, {"xan": fighter(4, 2, damage=5)}
    game = position(ours, theirs, tactics=({"zap": zap}, {}), alone=True, last_to_activate=1).choose("Play Zap")
    assert (game.logged("Squad 1 passes."), game.table.round, game.table.priority) == (True, 3, 0)


@pytest.mark.rule("X26")
@pytest.mark.parametrize(("ours", "priority"), [(2, 0), (3, 1)])
def test_priority_changes_hands_only_if_its_holder_activated_last(ours, priority):
    assert squads(ours, 2).finish_round().table.priority == priority


def fall_in_seat_0s_turn(by_attack):
    def witness(x):
        return fighter(x, 13, powers=[reactive("Gasp", "fall", do("gain")), innate("Stare", "fall", do("gain"))])

    ann = fighter(10, 10, power=1, powers=[active("Zap", do("hurt"), target=enemy_within(1))])
    theirs = {"xan": fighter(12, 10, damage=5), "yva": witness(13)}
    game = position({"ann": ann, "bob": witness(9)}, theirs, priority=1).activate("ann")
    return game.attack("xan", [HIT]) if by_attack else game.choose("Zap")


@pytest.mark.rule("X53")
def test_reactions_go_by_priority_and_other_effects_by_the_turn():
    game = fall_in_seat_0s_turn(by_attack=False).choose("yva: Gasp", "bob: Gasp")
    assert game.logged("Stare: bob gains 1 power.", "Stare: yva gains 1 power.")


@pytest.mark.rule("X53")
def test_in_an_attack_all_the_attackers_effects_come_first():
    game = fall_in_seat_0s_turn(by_attack=True).choose("bob: Gasp", "yva: Gasp")
    assert game.logged("bob uses Gasp.", "Stare: yva gains 1 power.")


@pytest.mark.rule("X53")
def test_a_player_orders_their_own_effects():
    powers = [innate("Sting", "after_attacking", do("hurt")), innate("Shove", "after_attacking", do("push"))]
    game = position({"ann": fighter(10, 10, powers=powers)}, {"xan": fighter(13, 10, damage=5)}).activate("ann")
    assert game.attack("xan").options == ["ann: Sting", "ann: Shove"]
    game.choose("ann: Shove", "To the east")
    assert (game.where("xan"), game["xan"].dazed) == ([16.25, 10], True)
