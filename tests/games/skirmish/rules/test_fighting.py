"""Attacks, recovery and hostages."""

from fractions import Fraction

import pytest

from app.games.skirmish.content.playing_cards import DECK
from app.games.skirmish.rules.clashes import harm_of, odds_of

from ..staging import A, At, B, card, cm, position


def duel(attacker="grunt", apart=10, defender="grunt", **more):
    """The bases are so far apart from edge to edge."""
    return position("open_fight", [At(20, 20, attacker)], [At(20, 23 + apart, defender), At(80, 80)], **more)


@pytest.mark.rule("S2", "S5", "S6")
@pytest.mark.parametrize(
    ("attack", "defence", "status"),
    [("7♣", "8♦", "able"), ("8♠", "8♣", "able"), ("8♣", "8♠", "down"), ("K♣", "8♦", "down"), ("A♦", "8♣", "out")],
)
def test_a_win_incapacitates_and_a_win_by_six_puts_out(attack, defence, status):
    game = duel()
    game.attack("a1", "shoot:b1", attack, defence)
    assert game["b1"].status == status
    assert (game["b1"].at is None) == (status == "out")


@pytest.mark.rule("S2", "S5")
def test_equal_totals_of_one_suit_are_flipped_again():
    game = duel(defender="brawler")
    game.stack(A, "A♣")
    game.stack(B, "2♣")
    game.attack("a1", "shoot:b1", "10♥", "7♥")
    assert (game.table.clash.cards, game["b1"].status) == ((card("A♣"), card("2♣")), "out")


@pytest.mark.rule("S5")
def test_melee_needs_contact_and_adds_the_melee_skill_and_the_weapon():
    assert duel("brawler", apart=0.1).options() == ["move", "end"]
    game = duel("brawler", apart=0)
    game.attack("a1", "melee:b1", "6♦", "8♣")
    assert "Brawler A1 has 11 (6♦, skill +4, weapon +1)." in game.log()
    assert game["b1"].status == "down"


@pytest.mark.rule("S5")
@pytest.mark.parametrize(
    ("apart", "terrain", "can"),
    [
        (30, [], True),
        (30.1, [], False),
        (20, [("house", 20, 30)], False),
        (20, [("fence", 20, 30)], True),
        (0, [], False),
    ],
)
def test_a_shot_needs_range_sight_and_room(apart, terrain, can):
    assert duel(apart=apart, terrain=terrain).options("shoot") == ["shoot:b1"] * can


@pytest.mark.rule("S5")
@pytest.mark.parametrize(("status", "shots"), [("able", []), ("down", ["shoot:b2"])])
def test_only_an_able_enemy_in_contact_stops_a_figure_from_shooting(status, shots):
    game = position("open_fight", [At(20, 20)], [At(23, 20, status=status), At(20, 35)])
    assert game.options("shoot") == shots


@pytest.mark.rule("S5")
@pytest.mark.parametrize(
    ("kind", "apart", "aims", "fence", "edge"),
    [
        ("grunt", 15, False, None, 0),
        ("grunt", 15.1, False, None, -2),
        ("grunt", 15, True, None, 2),
        ("grunt", 15, False, 33, -3),
        ("grunt", 15, False, 32, 0),
        ("grunt", 15, False, 41, 0),
        ("sighted", 15, True, None, 4),
        ("scatter", 15, False, None, 2),
        ("scatter", 16, False, None, -2),
        ("piercing", 15, False, 33, 0),
    ],
)
def test_aim_range_and_cover_modify_a_shot(kind, apart, aims, fence, edge):
    game = duel(kind, apart, terrain=[("fence", 20, fence)] if fence else [])
    game.do(*["aim"] * aims)
    game.attack("a1", "shoot:b1", "2♦", "A♣")
    assert game.table.clash.edge == edge


@pytest.mark.rule("S5")
def test_aim_lasts_into_the_next_round_but_not_past_a_move_or_a_shot():
    game = duel()
    game.do("aim")
    game.finish_round()
    game.attack("a1", "shoot:b1", "2♦", "A♣")
    assert (game.table.clash.edge, game["a1"].aiming) == (2, False)
    game.do("aim")
    game.move("a1", 21, 20)
    assert not game["a1"].aiming


@pytest.mark.rule("S5")
def test_a_brutal_weapon_puts_out_with_a_win_by_four():
    game = duel("brutal")
    game.attack("a1", "shoot:b1", "10♦", "6♣")
    assert game["b1"].status == "out"


@pytest.mark.rule("S2", "S5")
def test_either_side_may_play_a_hand_card_instead():
    game = duel()
    game.deal(A, "K♦", "2♦")
    game.deal(B, "A♦")
    game.do("shoot:b1")
    assert game.awaited == [A, B]
    game.do(card("K♦"), seat=A)
    game.do(card("A♦"), seat=B)
    assert (game["b1"].status, game.secrets.hands) == ("able", [[card("2♦")], []])
    assert [gang.discards for gang in game.gangs] == [[card("K♦")], [card("A♦")]]


