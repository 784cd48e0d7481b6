"""A pack meets the same limits in a file and inside an export."""

import pytest

from app.games.quest.game import QUEST
from app.kernel import saving
from app.kernel.errors import Refusal
from app.kernel.words import ENGLISH
from app.packs.cover import Cover
from app.packs.layering import layered
from app.packs.spreadsheets.adding import with_cards
from app.packs.spreadsheets.reading import read_sheet
from app.packs.writing import as_yaml
from app.tables.archive import edition_in
from app.tables.library import Library
from tests.support.packs import EXAMPLE, bases, faults_of, judged

RAT = {"name": "Rat", "icon": "eel", "tier": 1, "health": 1, "attack": 1, "bar": []}
FIND = {"name": "Find", "icon": "eel", "effects": [], "copies": 99}
HORDE = {f"e{number}": 99 for number in range(51)}
QUEST_OF_THE_HORDE = {"stages": [{"enemies": HORDE, "locations": ["random"]}], "victory": {"when": ["explored"]}}


def rat(**more):
    return {"enemies": {"mine": RAT | more}}


@pytest.fixture(scope="module")
def library():
    return Library({"quest": QUEST}, {"quest": bases()["quest"].content})


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        (rat(name="x" * 81), "longer than 80 characters"),
        (rat(flavour={"de": "x" * 4001}), "longer than 4000 characters"),
        (rat(icon="no-such-icon"), "no icon"),
        (rat(bar=["inflict"] * 1000), "card is too large"),
        (rat(bar=[{"do": "by_hand", "text": "x" * 4000}] * 10), "card is too large"),
        (rat(passives=[{"dice": 1, "when": ["explored"] * 2}] * 11), "30 standing changes"),
        ({"enemies": {f"e{number}": RAT for number in range(1001)}}, "at most 1000 cards"),
        ({"exploration": dict.fromkeys(HORDE, FIND)}, "at most 5000 cards"),
        (
            {
                "enemies": dict.fromkeys(HORDE, RAT),
                "quests": {"mine": {"name": "Mine", "icon": "eel", "tier": 1} | QUEST_OF_THE_HORDE},
            },
            "at most 5000 cards",
        ),
    ],
)
def test_what_is_refused_in_a_file_is_refused_in_an_export(library, own, cause):
    [fault] = faults_of(judged(as_yaml(own)))
    assert cause in fault
    with pytest.raises(Refusal, match=cause):
        edition_in(library, "quest", saving.dump_content(QUEST, layered(bases()["quest"], Cover(), own)))


def test_a_sound_pack_with_as_many_cards_as_allowed_travels(library):
    for text in (EXAMPLE, as_yaml({"enemies": {f"e{number}": RAT for number in range(1000)}})):
        content = judged(text).content
        assert edition_in(library, "quest", saving.dump_content(QUEST, content)).content == content


def test_a_spreadsheet_does_not_overwrite_a_section_that_was_written_as_a_list():
    cards = read_sheet(b"Name,Health,Attack\nNewt,1,1\n", QUEST.sheets, [ENGLISH])
    with pytest.raises(Refusal, match="not written as cards"):
        with_cards(judged("enemies:\n  - {name: Typed by hand}\n"), cards)
