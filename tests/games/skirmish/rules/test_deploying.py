"""Setting figures down: what is listed, who is asked, and what binds the defenders."""

from itertools import combinations

import pytest

from app.games.field.measuring import gap
from app.games.skirmish.game import SKIRMISH
from app.games.skirmish.rules.deploying import BringOn
from app.games.skirmish.rules.ground import token_of
from app.games.skirmish.rules.rounds import NextTurn
from app.games.skirmish.state import State
from tests.games.staging import staged

from ..staging import A, At, B, Game, cm, position

FAR = At(85, 85)


def waiting(count=1):
    return [At(0, 0, status="waiting")] * count


def deploying(scenario, *gangs, round=0, **more):
    """The figures that are waiting are set down, in the order of their ids."""
    game = position(scenario, *gangs, round=max(round, 1), **more)
    game.table.round, game.table.activation = round, None
    steps = [BringOn(figure.id) for figure in game.table.figures if figure.status == "waiting"]
    return Game(*staged(SKIRMISH, game.pack, State(game.table, game.secrets), [*steps, NextTurn()]))


def listed(game):
    return {option.id: option.points[0] for option in game.decision().options[1:] if option.points}


@pytest.mark.rule("S15", "S22")
def test_the_spots_of_the_zone_that_are_closest_to_three_objectives_and_to_the_middle_are_listed():
    game = deploying("territory", waiting(2), [FAR], marker=[(10, 70), (30, 30), (65, 35), (80, 40)])
    expected = {"place:marker2": 30, "place:marker3": 65, "place:marker4": 80, "middle": 45}
    assert listed(game) == {id: cm(x, 13.5) for id, x in expected.items()}


@pytest.mark.rule("S14", "S15")
@pytest.mark.parametrize(("markers", "pieces"), [([], [2, 3, 4]), ([(80, 40)], [2, 3])])
def test_with_fewer_objectives_the_nearest_cover_takes_their_place(markers, pieces):
    terrain = [("fence", 70, 60), ("fence", 10, 20), ("fence", 30, 25), ("fence", 60, 30)]
    game = deploying("territory", waiting(2), [FAR], terrain=terrain, marker=markers)
    assert game.options("piece") == [f"piece:{number}" for number in pieces]


@pytest.mark.rule("S15", "S16")
def test_a_gang_can_be_placed_at_one_go_with_room_between_its_figures():
    game = deploying("territory", waiting(3), [FAR], marker=[(20, 40)])
    game.do("place_all")
    assert [game[id].at for id in ("a1", "a2")] == [cm(20, 13.5), cm(45, 13.5)]
    assert min(gap(*pair) for pair in combinations(game.board.bases, 2)) == pytest.approx(3_000, abs=20)


@pytest.mark.rule("S16")
def test_that_is_offered_only_while_the_gang_has_several_to_place():
    game = deploying("open_fight", waiting(2), waiting(2))
    assert game.options("place_all") == ["place_all"]
    game.do("middle")
    assert (game.awaited, game.options("place_all")) == ([A], [])


@pytest.mark.rule("S38")
@pytest.mark.parametrize(
    ("others", "round", "allowed"),
    [
        ([At(30, 44.4)], 0, False),
        ([At(30, 44.6)], 0, True),
        ([At(30, 40), At(60, 55)], 0, True),
        ([], 0, True),
        ([At(30, 40)], 1, True),
    ],
    ids=["the other is at it", "the other is just clear", "one is elsewhere", "a lone defender", "a reinforcement"],
)
def test_the_last_defender_is_kept_from_a_target_only_if_all_the_others_start_at_it(others, round, allowed):
    game = deploying("raid", [At(5, 5)], [*others, *waiting()], round=round)
    assert game.awaited == [B]
    if allowed:
        game.point(30, 25)
        assert game.table.figures[-1].at == cm(30, 25)
    else:
        assert game.refusal(30, 25) == "The defenders cannot all start at one target."
        game.do("place:target1")
        assert gap(game.board.base(game["b2"]), token_of(game.board.place("target1"))) >= 9_990
