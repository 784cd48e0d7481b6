import msgspec
import pytest

from app.games.clans.game import CLANS
from app.kernel.events import PUBLIC
from app.kernel.words import render

from .staging import BLUE, RED, clan, new_game, position


def known_to(game, audience):
    events = [event for event in game.events if event.visible_to(audience)]
    doing = [render(decision.doing) for decision in game.match.decisions]
    return msgspec.json.encode([game.match.view(audience), events, doing]).decode()


def only_red_knows(game, *cards):
    knows = [[card in known_to(game, frozenset(seats)) for card in cards] for seats in ([RED], [BLUE], PUBLIC)]
    return all(knows[0]) and not any(knows[1] + knows[2])


@pytest.mark.rule("C9")
def test_a_draft_and_a_kept_card_are_secret():
    game = position(clan(rage=0, cards=["giant"]), clan(rage=0), clan(rage=0))
    game.do(RED, "giant")
    pile = [f'"{card}"' for card in game.options(RED)]
    game.do(RED, game.options(RED)[0])
    assert only_red_knows(game, "giant", *pile)


@pytest.mark.rule("C21", "C25")
def test_quests_hands_and_battle_cards_are_secret_until_shown():
    game = position(
        clan(one="leader", cards=["rule_a", "plus5", "giant"]), clan(rage=0, one="warrior", cards=["plus0", "plus1"])
    )
    game.do(RED, "quest:rule_a", "pillage:one", "plus5")
    assert only_red_knows(game, "rule_a", "plus5", "giant")
    game.do(BLUE, "plus0")
    assert "plus5" in known_to(game, PUBLIC)
    assert game.outcome.revealing


def test_two_equal_cards_are_asked_for_like_any_two():
    game = position(clan(one="leader", cards=["plus1", "plus1"]), clan(one="warrior"))
    game.do(RED, "pillage:one")
    assert game.options(RED) == ["plus1"]


@pytest.mark.parametrize(("cards", "awaited"), [(["plus1"], RED), ([], BLUE)])
def test_a_clan_that_can_only_pass_is_asked_if_it_holds_cards(cards, awaited):
    game = position(clan(rage=1, dead=["leader", *["warrior"] * 8], cards=cards), clan())
    assert game.awaited == [awaited]


def test_passing_the_cards_bars_an_undo_and_a_pick_before_it_does_not():
    game, barred = new_game(3), []
    for seat in range(3):
        game.do(seat, game.options(seat)[0])
        barred.append(game.outcome.revealing)
    assert barred == [False, False, True]


def test_an_opened_replay_names_the_cards_that_nobody_holds():
    game = new_game(4)
    (told,) = map(render, CLANS.laid_open(game.board))
    assert told == f"Out of the game, face down: {', '.join(game.board.secrets.unseen)}."
