"""A gang that gives up in the middle of things leaves a fair game to the others."""

from itertools import islice

import pytest

from app.games.skirmish.events.course import Mustered
from app.games.skirmish.game import SKIRMISH
from app.kernel import saving
from app.kernel.bots import play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal
from app.kernel.game import Control

from ..small_cards import SMALL
from ..staging import A, At, B, C, card, cm, new_game, position

pytestmark = pytest.mark.rule("S17")


@pytest.mark.parametrize(
    ("enemy_y", "choices", "ap", "aiming"), [(23, ["melee:b1"], 6, False), (30, ["aim", "shoot:b1"], 5, True)]
)
def test_an_attack_that_is_called_off_gives_back_its_points_its_aim_and_its_card(enemy_y, choices, ap, aiming):
    game = position("open_fight", [At(20, 20)], [At(20, enemy_y)], [At(80, 80)])
    game.deal(A, "K♣")
    game.deal(B, "2♣")
    game.do(*choices)
    game.do(card("K♣"), seat=A)
    game.control("concede", B)
    assert (game.ap, game["a1"].aiming, game.table.clash, game.secrets.chosen) == (ap, aiming, None, {})
    assert game.secrets.hands[A] == [card("K♣")]


def test_an_attack_between_others_goes_on_and_a_finished_one_is_not_given_back():
    game = position("open_fight", [At(20, 20)], [At(20, 30)], [At(80, 80)], [At(80, 10)])
    game.deal(B, "A♣")
    game.do("shoot:b1")
    game.control("concede", C)
    assert (game.ap, game.awaited) == (3, [B])
    game.do(card("A♣"))
    game.control("concede", B)
    assert (game.ap, game.scores) == (3, [0, 0, 0, 0])


def test_without_an_ally_the_figures_drop_their_loot_and_the_turn_passes():
    game = position(
        "lost_loot", [At(20, 20, has="main_loot"), At(0, 0, status="escaped")], [At(80, 80), At(70, 80)], [At(80, 10)]
    )
    game.control("concede", A)
    assert [game[id].status for id in ("a1", "a2", "b1")] == ["out", "escaped", "able"]
    assert (game.board.thing("main_loot1").at, game.awaited, game.scores) == (cm(20, 20), [B], [0, 0, 0])
    assert game.table.activation is None
    with pytest.raises(Refusal, match="already given up"):
        game.control("concede", A)


def test_the_last_one_in_wins_with_the_field_as_it_stands():
    game = position("open_fight", [At(20, 20)], [At(80, 80)])
    game.control("concede", A)
    assert (game.verdict, game.table.phase, game["a1"].at) == (([B], "conceded", "last"), "over", cm(20, 20))


def test_a_card_that_was_chosen_for_the_initiative_is_not_played():
    game = position("open_fight", [At(20, 20)], [At(80, 80)], [At(80, 10)])
    game.finish_round()
    game.do(game.options(seat=A)[0], seat=A)
    game.control("concede", A)
    game.idle(lambda: game.table.phase == "activations")
    assert (game.gangs[A].initiative, sorted(game.table.order)) == (None, [B, C])


def test_a_ready_gang_comes_for_an_ally_who_gives_up_before_choosing():
    game = new_game("raid", 3, gangs=[None, "few", "few"], points=60)
    game.control("concede", A)
    assert [(event.seat, len(event.figures)) for event in game.told(Mustered)] == [(C, 3), (B, 2), (C, 2)]


def test_a_gang_that_gives_up_drops_its_loot_feeds_nobody_and_cannot_win():
    game = position(
        "lost_loot", [At(20, 20, "boss3", has="main_loot")], [At(20, 30), At(80, 80)], [At(80, 10), At(70, 10)]
    )
    game.shoot_out("a1", "b1")
    game.control("concede", A)
    assert (game.board.thing("main_loot1").at, game["a1"].at, game.awaited) == (cm(20, 20), None, [B])
    with pytest.raises(Refusal, match="already given up"):
        game.control("concede", A)
    game.control("end")
    assert (game.scores, game.verdict) == ([1, 0, 0], ([C], "ended", "able_figures"))


@pytest.mark.rule("S18")
def test_ending_early_needs_nobody_who_gave_up_or_dropped_out():
    game = position("open_fight", [At(20, 20)], [At(20, 30)], [At(80, 10)], [At(80, 80)], rounds=0)
    game.shoot_down("a1", "b1")
    game.control("concede", C)
    assert (SKIRMISH.departed(game.view()), game.verdict) == ({B, C}, None)


def test_an_ally_takes_over_even_in_the_middle_of_a_move():
    game = position("raid", [At(20, 20, has="main_loot")], [At(80, 80)], [At(10, 80)])
    game.do("move")
    game.control("concede", A)
    assert game.awaited == [C]
    game.point(20, 15)
    game.control("concede", B)
    assert (game.board.thing("main_loot1").carrier, game.verdict) == ("a1", ([C], "conceded", "last"))


def test_a_side_stays_whole_if_an_ally_leaves_before_choosing_a_gang():
    game = new_game("raid", 4, gangs=[None, "many", "many", "many"])
    game.control("concede", A)
    assert (game.awaited, [len(game.board.members(team)) for team in (0, 1)]) == ([C], [8, 8])


@pytest.mark.parametrize("scenario", ["territory", "raid"])
def test_play_goes_on_whenever_somebody_gives_up(scenario):
    match, chance = (
        new_game(scenario, 3, gangs=[None] * 3, points=20, rounds=1, layout="arranged").match,
        Chance(seed_from(1)),
    )
    bots = [SKIRMISH.bots["smart"]] * 3
    stored = [saving.dump(match) for _ in play_out(match, bots, chance)]
    for state in stored[:-1]:
        match = saving.load(SKIRMISH, SMALL, state)
        leaver = chance.pick(match.decisions).seat
        match.control(Control("concede", leaver))
        assert leaver not in [decision.seat for decision, _, _ in islice(play_out(match, bots, chance), 8)]
        assert list(SKIRMISH.check(match.board)) == []
