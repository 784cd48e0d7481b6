"""The coach of a first game."""

from app.games.skirmish.game import SKIRMISH
from app.kernel.words import render

from .staging import A, At, B, position


def taught(game, seat=A):
    return render(SKIRMISH.coach(game.match.content, game.view(seat), game.decision(seat)).title)


def test_the_lesson_follows_what_is_on_offer_and_which_side_of_an_attack_one_is_on():
    assert taught(position("open_fight", [At(20, 20)], [At(80, 80)])) == "Six action points"
    assert taught(position("open_fight", [At(20, 20)], [At(20, 23, status="down"), At(30, 20)])) == "Down is not out"
    game = position("open_fight", [At(20, 20)], [At(20, 30)])
    assert taught(game) == "Take the shot"
    game.deal(A, "K♦")
    game.deal(B, "A♦")
    game.do("shoot:b1")
    assert [taught(game, seat) for seat in (A, B)] == ["Card against card", "Under attack"]
