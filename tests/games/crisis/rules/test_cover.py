"""Cover, from terrain and from cards."""

import pytest

from ..small_cards import BLANK, BLOCK, FAILURE, HIT, do, innate
from ..staging import block, fighter, position


def shot_past(wall, ann_x=10, defence_roll=(BLANK, BLANK, BLANK)):
    game = position({"ann": fighter(ann_x, 10)}, {"xan": fighter(16, 10)}, terrain={"wall": wall}).activate("ann")
    return game.attack("xan", [HIT] * 5, defence_roll).table.attack.defender.faces


@pytest.mark.rule("X39")
def test_cover_turns_one_die_to_a_block_but_never_a_failure():
    wall = block(14, 10, size=2, width=1)
    assert shot_past(wall, defence_roll=[FAILURE, HIT, BLANK]) == [FAILURE, BLOCK, BLANK]
    assert shot_past(wall, defence_roll=[FAILURE] * 3) == [FAILURE] * 3


@pytest.mark.rule("X39")
@pytest.mark.parametrize(
    ("wall", "ann_x"),
    [
        pytest.param(block(13.9, 10, size=2, width=1), 10, id="beyond range 1"),
        pytest.param(block(14, 10, size=1, width=1), 10, id="too small"),
        pytest.param(block(17.5, 10, size=2, width=1), 10, id="not in between"),
        pytest.param(block(16, 10, size=2), 10, id="stood on"),
        pytest.param(block(14, 10, size=2, width=1), 12, id="attacker within range 2"),
    ],
)
def test_cover_needs_all_its_conditions(wall, ann_x):
    assert BLOCK not in shot_past(wall, ann_x)


@pytest.mark.rule("X39")
def test_cover_from_a_card_works_at_close_range():
    xan = fighter(11, 10, powers=[innate("Fog", "targeted", do("take_cover"))])
    assert position({"ann": fighter(10, 10)}, {"xan": xan}).activate("ann").attack("xan", [HIT])["xan"].damage == 0
