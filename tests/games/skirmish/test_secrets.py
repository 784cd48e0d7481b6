"""Changing a secret changes nothing that reaches those who should not know it."""

import msgspec
import pytest

from app.games.skirmish.game import SKIRMISH
from app.kernel import saving
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render

from .small_cards import SMALL
from .staging import A, At, B, C, D, card, new_game, position


def seen(game, *seats):
    audience = frozenset(seats)
    asked = [
        (
            render(one.prompt),
            [(option.id, render(option.label), option.points) for option in one.options],
            game.notes(one.seat),
        )
        for one in game.match.decisions
        if one.seat in audience
    ]
    awaited = [(one.seat, render(one.doing)) for one in game.match.decisions]
    events = [event for event in game.events if event.visible_to(audience)]
    return msgspec.json.encode(game.view(*seats)), asked, awaited, events


@pytest.mark.rule("S37", "S39")
@pytest.mark.parametrize("last", ["aim", "move"])
def test_standing_at_the_secret_target_looks_like_standing_at_any_other(last):
    games = [position("raid", [At(30, 25.5)], [At(45, 45)], [At(10, 80)], [At(70, 45)], target=n) for n in (1, 2)]
    assert seen(games[0], C) != seen(games[1], C)
    # Down to 2 AP, which pay for a task, or to 1, which does not.
    for action in ("aim", "move", last):
        for game in games:
            game.do(action)
            if action == "move":
                game.point(30, 25.5)
        assert seen(games[0], B, D) == seen(games[1], B, D)
        assert seen(games[0]) == seen(games[1])


@pytest.mark.rule("S37")
def test_picking_the_target_shows_the_defenders_nothing():
    games = [new_game("raid", 3), new_game("raid", 3)]
    games[0].do("target1")
    games[1].do("target4")
    assert seen(games[0], B) == seen(games[1], B)


@pytest.mark.rule("S28")
def test_nobody_knows_what_a_site_hides_until_it_is_searched():
    games = [
        position("lost_loot", [At(30, 30)], [At(80, 80)], site=[(30, 33), (60, 60)], finds=finds)
        for finds in (["main_loot", "nothing"], ["nothing", "main_loot"])
    ]
    assert seen(games[0], A, B) == seen(games[1], A, B)
    assert games[0].notes()["search:site1"] == "80% loot"
    assert "Search site 1 hides Main loot." in map(render, SKIRMISH.laid_open(games[0].board))
    games[1].do("search:site1")
    assert games[1].outcome.revealing


@pytest.mark.rule("S2", "S5")
def test_a_defender_cannot_tell_whether_the_attacker_flips_or_plays():
    games = [position("open_fight", [At(30, 30)], [At(30, 40)]) for _ in range(2)]
    for game, held, choice in zip(games, ("K♣", "3♦"), (card("K♣"), "flip"), strict=True):
        game.deal(A, held)
        game.deal(B, "7♦")
        game.do("shoot:b1")
        game.do(choice, seat=A)
    assert seen(games[0], B) == seen(games[1], B)


def test_gangs_are_shown_only_when_all_have_chosen():
    games = [new_game("open_fight", gangs=[gang, None]) for gang in ("few", "many", {"boss2": 1})]
    assert seen(games[0], B) == seen(games[1], B) == seen(games[2], B)
    assert games[0].view(A).own[A].roster == ("boss3", "grunt")


def redealt(game, secret):
    """What a secret of A becomes when all that B does not know is dealt again."""
    stored, outcomes = saving.dump(game.match), set()
    for seed in range(12):
        board = saving.load(SKIRMISH, SMALL, stored).board
        SKIRMISH.redeal(board, frozenset({B}), Chance(seed_from(seed)))
        outcomes.add(secret(board.secrets))
    return outcomes


def test_dealing_again_also_changes_the_chosen_gang_and_whether_a_card_is_played():
    mustering = new_game("open_fight", gangs=["few", None])
    assert redealt(mustering, lambda secrets: len(secrets.rosters[A])) == {2, 6}
    fighting = position("open_fight", [At(30, 30)], [At(30, 40)])
    fighting.deal(A, "K♣")
    fighting.deal(B, "7♦")
    fighting.do("shoot:b1")
    fighting.do(card("K♣"), seat=A)
    assert redealt(fighting, lambda secrets: A in secrets.chosen) == {True, False}
