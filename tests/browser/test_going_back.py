"""Undo, redo, rewinding and the replay."""

import re

from playwright.sync_api import expect

from tests.support.pages import Party

TOY = {"game": "toy-together", "scenario": "long"}


def test_a_step_or_the_whole_action_is_taken_back_and_redone_in_everybodys_log(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    party.play(2)
    party.answer("Ada", "boost")
    party.answer("Ada", "boost")
    ada, bo = seated(party, "Ada"), seated(party, "Bo")
    expect(bo["#undo"]).to_have_count(0)

    ada.button("Undo").click()
    expect(ada.option("roll")).to_contain_text("Roll +1")
    expect(bo["#log .taken-back"]).to_have_text([re.compile(r"boost.*taken back", re.S)])
    ada.button("Redo").click()
    expect(ada.option("roll")).to_contain_text("Roll +2")
    ada.button("Undo the action").click()
    expect(ada.option("roll")).to_contain_text("Roll +0")
    bo.sees_version(ada.version)
    struck = bo["#log .taken-back > .words"].all_inner_texts()
    bo.page.reload()
    assert struck == bo["#log .taken-back > .words"].all_inner_texts()

    ada.choose("roll")
    expect(ada["#undo"]).to_have_count(0)


def test_a_rewind_past_a_roll_waits_for_the_others(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    party.play(2)
    party.answer("Ada", "roll")
    ada, bo = seated(party, "Ada"), seated(party, "Bo")
    ada.button("Menu").click()
    ada.link("Rewind…").click()
    ada["li:has-text('Seat 0 acts.') button"].click()
    expect(ada["#notices"]).to_contain_text("Still to answer: Bo.")
    bo.button("Agree").click()
    expect(ada.option("roll")).to_be_visible()
    expect(bo["#log .taken-back .die"]).to_have_count(1)


def test_a_stranger_steps_and_scrubs_through_a_replay_by_its_link(site, person):
    party = Party(site, "Ada", "Bo", scenario="first_bell")
    last = party.play().version
    ada = person(party.secrets["Ada"]).open(party.path)
    ada.link("Replay").click()
    expect(ada["#at"]).to_have_value("1")
    ada.button("Share").click()
    eve = person().open(ada["#replay-link"].input_value())
    expect(eve["#result"]).to_be_visible()

    eve.button("One move back").click()
    expect(eve["#moment"]).to_contain_text(f"Move {last - 1} of {last}")
    expect(eve["#result"]).to_be_hidden()
    late = eve["#board"].inner_text()
    eve["#at"].fill("1")
    expect(eve["#log"]).to_contain_text("Round 1")
    assert eve["#board"].inner_text() != late
    eve.button("One move on").click()
    expect(eve.page).to_have_url(re.compile(r"\?at=2$"))
    eve.page.reload()
    expect(eve["#moment"]).to_contain_text(f"Move 2 of {last}")
    eve.button("Play by itself").click()
    expect(eve["#at"]).not_to_have_value("2")
