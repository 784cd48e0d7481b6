"""Quests from the home page to their end, by mouse, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from app.games.quest.game import QUEST
from app.kernel.bots import best_bot, random_bot
from app.kernel.chance import Chance, seed_from
from app.tables.keys import Browser
from tests.support.browsing import PHONE, overflows_sideways, pressable

pytestmark = pytest.mark.timeout(420, method="thread")  # A busy machine slows these most.

MOST_MOVES = 500
_CLIPPED_OPTIONS = """() => [...document.querySelectorAll(".decision .option")].filter(option => {
    const box = option.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || box.width < 24 || box.height < 24;
}).length"""
_FOCUSED_OR_BEHIND_THE_FOCUS = """control => [
    control === document.activeElement, control.compareDocumentPosition(document.activeElement) === 4,
]"""


def play_to_the_end(site, people, press, bot):
    """The bot only says what to press. Gives the number of moves."""
    chance, first = Chance(seed_from(1)), people[0].version
    table_id, keys = people[0].page.url.partition("#")[0].rpartition("/")[2], [Browser(each.secret) for each in people]
    for version in range(first + 1, first + MOST_MOVES):
        visits = [site.call(site.service.access.visit(key, table_id)) for key in keys]
        if visits[0].table.result:
            break
        deciding, visit = next(pair for pair in zip(people, visits, strict=True) if pair[1].decisions)
        asked = visit.decisions[0]
        form = deciding[f"#decision-{asked.id}"]
        choices = bot(visit.table.content, visit.view, asked.decision, chance).answer.options
        for choice in choices:
            press(form.locator(f'[name=option][value="{choice}"]'))
        if asked.decision.max > 1 or not choices:
            press(form.locator("button:not([name])"))
        for person in people:
            person.sees_version(version)
    for person in people:
        expect(person["#result"]).to_be_visible()
        expect(person.button("Play again")).to_be_visible()
    return version - first


def test_two_friends_join_by_the_invite_and_click_through_the_first_quest(site, person):
    ada, bo = person(), person()
    bo.join(ada.host("Ada", seed=12), "Bo")  # A short game, with many kinds of question.
    ada["#scenario-first_bell"].check()
    ada.page.get_by_label("Difficulty").select_option("hard")
    expect(bo["#plan"]).to_contain_text("Hard")
    expect(bo["#plan"]).to_contain_text(ada["label:has(#scenario-first_bell)"].inner_text(), ignore_case=True)
    ada.pick("brunna")
    bo.pick("wren")
    ada.button("Begin").click()
    for friend in (ada, bo):
        friend.sees_version(1)
        friend.page.evaluate("window.neverReloaded = true")

    assert play_to_the_end(site, [ada, bo], lambda control: pressable(control).click(), random_bot) > 10

    for friend in (ada, bo):
        assert friend.page.evaluate("window.neverReloaded")
        assert friend["#log .die"].count() > 0
    assert ada["#log .line"].all_inner_texts() == bo["#log .line"].all_inner_texts()
    ada.button("Play again").click()
    expect(ada["#role-wren"]).to_contain_text("Bo")
    bo.button("Play again").click()
    expect(bo.page).to_have_url(ada.page.url)


def test_the_tutorial_is_one_tap_away_and_can_be_finished_by_touch_at_360_pixels(site, person):
    ada = person(**PHONE).open("/?seed=7")  # A short game.
    ada.button("Play now").tap()
    ada.sees_version(1)

    def tap(control):
        assert not overflows_sideways(ada.page)
        assert ada.page.evaluate(_CLIPPED_OPTIONS) == 0
        pressable(control).tap()

    assert play_to_the_end(site, [ada], tap, best_bot(QUEST)) > 5


def test_the_tutorial_can_be_finished_by_keyboard_alone(site, person):
    ada = person().open("/?seed=15")  # Another short one.

    def press(control):
        """Tab never has far to go, because focus stays with the decision bar."""
        for _ in range(15):
            focused, behind = control.evaluate(_FOCUSED_OR_BEHIND_THE_FOCUS)
            if focused:
                return ada.page.keyboard.press("Space")
            ada.page.keyboard.press("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"Tab does not reach {control}")

    press(ada.button("Play now"))
    expect(ada.page).to_have_url(re.compile("/tables/"))
    ada.follows()
    ada.page.keyboard.press("Tab")
    expect(ada.link("Skip to the controls")).to_be_focused()
    ada.page.keyboard.press("Enter")

    assert play_to_the_end(site, [ada], press, best_bot(QUEST)) > 5
