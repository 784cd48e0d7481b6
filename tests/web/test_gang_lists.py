"""Lists that are built to a points limit: their own in the builder, and a share of their side's at a table."""

import re

import pytest

from app.kernel.errors import Refusal
from app.tables.records import Brought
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


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Bo"]])
def test_a_legal_gang_whose_zone_would_not_fit_is_refused_as_it_is_brought(site, names):
    options = {"points": "80", "width": "60", "height": "60"}
    party = Party(site, *names, game="skirmish", scenario="raid", options=options, start=False)
    site.call(site.service.lobby.bring(party.visit(), few := Brought(cards={"paymistress": 1, "coal_picker": 2})))
    many = Brought(cards={"paymistress": 1, "track_layer": 1, "coal_picker": 6, "stoker": 1})
    with pytest.raises(Refusal, match=r"With this choice the game cannot start.*cannot be fair"):
        site.call(site.service.lobby.bring(party.visit(), many))
    assert party.table.seats[0].brings == few
