"""The builder's pages, the lobby's picker and the API's lists, without scripts."""

import re
from html import unescape

import pytest

from app.tables.records import Brought
from tests.games.duel.small_pack import EVERYTHING, SMALL_PACK
from tests.support.api import ApiTable, client_for
from tests.support.pages import Party
from tests.support.server import serve_in_thread

LISTS = "/games/duel/lists"
OWN = {"anna": 1, **EVERYTHING, "hammer": 3}
TEXT = "\n".join(f"{n} {id}" for id, n in OWN.items())


@pytest.fixture(scope="module")
def site(database_factory):
    with serve_in_thread(database_factory("sqlite"), contents={"duel": SMALL_PACK}, away_after=3600) as server:
        yield server


def counts_on(page):
    return {id: int(n) for id, n in re.findall(r'name="card-([^"]+)" value="([1-9]\d*)"', page.text)}


def typed_on(page):
    return unescape(re.search(r'<textarea id="text"[^>]*>\n(.*?)</textarea>', page.text, re.DOTALL)[1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_file_is_read_for_the_format_that_it_is_legal_in_and_downloads_again(visitor, encoding):
    ada = visitor()
    file = f"# Über/Flut <b>\r\n{TEXT.replace('hammer', 'Fluthammer')}".encode(encoding)
    page = ada.submit(f"{LISTS}/read", files={"file": ("deck.txt", file)})
    assert counts_on(page) == OWN
    assert ">Legal<" in page.text
    assert "Flut <b>" not in page.text
    written = ada.get(f"{page.url.path}/text")
    assert written.headers["content-disposition"].endswith("''%C3%9Cber%2FFlut%20%3Cb%3E.txt")
    assert counts_on(ada.submit(f"{LISTS}/read", text=written.text)) == OWN
    assert visitor().get(page.url.path).status_code == 404


def test_nothing_typed_is_lost_and_suggestions_can_be_taken(visitor):
    ada, text = visitor(), "\nAnna\n2 Tide Hamer\n1 </textarea>"
    page = ada.submit(f"{LISTS}/read", text=text)
    assert (page.status_code, typed_on(page)) == (422, text)
    assert re.search(r"Line 3: There is no card “Tide Hamer”.\s+<strong>Did you mean “2 Tide Hammer”", page.text)
    mended = typed_on(ada.submit(f"{LISTS}/read", text=text, misses="mend"))
    assert counts_on(ada.submit(f"{LISTS}/read", text=mended, misses="skip")) == {"anna": 1, "hammer": 2}
    binary = ada.submit(f"{LISTS}/read", files={"file": ("deck.xlsx", b"PK\3\4\x14" + bytes(range(256)))}, text=text)
    assert (binary.status_code, typed_on(binary)) == (422, text)


def test_the_builder_saves_without_its_script_and_keeps_cards_that_it_does_not_know(visitor):
    ada = visitor()
    path = ada.submit(LISTS, ready="yard").url.path
    page = ada.submit(path, revision=0, **{"card-bert": "1", "card-hammer": "05", "card-ghost": "2", "card-anna": ""})
    assert counts_on(page) == {"bert": 1, "hammer": 5, "ghost": 2}
    assert all(reason in page.text for reason in ("no card “ghost”", "at most 4 times, not 5", "the class Smith"))
    assert "is not a number of copies" in ada.submit(path, revision=1, **{"card-bert": "-1"}).text
    ada.submit(f"{path}/delete")
    assert ada.get(path).status_code == 404


def test_nobody_else_can_tell_which_list_or_stops_a_seat_has(site, visitor):
    party = Party(site, "Ada", "Bo", game="duel", scenario="short", start=False)
    ada, bo, watcher = visitor(party.secrets["Ada"]), visitor(party.secrets["Bo"]), visitor()
    watcher.get(party.spectator_link)

    def pages():
        return [one.get(party.path).text for one in (ada, watcher)]

    site.call(site.service.lobby.bring(party.visit("Bo"), Brought("yard")))
    before = pages()
    kept = bo.submit(f"{LISTS}/read", text=f"# Secret plan\n{TEXT}").url.path.rpartition("/")[2]
    assert re.search(r'aria-pressed="true"[^§]{,400}Secret plan', bo.submit(f"{party.path}/bring?kept={kept}").text)
    assert pages() == before

    ada.submit(f"{party.path}/start")
    before = pages()
    assert re.search(
        r'id="hold"[^>]*aria-pressed="true"', bo.submit(f"{party.path}/prefer?seat=1&id=hold&value=on").text
    )
    assert pages() == before


def test_the_api_offers_checks_and_takes_lists_and_preferences(site):
    with client_for(site) as api:
        offer = api.get("/api/v1/games/duel/lists", params={"scenario": "short"}).json()
        assert offer["ready"][1] == {"id": "yard", "name": "The Yard", "cards": {"bert": 1, **EVERYTHING}}
        assert api.get("/api/v1/games/quest/lists").status_code == 404
        checked = api.post("/api/v1/games/duel/lists/check", json={"list": "Anna\n2 tide hamer"}).json()
        assert (checked["legal"], checked["cards"]) == (False, {"anna": 1})
        assert [(miss["line"], miss["suggestion"]) for miss in checked["unread"]] == [(2, "2 Tide Hammer")]

        for lists, cause in (([OWN], "as many lists"), ([None, {"anna": 1}], "Seat 2: "), (["x", None], "forge and")):
            refused = api.post("/api/v1/tables", json={"game": "duel", "seats": 2, "scenario": "short", "lists": lists})
            assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)
        assert ApiTable.open(api, "duel", scenario="short", lists=[OWN, None]).get(0)["waiting_for"] == [1]
        table = ApiTable.open(api, "duel", scenario="short", lists=[OWN, "yard"])
        before = table.get(0)
        assert before["view"]["deck_sizes"] == [35, 32]
        changed = table.request(1, "PATCH", "/seats/1/preferences", json={"preferences": {"hold": "on"}}).json()
        assert (changed["hold"], changed["auto_pass"]) == ("on", "on")
        assert (table.get(1, "/seats/1/preferences"), table.get(0)) == (changed, before)