def test_a_defender_who_always_flips_is_not_asked():
    game = duel()
    game.deal(A, "K♦")
    game.deal(B, "A♦")
    game.control("prefer", B, always_flip="on")
    game.do("shoot:b1")
    assert game.awaited == [A]


@pytest.mark.rule("S6")
@pytest.mark.parametrize(("flipped", "status"), [("9♦", "able"), ("8♣", "out")])
def test_the_recovery_test_needs_eleven_with_toughness(flipped, status):
    game = position("open_fight", [At(20, 20)], [At(20, 30, status="down"), At(80, 80)])
    assert game.options("shoot") == []
    game.stack(B, flipped)
    game.finish_round()
    assert game["b1"].status == status


@pytest.mark.rule("S6")
def test_nobody_recovers_after_the_last_round():
    game = position("open_fight", [At(20, 20)], [At(20, 30, status="down"), At(80, 80)], round=6)
    game.stack(B, "A♣")
    game.finish()
    assert game["b1"].status == "down"


@pytest.mark.rule("S6")
def test_a_melee_action_puts_the_incapacitated_out_without_a_card():
    game = position("open_fight", [At(20, 20)], [At(20, 23, status="down"), At(23.1, 20, status="down"), At(80, 80)])
    assert game.options("finish") == ["finish:b1"]
    game.do("finish:b1")
    assert (game["b1"].status, game.ap, game.gangs[A].discards) == ("out", 4, [])


@pytest.mark.rule("S7")
def test_a_hostage_costs_two_points_halves_moves_and_is_cover():
    game = position("open_fight", [At(20, 20)], [At(20, 35, "piercing")], civilian=[(23, 20), (17, 20), (20, 16.9)])
    assert game.options("seize") == ["seize:civilian1", "seize:civilian2"]
    game.do("seize:civilian1")
    assert (game.ap, game.options("seize")) == (4, [])
    game.do("move")
    assert game.refusal(20, 30.1) == "That is too far."
    game.point(20, 25)
    assert game.ap == 2
    game.attack("b1", "shoot:a1", "10♣", "6♦")
    assert game.table.clash.defence == {"toughness": 2, "cover": 3}
    assert game.board.thing("civilian1").at == cm(20, 25)


@pytest.mark.rule("S7")
def test_one_point_does_not_pay_for_a_hostage():
    game = position("open_fight", [At(20, 20)], [At(20, 35)], civilian=[(25, 20)])
    game.attack("a1", "shoot:b1", "2♦", "A♣")
    game.move("a1", 22, 20)
    assert (game.ap, game.options("seize")) == (1, [])


@pytest.mark.rule("S7")
def test_a_hostage_can_be_let_go():
    game = position("open_fight", [At(20, 20)], [At(80, 80)], civilian=[(23, 20)])
    game.do("seize:civilian1", "release")
    assert (game.ap, game.board.stride(game["a1"])) == (3, 10_000)


@pytest.mark.rule("S5")
@pytest.mark.parametrize("kind", ["grunt", "brutal", "scatter"])
def test_the_odds_are_those_of_playing_out_every_pair_of_cards(kind):
    game = duel(kind)
    game.attack("a1", "shoot:b1", "2♦", "A♣")
    clash, mine, theirs = game.table.clash, DECK[5:], DECK[:-9]
    harms = [harm for one in mine for other in theirs if (harm := harm_of(clash, one, other))]
    exact = Fraction(len(harms) - harms.count("none"), len(harms)), Fraction(harms.count("out"), len(harms))
    assert odds_of(clash, mine, theirs) == tuple(map(float, exact))


@pytest.mark.rule("S5")
def test_the_odds_are_shown_for_the_attack_and_for_each_card():
    game = duel()
    assert game.notes() == {"shoot:b1": "50% a hit, 17% out", "aim": "+2 to a shot from here"}
    game.deal(A, "A♣")
    game.do("shoot:b1")
    assert game.notes(A)[str(card("A♣"))] == "100% a hit, 55% out"


@pytest.mark.rule("S2", "S5")
def test_the_odds_expect_a_flip_from_the_discards_when_a_deck_is_empty():
    game = position("open_fight", [At(20, 20)], [At(20, 30)])
    game.deal(A, "K♣")
    game.deal(B, "A♣", "A♠", "A♥", "A♦")
    game.gangs[B].discards, game.secrets.decks[B] = game.secrets.decks[B], []
    game.do("shoot:b1")
    assert game.notes(A)[str(card("K♣"))] == "100% a hit, 51% out"
