import pytest

from ..staging import BLUE, RED, clan, new_game, position


def take_first(game, seat):
    card = game.options(seat)[0]
    game.do(seat, card)
    return card


@pytest.mark.rule("C9")
@pytest.mark.parametrize("seats", [3, 4])
def test_all_pick_at_once_and_pass_left_until_they_have_six(seats):
    game, taken = new_game(seats), [[] for _ in range(seats)]
    for size in range(8, 2, -1):
        assert game.awaited == list(range(seats))
        piles = [list(hand.draft) for hand in game.hands]
        assert {len(pile) for pile in piles} == {size}
        for seat in reversed(range(seats)):
            taken[seat].append(take_first(game, seat))
            piles[seat].remove(taken[seat][-1])
        if size > 3:
            assert [hand.draft for hand in game.hands] == [piles[-1], *piles[:-1]]
    assert game.table.phase == "actions"
    assert [(hand.cards, hand.draft) for hand in game.hands] == [(cards, []) for cards in taken]


@pytest.mark.rule("C9", "C31")
def test_a_kept_card_sits_out_the_draft_and_comes_back_after_it():
    game = position(clan(rage=0, cards=["plus5", "plus1"]), clan(rage=0, cards=["die"]), clan(rage=0))
    game.do(RED, "plus5")
    game.do(BLUE, "die")
    assert (game.hands[RED].aside, game.hands[RED].cards) == (["plus5"], [])
    assert all(card.startswith("age2") for card in game.options(RED))
    game.play_idly(until=lambda: game.table.phase == "actions")
    assert [len(hand.cards) for hand in game.hands] == [7, 7, 6]
    assert "plus5" in game.hands[RED].cards


@pytest.mark.rule("C10")
def test_two_players_keep_two_at_a_time_three_times():
    game = new_game(2)
    for size in (8, 6, 4):
        assert [len(hand.draft) for hand in game.hands] == [size, size]
        take_first(game, RED)
        take_first(game, RED)
        passed = list(game.hands[RED].draft)
        take_first(game, BLUE)
        assert game.awaited == [BLUE]
        take_first(game, BLUE)
        assert game.hands[BLUE].draft == (passed if size > 4 else [])
    assert [len(hand.cards) for hand in game.hands] == [6, 6]


@pytest.mark.rule("C11")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_first_game_plays_eight_cards_and_drafts_from_the_second_age(seats):
    game = new_game(seats, first_game="on")
    assert (game.table.phase, {len(hand.cards) for hand in game.hands}) == ("actions", {8})
    for age in (2, 3):
        game.finish_age()
        assert (game.table.age, game.table.phase, {len(hand.draft) for hand in game.hands}) == (age, "draft", {8})
