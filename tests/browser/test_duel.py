"""Two people build, sit down and play a duel to its end, one of them on a phone."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from app.games.duel.content.cards import Hero
from tests.games.duel.small_pack import SMALL_PACK, card
from tests.support.browsing import OPTIONS, PHONE, accessibility_faults, crowd, overflows_sideways, pressable
from tests.support.pages import Party
from tests.support.server import serve_in_thread, wait_until

GUARD, SPARK = '#hand [data-lit][data-subject^="hand-guard"]', '#hand [data-lit][data-subject^="hand-spark"]'


@pytest.fixture
def table(browser, database_factory):
    with (
        serve_in_thread(database_factory("sqlite"), contents={"duel": SMALL_PACK}, away_after=3600) as server,
        crowd(browser, server.url, painted=False) as arrive,
    ):
        party = Party(server, "Ada", "Bo", game="duel", scenario="short", seed=1, start=False)
        yield party, arrive(party.secrets["Ada"]), arrive(party.secrets["Bo"], **PHONE)


def tap(party, person, selector):
    """A lit card answers the decision."""
    person.sees_version(version := party.table.version)
    pressable(person[OPTIONS].first)
    person[selector].first.click()
    person.sees_a_move_after(version)


def is_clear_of_the_bar(person, selector):
    card = person[selector].first.bounding_box()
    return card["y"] + card["height"] <= person[".dock"].bounding_box()["y"] + 1


def choose(party, person, option):
    person.sees_version(party.table.version)
    person.choose(option)


def pass_until(party, condition):
    while not condition(party.table.view(frozenset()).table):
        party.answer(party.awaited, "pass")


def build_a_deck(ada):
    ada.link("Build your own").click()
    ada.page.get_by_role("button", name="The Yard").click()
    expect(ada["#standing"]).to_have_text(re.compile(r"32/30 Cards\s+Legal"))
    hammer = ada['.pick[data-id="hammer"]']
    expect(hammer).to_be_hidden()
    ada['.pick[data-id="anna"] .pick-face'].click()
    ada["#query"].fill("FLUT")
    expect(ada[".pick:visible"]).to_have_count(1)
    hammer.locator("input").fill("5")
    expect(ada[".flaws"]).to_have_text(re.compile("Tide Hammer at most 4 times, not 5"))
    expect(ada["#bring"]).to_be_disabled()
    assert accessibility_faults(ada.page) == []
    ada["#as-text summary"].click()
    ada["#fewer-hammer"].press("Enter")
    expect(ada["#standing"]).to_have_text(re.compile(r"36/30 Cards\s+Legal"))
    expect(ada["#fewer-hammer"]).to_be_focused()
    expect(ada["#as-text[open] textarea"]).to_have_value(re.compile("4 Tide Hammer"))
    ada["[name=name]"].fill("Hammers")
    ada["#bring"].click()
    expect(ada['.list-tiles [aria-pressed="true"]']).to_contain_text("Hammers")


def test_a_duel_from_the_builder_to_the_result_with_a_response_and_a_protector(table):
    party, ada, bo = table
    build_a_deck(ada.open(party.path))
    bo.open(party.path).follows().page.get_by_role("button", name="The Yard").click()
    expect(ada[".list-seats"].get_by_text("Has chosen")).to_have_count(2)
    assert bo.page.evaluate("scrollTo(0, document.documentElement.scrollHeight), scrollY") > 0
    ada["#start"].click()
    expect(bo["#half-0 .sitter"]).to_be_in_viewport(ratio=1)
    assert bo.page.evaluate("scrollY") == 0, "The game opens as far down as the lobby was scrolled."
    expect(ada["#half-0 .hero"]).to_contain_text("Anna")
    assert party.table.setup.lists[0]["hammer"] == 4
    party.answer(party.awaited, "first" if party.awaited == "Bo" else "second")
    for name in party.names:
        party.answer(name, "keep")

    # Bo plays a guard, and Ada answers with a spark at his hero.
    bo.sees_version(party.table.version)
    wait_until(lambda: is_clear_of_the_bar(bo, GUARD), "his hand to show above the bar")
    expect(bo[".at-hand"]).to_be_visible()
    expect(bo[".at-hand"]).to_have_text(bo["#half-1 .coins p"].text_content())
    tap(party, bo, GUARD)
    tap(party, ada, SPARK)
    tap(party, ada, "#card-1[data-lit]")
    expect(bo[".link-head"]).to_have_text([re.compile(r"Spark\s+Ada"), re.compile(r"Guard\s+Bo")])
    expect(bo[".link-aim"]).to_have_text("Target Bert")
    wait_until(lambda: is_clear_of_the_bar(bo, SPARK), "his response to show above the bar")
    answer = bo[SPARK].first.bounding_box()
    assert 0 <= answer["x"] <= PHONE["viewport"]["width"] - answer["width"] + 1
    expect(bo["#card-1 .aimed"]).to_have_attribute("aria-label", "Target of link 2")
    for person, mine, theirs in (ada, "#half-0", "#half-1"), (bo, "#half-1", "#half-0"):
        assert person[mine].bounding_box()["y"] > person[theirs].bounding_box()["y"]
        assert not overflows_sideways(person.page)
        assert accessibility_faults(person.page) == []
    assert ada["#main"].evaluate("main => main.scrollHeight <= main.clientHeight")
    choose(party, bo, "pass")
    pass_until(party, lambda table: table.active == 0 and table.phase == "action")
    expect(ada["#card-1 .health"]).to_have_attribute("aria-label", "24 of 25 health")

    # Ada attacks his hero, and his guard steps in. She has set a stop, to see it before the damage.
    tap(party, ada, GUARD)
    pass_until(party, lambda table: not table.chain)
    ada["#stop-my_defend"].click()
    expect(ada["#stop-my_defend"]).to_have_attribute("aria-pressed", "true")
    tap(party, ada, "#half-0 .ally[data-lit]")
    tap(party, ada, "#card-1[data-lit]")
    pass_until(party, lambda table: table.combat and table.combat.step == "protect")
    tap(party, bo, "#half-1 .ally[data-lit]")
    expect(ada["#half-1 .ally .ribbons"]).to_contain_text("Protects")
    expect(ada["#hand [aria-current]"]).to_contain_text("Defend")
    choose(party, ada, "pass")
    pass_until(party, lambda table: not table.combat)
    expect(ada["#half-1 .ally.exhausted .wounds"]).to_have_text("−13")
    expect(bo["#card-1 .health"]).to_have_text("24")

    # From here on he lets her through.
    while not party.table.result:
        name = party.awaited
        offered = [option.id for option in party.visit(name).decisions[0].decision.options]
        attacks = [id for id in offered if id.startswith("attack:") and id != "attack:0"] + ["1"]
        wanted = [*(attacks if name == "Ada" else ["none"]), "pass", offered[0]]
        party.answer(name, next(id for id in wanted if id in offered))
    for person in ada, bo:
        expect(person["#result"]).to_contain_text("Anna (Ada) wins")
        expect(person["#result"]).to_contain_text("Bert (Bo) has been destroyed.")


def test_a_phone_says_what_a_power_does_where_no_details_button_would(browser, database_factory):
    hero = msgspec.convert(card("Anna", health=25, powers=[{"cost": 0, "effects": [{"do": "draw"}]}]), Hero)
    pack = msgspec.structs.replace(SMALL_PACK, heroes=dict.fromkeys(SMALL_PACK.heroes, hero))
    with (
        serve_in_thread(database_factory("sqlite"), contents={"duel": pack}, away_after=3600) as server,
        crowd(browser, server.url, painted=False) as arrive,
    ):
        party = Party(server, "Ada", "Bo", game="duel", scenario="short", seed=1)
        while not party.table.view(frozenset()).table.turn:
            party.answer(party.awaited, party.visit(party.awaited).decisions[0].decision.options[0].id)
        phone = arrive(party.secrets[party.awaited], **PHONE).open(party.path)
        expect(phone['.option[value^="use:"]'].get_by_text("Draw a card")).to_be_visible()
        expect(phone["#wordy"]).to_have_count(0)
