"""What grows: open tables, a game's history, and the database."""

from statistics import median

from app.store import schema
from tests.bench.speed import games
from tests.bench.speed.against_peer import MANY_TABLES_RATE, MOVES, one_table, warm_up
from tests.bench.speed.games import SETTING_OUT
from tests.bench.speed.load import at_rate, close_all, flat_out, percentile, seat_all, under_way
from tests.bench.speed.rig import Line
from tests.support import postgres

CROWD, CROWD_RATE, CROWD_MOVES = 500, 100, 3
FEW_STORED = 100
_IDS = ("id", "group_id", "table_id", "player_id", "hash")


async def crowd(rig):
    rates = (MANY_TABLES_RATE, CROWD_RATE)
    recorded = games.openings(rig.scaled(CROWD), SETTING_OUT + CROWD_MOVES * len(rates))
    with rig.ours() as server:
        await warm_up(rig, server)
        lone = games.openings(4, SETTING_OUT + rig.scaled(MOVES))
        alone = percentile([took for game in lone for took in await one_table(server, game)], 99)
        tables = await under_way(server, recorded)
        await rig.settle()
        crowded = {rate: await at_rate(tables * CROWD_MOVES, rate) for rate in rates}
        megabytes = server.peak_megabytes
        await close_all(tables)
    arrived = f"all {sum(map(len, crowded.values())):,} moves arrived"  # An error ends the row.
    return [
        Line(f"{len(tables)} tables, {4 * len(tables):,} streams", arrived, "no errors", True),
        Line("The same: peak memory", f"{megabytes:.0f} MB", "at most 400 MB", megabytes <= 400),
        *(_slowed(rate, seconds, alone) for rate, seconds in crowded.items()),
    ]


def _slowed(rate, seconds, alone):
    slow = percentile(seconds, 99)
    measured = f"{slow:.0f} ms, {slow / alone:.1f} times one table's {alone:.0f} (p50 {percentile(seconds, 50):.0f} ms)"
    return Line(f"The same: p99 at {rate} moves a second", measured, "at most 5 times", slow <= 5 * alone)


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
