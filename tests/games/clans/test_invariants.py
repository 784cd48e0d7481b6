import pytest

from app.games.clans.game import CLANS
from app.games.clans.state import Battle

from .staging import RED, clan, position


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda game: game.hands[RED].cards.append("plus1"), "cards are not conserved"),
        (lambda game: game.board.secrets.unseen.pop(), "cards are not conserved"),
        (lambda game: game.clans[RED].reserve.pop(), "figures of red are not conserved"),
        (lambda game: game.clans[RED].forces["five"].append(game.clans[RED].reserve.pop()), "than it has villages"),
        (lambda game: game.clans[RED].forces.update(one=["leader", "warrior"]), "than horns"),
        (lambda game: game.table.destroyed.append("five"), "cannot be in five"),
        (lambda game: game.table.dooms.pop(), "dooms do not match"),
        (lambda game: setattr(game.table, "last_battle", Battle("moon", RED, "over")), "a province or a card"),
        (lambda game: setattr(game.table, "last_battle", Battle("one", 2, "over")), "a seat that does not exist"),
        (lambda game: game.clans[RED].steps.update(axes=6), "out of range"),
        (lambda game: game.clans[RED].upgrades.append("nonsense"), "does not exist"),
    ],
)
def test_a_spoilt_state_is_noticed(spoil, complaint):
    game = position(clan(five="warrior warrior warrior"), clan())
    spoil(game)
    assert any(complaint in broken for broken in CLANS.check(game.board))
