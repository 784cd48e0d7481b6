"""Cards from CSV, as people and spreadsheets save it."""

import csv
import io

import pytest

from app.games.common.sheets import Column, Prose, Sheet
from app.games.quest.game import QUEST
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render
from app.packs.checking import check
from app.packs.layering import Base
from app.packs.reading import builtin_content, merge_files
from app.packs.spreadsheets.adding import with_cards
from app.packs.spreadsheets.faults import FaultySheet
from app.packs.spreadsheets.grid import MOST_BYTES
from app.packs.spreadsheets.reading import MOST_CARDS, read_sheet
from app.packs.spreadsheets.writing import template
from app.packs.writing import as_yaml
from app.web.languages import LOCALES, read_languages

LANGUAGES = read_languages(LOCALES)
BASES = {"quest": Base(QUEST, builtin_content(QUEST))}

CLEAN = """Name,Health,Attack,Bar,When activated,When defeated,Quest only
Höhlenhexe,3|4|4,1,"Advance, Special, Retreat","Swap places; then hiss.",Gain 2 progress.,yes
Newt,2,0,,,,
"""
HAG = {
    "name": "Höhlenhexe",
    "tier": 1,
    "health": [3, 4, 4],
    "attack": 1,
    "bar": ["advance", {"do": "by_hand", "text": "Swap places; then hiss."}, "retreat"],
    "triggers": [{"at": "defeated", "effects": [{"do": "gain_progress", "amount": 2}]}],
    "quest_only": True,
}
NEWT = {"name": "Newt", "tier": 1, "health": 2, "attack": 0, "bar": ["advance", "inflict"]}


def read(file):
    return read_sheet(file.encode() if isinstance(file, str) else file, QUEST.sheets, list(LANGUAGES.values()))


def faults(file):
    with pytest.raises(FaultySheet) as refusal:
        read(file)
    return [render(fault.words) for fault in refusal.value.faults]


