import pytest

from ..small_cards import upgrade
from ..staging import BLUE, GREEN, RED, WHITE, clan, position


@pytest.mark.rule("C18", "C22")
def test_a_pillage_needs_a_figure_or_a_ship_at_a_standing_unpillaged_province():
    game = position(clan(one="warrior", five="warrior", fjord34="ship"), clan(), pillaged=["one"])
    assert game.options(RED, "pillage:") == ["three", "four", "five"]
    game.do(RED, "pillage:three")
    assert game.clans[RED].rage == 6
    assert position(clan(fjord12="ship"), clan(), destroyed=["one"]).options(RED, "pillage:") == ["two"]


@pytest.mark.rule("C18", "C22")
def test_a_full_province_can_be_pillaged_and_a_lone_ship_defends_it():
    game = position(clan(five="warrior warrior warrior"), clan(fjord56="ship"))
    game.do(RED, "pillage:five")
    assert [(side.seat, side.strength) for side in game.table.last_battle.sides] == [(RED, 3), (BLUE, 2)]


@pytest.mark.rule("C23")
def test_the_call_starts_to_the_left_and_takes_one_figure_at_a_time():
    game = position(clan(two="warrior", one="warrior"), clan(three="warrior warrior"), clan(centre="leader"), clan())
    game.do(RED, "pillage:two")
    for seat, choice in [(BLUE, "three:warrior"), (GREEN, "centre:leader"), (RED, "one:warrior"), (BLUE, "stay")]:
        assert game.awaited == [seat]
        game.do(seat, choice)
    assert [side.strength for side in game.table.last_battle.sides] == [2, 1, 3]
    assert [one.rage for one in game.clans] == [6, 6, 6, 6]


@pytest.mark.rule("C23")
def test_only_neighbours_hear_the_call():
    game = position(clan(one="warrior"), clan(eight="warrior", three="leader", centre="warrior", one="warrior"))
    game.do(RED, "pillage:one")
    assert game.options(BLUE) == ["eight:warrior", "centre:warrior", "stay"]


@pytest.mark.rule("C23")
def test_who_stayed_away_is_asked_again_after_somebody_joins():
    game = position(clan(one="warrior"), clan(two="leader"), clan(eight="warrior"))
    game.do(RED, "pillage:one")
    game.do(BLUE, "stay")
    game.do(GREEN, "eight:warrior")
    game.do(BLUE, "two:leader")
    assert game.table.last_battle.winner == BLUE


@pytest.mark.rule("C23")
def test_one_clan_can_send_figure_after_figure_while_the_others_send_nobody():
    game = position(clan(one="warrior"), clan(two="warrior warrior warrior"))
    game.do(RED, "pillage:one")
    game.do(BLUE, *["two:warrior"] * 3)
    assert [side.strength for side in game.table.last_battle.sides] == [1, 3]


@pytest.mark.rule("C23")
def test_the_call_ends_when_the_villages_are_full():
    game = position(clan(five="warrior warrior", four="leader"), clan(six="leader warrior"))
    game.do(RED, "pillage:five")
    game.do(BLUE, "six:leader")
    assert [side.figures for side in game.table.last_battle.sides] == [("warrior", "warrior"), ("leader",)]


@pytest.mark.rule("C4", "C23")
def test_a_call_to_the_centre_reaches_everybody_and_has_no_limit():
    four = "warrior warrior warrior warrior"
    game = position(clan(centre=four), clan(centre=four), clan(four="leader"))
    game.do(RED, "pillage:centre")
    game.do(GREEN, "four:leader")
    assert len(game.table.last_battle.sides) == 3


@pytest.mark.rule("C25")
def test_all_who_are_there_must_pick_a_card_at_the_same_time():
    hand = ["plus1", "rule_a"]
    game = position(
        clan(one="warrior", cards=hand), clan(cards=hand), clan(one="leader", cards=hand), clan(one="warrior")
    )
    game.do(RED, "pillage:one")
    assert (game.awaited, game.options(RED)) == ([RED, GREEN], hand)
    game.do(GREEN, "plus1")
    assert [side.card for side in game.table.battle.sides] == [None, None, None]
    game.do(RED, "rule_a")
    assert {side.seat: side.card for side in game.table.last_battle.sides} == {
        RED: "rule_a",
        GREEN: "plus1",
        WHITE: None,
    }


@pytest.mark.rule("C25", "C26")
@pytest.mark.parametrize("card", ["giant", "rule_a"])
def test_an_only_card_must_be_played_and_adds_nothing_unless_it_is_a_battle_card(card):
    game = position(clan(one="leader", cards=[card]), clan(one="warrior"))
    game.do(RED, "pillage:one")
    assert (game.table.last_battle.sides[0].total, game.table.discards) == (3, [card])


