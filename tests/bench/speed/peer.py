"""boardgame.io with bgio-postgres, as four of its clients use it: the lobby API, then Socket.IO over a WebSocket."""

import asyncio
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from websockets.asyncio.client import connect

from tests.bench.speed.load import Table
from tests.bench.speed.processes import Process
from tests.bench.speed.wire import post_json

_STATE_ID = re.compile(r'"_stateID":(\d+)')
_PING, _PONG, _CONNECT, _EVENT = "2", "3", "40/quest,", "42/quest,"


def install(folder):
    if shutil.which("npm") is None:
        raise SystemExit("Comparing with boardgame.io needs Node.js 20 or later, with npm.")
    shutil.copytree(Path(__file__).parent / "peer_server", folder, dirs_exist_ok=True)
    if not (folder / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--ignore-scripts"], cwd=folder, check=True)


class BoardgameIO(Process):
    name = "boardgame.io"

    def __init__(self, database_url, folder):
        self._database_url, self._folder = database_url, folder

    def command(self):
        arguments = ["node", "server.js", self._database_url, str(self.port)]
        return {"args": arguments, "cwd": self._folder, "env": os.environ | {"NODE_ENV": "production"}}

    async def table(self, game):
        wanted = {"numPlayers": game.seats, "setupData": json.loads(game.state)}
        table = _Table(game, (await post_json(self.port, "/games/quest/create", wanted))["matchID"])
        joining, ready = f"/games/quest/{table.id}/join", table.all_have(0)
        joined = [
            await post_json(self.port, joining, {"playerID": str(seat), "playerName": f"Player {seat + 1}"})
            for seat in range(game.seats)
        ]
        for seat, player in enumerate(joined):
            await table.sit(self.port, seat, player["playerCredentials"])
        await ready
        return table


class _Table(Table):
    def __init__(self, game, id):
        super().__init__(game)
        self.id = id
        self._sockets, self._credentials, self._listening = [], [], []

    async def sit(self, port, seat, credentials):
        address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        socket = await connect(address, compression=None, ping_interval=None, proxy=None)
        await socket.recv()
        await socket.send(_CONNECT)
        await socket.recv()
        await socket.send(_EVENT + json.dumps(["sync", self.id, str(seat), credentials, self.game.seats]))
        self._sockets.append(socket)
        self._credentials.append(credentials)
        self._listening.append(asyncio.create_task(self._listen(seat, socket)))

    async def send(self, seat, answer):
        seat = self.played % self.game.seats  # Its turns go round the table.
        move = {
            "type": "answer",
            "args": [answer.options],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        update = ["update", {"type": "MAKE_MOVE", "payload": move}, self.versions[seat], self.id, str(seat)]
        await self._sockets[seat].send(_EVENT + json.dumps(update))

    async def close(self):
        for listening in self._listening:
            listening.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _listen(self, seat, socket):
        async for message in socket:
            if message == _PING:
                await socket.send(_PONG)
            elif found := _STATE_ID.search(message):
                self.heard(seat, int(found[1]), len(message))
