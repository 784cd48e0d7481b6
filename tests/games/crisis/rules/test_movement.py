"""Advancing, climbing, throwing, pushing, placing, and what is hit."""

import pytest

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
    enemy_within,
    reactive,
    rule,
    sites,
)
from ..staging import at, block, fighter, position

TOO_FAR = "That is too far."
WALL = block(12, 10, size=3, width=1, depth=16)


def moving(action="Move", terrain=None, xan=(30, 30), **ann):
    game = position({"ann": fighter(10, 10, **ann)}, {"xan": fighter(*xan)}, terrain=terrain)
    return game.activate("ann").choose(action)


def shoving(effect, others=None, xan=None, **more):
    """Ann has paid to move xan, who stands two inches to the east."""
    ann = fighter(10, 10, power=1, powers=[active("Heave", effect, target=enemy_within(2))])
    game = position({"ann": ann}, {"xan": fighter(13, 10, **xan or {}), **(others or {})}, **more)
    return game.activate("ann").choose("Heave")


def hurling(terrain, theirs=None, **more):
    ann = fighter(10, 10, power=1, powers=[active("Hurl", do("hurl", size=3))])
    return position({"ann": ann}, theirs or {"xan": fighter(30, 30)}, terrain=terrain, **more).activate("ann")


@pytest.mark.rule("X4", "X27")
@pytest.mark.parametrize(("speed", "inches"), [("short", 3.25), ("medium", 5), ("long", 7.25)])
def test_an_advance_goes_the_tools_length_and_a_base(speed, inches):
    game = moving(speed=speed)
    assert game.refuses(11.01 + inches, 10) == TOO_FAR
    assert game.point(11 + inches, 10)["ann"].at == at(11 + inches, 10)
    assert game.move(11 + inches, 10.1)["ann"].at == at(11 + inches, 10.1)


@pytest.mark.rule("X27")
def test_the_tool_crosses_bases_and_terrain_up_to_the_characters_size():
    assert moving(terrain={"wall": WALL}, xan=(13.5, 10), size=3).point(15, 10)["ann"].at == at(15, 10)
    assert "cannot get round" in moving(terrain={"wall": WALL}).refuses(15, 10)


@pytest.mark.rule("X27")
def test_the_tool_bends_once_round_a_corner():
    assert moving(terrain={"post": block(12.5, 10, size=5, width=1)}).point(15, 10)["ann"].at == at(15, 10)


@pytest.mark.rule("X27")
def test_a_character_can_step_off_tall_terrain():
    game = moving(terrain={"roof": block(10, 10, size=5, width=4, depth=4)})
    assert game.point(15, 10)["ann"].at == at(15, 10)


@pytest.mark.rule("X27")
def test_an_advance_that_an_effect_grants_goes_as_far_as_the_effect_says():
    game = moving("Dash", speed="long", power=1, powers=[active("Dash", do("advance", distance="short"))])
    assert (game.refuses(14.3, 10), game.point(14.25, 10)["ann"].at) == (TOO_FAR, at(14.25, 10))


@pytest.mark.rule("X28")
def test_a_base_ends_neither_on_another_nor_partly_on_terrain_nor_off_the_table():
    game = position({"ann": fighter(3, 10)}, {"xan": fighter(6, 10)}, terrain={"car": block(3, 14, size=2)})
    game.activate("ann").choose("Move")
    assert game.refuses(5.1, 10) == "The base would overlap another."
    assert game.refuses(3, 13.2) == "The base must stand wholly on that terrain or wholly beside it."
    assert game.refuses(0.4, 10) == "The base would not be wholly on the table."
    assert game.point(3, 14).move(5, 10)["ann"].at == at(5, 10)


@pytest.mark.rule("X10")
def test_a_character_stands_under_an_overhang_and_not_on_it():
    terrain = {"awning": block(15, 10, size=4, overhang=True), "wall": block(20, 10, size=3, width=1, depth=6)}
    game = moving(terrain=terrain, xan=(22, 10)).point(14, 10).move(15, 10)
    assert not game.board.sees(game.board.base(game["xan"]), game["ann"])


@pytest.mark.rule("X29")
def test_a_climb_is_a_short_advance_as_size_5():
    game = moving("Climb", {"wall": block(12, 10, size=5, width=1, depth=16)}, speed="long")
    assert game.refuses(14.3, 10) == TOO_FAR
    assert (game.point(14.25, 10)["ann"].at, game.prompt) == (at(14.25, 10), "ann has 1 action left.")
    tower = {"wall": block(12, 10, size=6, width=1, depth=16), "shed": block(7, 10, size=3)}
    assert "cannot get round" in moving("Climb", tower).refuses(14, 10)


@pytest.mark.rule("X29")
@pytest.mark.parametrize("keyword", ["flying", "clinging"])
def test_flying_and_clinging_characters_cross_tall_terrain_at_full_speed(keyword):
    assert moving(terrain={"wall": WALL}, keywords=[keyword]).point(16, 10)["ann"].at == at(16, 10)


