"""Campaigns in a real browser: online over a restart, on a phone beside the cardboard, and both in turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.hosting.servers import ForkedServer
from tests.support.browsing import OPTIONS, PHONE, accessibility_faults, crowd, overflows_sideways
from tests.support.server import wait_until

pytestmark = pytest.mark.timeout(400)  # Each visits some twenty pages, which a busy machine makes slow.

A_TABLE = re.compile(r"/tables/\w+$")


def field(person, name):
    return person[f'[name="{name}"]']


def pick(person, name, value):
    person[f'[name="{name}"][value="{value}"]'].check()


def assert_well_made(person):
    assert accessibility_faults(person.page) == []
    assert not overflows_sideways(person.page)


def track(person, *heroes):
    """Gives the campaign's address."""
    person.expects_failed_requests = True  # A warning is a 409.
    person.open("/").page.get_by_role("link", name="Track a campaign").click()
    field(person, "title").fill("Thursday nights")
    field(person, "name").fill("Ada")
    for number, hero in enumerate(heroes):
        field(person, f"heroes.{number}.name").fill(hero)
    person["#save"].click()
    expect(person["#banner"]).to_contain_text("Thursday nights")
    return person.page.url


def begin_quest(person, name, outcome):
    person["#record-quest"].click()
    field(person, "name").fill(name)
    pick(person, "outcome", outcome)


def find_gear(person, hero, name, kind):
    person.button("Gear found").click()
    row = person[".change"].last
    row.get_by_label("Hero").select_option(hero)
    row.get_by_label("Gear", exact=True).fill(name)
    row.get_by_label("Kind").select_option(kind)


def train_and_fight(person, action, heroes=2):
    for hero in range(heroes):
        pick(person, f"errands.{hero}.actions.0.what", "trainer")
        pick(person, f"errands.{hero}.actions.0.action", action)
        pick(person, f"errands.{hero}.actions.1.what", "arena")


def give_up(person):
    person.follows().button("Menu").click()
    person["#give-up-fold summary"].click()
    person.button("Give up").click()


def shop(people, until):
    """Each takes their first option. The click is the page's own, since another's move may take the option away."""

    def is_done():
        for person in people:
            person[OPTIONS].evaluate_all("options => options[0]?.click()")
        return until()

    wait_until(is_done, "the supply phase to end")


def test_two_players_go_from_the_end_of_a_quest_through_the_supply_phase_and_a_restart(browser, new_database):
    with (
        ForkedServer(new_database("sqlite"), away_after=3600) as server,
        crowd(browser, server.url, painted=False) as arrive,
    ):
        ada, bo = arrive(), arrive(**PHONE)
        ada.expects_failed_requests = bo.expects_failed_requests = True
        ada.open("/tables/new?seed=1").page.get_by_label("Your name").fill("Ada")
        ada.button("Start a campaign online").click()
        campaign = ada.follows().page.url
        bo.open(ada["#invite"].input_value()).page.get_by_label("Your name").fill("Bo")
        bo.button("Join the campaign").click()
        ada.pick("brunna")
        bo.follows().pick("wren")
        assert_well_made(bo)
        ada["#continue"].click()
        for person in (ada, bo):
            expect(person.page).to_have_url(A_TABLE)
        give_up(ada)
        bo.button("Agree").click()

        ada.button("Continue: Supply phase").click()
        bo.link("Join the others: Supply phase").click()
        for person in (ada, bo):
            expect(person.page).to_have_title(re.compile("Supply phase"))
            person.follows()
        shop([ada, bo], until=lambda: ada.version > 1)
        server.kill()
        bo.follows("offline")
        server.start()
        for person in (ada, bo):
            person.follows()
        shop([ada, bo], until=bo["#continue"].count)

        ada.open(campaign).follows()
        expect(ada[".annal-lost .feats"]).to_contain_text("Wren")
        expect(ada[".companion:has(.mastered)"]).to_have_count(2)
        assert_well_made(ada)
        bo["#continue"].click()
        expect(ada.page).to_have_url(A_TABLE)
        expect(bo.page).to_have_url(ada.page.url)
        expect(ada["#bar-body"]).to_have_attribute("data-seats", "0")
        expect(bo["#bar-body"]).to_have_attribute("data-seats", "1")
        expect(bo.page).not_to_have_title(re.compile("Supply phase"))


def test_a_phone_logs_five_quests_corrects_an_early_one_and_prints_the_sheet(person):
    ada = person(**PHONE)
    campaign = track(ada, "Grimwald", "Zoë")
    for number, action in enumerate(("attack", "explore", "rest", "aid"), 1):
        begin_quest(ada, f"Chapter {number}", "won")
        if number == 1:
            find_gear(ada, "Zoë", "Rusty Aex", "weapon")
            field(ada, "notes").fill("Four criticals in a row. " * 20)
        ada["#save"].click()
        train_and_fight(ada, action)
        if number == 2:
            pick(ada, "errands.1.actions.0.what", "arena")
            ada["#save"].click()
            expect(ada["#verdict"]).to_contain_text("Zoë takes the same supply action twice.")
            assert_well_made(ada)
            ada.button("Record it anyway").click()
        else:
            ada["#save"].click()
    begin_quest(ada, "Chapter 5", "won")
    field(ada, "final").check()
    ada["#save"].click()
    expect(ada["#next"]).to_contain_text("The campaign is won")

    ada.link("Correct entry 2").click()
    pick(ada, "outcome", "lost")
    field(ada, "changes.0.name").fill("Rusty Axe")
    ada["#save"].click()
    expect(ada["#banner"]).to_contain_text("4 won, 1 lost")
    expect(ada["#entry-2"]).to_contain_text("Changed by Ada")
    expect(ada["#companion-2"]).to_contain_text(re.compile(r"1/6.*Rusty Axe", re.DOTALL))
    assert_well_made(ada)

    ada.link("Print the sheet").click()
    expect(ada.page).to_have_url(f"{campaign}/print")
    expect(ada[".paper-quests li"]).to_have_count(5)
    expect(ada[".paper"]).to_contain_text("Rusty Axe (Weapon)")
    assert_well_made(ada)
    assert len(re.findall(rb"/Type\s*/Page\b", ada.page.pdf(format="Letter"))) == 1


