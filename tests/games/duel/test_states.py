"""The invariants notice a spoilt state, and a replay can be laid open."""

import pytest

from app.games.duel.game import DUEL
from app.games.duel.state import Link, Named, Resource
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render
from tests.games.duel.small_cards import BOLT, OGRE, SQUIRE
from tests.games.duel.staging import position, side


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda board: board.secrets[0].hand.append("bolt"), "not those of its list"),
        (lambda board: board.secrets[1].deck.pop(), "not those of its list"),
        (lambda board: board.table.sides[0].resources.pop(), "face-down resources"),
        (lambda board: board.table.sides[0].resources.append(Resource(0, "ogre")), "share an id"),
        (lambda board: board.table.pieces.pop(1), "hero is missing"),
        (lambda board: setattr(board.table.pieces[2], "card", "ghost"), "no card ghost"),
        (lambda board: board.table.recent_links.append(Link(9, 0, "card", Named(9, "ghost"))), "no card ghost"),
        (lambda board: setattr(board.table.pieces[2], "damage", 4), "outlived its health"),
        (lambda board: setattr(board.table.pieces[2], "host", 99), "no host"),
        (lambda board: board.table.sides.pop(), "two seats"),
    ],
)
def test_a_spoilt_state_is_noticed(spoil, complaint):
    board = position(side(hand=[BOLT], play=[OGRE])).match.board
    assert list(DUEL.check(board)) == []
    spoil(board)
    assert complaint in " ".join(DUEL.check(board))


def test_laying_open_shows_each_deck_from_the_top():
    board = position(side(deck=[BOLT, OGRE]), side(deck=[SQUIRE])).match.board
    assert [render(words) for words in DUEL.laid_open(board)] == [
        "The deck of Ada, from the top: Bolt, Ogre.",
        "The deck of Bo, from the top: Squire.",
    ]


def test_dealing_anew_changes_the_rivals_list_too_since_that_is_secret():
    board = position(side(hand=[BOLT], play=[OGRE]), side(hand=[SQUIRE])).match.board
    before = [secrets.deck_list for secrets in board.secrets]
    DUEL.redeal(board, frozenset({0}), Chance(seed_from(1)))
    assert [secrets.deck_list == listed for secrets, listed in zip(board.secrets, before, strict=True)] == [True, False]
    assert list(DUEL.check(board)) == []
