"""Cards made in their forms, checked, and played with a friend."""

import re

import pytest
from playwright.sync_api import expect

from app.tables.keys import Browser, new_secret
from tests.support.browsing import PHONE, accessibility_faults, overflows_sideways
from tests.support.server import wait_until

pytestmark = pytest.mark.timeout(420, method="thread")

TRICK = "It draws you a map. Gain 1 progress."
MOST_MOVES = 40


class Author:
    """Somebody at a card's form. Each step waits until the form has caught up."""

    def __init__(self, person):
        self.person, self.page = person, person.page
        self.preview = person["#preview .card:visible"]

    def settled(self):
        expect(self.person["#editor"]).to_have_attribute("data-busy", "false")
        return self

    def control(self, label):
        return self.page.get_by_label(re.compile(rf"^{re.escape(label)}( \(English\))?$")).locator("visible=true").last

    def type(self, label, text):
        self.control(label).fill(text)

    def pick(self, label, choice):
        self.control(label).select_option(label=choice)
        self.settled()

    def press(self, name):
        self.person.button(name).first.click()
        self.settled()

    def begin(self, kind, name):
        self.person.link(kind).click()
        self.settled().page.keyboard.type(name)

    def save(self, name):
        self.person.button("Save").click()
        expect(self.page.get_by_role("status")).to_have_text(f"“{name}” is saved.")


def make_the_cards(ada):
    ada.begin("New hero", "Ida")
    ada.person["summary"].filter(has_text="Swift Blow").click()
    ada.page.get_by_role("spinbutton", name="White dice").fill("4")
    ada.press("Add an effect")
    ada.pick("Before the roll, row 1", "Heal wounds")
    expect(ada.preview).to_contain_text("First: Heal 1.")
    expect(ada.preview.get_by_role("img", name="4 dice")).to_be_visible()
    ada.save("Ida")

    ada.begin("New enemy", "Gremlin")
    ada.type("Health", "40")
    ada.press("Add an effect")
    ada.pick("When activated, row 3", "Anything else: resolve by hand")
    ada.type("What the card says", TRICK)
    expect(ada.preview).to_contain_text(TRICK)
    ada.save("Gremlin")

    ada.begin("New quest", "One Round")
    ada.type("Random standard enemies", "0")
    ada.type("Random elite enemies", "0")
    ada.press("Add an enemy")
    ada.pick("Certain enemies, row 1", "Gremlin")
    ada.press("Remove: If all of these hold, row 2")
    ada.pick("If all of these hold, row 1", "At least so many…")
    ada.pick("Of what", "Rounds played")
    expect(ada.preview).to_contain_text("You win at the end of round 1.")
    ada.save("One Round")


def play_until(site, friends, wanted):
    """Each takes their first option. Gives the friend who is offered the wanted one, or None at the end."""
    table_id = friends[0].page.url.partition("#")[0].rpartition("/")[2]
    for _ in range(MOST_MOVES):
        visits = [site.call(site.service.access.visit(Browser(each.secret), table_id)) for each in friends]
        if visits[0].table.result:
            return None
        friend, visit = next(pair for pair in zip(friends, visits, strict=True) if pair[1].decisions)
        friend.sees_version(visit.table.version)
        options = [option.id for option in visit.decisions[0].decision.options]
        if wanted in options:
            return friend
        friend.choose(options[0])
    raise AssertionError("The quest does not end.")


def test_a_hero_an_enemy_and_a_quest_are_made_in_the_forms_checked_and_played_with_a_friend(site, person):
    ada, bo = person().open("/packs/new"), person()
    ada.page.get_by_label("Name of the pack").fill("Ada's Box")
    ada.button("Make the pack").click()
    ada.link("Edit cards").click()
    make_the_cards(Author(ada))

    ada.link("Check and play").click()
    expect(ada["#verdict"]).to_have_text("Ready to play")
    expect(ada["#by-hand"]).to_contain_text(TRICK)
    ada.button("Let the bots play").click()
    # The server's bots take one pack at a time, and may still be busy with another test's.
    expect(ada["#trial-summary.good"]).to_contain_text("No dead end", timeout=300_000)

    ada.link("Open a table").click()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_text("Play a fixed deal").click()
    ada.page.get_by_label("Seed").fill("1")
    ada.button("Open the table").click()
    bo.join(ada["#invite"].input_value(), "Bo")
    expect(ada["#scenario-one_round"]).to_be_checked()
    ada.pick("ida")
    bo.pick("wren")
    expect(ada["#role-wren"]).to_have_class(re.compile("taken"))
    ada.button("Begin").click()
    expect(bo["#board"]).to_contain_text("Swift Blow")

    paused = play_until(site, [ada, bo], "location:0:0")
    expect(paused["#bar"]).to_contain_text(TRICK)
    for option in ("location:0:0", "progress:1"):
        paused.choose(option)
    assert play_until(site, [ada, bo], wanted=None) is None
    for friend in (ada, bo):
        expect(friend["#result"]).to_contain_text("Victory")
        expect(friend.page.get_by_role("log", name="Log")).to_contain_text(re.compile("Gremlin, by hand: .*1 progress"))


