"""From squads to round 1, and the quick way there."""

import pytest

from ..club_pack import (
    LOSES,
    WINS,
    at_the_squads,
    deploy_all,
    field,
    offered,
    pick,
    start,
)
from ..staging import at


@pytest.mark.rule("X2", "X16", "X52")
def test_deployment_alternates_within_range_3_of_the_edges_and_priority_is_rolled_again():
    game = field(field(at_the_squads(), 0, "ann", "pal", "twin"), 1, "bearer").choose("ann")
    assert game.refuses(18, 29.4) == "The base must reach into the deployment zone."
    assert game.point(18, 29.5).decision.seat == 1
    assert game.refuses(18, 6.6) == "The base must reach into the deployment zone."
    game.dice(LOSES, WINS).point(18, 6.5).choose("pal").point(5, 35).point(7, 35)
    assert (game.table.round, game.table.priority, game.decision.seat) == (1, 1, 1)
    assert (game["ann"].form, game["ann"].injured, game["ann"].power) == (None, False, 1)


@pytest.mark.rule("X16")
def test_whoever_has_priority_deploys_first():
    assert start("quick", LOSES + WINS).decision.seat == 1


@pytest.mark.rule("X7")
def test_both_choose_one_leader_at_once_after_deployment():
    game = deploy_all(field(field(at_the_squads(), 0, "boss", "chief"), 1, "boss", "chief").dice(WINS, LOSES))
    assert [offered(game, seat) for seat in (0, 1)] == [["boss", "chief"]] * 2
    assert pick(game, 0, "chief").table.sides[0].leader is None
    assert pick(game, 1, "boss").logged("chief leads the squad: Rule.", "boss leads the squad: Lead.")
    assert [ability.name for ability in game.board.powers(game.table.figures[0])] == ["Rule"]


@pytest.mark.rule("X7")
def test_a_leader_needs_its_affiliation():
    game = deploy_all(field(field(at_the_squads(), 0, "boss", "ann"), 1, "chief").dice(WINS, LOSES))
    assert [side.leader for side in game.table.sides] == [None, game["chief"].id]


@pytest.mark.rule("X50")
def test_one_grunt_a_squad_is_deployed_with_its_parent():
    game = field(field(at_the_squads(), 0, "parent", "other_parent"), 1, "pal").dice(WINS, LOSES)
    assert game.choose("other_parent", "In the middle").prompt == "Where do you deploy imp?"
    assert [one.card for one in deploy_all(game).table.figures] == ["parent", "other_parent", "pal", "imp"]


@pytest.mark.rule("X49")
def test_a_latecomer_arrives_in_round_2_at_its_own_edge_or_a_flank():
    game = deploy_all(field(field(at_the_squads(), 0, "late"), 1, "pal").dice(WINS, LOSES))
    assert (game.table.round, game["late"].at) == (1, None)
    assert game.finish_round().options == ["South", "West", "East"]
    assert game.choose("West").point(6, 18)["late"].power == 1


@pytest.mark.rule("X12")
def test_a_quick_start_goes_straight_to_deployment_with_led_squads_that_fill_the_limit():
    game = start("quick")
    assert (game.prompt, game.table.threat_limit) == ("Your edge: South. Whom do you deploy?", 14)
    assert [one.card for one in game.table.figures if one.seat == 0] == ["boss", "chief", "pal", "bob"]
    assert game.table.sides[0].tactics == ["club_card", "card0", "card1", "card2", "card3"]


@pytest.mark.rule("X10")
def test_a_quick_start_may_begin_with_the_terrain():
    game = start("quick", rearrange="on").choose("car 1", "To the south")
    game.choose("The terrain is fine as it is", "The terrain is fine as it is")
    assert (game.table.pieces[0].at, game.table.phase) == (at(20, 22), "deployment")


@pytest.mark.rule("X16", "X50")
def test_a_squad_that_is_left_to_the_table_still_takes_turns_and_spreads_out_before_the_tokens():
    game = field(field(at_the_squads(), 0, "parent", "pal", "twin"), 1, "ann", "bearer").dice(WINS, LOSES)
    game.choose("Deploy them all for me", "bearer", "In the middle", "In the middle")
    deployed = [line.split()[0] for line in game.log if line.endswith("is deployed.")]
    assert (deployed, game.table.round) == (["parent", "pet", "bearer", "pal", "ann", "twin"], 1)
    assert (game.where("parent"), game.where("pet")) == ([10, 29.5], [20, 29.5])
    assert min(one.at[1] for one in game.board.standing(0)) >= 29_490


@pytest.mark.rule("X16")
def test_turns_to_deploy_alternate_when_the_second_squad_or_both_are_left_to_the_table():
    for second_pick in ("pal", "Deploy them all for me"):
        game = field(field(at_the_squads(), 0, "ann", "pal", "twin"), 1, "boss", "bearer").dice(WINS, LOSES)
        game.choose("ann", "In the middle", "Deploy them all for me", second_pick)
        deployed = [line.split()[0] for line in deploy_all(game).log if line.endswith("is deployed.")]
        assert deployed == ["ann", "boss", "pal", "bearer", "twin"]
