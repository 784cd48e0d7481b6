"""Gangs, cards, initiative and moving."""

import pytest

from app.games.skirmish.events.course import CardsShown, Reshuffled
from app.games.skirmish.events.deeds import Activated
from app.games.skirmish.game import SKIRMISH
from app.games.skirmish.rules.actions import action_options
from app.kernel.errors import Refusal
from app.kernel.words import render

from ..small_cards import CORE, SMALL
from ..staging import A, At, B, C, card, cm, new_game, position


def flaws(cards, points=40):
    return [
        render(flaw.reason) for flaw in SKIRMISH.offer(SMALL).judge(cards, "open_fight", {"points": str(points)}).flaws
    ]


@pytest.mark.rule("S1")
def test_a_gang_keeps_to_the_limit_and_has_one_leader():
    assert flaws({"boss2": 1, "grunt": 3}) == []
    assert flaws({"boss2": 1, "grunt": 3}, points=39) == ["The gang costs 40 points, and the limit is 39."]
    assert flaws({"grunt": 3}) == flaws({"boss1": 1, "boss2": 1}) == ["A gang has exactly one leader."]


@pytest.mark.rule("S1")
def test_one_limit_holds_for_ready_gangs_and_for_those_that_are_brought():
    game = new_game("open_fight", points=35, gangs=["many", {"brawler": 2, "boss2": 1}])
    assert [figure.kind for figure in game.table.figures] == ["boss1", "grunt", "grunt", "boss2", "brawler", "brawler"]
    with pytest.raises(Refusal, match="Seat 2: The gang costs 40 points"):
        new_game("open_fight", points=35, gangs=["many", {"brawler": 3, "boss2": 1}])


@pytest.mark.rule("S1")
@pytest.mark.parametrize(("count", "reasons"), [(2, []), (3, ["A gang has at most 2 of Surveyor."])])
def test_a_gang_has_only_so_many_of_a_kind(count, reasons):
    verdict = SKIRMISH.offer(CORE).judge({"foreman": 1, "surveyor": count}, "open_fight", {"points": "60"})
    assert [render(flaw.reason) for flaw in verdict.flaws] == reasons


@pytest.mark.rule("S1", "S2")
def test_hands_are_filled_to_three_and_the_level_of_an_able_leader():
    game = position(
        "open_fight", [At(10, 10, "boss3")], [At(80, 80, "boss2", "out"), At(70, 80)], [At(10, 80, "boss1")]
    )
    game.deal(A, "2♦", "3♦")
    game.finish_round()
    assert game.view().hand_sizes == (6, 3, 4)
    assert {card("2♦"), card("3♦")} < set(game.view(A).own[A].hand)


@pytest.mark.rule("S2")
def test_an_empty_deck_is_rebuilt_from_its_discards():
    game = position("open_fight", [At(10, 10)], [At(80, 80)])
    game.gangs[A].discards, game.secrets.decks[A] = game.secrets.decks[A][1:], game.secrets.decks[A][:1]
    game.finish_round()
    assert game.told(Reshuffled) == [Reshuffled(A)]
    assert (game.view().hand_sizes[A], game.view().deck_sizes[A], game.gangs[A].discards) == (3, 49, [])


def bidding(*bids):
    game = position("open_fight", *([At(10 + 20 * seat, 10), At(10 + 20 * seat, 80)] for seat in range(len(bids))))
    for seat, bid in enumerate(bids):
        game.deal(seat, bid)
    game.finish_round()
    return game


@pytest.mark.rule("S2", "S3")
@pytest.mark.parametrize(
    ("bids", "order"),
    [(["9♦", "9♣", "9♥", "9♠"], [1, 3, 2, 0]), (["9♣", "10♦", "A♦", "2♣"], [2, 1, 0, 3])],
)
def test_the_highest_card_acts_first_and_suits_part_equal_values(bids, order):
    game = bidding(*bids)
    for seat, bid in enumerate(bids):
        assert game.awaited == list(range(seat, len(bids)))
        game.do(card(bid), seat=seat)
    assert (game.table.order, game.awaited) == (order, order[:1])
    assert [gang.discards for gang in game.gangs] == [[card(bid)] for bid in bids]


@pytest.mark.rule("S2")
def test_an_exact_tie_is_drawn_again_by_those_who_tied():
    game = bidding("9♣", "9♣", "8♣")
    game.stack(A, "2♦")
    game.stack(B, "3♦")
    for seat, bid in enumerate(["9♣", "9♣", "8♣"]):
        game.do(card(bid), seat=seat)
    assert game.table.order == [B, A, C]
    assert game.told(CardsShown)[-1] == CardsShown("tie", {A: card("2♦"), B: card("3♦")})


@pytest.mark.rule("S3")
def test_gangs_take_turns_until_every_able_figure_has_acted_once():
    game = position("open_fight", [At(10, 10), At(20, 10), At(30, 10)], [At(10, 80), At(20, 80, status="down")])
    game.do("activate:a3", "end", "end")
    assert game.options() == ["activate:a1", "activate:a2", "hold"]
    game.do("activate:a1", "end", "end")
    assert [event.who.id for event in game.told(Activated)] == ["a3", "b1", "a1", "a2"]
    assert game.table.round == 2


@pytest.mark.rule("S3")
def test_a_gang_with_nobody_left_is_skipped_and_gives_the_next_no_second_turn():
    game = position("open_fight", [At(10, 10)], *([At(x, y) for x in (10, 20, 30)] for y in (45, 80)))
    for id in ("a1", "b1", "c1", "b2", "c2", "b3", "c3"):
        assert game.awaited == [game[id].seat]
        game.act(id, "end")


