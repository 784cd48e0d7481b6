"""Invites, spectators, personal links, knocking, and the addresses that friends use."""

import re

from playwright.sync_api import expect

from tests.support.browsing import OPTIONS, crowd
from tests.support.chromium import INSECURE_HOST
from tests.support.pages import Party
from tests.support.server import serve_in_thread

TOY = {"game": "toy-together", "scenario": "long"}


def test_a_lobby_on_localhost_says_that_friends_cannot_reach_it(person):
    ada = person()
    ada.host("Ada")
    expect(ada["#links > [data-reach]"]).to_contain_text("Friends cannot reach this table yet")
    expect(ada["#links > [data-reach]"]).to_contain_text("--host 0.0.0.0")
    expect(ada[".qr"]).to_have_count(0)


def test_on_a_plain_http_address_the_link_is_copied_and_notices_say_that_they_are_missing(site, person):
    ada = person(url=f"http://{INSECURE_HOST}:{site.port}")
    invite = ada.host("Ada", game="toy-together")
    assert ada.page.evaluate("navigator.clipboard") is None
    ada['[data-copy="invite"]'].click()
    expect(ada["#invite-copied"]).to_have_text("Copied.")
    ada.page.get_by_label("Message", exact=True).press("ControlOrMeta+v")
    expect(ada.page.get_by_label("Message", exact=True)).to_have_value(invite)

    ada.pick("red")
    expect(ada.button("Begin")).to_be_disabled()
    ada.button("Bot: let it play Blue").click()
    ada.button("Begin").click()
    ada.button("Menu").click()
    expect(ada["#notify"]).to_be_disabled()
    expect(ada["#notify-hint"]).to_contain_text("no notices at this address")


def test_under_a_sub_path_nothing_is_asked_for_outside_it(browser, new_database):
    base = "http://example.test/play"
    with serve_in_thread(new_database("sqlite"), base_url=base) as server:
        with crowd(browser, f"{server.url}/play") as person:
            ada, asked = person(), []
            ada.page.on("request", lambda request: asked.append(request.url))
            assert ada.host("Ada", game="toy-together").startswith(f"{base}/join/")
            ada.pick("red")
            ada.pick("blue")
            ada.button("Begin").click()
            ada[OPTIONS].first.click()
            ada.follows().sees_version(2)
            assert {cookie["path"] for cookie in ada.context.cookies()} == {"/play"}
        assert [url for url in asked if not url.startswith(f"{server.url}/play/")] == []


def test_a_spectator_follows_the_game_and_can_do_nothing_until_the_host_replaces_the_link(site, person, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    eve = person().open(party.spectator_link)
    expect(eve.page).to_have_url(site.url + party.path)
    expect(eve["#bar"]).to_contain_text("Waiting for Ada")
    expect(eve["#bar"]).to_contain_text("Seat 1 bids.")
    eve.sees_version(party.play(3).version)
    expect(eve[f"{OPTIONS}, #invite, #personal, .chat form"]).to_have_count(0)

    ada, eve.expects_failed_requests = seated(party, "Ada"), True
    ada.button("People").click()
    ada["#reissue-fold summary"].click()
    ada.button("New links to share").click()
    expect(eve["main"]).to_contain_text("This browser has no place at that table")
    expect(ada["h1"]).to_have_text("New links to share")
    expect(eve.open(ada["#spectator"].input_value())["#bar"]).to_contain_text("Waiting for")


def test_a_personal_link_brings_a_seat_to_another_device_until_the_host_replaces_it(site, person, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    ada, laptop = seated(party, "Ada"), seated(party, "Bo")
    phone = person().open(laptop["#personal"].input_value())
    phone[OPTIONS].first.click()
    laptop.sees_version(2)

    laptop.expects_failed_requests = phone.expects_failed_requests = True
    ada.button("People").click()
    ada["#reissue-fold summary"].click()
    ada.button("New link for Bo").click()
    for device in (laptop, phone):
        expect(device["main"]).to_contain_text("This browser has no place at that table")
    phone.open(ada["#reissued"].input_value())
    expect(phone["#personal"]).to_have_value(ada["#reissued"].input_value())


def test_a_player_without_their_cookie_knocks_and_is_let_in(site, person, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    ada, bo = seated(party, "Ada"), person().open(party.invite)
    bo.button("Bo").click()
    expect(bo["#knocking"]).to_contain_text("You have knocked as Bo")
    ada.button("Turn them away").click()
    expect(bo["#knocking"]).not_to_contain_text("You have knocked")
    expect(ada.button("Let them in")).to_be_hidden()
    bo.button("Bo").click()
    ada.button("Let them in").click()
    expect(bo["#bar-body"]).to_have_attribute("data-seats", "1")


def test_a_latecomer_knocks_and_takes_over_the_bots_seat(site, person, seated):
    party = Party(site, "Ada", bots=1, **TOY)
    ada, cleo = seated(party, "Ada"), person().open(party.invite)
    cleo.page.get_by_label("Your name").fill("Cleo")
    cleo.button("Knock").click()
    ada.button("Let them in").click()
    cleo.button("See the seats").click()
    cleo.button("Take over").click()
    expect(cleo["#bar-body"]).to_have_attribute("data-seats", "1")
    expect(ada["#seat-row-1"]).to_contain_text("Played by Cleo")


def test_a_taken_name_is_refused_and_stays_in_its_field(site, person):
    party = Party(site, "Ada", start=False, **TOY)
    other = person().open(party.invite).follows()
    other.expects_failed_requests = True
    other.page.get_by_label("Your name").fill("Ada")
    other.button("Join the table").click()
    expect(other["#live-refusal"]).to_contain_text("Somebody here is called Ada already")
    expect(other.page.get_by_label("Your name")).to_have_value("Ada")
    other.link("Just watch").click()
    expect(other["#role-red"]).to_have_class(re.compile("taken"))
