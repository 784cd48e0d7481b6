"""Queries for the operator and for housekeeping, which look across all groups."""

from collections.abc import Sequence

from sqlalchemy import exists, func, select

from app.store.database import AnyRow, Unit
from app.store.schema import campaigns, players, tables


async def abandoned_lobbies(unit: Unit, since: float, group_id: str | None = None) -> Sequence[AnyRow]:
    """Those that nobody has changed or visited since then. A campaign's group has none."""
    visited = exists().where(players.c.group_id == tables.c.group_id, players.c.seen_at >= since)
    in_campaign = exists().where(campaigns.c.id == tables.c.group_id)
    query = select(tables.c.id, tables.c.group_id).where(
        tables.c.status == "lobby", tables.c.updated_at < since, ~tables.c.managed, ~in_campaign, ~visited
    )
    return await unit.all(query if group_id is None else query.where(tables.c.group_id == group_id))


async def tables_by_status(unit: Unit) -> Sequence[AnyRow]:
    counted = select(tables.c.status, func.count().label("tables"), func.sum(tables.c.version).label("moves"))
    return await unit.all(counted.group_by(tables.c.status))


async def count_campaigns(unit: Unit) -> int:
    return int((await unit.run(select(func.count()).select_from(campaigns))).scalar_one())


async def latest_tables(unit: Unit, most: int) -> Sequence[AnyRow]:
    shown = (tables.c[name] for name in ("id", "group_id", "game", "status", "version", "managed", "updated_at"))
    return await unit.all(select(*shown).order_by(tables.c.updated_at.desc()).limit(most))


async def latest_campaigns(unit: Unit, most: int) -> Sequence[AnyRow]:
    return await unit.all(select(campaigns).order_by(campaigns.c.updated_at.desc()).limit(most))
