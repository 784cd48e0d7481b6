"""From rosters to round 1."""

import msgspec
import pytest

from app.games.crisis.game import CRISIS
from app.kernel.setups import Setup
from app.kernel.words import render

from ..small_cards import (
    BLANK,
    BLOCK,
    CRITICAL,
    HIT,
    WILD,
    active,
    assets,
    body,
    character,
    do,
    innate,
    rule,
    sites,
    small_pack,
)
from ..staging import Game, at

WINS, LOSES = [HIT] * 5, [BLANK] * 5
PEOPLE = ["boss", "chief", "pal", "ann", "bob", "twin", "parent", "other_parent", "bearer", "late"]
CARDS = [f"card{n}" for n in range(9)] + ["club_card"]
SECURE, EXTRACTION = [f"secure{n}" for n in range(5)], [f"extraction{n}" for n in range(5)]
ROSTER = dict.fromkeys([*PEOPLE, "ruby-bearer", *CARDS, *SECURE, *EXTRACTION], 1)


def leading(name):
    return character(affiliations=["club"], leadership=innate(name, "targeted", do("add_dice"), affiliation="club"))


PACK = small_pack(
    affiliations={"club": {}},
    characters={
        "boss": leading("Lead"),
        "chief": leading("Rule"),
        "pal": character(affiliations=["club"]),
        "ann": character(threat=6, form="beast"),
        "bob": character(threat=5),
        "twin": character(alter_ego="bob"),
        "parent": character(grunt="pet"),
        "other_parent": character(grunt="imp"),
        "bearer": character(shards=["ruby", "jade"]),
        "late": character(keywords=["latecomer"], shards=["ruby"]),
        "bob_again": character(name="bob", alter_ego="bob"),
        "namesake": character(name="bob"),
    },
    forms={"beast": body()},
    grunts={"pet": body(), "imp": body()},
    shards={"ruby": {"threat": 2}, "jade": {"threat": 1}},
    tactics={id: active(id, do("heal"), affiliation="club" if id == "club_card" else None) for id in CARDS},
    crises={id: sites((10, 12), threat=14) for id in SECURE} | {id: assets((20, 6), threat=18) for id in EXTRACTION},
    one_shots={"dust": {"threat": -2, "rules": [rule("power_phase", do("gain"))]}},
    terrain={"car": {"size": 2, "width": 4, "depth": 2}, "tower": {"size": 6, "width": 2, "depth": 2}},
    battlefields={
        "yard": {"pieces": [{"terrain": "car", "at": [20, 20]}, {"terrain": "tower", "at": [10, 12]}]},
    },
)
OFFER = CRISIS.offer(PACK)


def start(scenario="full", dice=WINS + LOSES, seed="set-up", **options):
    setup = OFFER.complete(Setup(scenario, (None, None), options, lists=(ROSTER, ROSTER)))
    return Game.starting(PACK, *CRISIS.set_up(PACK, setup), dice, seed)


def at_the_mission(**more):
    return start(**more).choose("The terrain is fine as it is", "The terrain is fine as it is")


def at_the_squads(edge="South", **more):
    game = at_the_mission(**more).choose("Secure")
    for _ in range(3):
        game.choose(game.options[0])
    return game.choose(edge)


def asked(game, seat):
    return next(decision for decision in game.match.decisions if decision.seat == seat)


def offered(game, seat):
    return [render(option.label) for option in asked(game, seat).options]


def pick(game, seat, *labels):
    for label in labels:
        game.answer(asked(game, seat), [label])
    return game


def field(game, seat, *squad, cards=()):
    pick(game, seat, *squad)
    pick(game, seat, next(label for label in offered(game, seat) if label.startswith("Field it")))
    return game.answer(asked(game, seat), cards)


def deploy_all(game):
    while game.table.phase == "deployment" and "leads" not in game.prompt:
        game.choose(game.options[0])
    return game


def flaws(without=(), **more):
    cards = {id: 1 for id in ROSTER if id not in without} | {id.replace("__", "-"): n for id, n in more.items()}
    return [render(flaw.reason) for flaw in OFFER.judge(cards, "full", {}).flaws]


