"""Queries about the decks and other lists that people keep."""

import time
from collections.abc import Sequence

from sqlalchemy import delete, insert, select, update

from app.store.database import AnyRow, Unit
from app.store.schema import lists


async def lists_of(unit: Unit, owner: str, game: str) -> Sequence[AnyRow]:
    """The latest first."""
    owned = select(lists).where(lists.c.owner_hash == owner, lists.c.game == game)
    return await unit.all(owned.order_by(lists.c.updated_at.desc(), lists.c.id))


async def add_list(unit: Unit, id: str, owner: str, game: str, written: str) -> None:
    row = {"id": id, "owner_hash": owner, "game": game, "revision": 0, "written": written}
    await unit.run(insert(lists), row | dict.fromkeys(("updated_at", "seen_at"), time.time()))


async def update_list(unit: Unit, id: str, owner: str, game: str, revision: int, written: str) -> bool:
    """False if it is no longer at that revision."""
    meant = (lists.c.id == id, lists.c.owner_hash == owner, lists.c.game == game, lists.c.revision == revision)
    changed = update(lists).where(*meant).values(revision=revision + 1, written=written, updated_at=time.time())
    return bool((await unit.run(changed)).rowcount)


async def delete_list(unit: Unit, id: str, owner: str) -> None:
    await unit.run(delete(lists).where(lists.c.id == id, lists.c.owner_hash == owner))
