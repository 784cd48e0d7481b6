"""Where fair ends: each limit of a layout, just met and just missed."""

import pytest

from app.kernel.errors import Refusal

from ..staging import new_game
from .test_layouts import judged

FENCE = [("fence", 45, 45)]


@pytest.mark.rule("S23", "S28")
@pytest.mark.parametrize(
    ("kind", "met", "missed", "reason"),
    [
        ("marker", [(15, 45)], [(14.9, 45)], "Marker 1 is within 15 cm of an edge."),
        ("marker", [(75, 45)], [(75.1, 45)], "Marker 1 is within 15 cm of an edge."),
        ("marker", [(20, 45), (40, 45)], [(20, 45), (39.9, 45)], "Marker 1 is within 20 cm of Marker 2."),
        ("marker", [(45, 23)], [(45, 22.9)], "Marker 1 is dominated from Zone 1."),
        ("marker", [(45, 40)], [(45, 39.9)], "Zone 1 has clearly the shortest ways."),
        ("marker", [(45, 50)], [(45, 50.1)], "Zone 2 has clearly the shortest ways."),
        ("marker", [(45, 55.5)], [(45, 55.6)], "Marker 1 has no cover nearby."),
        ("site", [(20, 45), (30, 45)], [(20, 45), (29.9, 45)], "Search site 1 is within 10 cm of Search site 2."),
        ("site", [(45, 67)], [(45, 67.1)], "Search site 1 is dominated from Zone 2."),
    ],
)
def test_a_place_may_lie_at_a_limit_but_not_past_it(kind, met, missed, reason):
    def reasons(points):
        return [text for _, text in judged("territory" if kind == "marker" else "lost_loot", FENCE, **{kind: points})]

    assert reason not in reasons(met)
    assert reason in reasons(missed)


@pytest.mark.rule("S36")
@pytest.mark.parametrize(("exit", "fair"), [(20, True), (20.1, False)])
def test_the_way_into_a_target_and_out_again_may_be_two_moves_longer_than_another(exit, fair):
    found = judged("raid", [], target=[(30, 45), (60, 45)], exit=[(30, 45), (60, 45 + exit)])
    assert (("S36", "Ticket office is clearly easier to raid.") not in found) == fair


@pytest.mark.rule("S13", "S28", "S36")
@pytest.mark.parametrize(
    ("scenario", "setting", "least"), [("lost_loot", "exits", 3), ("raid", "exits", 3), ("raid", "targets", 4)]
)
def test_no_setting_goes_below_what_a_scenario_needs(scenario, setting, least):
    with pytest.raises(Refusal, match=f"must be a whole number from {least} to"):
        new_game(scenario, 4, **{setting: least - 1})