@pytest.mark.rule("X9")
def test_a_roster_has_ten_characters_ten_cards_and_five_crises_of_each_type():
    assert flaws() == []
    assert flaws(["ann", "card0", "secure0", "extraction0"]) == [
        "Characters: a roster has 10, not 9.",
        "Tactic cards: a roster has 10, not 9.",
        "Secure crises: a roster has 5, not 4.",
        "Extraction crises: a roster has 5, not 4.",
    ]
    assert flaws(namesake=1) == ["Characters: a roster has 10, not 11."]
    assert [tally.value for tally in OFFER.judge({"ann": 1, "secure0": 1}, "full", {}).tallies] == [1, 0, 1, 0]


@pytest.mark.rule("X9")
def test_a_roster_has_no_card_twice_and_no_two_with_both_name_and_alter_ego_alike():
    assert flaws(card0=2) == ["A roster holds card0 only once."]
    assert flaws(["ann"], bob_again=1) == ["A roster holds bob (bob) only once."]
    assert flaws(["ann"], namesake=1) == []


@pytest.mark.rule("X50", "X51")
def test_a_shard_is_on_the_roster_once_with_a_bearer_that_has_no_other_and_grunts_are_not():
    assert flaws(["bearer"], namesake=1) == ["ruby needs bearer on the roster."]
    assert "A shard has one bearer" in flaws(ruby__late=1)[0]
    assert "A shard has one bearer" in flaws(jade__bearer=1)[0]
    assert flaws(jade__late=1, pet=1) == ["There is no card “jade-late” here.", "There is no card “pet” here."]


@pytest.mark.rule("X10")
def test_the_players_rearrange_the_terrain_in_turn_until_both_are_content():
    game = start().choose("car 1")
    assert game.refuses(1, 20) == "The terrain would not be wholly on the table."
    assert game.refuses(11, 12) == "The terrain would overlap another piece."
    assert game.point(2, 20).decision.seat == 1
    game.choose("The terrain is fine as it is", "tower 2", "To the south", "car 1", "Turn it by 90 degrees")
    assert [(piece.at, piece.angle) for piece in game.table.pieces] == [(at(2, 20), 90), (at(10, 14), 0)]
    assert game.choose("The terrain is fine as it is").table.phase == "terrain"
    assert game.choose("The terrain is fine as it is").table.phase == "mission"


@pytest.mark.rule("X11")
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([CRITICAL, CRITICAL], [HIT, HIT, HIT]),
        ([WILD, WILD], [CRITICAL, HIT]),
        ([CRITICAL, HIT], [CRITICAL, WILD]),
        ([BLOCK] * 5, [HIT]),
    ],
)
def test_priority_goes_to_most_successes_then_criticals_then_wilds(first, second):
    first, second = (first + LOSES)[:5], (second + LOSES)[:5]
    assert at_the_mission(dice=first + second).table.priority == 1
    assert at_the_mission(dice=second + first).table.priority == 0


@pytest.mark.rule("X11")
def test_a_tie_for_priority_is_rolled_again():
    assert at_the_mission(dice=WINS + WINS + LOSES + WINS).table.priority == 1


@pytest.mark.rule("X12")
def test_each_side_shows_two_crises_for_the_other_to_pick_from():
    game = at_the_mission(dice=LOSES + WINS)
    assert (game.decision.seat, game.options) == (1, ["Secure", "Extraction"])
    extraction = game.choose("Extraction").options
    assert (game.decision.seat, len(set(extraction) & set(EXTRACTION))) == (0, 2)
    secure = game.choose(extraction[1]).options
    assert (game.decision.seat, len(set(secure) & set(SECURE))) == (1, 2)
    assert (game.choose(secure[0]).decision.seat, game.options) == (0, [extraction[1], secure[0]])
    assert (game.choose(secure[0]).table.threat_limit, game.decision.seat) == (14, 1)
    assert [side.edge for side in game.choose("West").table.sides] == ["east", "west"]
    assert game.logged(f"Squad 2 turns up {' and '.join(extraction)}.", f"Squad 1 turns up {' and '.join(secure)}.")


@pytest.mark.rule("X12")
def test_the_crises_that_are_shown_are_random():
    assert len({tuple(at_the_mission(seed=seed).choose("Secure").options) for seed in range(4)}) > 1


