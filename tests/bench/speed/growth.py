"""What grows: open tables, a game's history, and the database."""

from statistics import median

from app.store import schema
from tests.bench.speed import games
from tests.bench.speed.against_peer import MOVES, one_table, warm_up
from tests.bench.speed.games import SETTING_OUT
from tests.bench.speed.load import at_rate, close_all, flat_out, percentile, seat_all, under_way
from tests.bench.speed.rig import Line
from tests.support import postgres

CROWD, CROWD_RATE = 500, 100
FEW_STORED = 100
_IDS = ("id", "group_id", "table_id", "player_id", "hash")


async def crowd(rig):
    moves = rig.scaled(7)  # Longer than the half minute in which every stream writes its player's presence.
    recorded = games.openings(rig.scaled(CROWD), SETTING_OUT + moves)
    with rig.ours() as server:
        await warm_up(rig, server)
        alone = [
            took
            for game in games.openings(4, SETTING_OUT + rig.scaled(MOVES))
            for took in await one_table(server, game)
        ]
        tables = await under_way(server, recorded)
        await rig.settle()
        crowded = await at_rate(tables * moves, CROWD_RATE)
        megabytes = server.peak_megabytes
        await close_all(tables)
    what = f"{len(tables)} tables, {4 * len(tables):,} streams, {CROWD_RATE} moves a second"
    slow, lone = percentile(crowded, 99), percentile(alone, 99)
    slower = f"{slow:.1f} ms, {slow / lone:.1f} times one table's {lone:.1f} (p50 {percentile(crowded, 50):.1f} ms)"
    return [
        Line(what, f"all {len(crowded):,} moves arrived", "no errors", True),  # An error ends the row.
        Line("The same: peak memory", f"{megabytes:.0f} MB", "at most 400 MB", megabytes <= 400),
        Line("The same: p99", slower, "at most 5 times", slow <= 5 * lone),
    ]


async def long_game(rig):
    moves, long = rig.scaled(50), games.longest(6, among=rig.scaled(30) + 6)
    with rig.ours() as server:
        await warm_up(rig, server)
        early = await under_way(server, games.openings(len(long), SETTING_OUT + moves))
        late = await seat_all(server, long)
        for table in late:
            await flat_out([table], table.moves_left - moves - 1)
        first, later = await _in_turn(early, late, moves)
        await close_all(early + late)
    what = f"A move late in a long game (about move {median(table.played for table in late) - moves / 2:.0f})"
    return [_costlier(what, later, first, "early on")]


async def many_stored(rig):
    moves, stored = rig.scaled(MOVES), rig.scaled(FEW_STORED)
    model, *recorded = games.openings(5, moves)
    with rig.ours() as small, rig.ours() as large:
        for server, count in ((small, stored), (large, 10 * stored)):
            played = await seat_all(server, [model])
            await flat_out(played, moves)
            await close_all(played)
            _multiply(server.database_url, count)
        await warm_up(rig, small, large)
        few, many = await seat_all(small, recorded), await seat_all(large, recorded)
        among_few, among_many = await _in_turn(few, many, moves)
        await close_all(few + many)
    what = f"A move with {10 * stored:,} stored tables of {moves} moves"
    return [_costlier(what, among_many, among_few, f"with {stored}")]


async def _in_turn(these, those, moves):
    """The median milliseconds of a move on each side, with only one move under way at a time."""
    pairs = list(zip(these, those, strict=True)) * moves
    seconds = [(await this.timed_move(), await that.timed_move()) for this, that in pairs]
    return [percentile(side, 50) for side in zip(*seconds, strict=True)]


def _costlier(what, cost, base, when):
    measured = f"{cost:.1f} ms, {cost / base:.2f} times the {base:.1f} {when}"
    return Line(what, measured, "at most 1.2 times", cost <= 1.2 * base)


def _multiply(url, count):
    """Copies of the database's one table, with its people and its history."""
    postgres.execute(url, "UPDATE players SET here = false")
    for table in (schema.groups, schema.players, schema.passes, schema.tables, schema.moves):
        names = [f'"{column.name}"' for column in table.columns]
        values = [f"md5({name} || n)" if name.strip('"') in _IDS else name for name in names]
        copies = f"SELECT {', '.join(values)} FROM {table.name}, generate_series(2, {count}) AS n"
        postgres.execute(url, f"INSERT INTO {table.name} ({', '.join(names)}) {copies}")
    postgres.execute(url, "VACUUM ANALYZE")
    postgres.execute(url, "CHECKPOINT")