def separated(separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(csv.reader(io.StringIO(CLEAN)))
    return text.getvalue()


def judged(data):
    return check(BASES, merge_files({"pack.yaml": as_yaml(data).encode()}))


def health(cell):
    return f'Name,Health,Attack\nNewt,"{cell}",1\n'


SAVED = {
    "clean": CLEAN,
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": separated("\t").encode("utf-16"),
    "Windows-1252": separated(";").encode("windows-1252"),
    "sep=": "sep=;\r\n" + separated(";"),
    "letter case": CLEAN.replace("Name,Health", " NAME ,health").replace("Advance", "ADVANCE"),
    "German": CLEAN.replace("Health,Attack,Bar", "Gesundheit,Angriff,Leiste")
    .replace("Advance, Special, Retreat", "Vorstossen Spezial Zurueckziehen")
    .replace("yes", "WAHR"),
    "title and blank rows": "My box; enemies, all of them,,\n,,,\n\n" + CLEAN.replace("Newt", ",,,,,,\n\nNewt"),
    "header again": CLEAN.replace("Newt", CLEAN.splitlines()[0] + "\nNewt"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "formatted numbers": CLEAN.replace("Newt,2,0,,", 'Newt,"2,00",0.0,-,').replace("3|4|4", "'3 / 4 / 4"),
    "decomposed": CLEAN.replace("ö", "o\u0308"),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved_it_reads_the_same(how):
    found = read(SAVED[how])
    assert (found.sheet.section, found.cards, found.left_out) == ("enemies", [HAG, NEWT], [])


@pytest.mark.parametrize("sheet", QUEST.sheets, ids=lambda sheet: sheet.section)
@pytest.mark.parametrize(("code", "separator"), [("en", ","), ("de", ";")])
def test_a_template_is_in_the_readers_language_and_makes_a_sound_pack(sheet, code, separator):
    file = template(sheet, LANGUAGES[code])
    assert file.startswith(f'\ufeff"Name"{separator}"{render(sheet.columns[1].label, LANGUAGES[code])}"'.encode())
    data, changes = with_cards(judged({"name": "Mine"}), read(file))
    by_hand = {listing.id for listing in QUEST.catalogue(judged(data).content) if listing.by_hand}
    assert [(change.effect, change.id in by_hand) for change in changes] == [("added", False), ("added", True)]


def test_no_cell_of_a_template_is_a_formula_and_the_guard_is_not_read_back():
    columns = [Column(key, key, Prose(), "") for key in ("name", "text")]
    sheet = Sheet("cards", "Cards", columns, [{"name": "=1+1", "text": "+1 die;@x"}], lambda row, _: row, "torch")
    file = template(sheet, LANGUAGES["en"])
    assert b'"\'=1+1","\'+1 die;\'@x"' in file
    assert read_sheet(file, [sheet], [LANGUAGES["en"]]).cards == [{"name": "=1+1", "text": "+1 die;@x"}]


def test_gear_and_locations_are_told_by_their_columns():
    gear = read("Name;Kind;Bonus to;Dice;Defence;Ranged;Use once\nBow;weapon;Attack;+1;−1;x;Heal 2. Become Empowered")
    assert gear.cards == [
        {
            "name": "Bow",
            "kind": "weapon",
            "passives": [{"action": "attack", "dice": 1, "defence": -1, "ranged": True}],
            "use": [{"do": "heal", "amount": 2}, {"do": "become"}],
        }
    ]
    place = read("Name,Progress needed,Enemies face up,Lasting rule,Picture\nFen,6,1/2/2,Sink.,Boot Prints").cards
    numbers = {"tier": 1, "explore": 6, "face_up": [1, 2, 2], "face_down": 0}
    assert place == [{"name": "Fen", "icon": "boot-prints", "by_hand": "Sink.", **numbers}]


@pytest.mark.parametrize(
    "text",
    ["Heal 2.", "Gain 1 progress. Unless it rains.", "Gain -1 progress.", "Gain 1/2 progress", "Gain 12 progress"],
)
def test_a_text_that_is_not_plainly_an_effect_stays_by_hand(text):
    (card,) = read(f"Name,Health,Attack,When activated\nNewt,1,1,{text}").cards
    assert card["bar"] == [{"do": "by_hand", "text": text}]


@pytest.mark.parametrize("cell", ["3/4/4", "3|4|4", "3 4 4", "3-4-4", "3, 4, 4", "３／４／４"])
def test_three_numbers_are_for_three_sizes_of_party(cell):
    assert read(health(cell)).cards[0]["health"] == [3, 4, 4]


@pytest.mark.parametrize(
    "cell",
    ["3/4/2004", "03/04/04", "3/4/04", "03.04.2004", "3.4.14", "2004-03-04", "2004-03-04 00:00:00", "4-Mar", "03. Apr",
     "4-Mar-04", "Mar 4, 2004", "38050"],
)  # fmt: skip
def test_three_numbers_that_became_a_date_are_caught(cell):
    (fault,) = faults(health(cell))
    assert fault.startswith(f"Row 2, column B (Health): “{cell}” looks like a date.")


@pytest.mark.parametrize("cell", ["0", "100", "2.5", "2,5", "1.000", "3|4", "3|4|100", "1e1", "three", "9" * 5000])
def test_no_other_number_is_guessed(cell):
    (fault,) = faults(health(cell))
    assert "is not a whole number from 1 to 99" in fault


def test_every_fault_names_its_row_its_column_and_what_was_meant():
    rows = [
        "A title",
        "",
        "Name,Health,Attack,Bar,Picture,Lasting rule,When activated",
        "Newt,,1,Advanse,anvill,,",
        "newt,1,1,,,#NAME?,",
        "Toad,1,1,Special,,,",
        "Frog,1,1,,,Hop, then croak.,",
    ]
    assert faults("\n".join(rows)) == [
        "Row 4, column B (Health): This cell must be filled.",
        "Row 4, column D (Bar): “Advanse” is not allowed here. Use Advance, Retreat, Inflict, Hunt, Daze, Bleed, "
        "Sicken or Special. Did you mean “Advance”?",
        "Row 4, column E (Picture): There is no icon “anvill”. Did you mean “anvil”?",
        "Row 5, column F (Lasting rule): The spreadsheet shows an error here, “#NAME?”. Type the text again, after an "
        "apostrophe (').",
        "Row 5, column A (Name): Row 4 has a card of the same name.",
        "Row 6, column G (When activated): The bar has a special step, so this cell must say what it does.",
        "Row 7: This row has more cells than the headings. If a text holds the separator, put it in quotation marks.",
    ]


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("Name,Helth,Attack\nNewt,1,1", "Row 1, column B (Helth): There is no column “Helth”. Did you mean “Health”?"),
        ("Name,Attack\nNewt,1", "Row 1: “Enemies” needs a column “Health”."),
        ("Name,Health,Attack,Gesundheit\nNewt,1,1,2", "column D (Gesundheit): This is the same as column B (Health)."),
        ("Name,Tier\nNewt,1", "Row 1: These columns could be for “Enemies” or “Locations”."),
        ("Newt,1,1\nToad,2,2", "No row names the columns."),
        ("Name,Health,Attack\n,,\n", "There is no card below the headings."),
        ('Name,Health,Attack\nNewt,1,1\n"Toad,1,1\nFrog,1,1\n', "Row 3: A cell begins with a quotation mark"),
        ("Name,Health,Attack\nNewt,1,1\nTotal,1,1", "Row 3, column A (Name): This looks like a row of sums."),
        (b"", "This file is empty."),
        (b"PK\x03\x04\x14\x00", "This is a workbook, such as .xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "This is a workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"," * (MOST_BYTES + 1), "larger than the limit of 500 kB"),
        ("Name,Health,Attack\n" + "Newt,1,1\n" * (MOST_CARDS + 1), "A file can hold 500 cards."),
        ("Name,Health,Attack" + ",x" * 100 + "\nNewt,1,1", "Row 1: A sheet can have 100 columns."),
        ("Name,Health,Attack\n" + "N" * 200 + ",1,1", "Row 2, column A (Name): That is longer than"),
    ],
    ids=range(16),
)
def test_a_file_that_cannot_be_read_says_why(file, fault):
    (found,) = faults(file)
    assert fault in found


def test_a_column_of_ones_own_is_left_out_and_named():
    found = read("No.,Name,Health,Attack,Box,Unused\n1,Newt,2,0,Base,\n")
    assert (found.cards, [heading.words for heading in found.left_out]) == ([NEWT], ["A (No.)", "E (Box)"])


def test_a_card_replaces_its_namesake_and_gets_an_id_that_is_free():
    id, built_in = next(iter(BASES["quest"].content.enemies.items()))
    mine = {"enemies": {"a": NEWT | {"icon": "anvil"}, "b": NEWT | {"name": "Toad", "icon": "anvil"}}}
    mine["gear"] = {"lamp": {"name": "Lamp", "icon": "torch", "kind": "accessory"}}
    names = ["Newt,2", "TOAD,9", f"{built_in.name['de']},9", "Lamp,1", "Random,1", "竜,1", "鬼,1", "7 Zwerge,1"]
    data, changes = with_cards(judged(mine), read("Name,Health,Attack\n" + ",0\n".join(names) + ",0"))
    assert [(change.id, change.effect) for change in changes] == [
        *[("a", "unchanged"), ("b", "replaced"), (id, "replaced_built_in")],
        *((new, "added") for new in ("lamp_2", "random_2", "enemies", "enemies_2", "enemies_7_zwerge")),
    ]
    after = judged(data).content
    assert (after.enemies["b"].health, after.enemies["b"].icon, after.enemies[id].name) == (9, "anvil", built_in.name)


SCRAPS = [
    b",",
    b";",
    b"\t",
    b'"',
    b"\n",
    b"\r",
    b"\0",
    b"\xff",
    b"\xc3",
    b"|",
    b"-",
    b"99",
    b"'=",
    b"sep=",
    b"{x}",
    b".",
]


def mangled(seed):
    chance = Chance(seed_from(seed))
    file = bytearray(template(chance.pick(QUEST.sheets), chance.pick(list(LANGUAGES.values()))))
    if chance.below(2):
        file = file.replace(b'""', b"")
    for _ in range(1 + chance.below(3)):
        at, source = chance.below(len(file)), chance.below(len(file))
        file[at : at + chance.below(4)] = chance.pick([b"", chance.pick(SCRAPS), file[source : source + 12]])
    return bytes(file)


def fuzz(seeds):
    """How many files were taken. Those must give sound cards, and the others faults that can be read."""
    taken, cards, causes = 0, {}, []
    empty = judged({"name": "Mine"})
    for seed in seeds:
        try:
            found = read(mangled(seed))
        except FaultySheet as refusal:
            causes += refusal.faults
        else:
            taken, section = taken + 1, found.sheet.section
            made = with_cards(empty, found)[0][section]
            cards.setdefault(section, {}).update({f"{id}_{seed}": card for id, card in made.items()})
    assert all(render(fault.words, LANGUAGES["de"]) for fault in causes)
    assert [render(fault.words) for fault in judged(cards).faults] == []
    return taken


def test_mangled_files_are_refused_or_give_sound_cards():
    assert 20 < fuzz(range(200)) < 180
