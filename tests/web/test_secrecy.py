"""Nothing that the server sends depends on what is hidden: it sends the same bytes after the secrets are dealt anew."""

import sqlite3
from contextlib import closing

from app.games.quest.game import QUEST
from app.kernel import saving
from app.kernel.chance import Chance, seed_from
from app.packs.reading import builtin_content
from app.tables.packing import pack, unpack
from tests.support.pages import Party, Visitor
from tests.support.server import serve_in_thread

SETTINGS = {"base_url": "http://example.test", "away_after": 3600}
STREAM = {"accept": "text/event-stream"}


def first_message(visitor, path, headers):
    with visitor.stream("GET", path, headers=STREAM | headers) as stream:
        assert stream.status_code == 200
        return next(line for line in stream.iter_lines() if line.startswith("data:"))


def everything_sent(server, parties):
    sent = {}
    for party in parties:
        party.server, party.service = server, server.service
        links, api = server.service.links, f"/api/v1{party.path}"
        player = party.awaited if party.table.status == "running" else "Ada"
        tokens = {player: links.personal(party.visit(player)), "spectator": links.spectator(party.visit())}
        for reader, token in tokens.items():
            bearer = {"authorization": f"Bearer {token}"}
            with Visitor(server.url, party.secrets.get(reader, "s" * 32)) as visitor:
                visitor.get(f"/seat/{token}")
                pages = [party.path + each for each in ("", "/live/playing", "/log?before=999", "/replay?at=1")]
                for path in (*pages, api, f"{api}/log", f"{api}/replay"):
                    sent[reader, path] = visitor.get(path, headers=bearer).raise_for_status().text
                sent[reader, party.id, "stream"] = first_message(visitor, f"{party.path}/live/playing", {})
                sent[reader, party.id, "events"] = first_message(visitor, f"{api}/events", bearer)
    return sent


def deal_anew(database):
    """Gives the number of stored states that this changed."""
    content, chance, changed = builtin_content(QUEST), Chance(seed_from("anew")), 0
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection, connection:
        for table, version, state in connection.execute("SELECT table_id, version, state FROM moves").fetchall():
            match = saving.load(QUEST, content, unpack(state))
            QUEST.redeal(match.board, frozenset({0, 1}), chance)
            changed += saving.dump(match) != unpack(state)
            match.rekey(seed_from("other dice"))
            update = "UPDATE moves SET state = ? WHERE table_id = ? AND version = ?"
            connection.execute(update, (pack(saving.dump(match)), table, version))
    return changed


def test_no_page_stream_or_api_reply_holds_a_face_down_enemy_or_the_order_of_a_deck(new_database):
    database = new_database("sqlite")
    with serve_in_thread(database, **SETTINGS) as server:
        # The tutorial starts with face-down enemies, and the first quest has all the decks.
        stops = [("tutorial", 0), ("first_bell", 10), ("first_bell", 20_000)]
        parties = [Party(server, "Ada", "Bo", scenario=scenario, seed=moves) for scenario, moves in stops]
        for party, (_, moves) in zip(parties, stops, strict=True):
            party.play(moves)
        before = everything_sent(server, parties)

    assert deal_anew(database) > 25
    with serve_in_thread(database, **SETTINGS) as server:
        after = everything_sent(server, parties)

    assert not any("board-fault" in text for text in before.values())
    assert "face-down" in before["spectator", parties[0].path].lower()
    assert [key for key in before if before[key] != after[key]] == []
