import pytest

from app.games.clans.game import CLANS
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal
from app.packs.reading import builtin_content

from .staging import BLUE, GREEN, RED, clan, new_game, position

HAND = ["plus1", "plus2"]


@pytest.mark.rule("C1")
def test_ending_early_counts_glory_and_stats_but_no_quests():
    game = position(clan(glory=9, one="leader", quests=["rule_a"]), clan(steps={"axes": 3}))
    game.control("end")
    assert ([one.score for one in game.clans], game.match.result.winners) == ([9, 10], (BLUE,))


@pytest.mark.rule("C1")
def test_the_last_clan_left_wins_whatever_the_score():
    game = position(clan(glory=50), clan())
    game.control("concede", RED)
    assert (game.match.result.winners, game.match.result.ending) == ((BLUE,), "conceded")


@pytest.mark.rule("C1")
def test_a_clan_that_gives_up_frees_its_villages_and_its_turn_and_cannot_win():
    game = position(clan(glory=50, one="leader", cards=HAND), clan(one="warrior", quests=["rule_a"]), clan())
    game.control("concede", RED)
    assert (game.awaited, game.board.room("one")) == ([BLUE], 3)
    with pytest.raises(Refusal, match="already given up"):
        game.control("concede", RED)
    game.play_idly(until=lambda: game.match.result)
    assert game.match.result.winners == (BLUE,)


@pytest.mark.rule("C9", "C10")
def test_the_draft_goes_on_past_an_empty_seat():
    game = new_game(3)
    game.do(RED, game.options(RED)[0])
    passed = list(game.hands[RED].draft)
    game.do(GREEN, game.options(GREEN)[0])
    game.control("concede", BLUE)
    assert game.hands[GREEN].draft == passed
    game.do(RED, game.options(RED)[0])
    assert game.awaited == [GREEN], "the two who are left still pick one at a time"
    game.play_idly(until=lambda: game.table.phase == "actions")
    assert [len(hand.cards) for hand in game.hands] == [6, 0, 6]


@pytest.mark.parametrize(("leaver", "stayer", "pillaged"), [(RED, BLUE, []), (BLUE, RED, ["one"])])
def test_a_battle_without_two_sides_is_not_fought_and_costs_no_card(leaver, stayer, pillaged):
    game = position(clan(one="warrior", cards=HAND), clan(one="leader", cards=HAND), clan())
    game.do(RED, "pillage:one")
    game.do(stayer, "plus2")
    game.control("concede", leaver)
    assert (game.table.pillaged, game.table.battle, game.table.last_battle) == (pillaged, None, None)
    assert (game.hands[stayer].cards, game.clans[stayer].score) == (HAND, 0)


def test_the_other_two_fight_it_out():
    game = position(*(clan(one="warrior", cards=HAND) for _ in range(3)))
    game.do(RED, "pillage:one")
    game.do(BLUE, "plus2")
    game.control("concede", BLUE)
    game.do(RED, "plus1")
    game.do(GREEN, "plus2")
    assert game.table.last_battle.winner == GREEN


@pytest.mark.parametrize("seats", [3, 4])
def test_a_game_survives_a_concession_at_any_moment(seats):
    for moment in range(0, 45 * seats, 5):
        game, chance = new_game(seats, moment, builtin_content(CLANS)), Chance(seed_from(moment))
        leaver = None
        for number, _ in enumerate(play_out(game.match, [random_bot] * seats, chance)):
            if number == moment and game.awaited:
                game.control("concede", leaver := chance.pick([*game.awaited, game.table.turn or 0]))
            assert leaver not in game.awaited
        assert leaver not in game.match.result.winners
        assert list(CLANS.check(game.board)) == []