@pytest.mark.rule("X12")
@pytest.mark.parametrize(
    ("edge", "spot"), [("South", (20, 6)), ("North", (16, 30)), ("West", (30, 20)), ("East", (6, 16))]
)
def test_the_edge_of_the_player_with_priority_is_the_bottom_of_the_maps(edge, spot):
    assert at_the_squads(edge).table.tokens[1].at == at(*spot)


@pytest.mark.rule("X41")
def test_terrain_of_size_6_makes_way_for_an_objective():
    assert at_the_squads("South").table.pieces[1].at == at(12, 12)
    assert at_the_squads("North").table.pieces[1].at == at(10, 12)


@pytest.mark.rule("X13")
def test_a_one_shot_card_changes_the_limit_and_adds_its_rules():
    game = start("quick", WINS + LOSES + WINS + LOSES, one_shot="dust")
    assert game.logged("Squad 1 has priority.", "The one-shot card dust is laid out.")
    assert (game.table.threat_limit, start("quick").table.threat_limit) == (12, 14)
    while game.table.round == 0:
        game.choose(game.options[0])
    assert game["boss"].power == 2


@pytest.mark.rule("X14", "X51")
def test_a_squad_keeps_to_the_threat_limit_shards_included_and_has_no_alter_ego_twice():
    game = pick(at_the_squads(), 0, "twin")
    assert "bob (bob)" not in offered(game, 0)
    assert "bearer" in offered(pick(game, 0, "ann"), 0)
    assert offered(pick(game, 0, "bearer"), 0) == ["Field it without an affiliation", "Start again"]
    assert "bearer" not in offered(pick(game, 0, "Start again", "ann", "bob (bob)"), 0)
    assert "pal" in offered(game, 0)


@pytest.mark.rule("X14", "X15")
@pytest.mark.parametrize(("squad", "affiliated"), [(["boss", "ann"], False), (["boss", "pal", "ann"], True)])
def test_an_affiliation_needs_more_than_half_and_opens_its_cards(squad, affiliated):
    game = pick(at_the_squads(), 0, *squad, "Field it as club" if affiliated else "Field it without an affiliation")
    assert ("club_card" in offered(game, 0)) == affiliated
    assert (asked(game, 0).min, asked(game, 0).max) == (0, 5)


@pytest.mark.rule("X14", "X15")
def test_squads_and_cards_stay_secret_until_both_are_shown_together():
    game = at_the_squads()
    before, logged = [msgspec.json.encode(game.match.view(frozenset(seats))) for seats in ((), {1})], len(game.log)
    field(game, 0, "ann", "bearer", cards=["card3"])
    assert [msgspec.json.encode(game.match.view(frozenset(seats))) for seats in ((), {1})] == before
    assert (len(game.log), game.match.view(frozenset({0})).plans[0].squad) == (logged, ["ann", "bearer"])
    field(game, 1, "pal")
    assert [(one.seat, one.card, one.shard) for one in game.table.figures] == [
        (0, "ann", None),
        (0, "bearer", "ruby"),
        (1, "pal", None),
    ]
    assert game.table.sides[0].tactics == ["card3"]


@pytest.mark.rule("X2", "X16", "X52")
def test_deployment_alternates_within_range_3_of_the_edges_and_priority_is_rolled_again():
    game = field(field(at_the_squads(), 0, "ann", "pal", "twin"), 1, "bearer").choose("ann")
    assert game.refuses(18, 29.4) == "The base must reach into the deployment zone."
    assert game.point(18, 29.5).decision.seat == 1
    assert game.refuses(18, 6.6) == "The base must reach into the deployment zone."
    game.dice(LOSES, WINS).point(18, 6.5).choose("pal").point(5, 35).point(7, 35)
    assert (game.table.round, game.table.priority, game.decision.seat) == (1, 1, 1)
    assert (game["ann"].form, game["ann"].injured, game["ann"].power) == (None, False, 1)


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


def test_a_quick_start_goes_straight_to_deployment_with_led_squads_that_fill_the_limit():
    game = start("quick")
    assert game.prompt == "Your edge: South. Whom do you deploy?"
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
