"""Torchtable as four browsers use it: cookies, the table's page, its stream of HTML and its forms."""

import re
import sys
from functools import partial
from urllib.parse import urlencode

from app.tables.keys import new_secret
from app.web.readers import BROWSER_COOKIE, SCRIPT_HEADER
from tests.bench.speed.load import Table
from tests.bench.speed.processes import Process
from tests.bench.speed.wire import Connection, post_json
from tests.support.server import ROOT, clean_environment

_DECISION = re.compile(rb'id=\\"decision-(\w+)')
_CURSOR = re.compile(rb'"cursor":(\d+)')


class Torchtable(Process):
    name = "Torchtable"

    def __init__(self, database_url, folder, core=None, **settings):
        self.database_url = database_url
        # One address sends more than any household would.
        self._settings = {"database_url": database_url, "data_dir": folder, "rate_limits": "off", **settings}
        self._pinned = [] if core is None else ["taskset", "-c", str(core)]

    def command(self):
        serve = [sys.executable, "-c", "from app.cli.main import main; main()", "serve", "--port", str(self.port)]
        return {"args": self._pinned + serve, "cwd": ROOT, "env": clean_environment(**self._settings)}

    async def open(self, game, **more):
        wanted = {"game": game.id, "seats": game.seats, "scenario": game.scenario, "seed": game.seed, **more}
        return await post_json(self.port, "/api/v1/tables", wanted)

    async def table(self, game):
        opened = await self.open(game)
        table = _Table(game, opened["id"])
        # Such a table also has a host without a seat, who would otherwise leave in the middle of a measurement.
        host = await Connection.to(self.port, {"authorization": f"Bearer {opened['host_token']}"})
        await host.ask("PUT", f"/api/v1/tables/{table.id}/me/away", b'{"away": true}', "application/json")
        host.close()
        ready = table.all_have(0)
        cursors = [await table.load_page(self.port, seat["token"]) for seat in opened["seats"]]
        for seat, cursor in enumerate(cursors):
            await table.listen(seat, cursor)
        await ready
        return table


class _Table(Table):
    def __init__(self, game, id):
        super().__init__(game)
        self.id = id
        self._forms, self._streams = [], []
        self._asked, self._unread = [None] * game.seats, [b""] * game.seats

    async def load_page(self, port, token):
        headers = {"cookie": f"{BROWSER_COOKIE}={new_secret()}", "accept-language": "en-GB,en;q=0.9"}
        forms = await Connection.to(port, headers)
        await forms.ask("GET", f"/seat/{token}")
        page = (await forms.ask("GET", f"/tables/{self.id}")).decode()
        csrf = re.search(r'name="csrf" value="(\w+)"', page)[1]
        forms.headers |= {"accept-encoding": "gzip, deflate", SCRIPT_HEADER: csrf}
        self._forms.append(forms)
        return int(re.search(r'data-cursor="(\d+)"', page)[1])

    async def listen(self, seat, cursor):
        forms = self._forms[seat]
        stream = await Connection.to(
            forms.port, forms.headers | {"accept": "text/event-stream"}, partial(self._read, seat)
        )
        stream.send("GET", f"/tables/{self.id}/live/playing?cursor={cursor}")
        self._streams.append(stream)

    async def send(self, seat, answer):
        points = [("point", f"{x / 1000:.3f},{y / 1000:.3f}") for x, y in answer.points]
        form = urlencode([*(("option", option) for option in answer.options), *points]).encode()
        self._forms[seat] = await self._forms[seat].renewed()
        await self._forms[seat].ask("POST", f"/tables/{self.id}/decisions/{self._asked[seat]}", form)

    async def close(self):
        for connection in self._forms + self._streams:
            connection.close()

    def _read(self, seat, chunk):
        # The server ends a chunk where it ends a message.
        message = self._unread[seat] + chunk
        whole = message.endswith(b"\n\n")
        self._unread[seat] = b"" if whole else message
        if whole and (cursor := _CURSOR.search(message, max(0, len(message) - 200))):
            if (bar := message.find(b'"bar":')) >= 0 and (asked := _DECISION.search(message, bar, bar + 3000)):
                self._asked[seat] = asked[1].decode()
            self.heard(seat, int(cursor[1]), len(message))
