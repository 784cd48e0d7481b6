"""From rosters to squads."""

import msgspec
import pytest

from app.games.crisis.events.preparing import SquadShown, TacticsShown
from app.kernel.words import render

from ..club_pack import (
    EXTRACTION,
    LOSES,
    OFFER,
    ROSTER,
    SECURE,
    WINS,
    asked,
    at_the_mission,
    at_the_squads,
    field,
    offered,
    pick,
    start,
)
from ..small_cards import (
    BLOCK,
    CRITICAL,
    HIT,
    WILD,
)
from ..staging import at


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


@pytest.mark.rule("X10")
def test_after_twelve_moves_the_terrain_is_settled():
    game = start()
    for _ in range(12):
        game.choose("car 1", "Turn it by 45 degrees")
    assert game.table.phase == "mission"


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
    assert game.logged("Squad 2 deploys at this edge: West.", "Squad 1 deploys at this edge: East.")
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
    assert render(asked(game, 0).prompt).endswith("That is threat 14 of 14.")
    assert "bearer" not in offered(pick(game, 0, "Start again", "ann", "bob (bob)"), 0)
    assert "pal" in offered(game, 0)


@pytest.mark.rule("X14", "X15")
@pytest.mark.parametrize(("squad", "affiliated"), [(["boss", "ann"], False), (["boss", "pal", "ann"], True)])
def test_an_affiliation_needs_more_than_half_and_opens_its_cards(squad, affiliated):
    game = pick(at_the_squads(), 0, *squad, "Field it as club" if affiliated else "Field it without an affiliation")
    assert ("club_card" in offered(game, 0), "guild_card" in offered(game, 0)) == (affiliated, False)
    assert (asked(game, 0).min, asked(game, 0).max) == (0, 5)


def test_picks_come_with_their_price_and_affiliation():
    def details(game):
        return {render(one.label): one.detail and render(one.detail) for one in asked(game, 0).options}

    game = at_the_squads()
    assert [details(game)[id] for id in ("boss", "pal", "ann")] == [
        "threat 3 · Leads club",
        "threat 3 · club",
        "threat 6",
    ]
    pick(game, 0, "pal", "Field it as club")
    assert details(game)["card0"] == "Active · 1 power · This character heals 1 damage."


@pytest.mark.rule("X14", "X15")
def test_squads_and_cards_stay_secret_until_both_are_shown_together():
    game = at_the_squads()
    assert game.table.phase == "squads"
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
    assert [(one.seat, one.characters) for one in game.told(SquadShown)] == [(0, ("ann", "bearer")), (1, ("pal",))]
    assert [(one.seat, one.cards) for one in game.told(TacticsShown)] == [(0, ("card3",))]
