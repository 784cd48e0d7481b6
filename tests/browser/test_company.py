"""Chat, presence, lending, votes and a stuck bot."""

from playwright.sync_api import expect

from tests.support.browsing import OPTIONS, PHONE
from tests.support.pages import Party

TOY = {"game": "toy-together", "scenario": "long"}


def test_chat_stays_text_and_a_phone_shows_that_there_is_some_behind_its_drawer(site, seated):
    party = Party(site, "<b>Ada</b>", "Bo", **TOY)
    ada, bo = seated(party, "<b>Ada</b>"), seated(party, "Bo", **PHONE)
    text = '<img src=x> </hx-partial> {name} "größer" 🐉'
    ada.page.get_by_label("Message", exact=True).fill(text)
    ada.button("Send").click()
    expect(ada.page.get_by_label("Message", exact=True)).to_have_value("")
    expect(bo["#unread"]).to_be_visible()
    bo["#drawer-button"].tap()
    expect(bo["#chat"]).to_have_text(f"<b>Ada</b> {text}")
    expect(bo["#chat"]).to_be_visible()
    expect(bo["#unread"]).to_be_hidden()


def test_an_away_players_seat_is_lent_in_mid_decision_and_taken_back_with_one_click(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    party.answer("Ada")
    ada, bo = seated(party, "Ada"), seated(party, "Bo")
    expect(ada.button("Stand in myself")).to_have_count(0)
    bo.button("People").click()
    bo.button("I am stepping away").click()
    bo.page.keyboard.press("Escape")
    expect(ada["#presence"]).to_contain_text("Bo (away)")

    ada.button("Stand in myself").click()
    expect(ada["#bar"]).to_contain_text("Bid a card.")
    expect(bo["#notices"]).to_contain_text("Ada is playing Blue for you.")
    expect(bo[OPTIONS]).to_have_count(0)
    bo.button("Take back Blue").click()
    expect(bo["#bar"]).to_contain_text("Bid a card.")
    expect(ada[OPTIONS]).to_have_count(0)


def test_a_seat_lent_to_the_bot_plays_on(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    party.answer("Ada")
    bo = seated(party, "Bo")
    bo.button("People").click()
    bo["#lend-1 summary"].click()
    bo.button("Lend to the bot").click()
    expect(bo["#bar"]).to_contain_text("Seat 0 acts.")
    expect(bo["#notices"]).to_contain_text("The bot is playing Blue for you.")


def test_giving_up_takes_everybodys_agreement(site, seated):
    party = Party(site, "Ada", "Bo", **TOY)
    ada, bo = seated(party, "Ada"), seated(party, "Bo")
    ada.button("Menu").click()
    ada["#give-up-fold summary"].click()
    ada.button("Give up").click()
    expect(ada["#notices"]).to_contain_text("Still to answer: Bo.")
    bo.button("Refuse").click()
    expect(ada["#notices"]).to_be_empty()
    assert party.table.status == "running"

    ada.button("Menu").click()
    ada.button("Give up").click()
    bo.button("Agree").click()
    expect(ada["#bar"]).to_contain_text("This one is lost.")


def test_a_stuck_bot_says_so_and_its_seat_can_be_taken_over(site, seated):
    party = Party(site, "Ada", bots=1, options={"trouble": "bot"}, **TOY)
    party.answer("Ada")
    ada = seated(party, "Ada")
    expect(ada["#paused"]).to_contain_text("The bot has got stuck")
    expect(ada.button("Try again")).to_be_enabled()
    ada.button("People").click()
    ada.button("Take over").click()
    expect(ada["#bar"]).to_contain_text("Bid a card.")
