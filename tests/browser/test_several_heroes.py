"""One person with several heroes, on a phone."""

from tests.support.browsing import OPTIONS, PHONE

AWAITED = ".seat.awaited"
TOP_OF_AWAITED = f"""async () => {{
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return document.querySelector("{AWAITED}").getBoundingClientRect().top;
}}"""


def test_the_next_hero_takes_the_place_of_the_last_on_a_scrolled_page(person):
    me = person(**PHONE).open("/?seed=1")
    me.page.get_by_role("button", name="Play now").first.click()
    me.follows()
    first = me[AWAITED].get_attribute("id")
    me[AWAITED].evaluate("seat => scrollBy(0, seat.getBoundingClientRect().top)")
    before, option = me.page.evaluate(TOP_OF_AWAITED), me.option("rest")
    while me[AWAITED].get_attribute("id") == first:
        version = me.version
        option.dispatch_event("click")  # A real click would first scroll the page.
        me.sees_a_move_after(version)
        option = me[OPTIONS].first
    assert me.page.evaluate(TOP_OF_AWAITED) > before - 100
