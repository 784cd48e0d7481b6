"""A small home server: one core and SQLite, with a table of four bots beside the people's."""

import asyncio
import json
import os
from contextlib import asynccontextmanager

from tests.bench.speed import games
from tests.bench.speed.against_peer import MOVES, one_table, warm_up
from tests.bench.speed.load import close_all, percentile, seat_all
from tests.bench.speed.ours import Torchtable
from tests.bench.speed.rig import Line
from tests.bench.speed.wire import Connection

IDLE_SECONDS = 16
"""Longer than a heartbeat."""


async def home(rig):
    with _server(rig, "usual") as server:
        lines = [await _beside_bots(rig, server, "at their usual pace")]
        tables = await seat_all(server, games.openings(1, 1))
        await rig.settle()
        cpu = server.cpu_seconds
        await asyncio.sleep(IDLE_SECONDS)
        idle = (server.cpu_seconds - cpu) / IDLE_SECONDS
        await close_all(tables)
        megabytes = server.peak_megabytes
    with _server(rig, "hurried", bot_pace=0) as server:
        lines.append(await _beside_bots(rig, server, "that never pause"))
    return [
        Line("Home server: peak memory", f"{megabytes:.0f} MB", "at most 200 MB", megabytes <= 200),
        Line("Home server: idle CPU, four pages open", f"{idle:.2%}", "under 1%", idle < 0.01),
        *lines,
    ]


def _server(rig, name, **settings):
    database = f"sqlite:///{rig.folder / name}.db"
    return Torchtable(database, rig.folder, core=min(os.sched_getaffinity(0)), **settings)


async def _beside_bots(rig, server, manner):
    await warm_up(rig, server)
    alone, beside, moves = [], [], []
    for _ in range(3):
        first, second = games.openings(2, games.SETTING_OUT + rig.scaled(MOVES))
        alone += await one_table(server, first)
        async with _bots_playing(server, moves):
            beside += await one_table(server, second)
    assert sum(moves), "The bots never moved."
    busy, quiet = percentile(beside, 50), percentile(alone, 50)
    measured = f"{busy:.1f} ms, {busy / quiet:.2f} times the {quiet:.1f} without ({sum(moves)} bot moves meanwhile)"
    return Line(f"Home server: p50 beside bots {manner}", measured, "at most 2 times", busy <= 2 * quiet)


@asynccontextmanager
async def _bots_playing(server, moves):
    """One game after another, until the block ends. `moves` gets the length of each."""
    enough = asyncio.Event()

    async def keep_playing():
        while not enough.is_set():
            opened = await server.open(games.record(1), bots=list(range(games.SEATS)))
            host = await Connection.to(server.port, {"authorization": f"Bearer {opened['host_token']}"})
            path, table = f"/api/v1/tables/{opened['id']}", {"status": "running", "version": 1}
            while table["status"] == "running" and not enough.is_set():
                await asyncio.sleep(0.2)
                table = json.loads(await host.ask("GET", path))
            moves.append(table["version"] - 1)
            await host.ask("DELETE", path)
            host.close()

    playing = asyncio.create_task(keep_playing())
    try:
        yield
    finally:
        enough.set()
        await playing
