"""The frame around the quest game's board: lit and enlarged cards, pointing, odds, suggestions, coaching and rules."""

import re

from playwright.sync_api import expect

from app.games.quest.rules.activation import PickAction
from app.kernel.words import render
from tests.support.browsing import OPTIONS, PHONE
from tests.support.pages import Party


def at_an_action(site, scenario="first_bell"):
    """The party, whoever picks an action now, and the one who waits."""
    party = Party(site, "Ada", "Bo", scenario=scenario)
    party.play(until=lambda table: isinstance(table.open_decisions[0].decision.question, PickAction))
    return party, party.awaited, next(name for name in party.names if name != party.awaited)


def card(person, subject):
    return person[f'#board [data-subject="{subject}"]']


def test_my_options_light_their_cards_and_a_click_on_one_answers(site, seated):
    party, deciding, waiting = at_an_action(site)
    me, other = seated(party, deciding), seated(party, waiting)
    options = party.visit(deciding).decisions[0].decision.options
    lit = me["#board [data-lit]"].evaluate_all("cards => cards.map(card => card.dataset.subject)")
    assert set(lit) == {option.subject for option in options if option.subject} != set()
    expect(other["#board [data-lit]"]).to_have_count(0)
    expect(me["#board [data-mine]"]).to_have_attribute("data-seat", str(party.names.index(deciding)))

    version = me.version
    card(me, options[0].subject).click()
    other.sees_version(version + 1)


def test_a_lit_card_is_enlarged_by_touch_without_answering_and_can_be_chosen_there(site, seated):
    party, deciding, _ = at_an_action(site)
    me = seated(party, deciding, **PHONE)
    version, card_text = me.version, me[".option:has(.odds) .detail"].first
    expect(card_text).to_be_hidden()
    me.button("Details").tap()
    expect(card_text).to_be_visible()
    me["#board [data-lit] [data-enlarge]"].first.tap()
    expect(me["#zoom-card [data-card]"]).to_be_visible()
    expect(me["#zoom-notes"]).to_have_text(re.compile(r"\w"))
    assert party.table.version == version
    me.button("Choose this").tap()
    me.sees_version(version + 1)


def test_a_card_is_enlarged_by_keyboard_and_pointed_at_for_everybody(site, seated):
    party, deciding, waiting = at_an_action(site)
    me, other = seated(party, deciding), seated(party, waiting)
    meant = other["#board [data-card][data-subject]"].first
    meant.press("Enter")
    with other.page.expect_response("**/point"):
        me.page.evaluate("""new MutationObserver(changes => changes.forEach(({target}) => {
            window.pointed ??= target.dataset.subject;
        })).observe(board, {subtree: true, attributeFilter: ["data-pointed"]})""")
        other.button("Point at it for everybody").press("Enter")
    expect(me["#pointer"]).to_contain_text(f"{waiting} points at this")
    assert me.page.evaluate("window.pointed") == meant.get_attribute("data-subject")
    expect(meant).to_be_focused()


def test_options_show_their_odds_and_suggest_gives_its_reason_until_the_table_turns_aids_off(site, seated):
    party, deciding, waiting = at_an_action(site)
    me, other = seated(party, deciding), seated(party, waiting)
    visit = party.visit(deciding)
    odds = visit.table.game.foresee(visit.table.content, visit.view, visit.decisions[0].decision)
    assert odds
    for id, words in odds.items():
        expect(me.option(id)).to_contain_text(render(words))
    with me.page.expect_response("**/suggest") as reply:
        me.button("Suggest").click()
    advice = reply.value.json()
    expect(me[".advice"]).to_have_text(advice["reason"])
    expect(me.option(advice["options"][0]).get_by_text("Suggested")).to_be_visible()

    other.button("Menu").click()
    other.button("Turn them off").click()
    expect(me["#suggest, #bar .odds"]).to_have_count(0)
    expect(me[OPTIONS].first).to_be_enabled()


def test_the_tutorial_coaches_everybody_one_idea_at_a_time(site, seated):
    party, deciding, waiting = at_an_action(site, "tutorial")
    me, other = seated(party, deciding), seated(party, waiting)
    first = me["#lesson"].text_content()
    expect(other["#lesson"]).to_have_text(first)
    expect(me["#lesson a"]).to_have_attribute("href", re.compile(r"/rules/quest#Q\d+"))
    party.play(until=lambda table: party.awaited == waiting and table.open_decisions[0].decision.opens_turn)
    expect(other["#lesson"]).not_to_have_text(first)
    me.button("Hide the lessons").click()
    expect(me["#lesson"]).to_have_count(0)
    expect(other["#side #lesson"]).to_be_visible()


def test_a_log_line_leads_to_its_rule_also_by_keyboard(site, seated):
    party = Party(site, "Ada", "Bo", game="toy")
    party.play(2)
    ada = seated(party, "Ada")
    ada["#log-scroll"].press("ArrowLeft")
    with ada.context.expect_page() as opened:
        ada.page.keyboard.press("Enter")
    expect(opened.value.locator(".rule:target")).to_contain_text("Bid, then act.")


def test_the_rulebook_is_searched_by_words_or_number_and_marks_our_rulings(person):
    ada = person().open("/rules/toy")
    shown, search = ada[".rule:visible"], ada.page.get_by_label("Search the rules")
    search.fill("t1")
    expect(shown).to_have_id("T1")
    search.fill("SHARED score")
    expect(shown).to_have_id("T10")
    expect(shown).to_contain_text("Torchtable's ruling: A tie is shared.")
    search.fill("xyzzy")
    expect(ada["#nothing-found"]).to_contain_text("No rule has those words")
    ada.link("Playing").click()
    expect(shown).to_have_count(2)
