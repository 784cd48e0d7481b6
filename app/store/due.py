"""Work that is due, leased from the database so that a crash strands nothing and two processes do not share it."""

from collections.abc import Iterable, Sequence

from sqlalchemy import delete, select, update

from app.store.database import AnyRow, Unit
from app.store.schema import players, summonses, tables


async def next_bot_turns(unit: Unit, most: int) -> Sequence[AnyRow]:
    turns = select(tables.c.id, tables.c.bot_due, tables.c.bot_attempts).where(tables.c.bot_due.is_not(None))
    return await unit.all(turns.order_by(tables.c.bot_due).limit(most))


async def move_bot_turn(unit: Unit, table_id: str, due: float, until: float, attempts: int) -> bool:
    """Put the turn off, if it is still due when we think. That is how it is leased, and how it is handed back."""
    unchanged = update(tables).where(tables.c.id == table_id, tables.c.bot_due == due)
    return (await unit.run(unchanged.values(bot_due=until, bot_attempts=attempts))).rowcount == 1


async def release_bot_turns(unit: Unit, now: float) -> None:
    await unit.run(update(tables).where(tables.c.bot_due > now).values(bot_due=now))


async def add_summonses(unit: Unit, table_id: str, player_ids: Iterable[str]) -> None:
    await unit.run(unit.insert_if_new(summonses), [{"table_id": table_id, "player_id": id} for id in player_ids])


async def summonses_for_the_absent(unit: Unit, most: int) -> Sequence[AnyRow]:
    return await unit.all(select(summonses).join(players).where(~players.c.here).limit(most))


async def take_summons(unit: Unit, table_id: str, player_id: str, stamp: tuple[int, int]) -> bool:
    """True for exactly one caller, and only while the table is as they saw it: a move may have renewed the summons."""
    locked = select(tables.c.version, tables.c.revision).where(tables.c.id == table_id).with_for_update()
    if await unit.first(locked) != stamp:
        return False
    taken = delete(summonses).where(summonses.c.table_id == table_id, summonses.c.player_id == player_id)
    return (await unit.run(taken)).rowcount == 1
