"""The JSON Schema agrees with the checker about the shape of packs."""

import json

import jsonschema_rs
import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.games.quest.game import QUEST
from app.games.registry import GAMES
from app.packs.cover import COVER_FIELDS
from app.packs.reading import merge_files
from app.packs.schema import pack_schema
from app.resources import builtin_pack
from tests.packs.forms.benches import judged

RAT = {"name": "Rat", "icon": "rat", "tier": 1, "health": [3, 2, 2], "attack": 1, "bar": ["advance"]}
COVER = {
    "name": "Mine",
    "game": "quest",
    "format": 1,
    "stands_alone": False,
    "replaces": ["campaigns"],
    "without": ["sling"],
}
SOUND = [
    COVER,
    {"enemies": {"rat": RAT}, "gear": None},
    {"enemies": {"rat": RAT | {"name": {"de": "Ratte"}, "bar": [{"do": "may", "effects": [{"do": "mend"}]}]}}},
    {"difficulties": {"easy": {"health_percent": 200}}},
]
FAULTY_RATS = [
    {"helth": 2},
    {"tier": 4},
    {"health": [1, 2]},
    {"icon": "no-such-picture"},
    {"bar": ["dance"]},
    {"bar": [{"do": "fly"}]},
    {"bar": [{"amount": 1}]},
    {"bar": [{"do": "may", "effects": [{"do": "trial", "dice": 1000000, "need": 1}]}]},
]
FAULTY = [
    {"enemys": {}},
    {"game": "chess"},
    {"stands_alone": "yes"},
    {"replaces": ["dice"]},
    {"enemies": {"Rat King": RAT}},
    {"enemies": {"rat": {"name": "Rat"}}},
    *({"enemies": {"rat": RAT | change}} for change in FAULTY_RATS),
]


@pytest.fixture(scope="module")
def validator():
    return jsonschema_rs.validator_for(pack_schema(QUEST))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_each_file_of_a_built_in_pack_fits_its_games_schema(game):
    schema, files = pack_schema(game), list(builtin_pack(game.id).glob("*.yaml"))
    jsonschema_rs.meta.validate(schema)
    assert files
    validator = jsonschema_rs.validator_for(schema)
    for file in files:
        validator.validate(merge_files({file.name: file.read_bytes()}).data)


@pytest.mark.parametrize("pack", SOUND + FAULTY, ids=range(len(SOUND + FAULTY)))
def test_the_schema_and_the_checker_agree(validator, pack):
    assert validator.is_valid(pack) == (pack in SOUND) == (not judged(**pack).faults)


def test_the_cover_and_the_cards_are_described_in_words_for_authors():
    schema = pack_schema(QUEST)
    assert set(COVER) == set(COVER_FIELDS)
    assert all(field["description"] for field in schema["properties"].values())
    assert schema["$defs"]["ExhaustEnemy"]["properties"]["do"]["description"].startswith(
        "Exhaust an enemy\nIt adds no black"
    )
    traits = schema["$defs"]["EnemyCard"]["properties"]["traits"]["items"]
    assert traits["enumDescriptions"][traits["enum"].index("guard")].startswith("Guard\nWhile it is engaged")


def test_the_command_prints_it():
    printed = CliRunner().invoke(cli, ["pack", "schema"])
    assert json.loads(printed.stdout) == json.loads(json.dumps(pack_schema(QUEST)))
    assert CliRunner().invoke(cli, ["pack", "schema", "chess"]).exit_code == 2
