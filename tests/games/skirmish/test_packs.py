"""The core pack, the manual's example, and what `pack check` finds in others."""

import re
from pathlib import Path

import msgspec
import pytest

import app.games.skirmish
from app.games.skirmish.game import SKIRMISH
from app.games.skirmish.text.cards import figure_text, scenario_text
from app.kernel.bots import play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render
from app.packs.checking import check
from app.packs.faults import FaultyPack
from app.packs.layering import Base
from app.packs.reading import merge_files, read_pack_files

from .small_cards import CORE, pack_with
from .staging import new_game

MANUAL = Path(__file__).parents[3] / "docs" / "skirmish.md"
KILLS = {"scoring": [{"feat": "figure_out", "points": 1}]}


def test_the_core_pack_is_sound_and_no_two_figures_or_weapons_are_alike():
    assert list(SKIRMISH.faults(CORE)) == []
    assert len({(one.shooting, one.melee, one.toughness, one.weapon) for one in CORE.figures.values()}) == 13
    assert len({(one.range, one.shot, one.melee, one.traits) for one in CORE.weapons.values()}) == 9
    assert {one.weapon for one in CORE.figures.values()} == set(CORE.weapons)


@pytest.mark.rule("S1")
@pytest.mark.parametrize("points", [20, 30, 45, 60, 300])
def test_ready_gangs_are_legal_under_any_limit(points):
    offer, options = SKIRMISH.offer(CORE), {"points": str(points)}
    verdicts = [offer.judge(ready.cards, "raid", options) for ready in offer.lists.ready("raid", options)]
    assert [list(verdict.flaws) for verdict in verdicts] == [[]] * (3 if points == 20 else 4)


@pytest.mark.rule("S8")
def test_no_code_knows_a_scenario_by_its_id():
    sources = Path(app.games.skirmish.__file__).parent.rglob("*.py")
    ids = re.compile("|".join(f'"{id}"' for id in CORE.scenarios))
    assert [source.name for source in sources if ids.search(source.read_text(encoding="utf-8"))] == []


def test_a_ready_gang_that_makes_the_zones_grow_bars_no_scenario():
    plain = msgspec.json.decode(msgspec.json.encode(CORE))
    plain["figures"]["track_layer"] |= {"cost": 3, "most": 11}
    plain["gangs"]["track_gang"]["figures"][1:] = ["track_layer"] * 11
    assert list(SKIRMISH.faults(msgspec.convert(plain, type(CORE)))) == []


def test_text_is_made_from_the_data():
    assert list(map(render, figure_text(CORE, "engine_driver"))) == [
        "Flare pistol: Range 18 cm. +1 to shots. Brutal: a win by 4 puts the enemy out.",
        "Leader 2: 2 more cards in hand.",
    ]
    goals = [{"feat": "round_survived", "times": 3, "by_round": 4, "side": "defenders"}]
    game = new_game({"sides": True, "goals": goals, "minutes": 45, "rounds": 4} | KILLS)
    assert list(map(render, scenario_text(game.board.pack, game.board.scenario, game.table.terms))) == [
        "Victory for the Defenders: a round survived, 3 times, by round 4.",
        "1 point: a figure put out.",
        "The game lasts 4 rounds.",
        "Agree to stop after 45 minutes.",
    ]


@pytest.mark.rule("S8")
def test_the_scenario_in_the_manual_plays_without_any_code():
    example = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    verdict = check({"skirmish": Base(SKIRMISH, CORE)}, merge_files({"tower.yaml": example.encode()}))
    assert list(verdict.faults) == []
    match = new_game("water_tower", 3, pack=verdict.content, gangs=[None] * 3).match
    moves = play_out(match, [SKIRMISH.bots["smart"]] * 3, Chance(seed_from(0)))
    log = [render(event.line(verdict.content).text) for _, _, outcome in moves for event in outcome.events]
    assert {"The sun goes down.", "Gang B scores 2 points (a marker reached)."} <= set(log)
    assert sum(line.endswith("arrives as a reinforcement.") for line in log) == 3
    assert (match.board.table.round, match.result.ending) == (5, "rounds")


@pytest.mark.parametrize(
    ("parts", "path", "cause"),
    [
        ({"scoring": []}, (), "Nobody can win"),
        (
            {"sides": True, "scoring": [], "goals": [{"feat": "foes_down", "side": "attackers"}]},
            ("goals",),
            "could never win: Defenders",
        ),
        ({"seats": [4, 3]}, ("seats",), "fewest seats first"),
        ({"make_up": {"barred": ["ghost"]}}, ("make_up", "barred"), "no “ghost”"),
        ({"landmarks": [{"terrain": "moat", "at": [5, 5]}]}, ("landmarks",), "no “moat”"),
        ({"reinforcements": [{"round": 2, "figures": ["ghost"]}]}, ("reinforcements", 0, "figures"), "has no"),
        ({"events": [{"round": 2, "name": "Fog"}] * 2}, ("events",), "only one event"),
        ({"progress": ["round_survived"]}, ("progress",), "every round"),
        ({"zones": [[0, 0, 20, 20], [80, 80, 99, 99]]}, ("zones",), "each of 6 seats"),
        ({"sides": True, "town": [50, 50, 40, 90]}, ("town",), "at least 10 each way"),
        ({"sites": {"count": [3]}}, ("sites",), "a site for each"),
        ({"truce": True}, ("truce",), "sides: true"),
        ({"sides": True, "exits": {"count": [5]}}, ("exits", "count"), "one exit on each edge"),
        ({"ends": ["loot_settled"]}, ("ends",), "never happen"),
        ({"goals": [{"feat": "main_loot_secured"}]}, ("goals", 0, "feat"), "never happen"),
        ({"goals": [{"feat": "figure_out", "at_end": True}]}, ("goals", 0, "at_end"), "Only markers"),
        ({"field": [[60, 60]]}, (), "With 5 seats: This field cannot be fair (S15)"),
    ],
)
def test_a_faulty_scenario_is_named_with_the_cause(parts, path, cause):
    (fault,) = SKIRMISH.faults(pack_with(**KILLS | parts))
    assert fault.path == ("scenarios", "own", *path)
    assert cause in render(fault.cause)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda pack: pack["figures"]["stoker"].update(weapon="pen"), "no “pen”"),
        (lambda pack: pack["figures"]["stoker"].update(melee=99), "8"),
        (lambda pack: pack["gangs"]["track_gang"]["figures"].reverse(), "leader first"),
        (lambda pack: pack["gangs"]["track_gang"]["figures"].append("paymistress"), "exactly one leader"),
        (lambda pack: pack["gangs"]["track_gang"].update(name="The Wage Office"), "is taken"),
        (lambda pack: pack["terrain"].clear(), "at least one entry"),
    ],
)
def test_a_faulty_pack_is_refused(change, cause):
    plain = msgspec.json.decode(msgspec.json.encode(CORE))
    change(plain)
    with pytest.raises(FaultyPack) as refused:
        read_pack_files(SKIRMISH, {"pack.json": msgspec.json.encode(plain)})
    assert any(cause in render(fault.cause) for fault in refused.value.faults)