def test_a_cardboard_quest_is_followed_by_an_online_one_and_then_by_cardboard_again(person):
    ada = person()
    campaign = track(ada, "Grimwald", "Wren")
    begin_quest(ada, "The Sunken Gate", "won")
    find_gear(ada, "Grimwald", "Grandmother's Ladle", "weapon")
    ada["#save"].click()
    train_and_fight(ada, "attack")
    ada["#save"].click()

    ada["#go-online"].click()
    expect(ada["#unknown label"]).to_contain_text(["Grimwald", "Grandmother's Ladle", "The Sunken Gate"])
    assert_well_made(ada)
    ada.page.get_by_label("Grimwald").select_option("odo")
    ada.page.get_by_label("The Sunken Gate").select_option("first_bell")
    ada.button("Open the table").click()
    expect(ada["#board"]).to_contain_text("Odo")
    give_up(ada)
    ada["#bar"].get_by_role("link", name="The campaign").click()

    expect(ada.page).to_have_url(campaign)
    expect(ada["#entry-4 .feats"]).to_contain_text("Grimwald")
    expect(ada["#companion-1"]).to_contain_text("Grandmother's Ladle")
    ada["#record-supply"].click()
    train_and_fight(ada, "rest")
    ada["#save"].click()
    begin_quest(ada, "Under the Mill", "won")
    ada["#save"].click()
    ada.link("Later").click()
    expect(ada[".stop-state"]).to_contain_text(["Won", "Lost", "Won", "Next"])


def test_two_people_edit_at_once_and_neither_loses_a_word(person):
    ada, bo = person(**PHONE), person()
    campaign = track(ada, "Grimwald")
    bo.expects_failed_requests = True
    bo.open(ada["#invite"].input_value()).page.get_by_label("Your name").fill("Bo")
    bo.button("Join the campaign").click()
    expect(bo["#people"]).to_contain_text("Bo")
    ada.link("A change or a note").click()
    field(ada, "notes").fill("First draft")
    ada["#save"].click()
    expect(bo["#entry-2"]).to_contain_text("First draft")

    for writer, text in ((ada, "Ada's version"), (bo, "Bo's version")):
        writer.link("Correct entry 2").click()
        field(writer, "notes").fill(text)
    bo["#save"].click()
    expect(ada["#meanwhile"]).to_contain_text("Bo's version")
    ada["#save"].click()
    expect(ada["#verdict"]).to_contain_text("Bo has changed this entry meanwhile")
    expect(bo["#entry-2 .annal-body > .jotting"]).to_have_text("Bo's version")

    ada.page.route(f"{campaign}/entries/2", lambda route: route.abort(), times=1)
    ada.button("Replace theirs with mine").click()
    expect(ada["#verdict"]).to_contain_text("That did not get through.")
    expect(field(ada, "notes")).to_have_value("Ada's version")
    ada.button("Replace theirs with mine").click()
    expect(bo["#entry-2 .annal-body > .jotting"]).to_have_text("Ada's version")
    bo.button("Strike entry 2").click()
    expect(ada["#entry-2"]).to_contain_text("Struck by Bo")


def test_todays_sheet_is_typed_in_on_one_screen_and_a_missing_kind_is_pointed_out(person):
    ada = person(**PHONE).open("/campaigns/new")
    ada.expects_failed_requests = True
    field(ada, "title").fill("Half way")
    field(ada, "name").fill("Ada")
    ada.button("Another hero").click()
    hero = ada["[data-rows=heroes] > fieldset"].last
    hero.get_by_label("Hero", exact=True).fill("Elm")
    hero.get_by_text("Gear and training so far").click()
    hero.get_by_label("Capacity").fill("2")
    for name in ("Ladle", ada["#known-gear option"].first.get_attribute("value")):
        hero.get_by_role("button", name="Gear").click()
        hero.get_by_label("Gear", exact=True).last.fill(name)
    expect(hero.get_by_label("Kind").last).not_to_have_value("")
    ada.page.get_by_text("Already half way?").click()
    ada.button("A quest that you have played").click()
    ada.page.get_by_label("Quest", exact=True).fill("The Gate")
    ada.page.get_by_label("Outcome").select_option("won")
    ada.page.get_by_label("Quest", exact=True).press("Enter")
    expect(hero.get_by_label("Kind").first).to_have_attribute("aria-invalid", "true")
    assert_well_made(ada)
    hero.get_by_label("Kind").first.select_option("accessory")
    ada["#save"].click()
    expect(ada[".companion"]).to_contain_text(["Ladle"])
    expect(ada["#banner"]).to_contain_text("1 won, 0 lost")
