"""The invariants notice what they are there for."""

import pytest

from app.games.skirmish.game import SKIRMISH

from .staging import At, cm, position


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda game: game.secrets.decks[1].pop(), "52 cards"),
        (lambda game: game.secrets.chosen.update({0: 8}), "does not hold"),
        (lambda game: game.table.figures.pop(1), "missing or doubled before a3"),
        (lambda game: setattr(game["a2"], "at", cm(11, 10)), "overlap"),
        (lambda game: setattr(game["a2"], "at", cm(1, 30)), "wholly on the table"),
        (lambda game: setattr(game["a2"], "status", "out"), "a2 is out at"),
        (lambda game: game.table.things.pop(), "Loot or people are missing"),
        (lambda game: setattr(game.table.things[0], "at", cm(5, 5)), "exactly one place"),
        (lambda game: setattr(game["a1"], "status", "down"), "not able"),
        (lambda game: setattr(game.table.things[1], "carrier", "a1"), "carries too much"),
        (lambda game: setattr(game.table.activation, "ap", -1), "-1 AP"),
    ],
)
def test_a_spoilt_state_is_noticed(spoil, complaint):
    game = position("lost_loot", [At(10, 10, has="main_loot"), At(20, 10), At(30, 10, has="small_loot")], [At(80, 80)])
    game.act("a1")
    spoil(game)
    (broken,) = SKIRMISH.check(game.board)
    assert complaint in broken
