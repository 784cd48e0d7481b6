"""Torchtable beside boardgame.io. They take turns in slices, so that a machine that drifts is unfair to neither."""

from collections import Counter
from statistics import fmean

from app.games.registry import GAMES
from tests.bench.speed import games
from tests.bench.speed.games import SETTING_OUT
from tests.bench.speed.load import at_rate, close_all, flat_out, percentile, seat_all, under_way
from tests.bench.speed.rig import Line
from tests.support import postgres

TABLES, MOVES, SLICES = 50, 80, 4
OTHER_TABLES, MOST_CPU = 20, {"clans": 1, "duel": 1, "crisis": 3, "skirmish": 3}
ONE_TABLE_RATE, MANY_TABLES_RATE = 20, 40
"""Well within what both servers manage on a slow machine. Beyond that, latency is only the length of a queue."""
_DATABASE_SIZE = "SELECT pg_database_size(current_database())"


async def warm_up(rig, *servers, game="quest"):
    """Compiles templates and statements here, and JavaScript there."""
    recorded = games.openings(10, rig.scaled(MOVES), game)
    for server in servers:
        tables = await seat_all(server, recorded)
        await flat_out(tables, rig.scaled(MOVES))
        await close_all(tables)


async def throughput(rig):
    moves = rig.scaled(MOVES // SLICES)
    recorded, total = games.openings(TABLES, SETTING_OUT + moves * SLICES), TABLES * moves * SLICES
    with rig.ours() as ours, rig.peer() as peer:
        await warm_up(rig, ours, peer)
        tables = {server: await under_way(server, recorded) for server in (ours, peer)}
        size = _size_of(ours)
        heard = {server: sum(table.bytes_heard for table in tables[server]) for server in tables}
        seconds, cpu = await _in_slices(rig, tables, moves)
        stored = (_size_of(ours) - size) / total / 1000
        sent = {one: (sum(table.bytes_heard for table in tables[one]) - heard[one]) / total / 1000 for one in tables}
        await close_all(tables[ours] + tables[peer])
    ratio = seconds[peer] / seconds[ours]
    rates = f"{total / seconds[ours]:.0f} against {total / seconds[peer]:.0f}: {ratio:.2f} times"
    state = fmean(len(game.state) for game in recorded) / 1000
    return [
        Line(f"Moves a second, {TABLES} tables", rates, "at least 1.5 times", ratio >= 1.5),
        Line("Server CPU a move", f"{cpu[ours] / total * 1000:.2f} against {cpu[peer] / total * 1000:.2f} ms"),
        Line(
            "Sent a move, to all four", f"{sent[ours]:.0f} against {sent[peer]:.0f} kB, for a state of {state:.1f} kB"
        ),
        Line("Storage a move, PostgreSQL", f"{stored:.1f} kB", "at most 5 kB", stored <= 5),
    ]


async def other_games(rig):
    lines, moves = [], rig.scaled(MOVES // SLICES)
    with rig.ours() as ours, rig.peer() as peer:
        for id in (id for id in GAMES if id != "quest"):
            await warm_up(rig, ours, peer, game=id)
            recorded = games.openings(OTHER_TABLES, SETTING_OUT + moves * SLICES, id)
            tables = {server: await under_way(server, recorded) for server in (ours, peer)}
            _, cpu = await _in_slices(rig, tables, moves)
            await close_all(tables[ours] + tables[peer])
            each = {server: cpu[server] / OTHER_TABLES / moves / SLICES * 1000 for server in cpu}
            ratio, most = cpu[ours] / cpu[peer], MOST_CPU[id]
            measured = f"{each[ours]:.2f} against {each[peer]:.2f} ms: {ratio:.2f} times"
            lines.append(Line(f"Server CPU a move, `{id}`", measured, f"at most {most} times", ratio <= most))
    return lines


async def _in_slices(rig, tables, moves):
    """Each server's seconds, and its seconds of CPU."""
    await rig.settle()
    seconds, cpu = Counter(), Counter()
    for _ in range(SLICES):
        for server in tables:
            cpu[server] -= server.cpu_seconds
            seconds[server] += await flat_out(tables[server], moves)
            await rig.settle()
            cpu[server] += server.cpu_seconds
    return seconds, cpu


async def latency(rig):
    moves, rounds = rig.scaled(MOVES), rig.scaled(5)
    lone, many = games.openings(6, SETTING_OUT + moves), games.openings(TABLES, SETTING_OUT + rounds * SLICES)
    with rig.ours() as ours, rig.peer() as peer:
        await warm_up(rig, ours, peer)
        alone, together = {ours: [], peer: []}, {ours: [], peer: []}
        for game in lone:
            for server in alone:
                alone[server] += await one_table(server, game)
        tables = {server: await under_way(server, many) for server in together}
        for _ in range(SLICES):
            for server in tables:
                await rig.settle()
                together[server] += await at_rate(tables[server] * rounds, MANY_TABLES_RATE)
        await close_all(tables[ours] + tables[peer])
    return [
        *_compared(f"one table, {ONE_TABLE_RATE} moves a second", alone[ours], alone[peer]),
        *_compared(f"{TABLES} tables, {MANY_TABLES_RATE} moves a second", together[ours], together[peer]),
    ]


async def one_table(server, game):
    tables = await under_way(server, [game])
    seconds = await at_rate(tables * tables[0].moves_left, ONE_TABLE_RATE)
    await close_all(tables)
    return seconds


def _compared(load, ours, peers):
    for share in (50, 99):
        our, their = percentile(ours, share), percentile(peers, share)
        yield Line(
            f"Until all four have it, p{share}: {load}", f"{our:.1f} against {their:.1f} ms", "no more", our <= their
        )


def _size_of(server):
    return postgres.execute(server.database_url, _DATABASE_SIZE)[0][0]
