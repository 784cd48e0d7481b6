"""The load generator. It is the same for both servers: a side only says how a move is sent and heard."""

import asyncio
import time
from math import ceil

from tests.bench.speed.games import SETTING_OUT

PATIENCE = 60
_AT_ONCE = 8


class Table:
    """A client for each seat of a recorded game. A side adds `send(seat, answer)` and `close()`, and calls `heard`."""

    def __init__(self, game):
        self.game = game
        self.played = 0
        self.bytes_heard = 0
        self.versions = [-1] * game.seats
        self._wanted = 0
        self._arrived = None

    @property
    def moves_left(self):
        return len(self.game.moves) - self.played

    def heard(self, seat, version, size):
        self.versions[seat] = version
        self.bytes_heard += size
        if self._arrived and not self._arrived.done() and min(self.versions) >= self._wanted:
            self._arrived.set_result(time.perf_counter())

    def all_have(self, version):
        """A future of the time at which the last of the four got it."""
        self._wanted, self._arrived = version, asyncio.get_running_loop().create_future()
        return self._arrived

    async def move(self):
        """Gives the time at which all four had it. An error, or a move that never arrives, ends the row."""
        arrived = self.all_have(self.versions[0] + 1)
        async with asyncio.timeout(PATIENCE):
            await self.send(*self.game.moves[self.played])
            self.played += 1
            return await arrived

    async def timed_move(self):
        began = time.perf_counter()
        return await self.move() - began


async def seat_all(server, games, moves=0):
    """A few tables at a time, each making its first `moves`, so that setting up overloads nobody."""
    doors = asyncio.Semaphore(_AT_ONCE)

    async def seat(game):
        async with doors, asyncio.timeout(PATIENCE):
            table = await server.table(game)
            await flat_out([table], moves)
            return table

    return await asyncio.gather(*map(seat, games))


async def under_way(server, games):
    return await seat_all(server, games, SETTING_OUT)


async def close_all(tables):
    await asyncio.gather(*(table.close() for table in tables))


async def flat_out(tables, moves):
    """Each table moves again as soon as all four have its last move. Gives the seconds that it took."""

    async def play(table):
        for _ in range(moves):
            await table.move()

    began = time.perf_counter()
    await asyncio.gather(*map(play, tables))
    return time.perf_counter() - began


async def at_rate(turns, rate):
    """One move for each table in `turns`, on a fixed timetable. A move that has to wait for an earlier one is late."""
    latest, moves = {}, []

    async def play(table, earlier):
        began = time.perf_counter()
        if earlier:
            await earlier
        return await table.move() - began

    start = time.perf_counter()
    for number, table in enumerate(turns):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        latest[table] = asyncio.create_task(play(table, latest.get(table)))
        moves.append(latest[table])
    return await asyncio.gather(*moves)


def percentile(seconds, share):
    """In milliseconds, by nearest rank."""
    return sorted(seconds)[ceil(len(seconds) * share / 100) - 1] * 1000
