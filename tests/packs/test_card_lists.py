"""Plain lists of cards, on a few cards with awkward names."""

from gettext import NullTranslations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.kernel.errors import Refusal
from app.kernel.lists import Listable
from app.kernel.words import ENGLISH, Language, render
from app.packs.card_lists import Notation, mended

HEROES, ALLIES = {"en": "Heroes", "de": "Helden"}, {"en": "Allies", "de": "Verbündete"}
CARDS = [
    Listable("mara", {"en": "Mara, the Bold", "de": "Mara die Kühne"}, HEROES, 1),
    Listable("crab", {"en": "Shore Crab", "de": "Strandkrabbe"}, ALLIES, 4),
    Listable("eel", {"en": "Widow's Eel", "de": "Großer Aal"}, ALLIES, 4),
    Listable("unit", "Unit 7", ALLIES, 4),
    Listable("winds", "4 Winds", ALLIES, 4),
    Listable("xebec", "Xebec", ALLIES, 4),
    Listable("twin_a", "Twin", ALLIES, 4),
    Listable("twin_b", "Twin", ALLIES, 4),
    Listable("tagged", "Buoy #2", ALLIES, 4),
]
RULES = SimpleNamespace(listables={card.id: card for card in CARDS})
GERMAN = Language("de", NullTranslations())
NOTATION = Notation(RULES, [ENGLISH, GERMAN])


def misses_in(text):
    return [(miss.line, render(miss.cause), miss.suggestion) for miss in NOTATION.read(text).misses]


@pytest.mark.parametrize(
    "line",
    [
        *("3 Shore Crab", "3x shore crab", "3X SHORE  CRAB", "3 x Shore Crab", "3× Shore Crab", "3xShore Crab"),
        *("Shore Crab x3", "Shore Crab 3", "Shore Crab (3)", "Shore Crab: 3", "Shore Crab - 3", "x3 Shore Crab"),
        *("3,Shore Crab", '"3";"Shore Crab";', "Shore Crab\t3", "3.0,Shore Crab", "| 3 | Shore Crab |"),
        *("- 3 Shore Crab", "**3 Shore Crab**", "1. 3x Shore Crab", "3\xa0Shore\u200b Crab", "３ Shore Crab"),
        *("3 Strandkrabbe", "3 crab", "3 Shore Crab # good", "3 Shore Crab // 4 Xebec", "Allies: 3 Shore Crab"),
        *("Shore Crab\n2 shore crab", "3 Shore Crab\n0 Xebec"),
    ],
)
def test_a_count_and_a_name_are_read_however_they_are_written(line):
    reading = NOTATION.read(line)
    assert (reading.cards, reading.misses) == ({"crab": 3}, [])


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("Hero: mara the bold", {"mara": 1}),
        ("Held: Mara die Kuehne", {"mara": 1}),
        ("2 Widow’s Eel\n1 GROSSER AAL", {"eel": 3}),
        ("Unit 7", {"unit": 1}),
        ("2 Unit 7\nUnit 7 x2", {"unit": 4}),
        ("4 Winds", {"winds": 1}),
        ("2 4 Winds", {"winds": 2}),
        ("2 Xebec\n1xXebec", {"xebec": 3}),
    ],
)
def test_names_with_punctuation_accents_and_digits(line, cards):
    assert NOTATION.read(line).cards == cards


@pytest.mark.parametrize(
    "heading",
    [
        "Allies",
        "ALLY",
        "Verbündete (24)",
        "24 Allies",
        "[Main]",
        "== Fish ==",
        "Fish:",
        "Total: 60",
        "Count;Name",
        "--",
    ],
)
def test_headings_and_blank_lines_are_passed_over(heading):
    reading = NOTATION.read(f"1 Xebec\n\n{heading}\n  \n2 Shore Crab")
    assert (reading.cards, reading.misses) == ({"xebec": 1, "crab": 2}, [])


@pytest.mark.parametrize("first", ["# Low water", "// Low water", "Name: Low water", "Low water", "Low water;;"])
def test_the_first_line_may_name_the_list(first):
    assert NOTATION.read(f"\n{first}\n1 Xebec").name == "Low water"


def test_an_unknown_card_gets_its_line_and_a_suggestion_that_mends_it():
    text = "Shore Crub\n\nStrandkrabe x2\n3 Mara die\n4 Cart\n**2 Zzyzx**\n1 Xebec"
    assert misses_in(text) == [
        (1, "There is no card “Shore Crub”.", "1 Shore Crab"),
        (3, "There is no card “Strandkrabe”.", "2 Strandkrabbe"),
        (4, "There is no card “Mara die”.", "3 Mara die Kühne"),
        (5, "There is no card “Cart”.", None),
        (6, "There is no card “Zzyzx”.", None),
    ]
    again = NOTATION.read(mended(text, NOTATION.read(text).misses))
    assert (again.cards, [miss.line for miss in again.misses]) == ({"crab": 3, "mara": 3, "xebec": 1}, [5, 6])


def test_a_spreadsheets_error_is_no_comment_and_a_further_column_is_not_guessed_away():
    assert [(line, meant) for line, _, meant in misses_in("1,Xebec\n#DIV/0!,Shore Crab\n2,Xebec,foil")] == [
        (2, "1 Shore Crab"),
        (3, "2 Xebec"),
    ]


def test_what_would_be_a_guess_is_shown_instead():
    assert [line for line, _, _ in misses_in("1 Xebec\n2. Shore Crab\n7\nSideboard (2)\n2 Twin")] == [2, 3, 5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("501 Xebec", "up to 500 cards"),
        ("1 Xebec\n" * 1001, "up to 1000 lines"),
        ("#" * 50_001, "50000 characters"),
        ("1 Xebec\n" + "a" * 301, "Line 2: A line has up to 300"),
    ],
    ids=["cards", "lines", "characters", "line"],
)
def test_limits_are_refused_by_name(text, cause):
    with pytest.raises(Refusal, match=cause):
        NOTATION.read(text)


def test_a_list_is_written_under_its_headings():
    written = Notation(RULES, [GERMAN, ENGLISH]).write("Ebbe", {"eel": 2, "mara": 1, "crab": 4})
    assert written == "# Ebbe\n\nHelden (1)\n1 Mara die Kühne\n\nVerbündete (6)\n4 Strandkrabbe\n2 Großer Aal\n"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.sampled_from(sorted(RULES.listables)), st.integers(1, 40)), st.booleans())
def test_what_is_written_in_one_language_reads_the_same_in_the_other(cards, german):
    writer = Notation(RULES, [GERMAN, ENGLISH]) if german else NOTATION
    reading = NOTATION.read(writer.write("4 Xebec", cards))
    assert (reading.name, reading.cards, reading.misses) == ("4 Xebec", cards, [])
