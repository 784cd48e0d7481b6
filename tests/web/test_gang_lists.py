"""Lists that are built to a points limit: their own in the builder, and a share of their side's at a table."""

import re

from tests.support.pages import Party

LISTS = "/games/skirmish/lists"


def limit_on(page):
    return int(re.search(r'<progress max="(\d+)"', page.text)[1])


def test_a_gang_keeps_the_limit_that_it_is_built_to_and_a_bad_one_loses_no_figure(site, visitor):
    browser = visitor()
    pack = site.service.library.edition("skirmish").content
    usual, kind = pack.scenarios["open_fight"].points[0], next(iter(pack.figures))
    page = browser.submit(LISTS)
    assert limit_on(page) == usual
    fields = {"scenario": "open_fight", f"card-{kind}": "1"}
    browser.submit(page.url.path, revision=0, **fields, **{"limit-points": "123"})
    assert limit_on(again := browser.get(page.url.path)) == 123
    assert f"{123 - pack.figures[kind].cost} to spend" in again.text
    again = browser.submit(page.url.path, revision=1, **fields, **{"limit-points": "1"})
    assert limit_on(again) == usual
    assert f"{usual - pack.figures[kind].cost} to spend" in again.text


def test_coming_from_a_lobby_the_limit_is_the_seat_s_share_of_its_side_s(site, visitor):
    party = Party(site, "Ada", "Bo", "Cem", game="skirmish", scenario="raid", options={"points": "80"}, start=False)
    limits = [limit_on(visitor(party.secrets[name]).submit(f"{LISTS}?table={party.id}")) for name in party.names]
    assert limits == [40, 80, 40]
