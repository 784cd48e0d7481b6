"""Queries about people's shelves and the packs on them."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from app.store.database import AnyRow, Unit
from app.store.schema import packs, shelf_keys, shelves

_LABEL = select(*(packs.c[name] for name in ("id", "shelf_id", "version", "name", "game", "sound")))
_SIZE = func.length(packs.c.source) + func.coalesce(func.length(packs.c.earlier), 0)


async def add_shelf(unit: Unit, id: str) -> None:
    await unit.run(insert(shelves), {"id": id, "link_serial": 0, "seen_at": time.time()})


async def shelf(unit: Unit, id: str) -> AnyRow | None:
    return await unit.first(select(shelves).where(shelves.c.id == id))


async def shelf_open_to(unit: Unit, hash: str) -> AnyRow | None:
    return await unit.first(select(shelves).join(shelf_keys).where(shelf_keys.c.hash == hash))


async def lock_shelf(unit: Unit, id: str) -> bool:
    """False if it is gone. It counts as a visit."""
    return (await unit.run(update(shelves).where(shelves.c.id == id).values(seen_at=time.time()))).rowcount == 1


async def add_key(unit: Unit, shelf_id: str, hash: str) -> bool:
    """False if that key opens a shelf already."""
    added = unit.insert_if_new(shelf_keys).returning(shelf_keys.c.hash)
    return await unit.first(added, {"hash": hash, "shelf_id": shelf_id}) is not None


async def drop_keys(unit: Unit, shelf_id: str) -> int:
    """Gives the serial of the shelf's next link."""
    # The shelf is locked first, so that a browser which is just entering by the old link is dropped too.
    raised = update(shelves).where(shelves.c.id == shelf_id).values(link_serial=shelves.c.link_serial + 1)
    serial = int((await unit.run(raised.returning(shelves.c.link_serial))).scalar_one())
    await unit.run(delete(shelf_keys).where(shelf_keys.c.shelf_id == shelf_id))
    return serial


async def move_packs(unit: Unit, source: str, target: str) -> None:
    await unit.run(update(packs).where(packs.c.shelf_id == source).values(shelf_id=target))


async def delete_shelf(unit: Unit, id: str) -> None:
    await unit.run(delete(shelves).where(shelves.c.id == id))


async def labels_on(unit: Unit, shelf_id: str) -> Sequence[AnyRow]:
    """The latest change first."""
    return await unit.all(_LABEL.where(packs.c.shelf_id == shelf_id).order_by(packs.c.updated_at.desc()))


async def latest_packs(unit: Unit, most: int) -> Sequence[AnyRow]:
    """On all shelves."""
    query = _LABEL.add_columns(packs.c.updated_at, _SIZE.label("size"))
    return await unit.all(query.order_by(packs.c.updated_at.desc()).limit(most))


async def count_on(unit: Unit, shelf_id: str) -> int:
    return int((await unit.run(select(func.count()).where(packs.c.shelf_id == shelf_id))).scalar_one())


async def bytes_stored(unit: Unit) -> int:
    return int((await unit.run(select(func.coalesce(func.sum(_SIZE), 0)))).scalar_one())


async def label(unit: Unit, id: str) -> AnyRow | None:
    return await unit.first(_LABEL.where(packs.c.id == id))


async def pack(unit: Unit, id: str) -> AnyRow | None:
    return await unit.first(select(packs).where(packs.c.id == id))


async def add_pack(unit: Unit, **values: Any) -> None:
    await unit.run(insert(packs), {"version": 1, "updated_at": time.time(), **values})


async def update_pack(unit: Unit, id: str, version: int, **values: Any) -> bool:
    """False if the pack is no longer at this version. What the bots found was about that version, so it goes."""
    unchanged = update(packs).where(packs.c.id == id, packs.c.version == version)
    changed = unchanged.values(version=version + 1, updated_at=time.time(), trial=None, trial_due=None, **values)
    return (await unit.run(changed)).rowcount == 1


async def delete_pack(unit: Unit, id: str) -> None:
    await unit.run(delete(packs).where(packs.c.id == id))
