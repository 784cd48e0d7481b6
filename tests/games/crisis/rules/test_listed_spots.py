"""What is listed for those who play without a pointer is the same for both seats, and does what it says."""

import pytest

from ..small_cards import active, attack, do, enemy_within
from ..staging import block, fighter, position


def facing(seat, own, others, **more):
    squads = ({"ann": own}, others)
    return position(*(squads[::-1] if seat else squads), turn=seat, **more).activate("ann")


@pytest.mark.rule("X30", "X44")
@pytest.mark.parametrize("seat", [0, 1])
def test_a_throw_lists_the_enemies_that_it_would_hit(seat):
    ann = fighter(10, 10, power=1, powers=[active("Heave", do("throw"), target=enemy_within(2))])
    game = facing(seat, ann, {"xan": fighter(13, 10), "yva": fighter(17.2, 10), "zed": fighter(13, 14.4)})
    assert [label for label in game.choose("Heave").options if label.startswith("Into")] == ["Into yva"]
    assert game.choose("Into yva")["yva"].damage == 3


@pytest.mark.rule("X27", "X33", "X34")
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("x", "terrain", "listed"),
    [
        (14, {}, []),
        (15, {}, ["Into range 2 of xan"]),
        (14, {"wall": block(12, 10, size=5, width=1, depth=2)}, ["Into range 2 of xan"]),
        (21, {}, ["Toward xan"]),
    ],
)
def test_a_move_lists_a_way_to_an_enemy_unless_it_can_be_attacked_already(seat, x, terrain, listed):
    game = facing(seat, fighter(10, 10, attacks=[attack(range=2)]), {"xan": fighter(x, 10)}, terrain=terrain)
    ways = [label for label in game.choose("Move").options if label in ("Into range 2 of xan", "Toward xan")]
    assert ways == listed
    for way in ways:
        assert ("Jab at xan" in game.choose(way).options) == way.startswith("Into")
