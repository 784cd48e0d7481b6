"""What people who do not know YAML get wrong in the guide's example, and what they are told."""

import pytest

from app.packs.faults import FaultyPack
from tests.support.packs import EXAMPLE, edited, faults_of, judged

WHEEL = '"The wheel turns: there is no water."'


def told(text, file="mill.yaml"):
    try:
        return faults_of(judged(text, file))
    except FaultyPack as faulty:
        return str(faulty).splitlines()


@pytest.mark.parametrize(
    ("right", "wrong", "line", "advice"),
    [
        ("    rank: nemesis", "   rank: nemesis", 8, "This line does not line up."),
        ("attack: 3", "attack:3", 10, "Put a space after the colon: “attack: 3”."),
        ("name: Boat Hook", "name:Boat Hook", 47, "Put a space after the colon: “name: Boat Hook”."),
        ("amount: 1}", "amount:1}", 42, "Put a space after the colon: “amount: 1”."),
        ("attack: 3", "attack 3", 10, "needs a name, a colon and a space"),
        ("[16, 20, 24]", "[16, 20, 24", 9, "needs a “]”"),
        ("name: Boat Hook", 'name: "Boat Hook', 46, "never closed"),
        ("name: Boat Hook", 'name: "Boat" Hook', 46, "its quotes enclose the whole text"),
        ("name: Boat Hook", "name: Boat Hook #2", 46, "“#2” would be dropped as a comment. Put the whole text in"),
        ("name: Boat Hook", "name: hook #2 of 3 ", 46, "“#2 of 3” would be dropped"),
        ("name: Boat Hook", "name:\n      en: Höök 🔥\n      de: haken #2", 48, "“#2” would be dropped"),
        ("name: Boat Hook", "name: {en: Hook #2, de: Haken}", 46, "would be dropped"),
        (WHEEL, "Open door\n      number #13", 31, "“#13 "),
        (WHEEL, f"„{WHEEL[1:-1]}“", 30, "needs straight quotes"),
        ("heal, hero: each, amount: 1", "by_hand, text: Swap, then draw", 42, "comma ends the text before “then draw”"),
        ("- at: attacks\n        effects", "at: attacks\n      effects", 12, "Start each entry with a dash"),
        ("[16, 20, 24]", "16/20/24", 9, "Did you mean “[16, 20, 24]”?"),
        ("[advance, inflict]", "advance, inflict", 11, "Did you mean “[advance, inflict]”?"),
        ("dry_loft:", "Dürre Diele:", 38, "start with a letter. Did you mean “durre_diele”?"),
        ("  sluice_eel:\n", "sluice_eel:\n", 16, "“sluice_eel” looks like a card."),
    ],
)
def test_a_slip_is_named_with_its_cure(right, wrong, line, advice):
    first = told(edited(EXAMPLE, right, wrong))[0]
    assert first.startswith(f"mill.yaml:{line}: ")
    assert advice in first


@pytest.mark.parametrize(
    ("plain", "remarked"),
    [
        ("name: Boat Hook", "name: Boat Hook # 2 in the box"),
        ("name: Boat Hook", "name: Boat Hook  #2 in the box"),
        ("name: Boat Hook", "name: Boat Hook #rename"),
        ("name: Boat Hook", 'name: "Boat Hook" #2 in the box'),
        ("attack: 3", "attack: 3 #2 was too weak"),
        ("rank: nemesis", "rank: nemesis #1 of them"),
    ],
)
def test_a_real_comment_stays_one(plain, remarked):
    verdict = judged(edited(EXAMPLE, plain, remarked), "mill.yaml")
    assert (faults_of(verdict), verdict.data) == ([], judged(EXAMPLE, "mill.yaml").data)


@pytest.mark.parametrize(
    ("file", "text", "advice"),
    [
        ("mill.yaml", "{\\rtf1\\ansi name: Mill}", "Save it again as plain text."),
        ("Gegner.CSV", "Name;Stufe\nOrk;1", "This is a spreadsheet, not a pack."),
        ("bells.json", '{"torchtable": "campaign", "format": 1}', "Import it on the home page."),
    ],
)
def test_another_kind_of_file_is_recognised(file, text, advice):
    (fault,) = told(text, file)
    assert advice in fault
