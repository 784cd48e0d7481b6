"""What `pack check` says of a pack that has the right shape."""

import re
from pathlib import Path

import msgspec
import pytest

from app.games.crisis.content.pack import Pack
from app.games.crisis.game import CRISIS
from app.kernel.words import render
from app.packs.reading import builtin_content, merge_files
from app.shelf.folder import bases_for, sound_pack

from .small_cards import active, attack, do, innate, reactive, rule

CORE = msgspec.json.encode(builtin_content(CRISIS))
SOOT = ("characters", "soot")
TEA = builtin_content(CRISIS).tactics["tea_break"].name["de"]


def faults_with(path, value):
    data = place = msgspec.json.decode(CORE)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return [(fault.path, render(fault.cause)) for fault in CRISIS.faults(msgspec.convert(data, Pack))]


def test_the_manuals_example_has_no_fault():
    manual = (Path(__file__).parents[3] / "docs" / "crisis.md").read_text(encoding="utf-8")
    example = merge_files({"example.yaml": manual.split("```yaml")[1].split("```")[0].encode()}).data
    assert faults_with(("characters", "night_porter"), example["characters"]["night_porter"]) == []


def pieces(*kinds):
    return [{"terrain": kind, "at": [4 + 7 * (n % 5), 4 + 7 * (n // 5)]} for n, kind in enumerate(kinds)]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ((*SOOT, "grunt"), "rats", "The pack has no “rats” of that kind."),
        ((*SOOT, "form"), "soot", "The pack has no “soot” of that kind."),
        ((*SOOT, "form"), "dancing_bear", "A form belongs to one character only."),
        (("grunts", "tin_swarm", "name"), "Soot", "The name “Soot” is taken."),
        (("tactics", "overtime", "name"), "Heads Down", "The name “Heads Down” is taken."),
        (("tactics", "overtime", "name"), {"en": "Late", "de": TEA}, "The name “Late” is taken."),
        ((*SOOT, "shards"), ["opal"], "The pack has no “opal” of that kind."),
        ((*SOOT, "attacks"), [attack(), attack()], "The name “Jab” is taken."),
        ((*SOOT, "attacks"), [attack(rules=[rule("cleanup", do("gain"))])], "only at targeting"),
        ((*SOOT, "leadership"), active("A", do("gain"), affiliation="midway"), "can lead only"),
        (("tactics", "soot"), active("A", do("gain"), icon="anvil"), "The id “soot” is taken."),
        (("tactics", "heads_down", "use"), "innate", "cannot be innate"),
        (("crises", "plates", "scoring"), "secured", "Civilians and assets"),
        (("crises", "plates", "rules"), [{"effects": [do("gain")]}], "needs a moment"),
        (("one_shots", "blackout", "rules"), [rule("cleanup", do("push", to="self", direction="away"))], "no token"),
        (("rosters", "midway", "shards"), {"ember_shard": "barker"}, "“barker” cannot bear “ember_shard”."),
        (("rosters", "midway", "tactics"), ["heads_down"], "a roster has 10, not 1."),
        (("measures", "ranges"), [1, 3, 2, 8, 10], "from the shortest to the longest"),
    ],
)
def test_a_fault_is_named_with_its_place(path, value, cause):
    where, said = faults_with(path, value)[0]
    assert cause in said
    assert where[:2] == path[: min(len(where), 2)]


@pytest.mark.parametrize(
    ("power", "cause"),
    [
        (active("A", do("gain"), cost=0), "without end"),
        (active("A", do("gain"), when="cleanup"), "have a moment"),
        (active("A", do("hurt")), "Nobody is the target"),
        (active("A", do("reroll")), "only at attack_roll"),
        (innate("A", "activation_end", do("extra_action")), "nobody could take"),
        (innate("A", "cleanup", do("gain"), cost=1), "is free"),
        (innate("A", "cleanup", do("gain"), needs=["wild"]), "only at hitting"),
        (innate("A", "cleanup", do("gain"), element="mystic"), "only at targeting"),
        (innate("A", "targeted", do("gain"), if_damage=True), "only at hitting"),
        (innate("A", "hitting", do("gain", power="damage")), "only at after_attacking"),
        (innate("A", "hitting", do("sharpen"), needs=["wild"]), "hangs on symbols"),
        (reactive("A", "defence_roll", do("throw")), "while dice are being modified"),
    ],
)
def test_a_power_that_could_not_work_as_it_reads(power, cause):
    [(where, said)] = faults_with((*SOOT, "powers"), [power])
    assert (where[:4], cause in said) == ((*SOOT, "powers", 0), True)


@pytest.mark.rule("X10")
@pytest.mark.parametrize(
    ("laid", "cause"),
    [
        (pieces(*["kiosk"] * 11, "tower"), "at least 12 pieces"),
        (pieces(*["kiosk", "crate"] * 6), "mostly 2 to 4"),
        (pieces(*["kiosk"] * 12) + pieces("crate"), "overlap"),
        ([*pieces(*["kiosk"] * 12), {"terrain": "tram", "at": [34, 34]}], "wholly on the table"),
    ],
)
def test_a_battlefield_needs_twelve_pieces_that_fit(laid, cause):
    [(_, said)] = faults_with(("battlefields", "docks", "pieces"), laid)
    assert cause in said


def test_the_example_in_the_docs_is_a_sound_pack(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/crisis.md").read_text("utf-8")
    (path := tmp_path / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1], "utf-8")
    assert "night_porter" in sound_pack(bases_for("crisis"), path).content.characters
