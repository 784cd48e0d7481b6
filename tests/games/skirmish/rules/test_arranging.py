"""Changing the terms and the field before the start."""

import pytest
from msgspec.structs import replace

from app.games.skirmish.game import SKIRMISH
from app.games.skirmish.rules.arranging import Arrange
from app.games.skirmish.rules.terms import settings_of
from app.games.skirmish.state import State
from app.kernel.setups import Amount
from tests.games.staging import staged

from ..small_cards import CORE
from ..staging import A, At, Game, cm, position

pytestmark = pytest.mark.rule("S13")

EVERYWHERE = {"points": (20, 60, 300), "width": (60, 90, 180), "height": (60, 90, 180), "civilians": (0, 0, 8)}
UNLIMITED = {"rounds": (0, 0, 20), "idle_rounds": (1, 8, 20)}


@pytest.mark.parametrize(
    ("scenario", "own"),
    [
        ("open_fight", {"rounds": (0, 6, 20), "idle_rounds": (1, 8, 20)}),
        (
            "territory",
            {"rounds": (1, 6, 20), "markers": (1, 3, 16), "marker_reach": (1, 5, 15), "marker_points": (1, 2, 20)},
        ),
        ("lost_loot", UNLIMITED | {"sites": (4, 9, 16), "exits": (3, 4, 16)}),
        ("raid", UNLIMITED | {"targets": (4, 4, 6), "exits": (3, 3, 4)}),
    ],
)
def test_the_least_the_usual_and_the_most_of_each_number_that_can_be_agreed(scenario, own):
    amounts = [one for one in settings_of(CORE.scenarios[scenario], 2) if isinstance(one, Amount)]
    assert {one.id: (one.least, one.default, one.most) for one in amounts} == EVERYWHERE | own


def arranging(thing, terrain=(("house", 45, 45),)):
    """The first seat has picked this thing up, on a field with a site at (30, 30) and an exit."""
    game = position("lost_loot", [At(5, 5)], [At(85, 85)], terrain=terrain, site=[(30, 30)], exit=[(45, 0)])
    game = Game(*staged(SKIRMISH, game.pack, State(game.table, game.secrets), [Arrange(tolerated=0)]))
    game.do(thing, seat=A)
    assert game.awaited == [A]
    return game


@pytest.mark.parametrize(("way", "to"), [("up", (45, 40)), ("down", (45, 50)), ("left", (40, 45)), ("right", (50, 45))])
def test_a_nudge_is_five_centimetres(way, to):
    game = arranging("piece:1")
    game.do(way)
    assert game.table.layout.pieces[0].at == cm(*to)


def test_a_piece_is_turned_again_and_again_and_half_a_turn_is_none():
    game = arranging("piece:1")
    (house,) = game.table.layout.pieces
    game.do("turn:90", "turn:15", "turn:90")
    assert game.table.layout.pieces == (replace(house, turn=15),)


def test_no_nudge_or_turn_is_offered_that_leaves_the_field():
    assert arranging("piece:1", [("fence", 5, 1)]).options() == ["free", "down", "right"]


@pytest.mark.parametrize(
    ("point", "edge"),
    [((20, 5), (20, 0)), ((20, 85), (20, 90)), ((5, 20), (0, 20)), ((85, 20), (90, 20)), ((0, 0), (0, 0))],
)
def test_an_exit_goes_to_the_nearest_edge(point, edge):
    game = arranging("place:exit1")
    game.point(*point)
    assert game.board.place("exit1").at == cm(*edge)


def test_a_place_may_lie_in_a_bush_but_not_against_a_house():
    game = arranging("place:site1", [("house", 45, 45), ("bush", 70, 45)])
    assert game.refusal(45, 40.5) == "Terrain is in the way."
    game.point(70, 45)
    assert game.board.place("site1").at == cm(70, 45)
