"""Tokens are drawn where nothing hides them."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from app.games.field.scene import Badge, Battlefield, Marker, Mat, Miniature

GROUND = Mat(36_000, 36_000, "″", 6_000)
CHIP = 0.7 * GROUND.grain
BADGES = [Badge(place, "1") for place in ("health", "store", "load", "state")]


def token(at, spent=False):
    return Marker("token", "Token", at, "flag", spent=spent)


def figure(at, radius=690):
    return Miniature("figure", "Figure", 0, at, radius, "cog", badges=BADGES)


def drawn(markers, figures):
    field = Battlefield(GROUND, (), markers=tuple(markers), figures=tuple(figures))
    return [(marker.at[0] + x, marker.at[1] + y) for marker, (x, y) in field.shifted_markers]


def test_a_token_in_the_open_stays_on_its_spot_and_so_does_a_spent_one_under_a_figure():
    tokens = token((9_000, 9_000), spent=True), token((11_000, 9_000))
    assert drawn(tokens, [figure((9_000, 9_000))]) == [(9_000, 9_000), (11_000, 9_000)]


@pytest.mark.parametrize("middle", [(18_000, 18_000), (2_700, 2_700), (33_300, 18_000)])
def test_in_a_melee_no_base_badge_or_other_token_hides_a_token_and_none_leaves_the_field(middle):
    chance = Random(1)

    def nearby():
        return middle[0] + chance.randint(-2_000, 2_000), middle[1] + chance.randint(-2_000, 2_000)

    for _ in range(20):
        figures = [figure(nearby(), chance.choice((690, 980, 1_280))) for _ in range(5)]
        chips = drawn([token(middle), token(middle), token(figures[0].at)], figures)
        assert all(dist(one, other) >= 2 * CHIP for one, other in combinations(chips, 2))
        for chip in chips:
            assert all(CHIP <= length <= 36_000 - CHIP for length in chip)
            for one in figures:
                from_base = chip[0] - one.at[0], chip[1] - one.at[1]
                assert dist(chip, one.at) >= one.radius + CHIP
                assert all(dist(from_base, one.spot_of(each, GROUND.grain)) > CHIP * 1.7 for each in BADGES)