def test_the_listed_spots_lead_to_objectives_enemies_and_cover():
    game = position(
        {"ann": fighter(10, 10, attacks=[attack(range=2), attack("Shot", range=4)])},
        {"xan": fighter(19, 10), "yva": fighter(10, 30)},
        terrain={"car": block(12, 7, size=2)},
        crises={"site": sites((8, 15), (25, 25))},
    )
    assert game.activate("ann").choose("Move").options == [
        *("Point at a spot", "To Site 1", "Toward Site 2", "Into range 2 of xan", "Toward yva", "Toward their_sentry"),
        *("Into cover from xan", "Away from xan"),
    ]
    game.choose("To Site 1")
    assert game.board.secured_by(game.table.tokens[0]) == 0
    assert "Jab at xan" in moving(xan=(19, 10), attacks=[attack(range=2)]).choose("Into range 2 of xan").options


@pytest.mark.rule("X30")
def test_a_throw_goes_its_whole_distance_and_through_the_thrower():
    game = shoving(do("throw", distance="medium")).point(12, 10)
    assert (game.where("xan"), game["xan"].damage, game["ann"].damage) == ([8, 10], 0, 0)


@pytest.mark.rule("X30")
def test_a_throw_ignores_the_terrain_it_starts_on_and_stops_unharmed_at_the_edge():
    game = shoving(do("throw"), terrain={"roof": block(13, 10, size=4)}).point(20, 10)
    assert (game.where("xan"), game["xan"].damage) == ([16.25, 10], 0)
    ann = fighter(4, 10, power=1, powers=[active("Heave", do("throw", distance="long"), target=enemy_within(2))])
    game = position({"ann": ann}, {"xan": fighter(2, 10)}).activate("ann").choose("Heave").point(1, 10)
    assert (game.where("xan"), game["xan"].damage) == ([0.5, 10], 0)


@pytest.mark.rule("X30", "X44")
@pytest.mark.parametrize(("size", "left"), [(1, []), (2, ["crate"])])
def test_a_thrown_character_stops_at_terrain_suffers_1_and_destroys_what_is_smaller(size, left):
    game = shoving(do("throw"), terrain={"crate": block(16, 10, size)}).choose("Into crate 1")
    assert (game.where("xan"), game["xan"].damage, game["xan"].power, game.terrain) == ([14.5, 10], 1, 1, left)


@pytest.mark.rule("X36", "X44", "X45")
@pytest.mark.parametrize(
    ("faces", "damage"), [([HIT, BLANK], 3), ([BLOCK, FAILURE], 2), ([CRITICAL, WILD, BLOCK], 0), ([WILD, WILD], 1)]
)
def test_whoever_is_hit_dodges_with_physical_defence_and_suffers_3_less_successes(faces, damage):
    game = shoving(do("throw"), {"yva": fighter(16, 10, defence=defence(2, 6, 6))})
    game.dice(faces, [BLOCK] * 4).choose("Into yva")
    assert (game["xan"].damage, game["yva"].damage, game["yva"].power) == (1, damage, damage)
    assert game.table.dodge.defender.faces == faces
    assert game.logged("yva suffers no damage.") == (damage == 0)


@pytest.mark.rule("X43")
def test_an_ally_who_is_hit_by_a_throw_gains_no_power():
    ann = fighter(10, 10, power=1, powers=[active("Heave", do("throw"), target=enemy_within(2))])
    game = position({"ann": ann, "bob": fighter(16, 10)}, {"xan": fighter(13, 10)}).activate("ann")
    game.choose("Heave").point(20, 10)
    assert (game["bob"].damage, game["bob"].power, game["xan"].power) == (3, 0, 1)


@pytest.mark.rule("X45")
def test_a_dodge_can_be_modified():
    game = shoving(do("throw"), {"yva": fighter(16, 10, powers=[reactive("Parry", "defence_roll", do("change_die"))])})
    assert game.choose("Into yva", "yva: Parry")["yva"].damage == 2


@pytest.mark.rule("X30")
def test_the_thrower_picks_among_those_who_are_hit_at_once():
    game = shoving(do("throw"), {"yva": fighter(16, 10.6), "zed": fighter(16, 9.4)}).point(20, 10)
    assert (game.decision.seat, game.options) == (0, ["yva of Squad 2", "zed of Squad 2"])
    game.choose("zed of Squad 2")
    assert (game["yva"].damage, game["zed"].damage) == (0, 3)


@pytest.mark.rule("X28", "X30")
def test_a_throw_that_would_end_on_the_thrower_backs_up():
    assert shoving(do("throw")).point(10, 10).where("xan") == [11, 10]


@pytest.mark.rule("X31")
def test_a_push_stops_short_and_harms_nobody():
    game = shoving(do("push"), {"yva": fighter(16, 10)}).point(20, 10)
    assert (game.where("xan"), game["xan"].damage, game["yva"].damage) == ([15, 10], 0, 0)


