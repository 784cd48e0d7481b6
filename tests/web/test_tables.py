"""A table's pages and updates, read without a browser."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from html import unescape

from tests.support.pages import Party
from tests.support.server import serve_in_thread
from tests.support.toy_game import TOY_CONTENT, toy

TOY = {"game": "toy-together", "scenario": "long"}


def test_an_update_holds_only_what_differs(site, visitor):
    party = Party(site, "Ada", "Bo", **TOY)
    bo = visitor(party.secrets["Bo"])
    shown = {name: re.search(rf'data-{name}="(.*?)"', bo.get(party.path).text)[1] for name in ("have", "cursor")}
    live = f"{party.path}/live/playing"
    assert bo.get(live, params=shown).json()["regions"] == {}

    site.call(site.service.talk.chat(party.visit("Ada"), "Hello"))
    update = bo.get(live, params=shown).json()
    assert (list(update["regions"]), update["additions"]) == (["chat"], {})


def test_a_stream_is_neither_compressed_nor_buffered(site, visitor):
    party = Party(site, "Ada", "Bo", **TOY)
    headers = {"accept": "text/event-stream"}
    with visitor(party.secrets["Bo"]).stream("GET", f"{party.path}/live/playing", headers=headers) as stream:
        assert "content-encoding" not in stream.headers
        assert stream.headers["x-accel-buffering"] == "no"
        assert "Bid a card." in next(stream.iter_lines())


def test_a_page_from_the_future_is_loaded_again(site, visitor):
    party = Party(site, "Ada", "Bo", **TOY)
    bo, live = visitor(party.secrets["Bo"]), f"{party.path}/live/playing"
    assert bo.get(live, params={"cursor": 99}).json()["edition"] != bo.get(live, params={"cursor": 1}).json()["edition"]


def test_a_game_can_be_played_without_any_script(site, visitor):
    party = Party(site, "Ada", "Bo", **TOY)
    ada = visitor(party.secrets["Ada"])
    action, option = re.search(
        r'class="decision".*?action="(.*?)".*?name="option" value="(.*?)"', ada.get(party.path).text, re.S
    ).groups()
    assert "Waiting for Bo" in ada.submit(action, option=option).text
    again = ada.submit(action, option=option)
    assert again.status_code == 409
    assert "Your answer to it was recorded." in again.text


def test_home_lists_the_tables_that_wait_for_the_reader_first(site, visitor):
    ada = visitor()
    waiting = ada.submit("/tables", game="toy-together", solo="yes").url.path
    lobby = ada.submit("/tables", game="toy", name="Ada").url.path
    assert re.findall(r'href="(/tables/[0-9a-f]+)"', ada.get("/").text) == [waiting, lobby]
    assert "Your tables" not in visitor().get("/").text


def test_opening_the_invite_again_takes_no_second_place(site, visitor):
    party = Party(site, "Ada", start=False, **TOY)
    bo = visitor()
    for _ in range(2):
        bo.get(party.invite)
        bo.submit(f"{party.path}/join", name="Bo")
    assert [player.name for player in party.table.group.players] == ["Ada", "Bo"]


def test_home_folds_finished_tables_away(site, visitor):
    over = Party(site, "Ada", "Bo", **TOY)
    over.play()
    ada = visitor(over.secrets["Ada"])
    running = ada.submit("/tables", game="toy", solo="yes").url.path
    shown, _, folded = ada.get("/").text.partition('id="finished"')
    assert [(path in shown, path in folded) for path in (running, over.path)] == [(True, False), (False, True)]


def test_a_refused_import_says_why_and_keeps_the_name(visitor):
    ada = visitor()
    reply = ada.submit("/tables/import", name="Ada <3", files={"file": ("table.json", b'{"cut": ')})
    assert reply.status_code == 422
    assert 'role="alert"' in reply.text
    assert 'value="Ada &lt;3"' in reply.text
    assert "Your tables" not in ada.get("/").text


def test_a_table_that_cannot_be_loaded_says_so_and_can_be_exported_rewound_and_deleted(new_database, visitor):
    database = new_database("sqlite")
    with serve_in_thread(database) as server:
        party = Party(server, "Ada", "Bo", **TOY)
        party.play(2)
        version = party.answer("Ada", "roll").version
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection, connection:
        connection.execute("UPDATE moves SET state = x'00' WHERE version = ?", (version,))

    with serve_in_thread(database) as server:
        ada, bo = (visitor(party.secrets[name], server.url) for name in ("Ada", "Bo"))
        assert party.path in ada.get("/").text
        assert "This table cannot be loaded" in ada.get(party.path).text
        assert "cannot be loaded" in ada.get(f"{party.path}/replay").text
        assert "attachment" in ada.submit(f"{party.path}/export").headers["content-disposition"]
        rewind = unescape(re.search(r'formaction="(.*?)"', ada.get(f"{party.path}/rewind").text)[1])
        ada.submit(rewind)
        assert "Waiting for Ada" in bo.submit(rewind).text
        assert bo.submit(f"{party.path}/delete").status_code == 403
        ada.submit(f"{party.path}/delete")
        assert ada.get(party.path).status_code == 404


def test_a_game_whose_board_and_aids_fail_can_still_be_played(new_database, visitor):
    game = replace(toy("shaky", "Shaky", cooperative=True), scene=lambda *given: 1 / 0, foresee=lambda *given: 1 / 0)
    with serve_in_thread(new_database("sqlite"), games={"shaky": game}, contents={"shaky": TOY_CONTENT}) as server:
        page = visitor(url=server.url).submit("/tables", game="shaky", solo="yes").text
        assert "This position cannot be drawn." in page
        assert "Bid a card." in page


def test_another_players_personal_link_asks_before_it_takes_ones_own_place(site, visitor):
    party = Party(site, "Ada", "Bo", **TOY)
    ada, link = visitor(party.secrets["Ada"]), f"/seat/{site.service.links.personal(party.visit('Bo'))}"
    asked = ada.get(link)
    assert (asked.status_code, party.visit("Ada").player.name) == (409, "Ada")
    ada.get(unescape(re.search(r'id="switch" href="(.*?)"', asked.text)[1]))
    assert party.visit("Ada").player.name == "Bo"


def test_a_replay_shows_the_quests_decks_only_once_everybody_has_agreed(site, visitor):
    party = Party(site, "Ada", "Bo", scenario="first_bell")
    board, votes = party.table.position.playable().board, site.service.votes
    top = board.pack.name(board.secrets.enemy_deck[-1])["en"]

    def replay():
        return unescape(visitor(party.secrets["Ada"]).get(f"{party.path}/replay", params={"at": 1}).text)

    for motion in ("give_up", "reveal"):
        site.call(votes.propose(party.visit("Ada"), motion))
        assert "from the top" not in replay()
        site.call(votes.cast(party.visit("Bo"), party.table.vote.id, True))
    assert f"Enemy deck, from the top: {top}," in replay()