@pytest.mark.rule("C25")
def test_who_holds_two_alike_is_still_asked_so_that_nobody_can_tell():
    game = position(clan(one="leader", cards=["plus1", "plus1"]), clan(one="warrior"))
    game.do(RED, "pillage:one")
    assert (game.table.last_battle, game.options(RED)) == (None, ["plus1"])


@pytest.mark.rule("C23")
def test_a_figure_that_hears_every_call_is_not_called_to_where_it_stands():
    harpy = upgrade("monster", 3, powers=("roams",))
    game = position(clan(one="warrior"), clan(upgrades=["harpy"], one="harpy", two="warrior"), harpy=harpy)
    game.do(RED, "pillage:one")
    assert game.options(BLUE) == ["two:warrior", "stay"]


@pytest.mark.rule("C18", "C26")
def test_the_losers_die_with_their_ships_and_keep_their_cards_and_the_winner_discards():
    game = position(
        clan(one="warrior", fjord12="ship", cards=["plus3"]),
        clan(one="leader", fjord12="ship", five="warrior", cards=["plus0"]),
        clan(one="warrior", cards=["plus4"]),
    )
    game.do(RED, "pillage:one")
    assert [side.total for side in game.table.last_battle.sides] == [6, 5, 5]
    assert [one.dead for one in game.clans] == [[], ["leader", "ship"], ["warrior"]]
    assert game.clans[BLUE].forces == {"five": ["warrior"]}
    assert [hand.cards for hand in game.hands] == [[], ["plus0"], ["plus4"]]


@pytest.mark.rule("C26")
@pytest.mark.parametrize("strongest", [RED, BLUE, GREEN, WHITE])
def test_the_highest_total_wins_from_any_seat(strongest):
    game = position(*(clan(one="warrior", cards=["plus1"] if seat == strongest else []) for seat in range(4)))
    game.do(RED, "pillage:one")
    assert [bool(one.forces) for one in game.clans] == [seat == strongest for seat in range(4)]


@pytest.mark.rule("C27", "C28")
def test_in_a_tie_everybody_loses_even_the_pillager_and_a_weaker_third():
    game = position(
        clan(one="leader", cards=["plus1"]), clan(fjord12="ship", cards=["plus2"]), clan(one="warrior", cards=["plus0"])
    )
    game.do(RED, "pillage:one")
    assert [(one.dead, one.score) for one in game.clans] == [(["leader"], 0), (["ship"], 0), (["warrior"], 0)]
    assert [hand.cards for hand in game.hands] == [["plus1"], ["plus2"], ["plus0"]]
    assert (game.table.pillaged, game.clans[RED].stat("rage")) == ([], 6)


@pytest.mark.rule("C26", "C28", "C29")
def test_a_winning_defender_gets_glory_but_no_reward_and_the_province_stays_open():
    game = position(clan(three="warrior", cards=["plus0"]), clan(three="leader", steps={"axes": 2}, cards=["plus1"]))
    game.do(RED, "pillage:three")
    assert ([hand.cards for hand in game.hands], game.table.discards) == ([["plus0"], []], ["plus1"])
    assert [(one.glory, one.stat("axes")) for one in game.clans] == [({}, 3), ({"battle": 5}, 5)]
    assert game.options(BLUE, "pillage:") == ["three"]


@pytest.mark.rule("C28", "C29")
def test_a_step_of_axes_counts_for_the_battle_that_won_it():
    game = position(clan(three="leader", cards=["plus2"]), clan(three="warrior"))
    game.do(RED, "pillage:three")
    assert (game.clans[RED].glory, game.table.pillaged) == ({"battle": 4}, ["three"])
    assert game.log() == [
        "red sets out to pillage three.",
        "Battle for three: red with strength 3 and blue with strength 1.",
        "red shows plus2.",
        "red: strength 3 + card 2 = 5.",
        "blue: strength 1 + card 0 = 1.",
        "red wins the battle for three.",
        "blue loses 1 warrior.",
        "red pillages three and takes a step of axes.",
        "red raises Axes to step 2, worth 4.",
        "red gains 4 glory for the victory.",
    ]


def test_the_log_counts_pillaged_glory_once():
    game = position(clan(five="warrior", cards=["plus2"]), clan(three="warrior"))
    game.do(RED, "pillage:five")
    assert game.log()[1:3] == ["red pillages five.", "red gains 5 glory."]
