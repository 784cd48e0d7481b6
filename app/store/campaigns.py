"""Queries about campaigns and their journals."""

import time
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import insert, select, update

from app.store.database import AnyRow, Unit
from app.store.schema import campaigns, journal, passes, tables


async def add_campaign(unit: Unit, id: str, details: str, content_hash: str | None) -> None:
    values = {"id": id, "version": 1, "details": details, "content_hash": content_hash, "updated_at": time.time()}
    await unit.run(insert(campaigns), values)


async def campaign(unit: Unit, id: str) -> AnyRow | None:
    return await unit.first(select(campaigns).where(campaigns.c.id == id))


async def update_campaign(unit: Unit, id: str, **values: Any) -> None:
    changed = update(campaigns).where(campaigns.c.id == id)
    await unit.run(changed.values(version=campaigns.c.version + 1, updated_at=time.time(), **values))


async def campaigns_open_to(unit: Unit, hash: str, most: int) -> Sequence[str]:
    """The latest first."""
    joined = select(campaigns.c.id).join(passes, passes.c.group_id == campaigns.c.id).where(passes.c.hash == hash)
    return (await unit.run(joined.order_by(campaigns.c.updated_at.desc()).limit(most))).scalars().all()


async def add_revisions(unit: Unit, rows: Sequence[Mapping[str, Any]]) -> None:
    await unit.run(insert(journal), rows)


async def revisions(unit: Unit, id: str) -> list[list[str]]:
    """As they are stored, entry by entry."""
    query = select(journal.c.entry, journal.c.written).where(journal.c.campaign_id == id)
    rows = await unit.all(query.order_by(journal.c.entry, journal.c.revision))
    return [[row.written for row in entry] for _, entry in groupby(rows, lambda row: row.entry)]


async def table_ids(unit: Unit, id: str) -> Sequence[str]:
    return (await unit.run(select(tables.c.id).where(tables.c.group_id == id))).scalars().all()
