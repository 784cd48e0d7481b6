"""Quests from the home page to their end, by mouse, by touch and by keyboard."""

import random
import re

from playwright.sync_api import expect

from tests.support.browsing import OPTIONS, PHONE, overflows_sideways

MOST_MOVES = 1500
_CLIPPED_OPTIONS = """() => [...document.querySelectorAll(".decision .option")].filter(option => {
    const box = option.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || box.width < 24 || box.height < 24;
}).length"""


def answer(person, chance, press):
    """Any legal answer, as a client that knows no game would give it."""
    form = person[".decision"].first
    least, most, count = form.evaluate(
        "form => [+form.dataset.min, +form.dataset.max, form.querySelectorAll('[name=option]').length]"
    )
    for index in chance.sample(range(count), max(least, 1)):
        press(form.locator("[name=option]").nth(index))
    if most > 1:
        press(form.locator("[data-confirm]"))


def play_to_the_end(people, press):
    chance, first = random.Random(1), people[0].version
    for version in range(first + 1, first + MOST_MOVES):
        deciding = next((person for person in people if person[OPTIONS].count()), None)
        if deciding is None:
            break
        answer(deciding, chance, press)
        for person in people:
            person.sees_version(version)
    for person in people:
        expect(person["#result"]).to_be_visible()
        expect(person.button("Play again")).to_be_visible()
    return version - first


def test_two_friends_join_by_the_invite_and_click_through_the_first_quest(person):
    ada, bo = person(), person()
    bo.join(ada.host("Ada"), "Bo")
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

    assert play_to_the_end([ada, bo], lambda control: control.click()) > 10

    for friend in (ada, bo):
        assert friend.page.evaluate("window.neverReloaded")
        assert friend["#log .die"].count() > 0
    assert ada["#log .line"].all_inner_texts() == bo["#log .line"].all_inner_texts()
    ada.button("Play again").click()
    expect(ada["#role-wren"]).to_contain_text("Bo")
    bo.button("Play again").click()
    expect(bo.page).to_have_url(ada.page.url)


def test_the_tutorial_is_one_tap_away_and_can_be_finished_by_touch_at_360_pixels(person):
    ada = person(**PHONE).open("/?seed=1")
    ada.button("Play now").tap()

    def tap(control):
        assert not overflows_sideways(ada.page)
        assert ada.page.evaluate(_CLIPPED_OPTIONS) == 0
        control.tap()

    assert play_to_the_end([ada], tap) > 5


def test_the_tutorial_can_be_finished_by_keyboard_alone(person):
    ada = person().open("/?seed=1")

    def press(control):
        """Tab never has far to go, because focus stays with the decision bar."""
        for _ in range(15):
            if control.evaluate("control => control === document.activeElement"):
                return ada.page.keyboard.press("Space")
            behind = control.evaluate("control => control.compareDocumentPosition(document.activeElement) === 4")
            ada.page.keyboard.press("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"Tab does not reach {control}")

    press(ada.button("Play now"))
    expect(ada.page).to_have_url(re.compile("/tables/"))
    ada.follows()
    ada.page.keyboard.press("Tab")
    expect(ada.link("Skip to the controls")).to_be_focused()
    ada.page.keyboard.press("Enter")

    assert play_to_the_end([ada], press) > 5
