"""How the quest's board lies on real screens. Staged positions are put into a real table's frame."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from app.kernel.words import render
from tests.games.quest.drawing import CORE, GERMAN, crowded, draw, in_town, moves
from tests.support.browsing import PHONE, accessibility_faults, overflows_sideways
from tests.support.pages import Party

STAGE = """async ([html, mine]) => {
    document.getElementById("board").innerHTML = html;
    document.querySelector(`[data-seat="${mine}"]`).toggleAttribute("data-mine");
    await Promise.all([...document.fonts].map((font) => font.load()));
}"""

# A part of a card is in sight whole or not at all, and no word of it is split over two lines.
MUTILATED = """() => [...document.querySelectorAll("#board .face > :not(.art)")].filter((part) => {
    const face = part.parentElement;
    if (part.offsetWidth <= 1 || part.offsetLeft >= face.clientWidth) return false;
    if (part.offsetTop < -1 || part.offsetTop + part.offsetHeight > face.clientHeight + 1) return true;
    if (part.scrollWidth > part.clientWidth + 1) return true;
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), word = new Range();
    while (texts.nextNode()) {
        for (const found of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            word.setStart(texts.currentNode, found.index);
            word.setEnd(texts.currentNode, found.index + found[0].length);
            if (word.getClientRects().length > 1) return true;
        }
    }
}).map((part) => part.textContent)"""

OUT_OF_SIGHT = """(parts) => parts
    .filter((part) => part.offsetWidth <= 1 || part.offsetLeft >= part.parentElement.clientWidth)
    .map((part) => part.parentElement.textContent)"""

FONT_SIZES = "parts => parts.map((part) => parseFloat(getComputedStyle(part).fontSize))"

OVERFLOW = "felt => [felt.scrollWidth - felt.clientWidth, felt.scrollHeight - felt.clientHeight]"

STRAYS = """(cards) => {
    const felt = document.getElementById("main").getBoundingClientRect();
    return cards.filter((card) => {
        const box = card.getBoundingClientRect();
        return !box.width || box.left < felt.left || box.right > felt.right || box.bottom > felt.bottom;
    }).map((card) => card.id);
}"""


@pytest.fixture(scope="module")
def party(site):
    return Party(site, "Ada", "Bo", scenario="first_bell")


@pytest.fixture
def onlooker(party):
    """Their decision bar has the usual height, whatever the cards say."""
    return next(name for name in party.names if name != party.awaited)


@pytest.fixture
def still(party, onlooker, person):
    """Opens the table without its scripts, so that no update replaces a staged board."""

    def arrive(**options):
        one = person(party.secrets[onlooker], fresh=True, **options)
        one.page.route("**/scripts/*.js", lambda route: route.fulfill(content_type="text/javascript"))
        return one.open(party.path)

    return arrive


def stage(person, view, mine=0):
    person.page.evaluate(STAGE, [draw(view, language=GERMAN), mine])


def test_a_crowded_table_fits_a_laptop_and_stays_legible(still):
    person = still()
    for size in (2, 3, 4):
        stage(person, crowded(size))
        assert person["#main"].evaluate(OVERFLOW) == [0, 0]
        assert person["#board .card:not(.tray *)"].evaluate_all(STRAYS) == []
        assert person["#board .enemy .face > :is(.name, ol)"].evaluate_all(OUT_OF_SIGHT) == []
        assert person["#board .hero .face > .text"].evaluate_all(OUT_OF_SIGHT) == []
        assert person.page.evaluate(MUTILATED) == []
    assert person["#board .foes .enemy"].count() == 12
    assert min(person["#board :is(.action i, .stamp, .intent, .flag)"].evaluate_all(FONT_SIZES)) > 9.5
    assert accessibility_faults(person.page) == []


def test_on_a_phone_your_hero_comes_first_and_the_others_unfold(still):
    person = still(**PHONE)
    stage(person, crowded(), mine=2)
    tops = [person[place].bounding_box()["y"] for place in ("#seat-2 .foes", "#seat-2 .mat", "#shadows", "#seat-0")]
    assert tops == sorted(tops)
    assert person["#seat-1"].bounding_box()["height"] < 64
    expect(person["#seat-1 .enemy:visible"]).to_have_count(0)

    person["#seat-1 summary"].tap()
    expect(person["#seat-1 .enemy:visible"]).to_have_count(3)
    person["#seat-3 .enemy"].first.evaluate("card => card.toggleAttribute('data-lit')")
    expect(person["#seat-3 [data-lit]"]).to_be_visible()
    assert not overflows_sideways(person.page)
    assert person.page.evaluate(MUTILATED) == []

    town = in_town(6)
    list(islice(moves(town), 8))
    stage(person, town.view(frozenset()))
    assert not overflows_sideways(person.page)
    assert person.page.evaluate(MUTILATED) == []


def test_an_enlarged_card_has_its_text_its_flavour_both_names_and_its_rules(party, onlooker, seated):
    person, place = seated(party, onlooker), party.visit().view.table.location
    person["#board .location"].press("Enter")
    card = CORE.locations[place]
    expect(person["#zoom-card .name"]).to_have_text(render(card.name))
    expect(person["#zoom-notes"]).to_contain_text(card.name["de"])
    expect(person["#zoom-notes"]).to_contain_text(render(card.flavour))
    expect(person["#zoom-notes a[href$='/rules/quest#Q41']"]).to_be_visible()
    person.page.keyboard.press("Escape")

    person["#board .quest"].click()
    sheet = CORE.quests["first_bell"]
    expect(person["#zoom-notes"]).to_contain_text(render(sheet.story))
    expect(person["#zoom-notes .omen"]).to_have_count(len(sheet.peril.effects))
    expect(person["#zoom-card .text p"].last).to_be_visible()
