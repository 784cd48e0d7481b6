"""Nothing that the server sends depends on what is hidden: it sends the same bytes after the secrets are dealt anew."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass

from app.games.registry import GAMES
from app.kernel import saving
from app.kernel.bots import random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.events import PUBLIC
from app.tables.keys import Bearer
from app.tables.moves import packed_events
from app.tables.opening import Tokens
from app.tables.packing import pack, unpack
from tests.support.pages import Visitor
from tests.support.server import serve_in_thread

SETTINGS = {"base_url": "http://example.test", "away_after": 3600}
STREAM = {"accept": "text/event-stream"}
AUDIENCES = {"seat": frozenset({0}), "spectator": PUBLIC}
# So many moves into the first or the last scenario. The longest game is then given up, to be seen finished.
STOPS = [(0, 3), (-1, 20), (-1, 45)]


@dataclass
class Played:
    game: str
    tokens: Tokens
    middle: int
    """An earlier version: one at which the first seat knew more than a spectator, if there was any."""


def knows_more(table):
    twin = table.position.playable()
    table.game.redeal(twin.board, PUBLIC, Chance(seed_from(table.version)))
    return twin.view(AUDIENCES["seat"]) != table.view(AUDIENCES["seat"])


async def play(service, game, scenario, moves, give_up):
    tokens = await service.opening.for_tokens(game, scenario.min_seats, scenario.id, seed=moves)
    chance, table = Chance(seed_from(moves)), await service.keeper.current(tokens.id)
    private = []
    while table.version <= moves and not table.result:
        private += [table.version] * knows_more(table)
        asked = chance.pick(table.open_decisions)
        answer = random_bot(None, None, asked.decision, chance).answer
        table = await service.play.answer_as(table.seats[asked.decision.seat].owner, table, asked.id, answer)
    for token in tokens.seats if give_up else ():
        if not table.result:
            visit = await service.access.visit(Bearer(token), tokens.id)
            table = (await service.votes.propose(visit, "give_up")).table
    return Played(game, tokens, private[len(private) // 2] if private else table.version // 2)


def play_every_game(server):
    for game in GAMES:
        scenarios = [each for each in server.service.library.edition(game).offer.scenarios if each.listed]
        for scenario, moves in STOPS:
            yield server.call(play(server.service, game, scenarios[scenario], moves, (scenario, moves) == STOPS[-1]))


def first_message(visitor, path, headers):
    with visitor.stream("GET", path, headers=STREAM | headers) as stream:
        assert stream.status_code == 200
        return next(line for line in stream.iter_lines() if line.startswith("data:"))


def everything_sent(server, tables, reader):
    sent = {}
    with Visitor(server.url, reader.ljust(32, "x")) as visitor:
        for played in tables:
            token = played.tokens.seats[0] if reader == "seat" else played.tokens.spectator
            page, bearer = f"/tables/{played.tokens.id}", {"authorization": f"Bearer {token}"}
            visitor.get(f"/seat/{token}")
            middle, api = played.middle, f"/api/v1{page}"
            pages = [
                page + each for each in ("", "/live/playing", "/log?before=999", f"/replay?at={middle}", "/rewind")
            ]
            for path in (*pages, api, f"{api}/log", f"{api}/replay", f"{api}/replay?version={middle}"):
                sent[played.game, path] = visitor.get(path, headers=bearer).raise_for_status().text
            sent[played.game, page, "stream"] = first_message(visitor, f"{page}/live/playing", {})
            sent[played.game, api, "events"] = first_message(visitor, f"{api}/events", bearer)
    return sent


def deal_anew(database, editions, audience):
    """Also forgets the events that are kept from this audience. Gives how many stored states of each game changed."""
    chance, changed = Chance(seed_from("anew")), dict.fromkeys(GAMES, 0)
    query = "SELECT game, table_id, moves.version, state, events FROM moves JOIN tables ON tables.id = table_id"
    update = "UPDATE moves SET state = ?, events = ? WHERE table_id = ? AND version = ?"
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection, connection:
        for id, table, version, state, events in connection.execute(query).fetchall():
            game = GAMES[id]
            match = saving.load(game, editions[id].content, unpack(state))
            game.redeal(match.board, audience, chance)
            changed[id] += saving.dump(match) != unpack(state)
            match.rekey(seed_from("other dice"))
            happened = saving.load_events(game, unpack(events)) if events else ()
            known = [event for event in happened if event.visible_to(audience)]
            connection.execute(update, (pack(saving.dump(match)), packed_events(game, known), table, version))
    return changed


def test_no_page_stream_log_replay_or_api_reply_of_any_game_depends_on_what_its_reader_may_not_know(new_database):
    database = new_database("sqlite")
    with serve_in_thread(database, **SETTINGS) as server:
        tables, editions = list(play_every_game(server)), server.service.library.editions
        before = {reader: everything_sent(server, tables, reader) for reader in AUDIENCES}
    assert not any("board-fault" in text for sent in before.values() for text in sent.values())

    # The seat comes first, since what is dealt anew for the spectator includes the seat's own cards.
    for reader, audience in AUDIENCES.items():
        assert min(deal_anew(database, editions, audience).values()) > 20
        with serve_in_thread(database, **SETTINGS) as server:
            after = everything_sent(server, tables, reader)
            assert [key for key, text in before[reader].items() if text != after[key]] == []
            if reader == "spectator":
                seen_by_the_seat = everything_sent(server, tables[1::3], "seat")

    # The comparison can fail: wherever seats have cards of their own, this one sees that they were swapped.
    noticed = {key[0] for key, text in seen_by_the_seat.items() if text != before["seat"][key]}
    assert noticed == {id for id, game in GAMES.items() if not game.one_view}
