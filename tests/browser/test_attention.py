"""Knowing that it is one's turn, and what happened meanwhile."""

import re

from playwright.sync_api import expect

from tests.support.browsing import crowd
from tests.support.pages import Party
from tests.support.server import serve_in_thread

TOY = {"game": "toy-together", "scenario": "long"}
# These count what the page asks of the browser, and let it happen.
SPIES = """
    window.tones = 0; window.notices = []; window.streams = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.tones += 1; start.call(this, when); };
    window.Notification = class extends Notification {
        constructor(title, options) { super(title, options); notices.push([title, options.body]); }
    };
    window.EventSource = class extends EventSource { constructor(url) { super(url); streams.push(this); } };
"""


def test_a_hidden_tab_closes_its_stream_and_still_tells_of_the_turn_by_title_sound_and_notice(site, person):
    party = Party(site, "Ada", "Bo", **TOY)
    party.play(2)
    bo = person(party.secrets["Bo"], permissions=["notifications"])
    bo.page.add_init_script(SPIES)
    bo.open(party.path).follows().button("Menu").click()
    bo["#notify"].check()
    bo.page.keyboard.press("Escape")
    bo.set_hidden(True)
    bo.follows("polling")
    assert bo.page.evaluate("streams.length > 0 && streams.every(stream => stream.readyState === stream.CLOSED)")
    assert bo.page.evaluate("[document.title, tones, notices]") == ["The long game · Torchtable", 0, []]

    party.answer("Ada", "roll")
    expect(bo.page).to_have_title("Your turn · The long game · Torchtable")
    assert bo.page.evaluate("notices") == [["Your turn · The long game · Torchtable", "Take your turn."]]
    assert bo.page.evaluate("tones") > 0

    version = party.answer("Bo", "roll").version
    bo.set_hidden(False)
    bo.follows("streaming").sees_version(version)
    expect(bo["#log .since + .line"]).to_contain_text("Seat 0: roll.")


def test_coming_back_shows_what_happened_since_and_older_entries_on_request(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    seen = party.play(200).version
    bo = seated(party, "Bo")
    expect(bo["#log .since"]).to_have_count(0)
    bo.open("/")
    party.play(5)
    bo.open(party.path)
    expect(bo["#log .since"]).to_have_text("Since you last looked")
    versions = bo["#log .since"].evaluate(
        "mark => [mark.previousElementSibling, mark.nextElementSibling].map(line => +line.dataset.version)"
    )
    assert versions[0] <= seen < versions[1]

    expect(bo['#log [data-version="1"]']).to_have_count(0)
    bo.button("Show earlier entries").click()
    expect(bo["#log .round"].first).to_have_text("Round 1")


def test_what_happens_is_played_out_in_order_and_can_be_skipped_or_turned_off(site, person):
    party = Party(site, "Ada", "Bo", **TOY)
    party.play(2)
    bo = person(party.secrets["Bo"], reduced_motion="no-preference")
    bo.page.clock.install(time=0)
    bo.open(party.path).follows("streaming")
    bo.page.clock.pause_at(10**5)
    bo.page.evaluate("dispatchEvent(new Event('online'))")  # The jump in time looked like a dead stream.
    before = bo.version

    version = party.answer("Ada", "roll").version
    told = bo["#stage .line"].last
    expect(told).to_contain_text("Seat 0: roll.")
    bo.page.clock.run_for(1000)
    expect(told).to_contain_text("Seat 0 rolls")
    expect(told.locator(".die")).to_be_visible()
    assert bo.version == before
    bo.button("Skip").click()
    bo.sees_version(version)
    expect(bo["#stage"]).to_be_hidden()

    bo.button("Menu").click()
    bo.button("Not at all").click()
    bo.sees_version(party.answer("Bo", "roll").version)


def test_with_reduced_motion_nothing_is_played_out_unless_asked_for(site, seated):
    bo = seated(Party(site, "Ada", "Bo", **TOY), "Bo")
    bo.button("Menu").click()
    expect(bo['[data-pace][aria-pressed="true"]']).to_have_text("Not at all")
    bo.button("Slowly").click()
    bo.page.reload()
    expect(bo['[data-pace][aria-pressed="true"]']).to_have_text("Slowly")


def test_a_webhook_is_saved_only_for_an_allowed_host_and_shown_to_nobody_else(browser, new_database):
    hook = "http://127.0.0.1:9/hook-of-ada"
    with (
        serve_in_thread(new_database("sqlite"), webhook_hosts="http://127.0.0.1:9", away_after=3600) as server,
        crowd(browser, server.url) as person,
    ):
        party = Party(server, "Ada", "Bo", **TOY)
        ada = person(party.secrets["Ada"]).open(party.path).follows()
        ada.expects_failed_requests = True
        ada.button("Menu").click()
        ada["#webhook-fold summary"].click()
        ada.page.get_by_label("Webhook address").fill("http://127.0.0.1:10/elsewhere")
        ada.button("Save the webhook").click()
        expect(ada["#live-refusal"]).to_have_text(re.compile(r"\w"))
        ada.page.get_by_label("Webhook address").fill(hook)
        ada.page.get_by_label("Service").select_option("ntfy")
        ada.button("Save the webhook").click()
        expect(ada["#webhook-fold"]).to_contain_text("Turn notices are on.")
        saved = party.visit("Ada").player.webhook
        assert (saved.url, saved.format) == (hook, "ntfy")
        assert hook not in person(party.secrets["Bo"]).open(party.path).page.content()