@pytest.mark.rule("S3")
def test_the_order_of_deployment_does_not_decide_the_initiative():
    game = new_game("open_fight", gangs=["few", "few"])
    picked_first, picked_last = game.table.order
    game.idle(lambda: game.table.round == 1)
    for winner, loser in ((picked_last, picked_first), (picked_first, picked_last)):
        game.do(game.options(seat=winner)[0], seat=winner)
        game.do(game.options(seat=loser)[-1], seat=loser)
        assert game.awaited == [winner]
        game.finish_round()


@pytest.mark.rule("S4")
@pytest.mark.parametrize(("far", "ap"), [(0.1, 2), (10, 2), (10.1, 4), (20, 4), (20.1, 6), (30, 6)])
def test_each_ten_centimetres_that_a_figure_begins_cost_two_points(far, ap):
    assert position("open_fight", [At(10, 10)], [At(80, 80)]).price("a1", 10 + far, 10) == ap


@pytest.mark.rule("S4")
def test_a_figure_goes_only_as_far_as_it_can_pay_for():
    game = position("open_fight", [At(10, 10)], [At(80, 80)])
    game.do("move")
    assert game.refusal(40.1, 10) == "That is too far."
    game.point(20, 10)
    game.do("aim", "move")
    assert game.refusal(30.1, 10) == "That is too far."
    game.point(30, 10)
    assert (game["a1"].at, game.options()) == (cm(30, 10), ["aim", "end"])
    assert render(game.decision().options[0].label) == "Aim for the next round"


@pytest.mark.rule("S4")
def test_what_each_action_costs():
    game = position("open_fight", [At(10, 10)], [At(30, 10), At(10, 15)])
    game.do("aim")
    assert game.ap == 5
    game.attack("a1", "shoot:b1", "2♦", "A♣")
    assert (game.ap, game.options()) == (2, ["move", "aim", "end"])
    game = position("open_fight", [At(10, 10)], [At(13, 10)])
    game.attack("a1", "melee:b1", "2♦", "A♣")
    assert game.ap == 4


@pytest.mark.rule("S4")
@pytest.mark.parametrize(
    ("terrain", "other", "passes"),
    [
        ([("fence", 20, 15)], At(80, 80), False),
        ([], At(20, 15, status="down"), False),
        ([("bush", 20, 15)], At(80, 80), True),
    ],
)
def test_solid_terrain_and_bases_must_be_walked_round(terrain, other, passes):
    game = position("open_fight", [At(20, 10)], [other, At(70, 70)], terrain=terrain)
    assert game.price("a1", 20, 20) == (2 if passes else 4)


@pytest.mark.rule("S4")
def test_a_way_round_that_it_cannot_pay_for_is_refused():
    game = position("open_fight", [At(20, 10)], [At(70, 70)], terrain=[("fence", 20, 15)])
    game.do("move")
    assert game.refusal(20, 40) == "The way round is too long."


@pytest.mark.rule("S9")
def test_a_move_ends_at_the_edge_and_nobody_leaves_an_open_fight():
    game = position("open_fight", [At(5, 40)], [At(80, 80)], exit=[(0, 40)])
    assert game.options("leave") == []
    game.do("move")
    assert game.refusal(1.4, 40) == "The base would not be wholly on the table."
    game.point(1.5, 40)


def test_a_move_lists_objectives_enemies_cover_and_retreat():
    game = position(
        "territory",
        [At(45, 30)],
        [At(45, 62)],
        marker=[(45, 42), (15, 45)],
        terrain=[("house", 45, 50), ("fence", 55, 36)],
    )
    game.do("move")
    labels = [render(option.label) for option in game.decision().options]
    assert labels[:4] == ["Point at a spot", "Right up to Marker 1", "Toward Marker 2", "Toward Grunt B1"]
    assert labels[-2:] == ["Into cover from Grunt B1", "Away from Grunt B1"]


@pytest.mark.rule("S4", "S6", "S7", "S29", "S31", "S32", "S41")
@pytest.mark.parametrize(
    ("verb", "cost", "scenario", "gang", "enemy", "more"),
    [
        ("shoot", 3, "open_fight", [At(30, 25.5)], At(30, 40), {}),
        ("melee", 2, "open_fight", [At(30, 25.5)], At(33, 25.5), {}),
        ("finish", 2, "open_fight", [At(30, 25.5)], At(33, 25.5, status="down"), {}),
        ("seize", 2, "open_fight", [At(30, 25.5)], At(80, 10), {"civilian": [(33, 25.5)]}),
        ("search", 5, "lost_loot", [At(30, 25.5)], At(80, 10), {"site": [(33, 25.5)]}),
        ("leave", 2, "lost_loot", [At(30, 3)], At(80, 10), {"exit": [(30, 0)]}),
        ("give", 1, "lost_loot", [At(30, 25.5, has="main_loot"), At(33, 25.5)], At(80, 10), {}),
        ("rob", 2, "raid", [At(30, 25.5)], At(80, 10), {}),
    ],
)
def test_an_action_is_open_with_just_enough_points_and_not_with_fewer(verb, cost, scenario, gang, enemy, more):
    game = position(scenario, gang, [enemy, At(80, 80)], **more)

    def is_open(ap):
        return any(option.id.startswith(verb) for option in action_options(game.board, game["a1"], ap, "target1"))

    assert (is_open(cost), is_open(cost - 1)) == (True, False)