@pytest.mark.rule("X6", "X31")
@pytest.mark.parametrize(("size", "offered"), [(2, True), (3, False)])
def test_a_push_is_not_offered_against_somebody_too_large(size, offered):
    ann = fighter(10, 10, power=1, powers=[active("Heave", do("push", size=2), target=enemy_within(2))])
    assert ("Heave" in position({"ann": ann}, {"xan": fighter(13, 10, size=size)}).activate("ann").options) == offered


@pytest.mark.rule("X31")
def test_a_character_is_placed_anywhere_free_in_range_whatever_lies_between():
    game = moving("Blink", {"wall": WALL}, xan=(10, 13), power=1, powers=[active("Blink", do("place", within=2))])
    assert game.refuses(14.01, 10) == TOO_FAR
    assert game.refuses(10, 12.5) == "The base would overlap another."
    assert game.point(14, 10)["ann"].at == at(14, 10)


@pytest.mark.rule("X32")
@pytest.mark.parametrize(("direction", "east"), [("away", 1), ("toward", -1)])
def test_toward_and_away_are_fans_of_90_degrees(direction, east):
    game = shoving(do("push", direction=direction))
    assert "45 degrees" in game.refuses(13 + east, 11.01)
    assert "45 degrees" in game.refuses(13 - east, 10)
    assert game.refuses(13, 10) == "That point gives no direction."
    assert game.point(13 + east, 11).where("xan") == [13 + east * 2.298, 12.298]


@pytest.mark.rule("X32")
def test_from_exactly_on_a_token_every_direction_is_away():
    geyser = sites((10, 10), (20, 20), rules=[rule("cleanup", do("push", to="self", direction="away"))])
    game = position({"ann": fighter(10, 10)}, {"xan": fighter(21, 20)}, crises={"geyser": geyser}).finish_round()
    assert (game.decision.seat, game.point(5, 10).where("ann")) == (1, [6.75, 10])
    assert "45 degrees" in game.refuses(5, 20)


@pytest.mark.rule("X41")
def test_whoever_stands_on_thrown_terrain_is_set_down_in_place():
    game = hurling({"car": block(13, 10, size=2)}, {"xan": fighter(13, 10)}).choose("Hurl").point(10, 0)
    assert (game.terrain, game["xan"].at, game["xan"].damage) == ([], at(13, 10), 0)


@pytest.mark.rule("X1", "X41")
def test_terrain_that_is_fixed_or_that_a_crisis_fixes_is_neither_thrown_nor_destroyed():
    terrain = {
        "rock": block(13, 10, size=1, fixed=True),
        "hut": block(10, 13, size=1),
        "tram": block(7, 10, size=4),
        "distant": block(10, 5.4, size=1),
    }
    assert "Hurl" in hurling(terrain).options
    assert "Hurl" not in hurling({"awning": block(13, 10, size=1, overhang=True)}).options
    assert "Hurl" not in hurling(terrain, crises={"site": sites((10, 15), fixes_terrain=True)}).options
    game = shoving(do("throw"), terrain={"rock": block(16, 10, size=1, fixed=True)}).choose("Into rock 1")
    assert game.terrain == ["rock"]


@pytest.mark.rule("X42")
def test_thrown_terrain_flies_from_the_thrower_and_hits_the_first_character():
    game = hurling(
        {"car": block(7, 10, size=2)}, {"xan": fighter(10, 13), "yva": fighter(10, 15), "zed": fighter(16, 10)}
    )
    assert game.choose("Hurl").options == ["Point in a direction", "At xan", "At zed"]
    game.point(10, 15)
    assert (game.terrain, game["xan"].damage, game["xan"].power, game["yva"].damage) == ([], 3, 3, 0)
    game = hurling({"car": block(13, 10, size=2)}, {"xan": fighter(16.1, 10)}).choose("Hurl").point(16, 10)
    assert game["xan"].damage == 0


@pytest.mark.rule("X42")
@pytest.mark.parametrize(("size", "left"), [(1, []), (2, ["shed"])])
def test_thrown_terrain_destroys_only_smaller_terrain_and_goes_no_further(size, left):
    game = hurling({"car": block(7, 10, size=2), "shed": block(13, 10, size)}, {"xan": fighter(15, 10)})
    game.choose("Hurl", "car 1").point(15, 10)
    assert (game.terrain, game["xan"].damage) == (left, 0)


@pytest.mark.rule("X42")
def test_thrown_terrain_passes_over_the_piece_on_which_the_thrower_stands():
    terrain = {"roof": block(10, 10, size=4, width=4, depth=4), "car": block(10, 13.5, size=2)}
    assert hurling(terrain, {"xan": fighter(14, 10)}).choose("Hurl").point(14, 10)["xan"].damage == 3