@pytest.fixture
def at_form(site, person):
    secret = new_secret()
    pack = site.call(site.app.state.packs.create(Browser(secret), "Box"))
    return lambda path, **screen: Author(person(secret, **screen).open(f"/packs/{pack.id}/edit/{path}")).settled()


def test_by_keyboard_the_focus_follows_the_rows_and_nothing_typed_is_lost(at_form):
    ada = at_form("enemies/new")
    page, keys, bar = ada.page, ada.page.keyboard, ada.preview.locator("li")
    held = []
    page.route("**/enemies/new", lambda route: route.continue_() if held else held.append(route))
    keys.type("I")
    wait_until(lambda: page.evaluate("true") and held, "a preview")  # Playwright hears of requests only during a call.
    ada.type("Name", "Imp")  # While the reply to the first letter is still on its way.
    ada.type("Tier", "2")
    held[0].continue_()
    expect(ada.preview).to_contain_text("Imp")
    expect(ada.settled().control("Tier")).to_have_value("2")
    page.unroute_all()

    ada.control("Name").focus()
    for key in ("Tab", "Enter"):
        keys.press(key)
    keys.type("imp laugh")
    keys.press("Enter")
    expect(ada.preview.locator("use")).to_have_attribute("href", re.compile("imp-laugh"))
    expect(ada.person.button("Picture")).to_be_focused()

    ada.person.button("Move down: When activated, row 1").press("Enter")
    expect(bar).to_have_text(["Inflict", "Advance"])
    expect(ada.control("When activated, row 2")).to_be_focused()
    ada.person.button("Remove: When activated, row 1").press("Enter")
    expect(bar).to_have_text(["Advance"])
    ada.press("Undo")
    expect(bar).to_have_text(["Inflict", "Advance"])

    ada.person.button("Add a standing change").press("Enter")
    expect(ada.control("During")).to_be_focused()
    keys.press("Tab")
    scrolled = page.evaluate("scrollY")
    keys.type("-2")
    expect(ada.preview).to_contain_text("−2 dice")
    expect(ada.control("Dice ±")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0

    ada.person.expects_failed_requests = True
    page.route("**/enemies/new", lambda route: route.abort())
    ada.type("Attack value", "200")
    ada.person.button("Save").click()
    expect(ada.person["#editor-trouble"]).to_contain_text("The server cannot be reached.")
    page.unroute_all()
    page.reload()
    expect(ada.person["#restored"]).to_be_visible()
    ada.press("Save")
    expect(ada.control("Attack value")).to_be_focused()
    expect(ada.control("Attack value")).to_have_accessible_description("Enter a whole number from 0 to 99.")
    ada.type("Attack value", "2")
    keys.press("Control+Enter")
    expect(page.get_by_role("status").first).to_have_text("“Imp” is saved.")
    expect(ada.settled().control("Name")).to_have_value("")


def test_the_largest_form_with_faults_and_the_pages_around_it_pass_axe_on_a_phone(at_form):
    ada, faults = at_form("quests/new?copy=widows_wake", **PHONE), {}
    ada.person.expects_failed_requests = True
    ada.type("Random elite enemies", "99")
    ada.press("Save")
    ada.page.evaluate("scrollTo(0, document.body.scrollHeight)")  # Where the bar covers no control.
    faults["form"] = accessibility_faults(ada.page) + ["too wide"] * overflows_sideways(ada.page)
    ada.person.button("Preview").click()
    expect(ada.preview).to_be_in_viewport()
    ada.page.keyboard.press("Escape")
    ada.person.button("Save it unfinished").click()
    expect(ada.person[".own-cards"]).to_contain_text("has a fault")
    faults["list"] = accessibility_faults(ada.page) + ["too wide"] * overflows_sideways(ada.page)
    assert faults == {"form": [], "list": []}
