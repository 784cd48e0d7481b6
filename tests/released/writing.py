"""Adds to tests/saves what it lacks, and changes nothing that is there: `python -m tests.released.writing`.

That is a schema for each format's current version, and a folder for this release, made through a real server.
"""

import json
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from app.games.registry import GAMES
from app.store import backups
from app.store.engines import parse_url
from app.tables.keys import new_secret
from tests.released import interface
from tests.released.saves import SAVES, SCHEMAS, campaign_facts, fetch, rewind, table_facts
from tests.released.schemas import schema_of, stored_types, without_prose
from tests.support.api import ApiTable, any_answer, bearer, client_for
from tests.support.pages import Party, Visitor
from tests.support.server import ROOT, serve_in_thread

SHORT_SCENARIOS = {"quest": "tutorial", "duel": "short", "crisis": "quick"}
MOVES_BEFORE_A_PAUSE = {"quest": 12, "clans": 24, "duel": 30, "crisis": 50, "skirmish": 30}
AXE = {"name": "Großaxt", "kind": "weapon"}
WEBHOOK = {"url": "https://notices.example/zoe", "format": "ntfy"}
CARDBOARD = [
    {"kind": "start", "heroes": [{"name": "Grim", "player": "Zoë"}, {"name": "Ash", "player": "Bo"}]},
    {"kind": "quest", "name": "The Gate", "outcome": "won", "date": "2026-03-14", "notes": "Close,\nbut “ours”.",
     "changes": [{"kind": "gains", "hero": "Grim", "gear": AXE}]},
    {"kind": "supply", "errands": [{"hero": "Ash", "actions": [{"kind": "arena"}]}]},
    {"kind": "quest", "name": "The Well", "outcome": "won"},
]  # fmt: skip


def write_json(path, value, depth=2):
    """A line for each member down to `depth`: small, and still fit for a diff."""

    def spelt(node, depth):
        if not (depth and node and isinstance(node, dict)):
            return json.dumps(node, ensure_ascii=False, separators=(",", ":"))
        return "{\n" + ",\n".join(f"{json.dumps(key)}:{spelt(item, depth - 1)}" for key, item in node.items()) + "\n}"

    path.write_bytes(f"{spelt(value, depth)}\n".encode())


