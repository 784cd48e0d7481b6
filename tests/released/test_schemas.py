"""A stored shape changes only together with its format's version, which takes an upgrade or a migration."""

from typing import Annotated, Literal

import msgspec
import pytest

from app.games.registry import GAMES
from app.kernel.game import Upgrade
from app.kernel.records import Tagged, Value
from tests.released.saves import SCHEMAS, read_json
from tests.released.schemas import differences, is_an_addition, schema_of, stored_types, told

HOW = "See “Changing a format” in docs/formats.md."


@pytest.mark.parametrize("name", stored_types())
def test_a_format_has_the_shape_that_its_version_was_frozen_with(name):
    assert (SCHEMAS / f"{name}.json").exists(), f"This version has no snapshot yet. {HOW}"
    assert told(differences(read_json(SCHEMAS / f"{name}.json"), schema_of(stored_types()[name]))) == [], HOW


def test_no_format_is_dropped_or_goes_back():
    def split(name):
        return name.rpartition("-")[0], int(name.rpartition("-")[2])

    current, frozen = dict(map(split, stored_types())), [split(path.stem) for path in SCHEMAS.glob("*.json")]
    assert {name for name, _ in frozen} == set(current)
    assert [(name, version) for name, version in frozen if version > current[name]] == []


def left_undone(upgrade, old, new):
    """What is no mere addition, in the parts that this upgrade leaves as they are."""
    parts = {"state and steps": upgrade.match, "events": upgrade.event, "pack": upgrade.pack}
    found = [
        difference
        for part, function in parts.items()
        if function is dict
        for difference in differences(*(one | {"properties": {part: one["properties"][part]}} for one in (old, new)))
    ]
    return told(one for one in found if not is_an_addition(*one))


@pytest.mark.parametrize("id", GAMES)
def test_an_upgrade_has_a_function_for_each_part_that_needs_one(id):
    """The saves cannot tell, since they hold only some of the steps, events and effects."""
    frozen = [read_json(SCHEMAS / f"{id}-{format}.json") for format in range(1, GAMES[id].format + 1)]
    steps = zip(GAMES[id].upgrades, frozen[:-1], frozen[1:], strict=True)
    assert [one for step in steps for one in left_undone(*step)] == [], HOW


def record(name, base=Value, **fields):
    """A field is a type, or a type and its default."""
    listed = [(key, *(field if isinstance(field, tuple) else (field,))) for key, field in fields.items()]
    return msgspec.defstruct(name, listed, bases=(base,), frozen=True, kw_only=True)


def shape(name="Hero", step="Rest", **changes):
    fields = {"title": str, "health": (Annotated[int, msgspec.Meta(le=9)], 3), "mood": Literal["calm", "wild"]}
    hero = record(name, **{key: field for key, field in (fields | changes).items() if field})
    steps = list[record("Attack", Tagged, hero=hero) | record(step, Tagged, hero=hero | None)]
    return schema_of({"state and steps": steps, "events": int, "pack": int})


@pytest.mark.parametrize(
    ("changes", "difference"),
    [
        ({"title": None}, "gone: title"),
        ({"description": (str, "")}, "new: description"),
        ({"title": (str, "")}, "gone: title"),
        ({"title": int}, "changed: type"),
        ({"health": (Annotated[int, msgspec.Meta(le=9)], 4)}, "changed: default"),
        ({"health": (Annotated[int, msgspec.Meta(le=8)], 3)}, "lowered: maximum"),
        ({"mood": Literal["calm", "mad"]}, "gone: wild"),
        ({"step": "Sleep"}, "gone: rest"),
    ],
)
def test_every_kind_of_change_is_noticed(changes, difference):
    assert difference in [f"{how}: {path[-1]}" for how, path in differences(shape(), shape(**changes))]


@pytest.mark.parametrize(
    ("changes", "takes_a_function"),
    [
        ({"description": (str, "")}, False),
        ({"mood": Literal["calm", "wild", "mad"]}, False),
        ({"health": (Annotated[int, msgspec.Meta(le=10)], 3)}, False),
        ({"description": str}, True),
        ({"title": None}, True),
        ({"title": Annotated[str, msgspec.Meta(max_length=9)]}, True),
        ({"health": (Annotated[int, msgspec.Meta(le=9)], 4)}, True),
        ({"step": "Sleep"}, True),
    ],
)
def test_an_empty_upgrade_will_do_only_for_an_addition(changes, takes_a_function):
    assert bool(left_undone(Upgrade(), shape(), shape(**changes))) == takes_a_function
    assert left_undone(Upgrade(match=lambda old: old), shape(), shape(**changes)) == []


def test_renaming_a_class_whose_name_is_not_stored_is_no_change():
    assert shape() != shape(name="Champion")
    assert differences(shape(), shape(name="Champion")) == []
