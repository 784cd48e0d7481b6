"""Open pages keep in step with the server, whatever happens to the connection, and updates disturb nobody."""

import re

from playwright.sync_api import expect

from tests.hosting.servers import ForkedServer
from tests.support.browsing import OPTIONS, crowd
from tests.support.pages import Party
from tests.support.tunnel import buffering_tunnel

TOY = {"game": "toy-together", "scenario": "long"}


def at_adas_turn(site):
    party = Party(site, "Ada", "Bo", **TOY)
    party.play(2)
    return party


def test_open_pages_carry_on_after_kill_9_and_a_restart(browser, new_database):
    with ForkedServer(new_database("sqlite")) as server, crowd(browser, server.url, painted=False) as person:
        ada, bo = person(), person()
        bo.join(ada.host("Ada", game="toy-together"), "Bo")
        ada.pick("red")
        bo.pick("blue")
        ada.button("Begin").click()
        ada[OPTIONS].first.click()
        bo.sees_version(2)
        ada.expects_failed_requests = bo.expects_failed_requests = True
        bo.page.get_by_label("Message", exact=True).fill("half a thou")

        server.kill()
        expect(ada["#live-connection"]).to_contain_text("The connection is lost")
        bo[OPTIONS].first.click()
        expect(bo["#live-refusal"]).to_contain_text("That did not get through")
        server.start()

        expect(ada["#live-connection"]).to_be_empty()
        bo[OPTIONS].first.click()
        ada.sees_version(3)
        expect(bo["#live-refusal"]).to_be_empty()
        expect(bo.page.get_by_label("Message", exact=True)).to_have_value("half a thou")


def test_a_page_that_was_cut_off_catches_up_with_every_line_once(site, seated):
    party = at_adas_turn(site)
    bo = seated(party, "Bo")
    bo.expects_failed_requests = True
    bo.page.route("**/live/**", lambda route: route.abort())
    bo.page.evaluate("dispatchEvent(new Event('online'))")
    bo.follows("offline")
    table = party.play(60)
    bo.page.unroute("**/live/**")

    bo.sees_version(table.version)
    caught_up = bo["#log .line"].all_inner_texts()
    bo.page.reload()
    assert caught_up == bo["#log .line"].all_inner_texts()


def test_a_double_click_never_answers_the_next_prompt(site, seated):
    party = at_adas_turn(site)
    ada, version = seated(party, "Ada"), party.table.version
    ada.option("march").hover()
    ada.page.mouse.down()
    ada.page.mouse.up()
    ada.option("wary").hover()  # Under lag, the second click lands on whatever is there by then.
    ada.page.mouse.down(click_count=2)
    ada.page.mouse.up(click_count=2)

    ada.choose("bold")
    assert party.table.version == version + 2
    expect(ada["#log"]).to_contain_text("bold")
    expect(ada["#log"]).not_to_contain_text("wary")


def test_a_second_tap_while_the_first_is_on_its_way_sends_nothing(site, seated):
    party = at_adas_turn(site)
    ada, held = seated(party, "Ada"), []
    ada.page.route("**/decisions/*", lambda route: held.append(route))  # noqa: PLW0108 (Playwright cannot wrap a builtin)
    with ada.page.expect_request("**/decisions/*"):
        ada.option("boost").click()
    ada['[value="roll"]'].click(force=True)
    ada['[value="roll"]'].press("Enter")
    held[0].continue_()

    expect(ada.option("roll")).to_have_text(re.compile(r"Roll \+1"))
    assert len(held) == 1


def test_two_seats_answer_from_the_same_page_version(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    ada, bo = seated(party, "Ada"), seated(party, "Bo")
    bo.set_hidden(True)  # So that Bo's page is still the old one.
    ada[OPTIONS].first.click()
    bo[OPTIONS].first.click()
    for friend in (ada, bo):
        friend.sees_version(3)
        expect(friend["#live-refusal"]).to_be_empty()


def test_an_update_leaves_typed_text_focus_scroll_and_open_panels_alone(site, seated):
    party = at_adas_turn(site)
    party.play(60)
    bo = seated(party, "Bo")
    bo["#log-scroll"].evaluate("log => log.scrollTo(0, 40)")
    bo.button("People").click()
    bo["#rename-fold summary"].click()
    bo["#name"].fill("Boris the Hal")

    bo.sees_version(party.play(6).version)
    site.call(site.service.people.rename(party.visit("Bo"), "Bob"))
    expect(bo["#links"]).to_contain_text("New link for Bob")

    expect(bo["#name"]).to_be_focused()
    expect(bo["#name"]).to_be_visible()
    expect(bo["#name"]).to_have_value("Boris the Hal")
    assert bo["#log-scroll"].evaluate("log => log.scrollTop") == 40


def test_ticked_options_survive_an_update_and_are_sent_together(site, seated):
    party = at_adas_turn(site)
    party.answer("Ada", "flag")
    ada = seated(party, "Ada")
    expect(ada.button("Confirm")).to_be_disabled()
    ada[OPTIONS].nth(0).check()
    site.call(site.service.play.set_aids(party.visit("Bo"), False))
    expect(ada["#suggest"]).to_be_hidden()
    ada[OPTIONS].nth(2).check()
    ada.button("Confirm").click()

    expect(ada["#bar"]).to_contain_text("Waiting for Bo")
    assert len(party.visit("Ada").view["sides"][0]["flagged"]) == 2


def test_eight_tabs_all_load_and_act(site, person):
    party = at_adas_turn(site)
    ada = person(party.secrets["Ada"])
    tabs = [ada.page, *(ada.context.new_page() for _ in range(7))]
    for tab in tabs:
        tab.goto(party.path)
        expect(tab.locator("#live")).to_have_attribute("data-state", re.compile("streaming|polling"))
    for number, tab in enumerate(tabs):
        tab.get_by_label("Message", exact=True).fill(f"tab {number}")
        tab.keyboard.press("Enter")
    for tab in tabs:
        expect(tab.locator("#chat p")).to_have_count(8)


def test_behind_a_tunnel_that_buffers_and_rewrites_host_forms_invites_and_updates_still_work(site, person):
    with buffering_tunnel(site.port) as tunnel:
        ada, bo = person(url=tunnel), person(url=tunnel)
        invite = ada.host("Ada", game="toy-together")
        assert invite.startswith(f"{tunnel}/join/")
        expect(ada.page.get_by_role("img", name="QR code")).to_be_visible()
        bo.join(invite, "Bo")
        expect(ada["#company"]).to_contain_text("Bo")
        ada.follows("polling")
        ada.pick("red")
        expect(bo["#role-red"]).to_contain_text("Ada")
        for friend in (ada, bo):
            friend.page.close()  # Before the tunnel does.


def test_a_stream_that_falls_silent_later_gives_way_to_polling(site, person):
    party = at_adas_turn(site)
    ada = person(party.secrets["Ada"], fresh=True)
    ada.page.add_init_script("""window.EventSource = class extends EventSource {
        set onmessage(listener) { super.onmessage = message => window.spoke ??= [listener(message)]; }
    }""")
    ada.open(party.path).follows("streaming").choose("boost")
    ada.follows("polling")
    ada.sees_version(party.play(3).version)