class Evening:
    """Some people's use of one server. `noted` has their tokens, and what they saw last."""

    def __init__(self, server, client, folder):
        self.server, self.client, self.folder = server, client, folder
        self.noted = {"exports": {}, "tables": {}, "campaigns": {}}

    def send(self, method, path, token, **request):
        response = self.client.request(method, path, headers=bearer(token), **request)
        assert response.is_success, response.text
        return response

    def play(self, path, token_of, moves=None):
        """To the end, or for so many moves and on into the middle of an action. A rival at random keeps it short."""
        table, made, chance = fetch(self.client, path, token_of(0)), 0, random.Random(1)
        while table["status"] == "running" and not (moves and made >= moves and self._is_amid_an_action(table["id"])):
            token = token_of(seat := table["waiting_for"][0])
            decision = fetch(self.client, path, token)["decisions"][0]
            asked = f"{path}/decisions/{decision['id']}"
            if seat == 0 or GAMES[table["game"]].cooperative:
                advice = fetch(self.client, f"{asked}/suggestion", token)
                answer = {"options": advice["options"], "points": advice["points"]}
            else:
                answer = {"options": any_answer(decision, chance)}
            table, made = self.send("POST", asked, token, json=answer).json(), made + 1

    def _is_amid_an_action(self, id):
        return not self.server.call(self.server.service.keeper.current(id)).position.opens_turn

    def export(self, name, path, host, facts):
        (self.folder / f"{name}.json").write_bytes(self.send("GET", f"{path}/export", host).content)
        self.noted["exports"][name] = facts

    def keep(self, name, path, tokens):
        facts = table_facts(self.client, path, tokens["seats"][0])
        shared = self.send("POST", f"{path}/replay-links", tokens["seats"][0], json={"own_seats": True}).json()["token"]
        self.noted["tables"][name] = {"path": path, **tokens, "replay": shared, "facts": facts}

    def game(self, game):
        for moment, moves in (("finished", None), ("running", MOVES_BEFORE_A_PAUSE[game])):
            table = ApiTable.open(self.client, game, seed="release", scenario=SHORT_SCENARIOS.get(game))
            self.play(table.path, table.tokens.get, moves)
            facts = table_facts(self.client, table.path, table.tokens[0])
            assert facts["status"] == moment
            self.export(f"{game}-{moment}", table.path, table.tokens["host"], facts)
            if moves:
                self.send("POST", f"{table.path}/chat", table.tokens[1], json={"text": "Bis morgen! <3"})
                self.keep(game, table.path, _tokens_of(table))
            else:
                self.send("DELETE", table.path, table.tokens["host"])

    def pack(self):
        source = shutil.copy(ROOT / "static/examples/mill.yaml", self.folder / "pack.yaml")
        shelf = self.send("POST", "/api/v1/shelves", None).json()["token"]
        id = self.send("POST", "/api/v1/packs/import?file=pack.yaml", shelf, content=source.read_bytes()).json()["id"]
        self.noted["pack"] = {"id": id, "token": shelf}
        table = ApiTable.open(self.client, "quest", seed="release", pack=self.noted["pack"])
        self.play(table.path, table.tokens.get, moves=8)
        rewind(table)
        self.play(table.path, table.tokens.get, moves=2)
        self.send("POST", f"{table.path}/votes", table.tokens[0], json={"motion": "give_up"})
        self.keep("with-a-pack", table.path, _tokens_of(table))

    def sides(self):
        """All that goes on beside the moves: new links, a knock, a side's chat, a concession, a vote and a webhook."""
        table = ApiTable.open(self.client, "skirmish", 3, seed="release", scenario="raid")
        self.play(table.path, table.tokens.get, moves=4)
        shared = self.send("POST", f"{table.path}/shared-tokens", table.tokens["host"]).json()
        with Visitor(self.server.url) as stranger:
            stranger.submit(f"{stranger.get('/join/' + shared['invite_token']).url.path}/knock", name="Cem")
        side = table.get(0)["seats"][0]["side"]
        for who, method, path, body in (
            (0, "POST", "/chat", {"text": "By the well", "side": side}),
            (2, "POST", "/votes", {"motion": "give_up"}),
            (0, "POST", "/votes", {"motion": "end"}),
            (1, "PUT", "/pointer", {"subject": "deck"}),
            ("host", "PUT", "/me/webhook", WEBHOOK),  # A host without a seat is never called.
        ):
            self.send(method, table.path + path, table.tokens[who], json=body)
        self.keep("with-sides", table.path, _tokens_of(table))
        self.noted["sides"] = {"side": side, "spectator": shared["spectator_token"], "webhook": WEBHOOK}

    def campaign(self, name, path, host):
        facts = campaign_facts(self.client, path, host)
        self.noted["campaigns"][name] = {"path": path, "host": host, "facts": facts}
        self.export(f"campaign-{name}", path, host, facts)

    def _found(self, **body):
        founded = self.send("POST", "/api/v1/campaigns", None, json={"host": "Zoë", **body})
        return founded.headers["location"], founded.json()["host_token"]

    def cardboard_campaign(self):
        path, host = self._found(name="Tür und Tor", sheet=CARDBOARD[0], pack=self.noted["pack"])
        for entry in CARDBOARD[1:]:
            self.send("POST", f"{path}/entries", host, json={"entry": entry, "insist": True})
        correction = {"entry": CARDBOARD[-1] | {"outcome": "lost"}, "revision": 1, "insist": True}
        self.send("PUT", f"{path}/entries/{len(CARDBOARD)}", host, json=correction)
        self.campaign("cardboard", path, host)

    def online_campaign(self):
        """Through its first quest and supply phase, and into the second quest."""
        sheet = {"kind": "start", "heroes": [{"name": "Brunna"}, {"name": "Wren"}]}
        path, host = self._found(name="Downwards", sheet=sheet, online=True, seed="release")
        for moves in (None, None, 8):
            table = f"/api/v1/tables/{self.send('POST', f'{path}/continue', host, json={}).json()['next']['table']}"
            self.play(table, lambda seat: host, moves)
        self.keep("of-a-campaign", table, {"host": host, "seats": [host, host]})
        self.campaign("online", path, host)

    def browser(self):
        """What belongs to a cookie: a lobby with a friend in it, and a deck."""
        party = Party(self.server, "Zoë", "Bo", game="clans", start=False)
        with Visitor(self.server.url, secret := new_secret()) as visitor:
            deck = visitor.submit("/games/duel/lists/read", text=self._a_deck()).url.path
            text = visitor.get(f"{deck}/text").text
        self.noted["lobby"] = {"path": party.path, "cookie": party.secrets["Zoë"], "invite": party.invite}
        self.noted["deck"] = {"path": deck, "cookie": secret, "text": text}

    def _a_deck(self):
        cards = fetch(self.client, "/api/v1/games/duel/lists", None)["ready"][0]["cards"]
        return self.send("POST", "/api/v1/games/duel/lists/check", None, json={"list": cards}).json()["text"]


def _tokens_of(table):
    return {"host": table.tokens["host"], "seats": [table.tokens[seat] for seat in table.seats]}


def write_release(folder, scratch):
    url = f"sqlite:///{scratch / 'torchtable.db'}"
    with serve_in_thread(url, toy=False, webhook_hosts="notices.example") as server, client_for(server) as client:
        evening = Evening(server, client, folder)
        for game in GAMES:
            evening.game(game)
        evening.pack()
        evening.sides()
        evening.cardboard_campaign()
        evening.online_campaign()
        evening.browser()
        write_json(folder / "openapi.json", without_prose(fetch(client, "/api/v1/openapi.json", None)), depth=3)
    write_json(folder / "noted.json", evening.noted, depth=3)
    write_json(folder / "views.json", interface.views())
    (folder / "names.txt").write_bytes("".join(f"{name}\n" for name in interface.names(server.app)).encode())
    backups.back_up(parse_url(url), folder / "backup.zip")
    (folder / "backup.zip").chmod(0o644)  # A real one is for its owner's eyes only.
    with closing(sqlite3.connect(scratch / "torchtable.db")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "database.sqlite")])


def main():
    SCHEMAS.mkdir(parents=True, exist_ok=True)
    for name, types in stored_types().items():
        if not (path := SCHEMAS / f"{name}.json").exists():
            write_json(path, schema_of(types))
            print("Wrote", path)
    if not (release := SAVES / version("torchtable")).exists():
        with tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch, "release")).mkdir()
            write_release(folder, Path(scratch))
            print("Wrote", shutil.move(folder, release))


if __name__ == "__main__":
    main()
