"""Every page passes axe and fits its screen, and the table is light."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, WIDE, accessibility_faults, overflows_sideways
from tests.support.pages import Party

MOST_FIRST_LOAD_BYTES = 300_000
NAMES = ("Ada", "Bo", "Cleo", "W" * 40)


@pytest.fixture(scope="module")
def crowded(site):
    party = Party(site, *NAMES, scenario="first_bell")
    party.play(20, well=True)
    party.play(until=lambda table: table.open_decisions[0].decision.opens_turn)
    site.call(site.service.talk.chat(party.visit(NAMES[3]), "w" * 200))
    return party


def faults_of(person):
    return accessibility_faults(person.page) + ["wider than the screen"] * overflows_sideways(person.page)


def test_the_pages_around_a_table_pass_axe_on_a_phone(site, person, crowded):
    ada, faults = person(crowded.secrets["Ada"], **PHONE), {}
    ada.expects_failed_requests = True
    lobby = Party(site, "Cleo", start=False)
    own = [crowded.path + each for each in ("/rewind", "/delete", "/replay?at=2")]
    public = ("/", "/tables/new", "/tables/import", "/nowhere", "/rules/quest", "/cards/quest?kind=quest")
    for path in (*public, *own, lobby.invite):
        faults[path] = faults_of(ada.open(path))
    long_lobby = Party(site, "Ada", "Bo", game="skirmish", start=False)
    ada.become(long_lobby.secrets["Ada"])
    faults["long lobby"] = faults_of(ada.open(long_lobby.path))
    faults["knock"] = faults_of(person(**PHONE).open(crowded.invite))
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_the_lobby_the_table_its_dialogs_and_the_result_pass_axe(site, seated, crowded, screen):
    lobby, over = Party(site, *NAMES[2:], start=False), Party(site, "Ada", "Bo", scenario="first_bell")
    over.play()
    faults = {"lobby": faults_of(seated(lobby, "Cleo", **screen)), "result": faults_of(seated(over, "Ada", **screen))}
    me = seated(crowded, crowded.awaited, **screen)
    faults["table"] = faults_of(me)
    openers = ["[data-open=people-dialog]", "[data-open=menu-dialog]", "#board [data-card]:not([data-lit]):visible"]
    for opener in openers if screen is WIDE else ["#drawer-button"]:
        me[opener].first.click()
        faults[opener] = faults_of(me)
        me.page.keyboard.press("Escape")
    assert {place: found for place, found in faults.items() if found} == {}


def test_a_wide_table_needs_no_scrolling_and_a_phone_keeps_the_bar_at_the_bottom(seated, crowded):
    wide, phone = seated(crowded, crowded.awaited), seated(crowded, crowded.awaited, **PHONE)
    assert wide.page.evaluate("document.documentElement.scrollHeight") == 768
    for option in wide[".option"].all():
        expect(option).to_be_in_viewport(ratio=1)
    expect(wide.page.get_by_role("log", name="Log").locator(".line").last).to_be_in_viewport()
    for scrolled in (0, 10_000):
        phone.page.evaluate("top => scrollTo(0, top)", scrolled)
        bar = phone["#bar"].bounding_box()
        assert bar["y"] + bar["height"] == pytest.approx(740, abs=1)


def test_the_first_load_of_a_table_is_light_and_asks_no_other_host(site, person, crowded):
    ada, requests = person(crowded.secrets[crowded.awaited], fresh=True), []
    ada.page.on("request", lambda request: requests.append(request))  # noqa: PLW0108 (Playwright cannot wrap a builtin)
    ada.open(crowded.path).follows().page.evaluate("document.fonts.ready")

    assert [request.url for request in requests if not request.url.startswith(site.url)] == []
    sizes = [request.sizes() for request in requests if request.resource_type != "eventsource"]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"First load: {weight} bytes in {len(sizes)} requests")
    assert 50_000 < weight <= MOST_FIRST_LOAD_BYTES
