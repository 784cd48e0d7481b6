"""Shelves and kept lists belong to no table, so each notes when its owner last looked."""

import time

from sqlalchemy import delete, exists, func, select, update

from app.store.database import Unit
from app.store.schema import lists, packs, shelves

_NOTED_EVERY_SECONDS = 24 * 3600


def is_due(seen_at: float) -> bool:
    """So that looking is seldom a write."""
    return time.time() - seen_at > _NOTED_EVERY_SECONDS


async def note_shelf(unit: Unit, id: str) -> None:
    await unit.run(update(shelves).where(shelves.c.id == id).values(seen_at=time.time()))


async def note_lists(unit: Unit, owner: str) -> None:
    await unit.run(update(lists).where(lists.c.owner_hash == owner).values(seen_at=time.time()))


async def count(unit: Unit, since: float) -> tuple[int, int]:
    """The packs and the lists that nobody has looked at since then."""
    on_shelves = select(func.count()).select_from(packs.join(shelves)).where(shelves.c.seen_at < since)
    kept = select(func.count()).where(lists.c.seen_at < since)
    return (await unit.run(on_shelves)).scalar_one(), (await unit.run(kept)).scalar_one()


async def drop(unit: Unit, since: float) -> None:
    for table in (shelves, lists):
        await unit.run(delete(table).where(table.c.seen_at < since))


async def drop_empty_shelves(unit: Unit, since: float) -> None:
    """Adding a pack notes its shelf first, so PostgreSQL looks at that row again and spares it."""
    await unit.run(delete(shelves).where(shelves.c.seen_at < since, ~exists().where(packs.c.shelf_id == shelves.c.id)))
