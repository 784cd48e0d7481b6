"""Queries about tables, their contents and their moves."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select, update

from app.store.database import AnyRow, Database, Unit
from app.store.schema import moves, passes, tables

_STAMP = select(tables.c.version, tables.c.revision).where(tables.c.id == bindparam("table"))
_UPDATE_IF_UNCHANGED = update(tables).where(
    tables.c.id == bindparam("table"),
    tables.c.version == bindparam("old_version"),
    tables.c.revision == bindparam("old_revision"),
)
_ADD_MOVE = insert(moves)
_TOLD = select(moves.c.version, moves.c.events, moves.c.remarks, moves.c.taken_back)


async def add_table(unit: Unit, values: Mapping[str, Any]) -> None:
    place = select(func.coalesce(func.max(tables.c.place), 0) + 1).where(tables.c.group_id == values["group_id"])
    now = time.time()
    await unit.run(insert(tables).values(place=place.scalar_subquery(), created_at=now, updated_at=now, **values))


async def table(unit: Unit, id: str) -> AnyRow | None:
    return await unit.first(select(tables).where(tables.c.id == id))


async def stamp(database: Database, id: str) -> tuple[int, int] | None:
    row = await database.at_once(_STAMP, {"table": id})
    return None if row is None else (row.version, row.revision)


async def tables_in(unit: Unit, group_id: str) -> Sequence[AnyRow]:
    """Oldest first."""
    return await unit.all(select(tables).where(tables.c.group_id == group_id).order_by(tables.c.place))


async def tables_open_to(unit: Unit, hash: str, most: int) -> Sequence[AnyRow]:
    joined = select(tables, passes.c.rank, passes.c.player_id).join(passes, passes.c.group_id == tables.c.group_id)
    return await unit.all(joined.where(passes.c.hash == hash).order_by(tables.c.updated_at.desc()).limit(most))


async def lock_tables(unit: Unit, group_id: str) -> None:
    """Raise their revisions, so that pages refresh and a move that was prepared earlier looks again."""
    await unit.run(update(tables).where(tables.c.group_id == group_id).values(revision=tables.c.revision + 1))


async def update_table(unit: Unit, id: str, stamp: tuple[int, int], values: Mapping[str, Any]) -> bool:
    """False if the table is no longer at this stamp."""
    expected = {"table": id, "old_version": stamp[0], "old_revision": stamp[1]}
    return (await unit.run(_UPDATE_IF_UNCHANGED, {**expected, **values, "updated_at": time.time()})).rowcount == 1


async def delete_table(unit: Unit, id: str) -> None:
    await unit.run(delete(tables).where(tables.c.id == id))


async def add_moves(unit: Unit, rows: Sequence[Mapping[str, Any]]) -> None:
    await unit.run(_ADD_MOVE, rows[0] if len(rows) == 1 else rows)


async def move(unit: Unit, table_id: str, version: int) -> AnyRow | None:
    return await unit.first(select(moves).where(moves.c.table_id == table_id, moves.c.version == version))


async def moves_until(unit: Unit, table_id: str, version: int) -> Sequence[AnyRow]:
    query = select(moves).where(moves.c.table_id == table_id, moves.c.version <= version)
    return await unit.all(query.order_by(moves.c.version))


async def told_between(unit: Unit, table_id: str, after: int, until: int) -> Sequence[AnyRow]:
    query = _TOLD.where(moves.c.table_id == table_id, moves.c.version > after, moves.c.version <= until)
    return await unit.all(query.order_by(moves.c.version))


async def turn_openings(unit: Unit, table_id: str, before: int, most: int) -> Sequence[AnyRow]:
    """Newest first."""
    query = select(moves.c.version, moves.c.state).where(
        moves.c.table_id == table_id, moves.c.version < before, moves.c.opens_turn, ~moves.c.taken_back
    )
    return await unit.all(query.order_by(moves.c.version.desc()).limit(most))


async def seat_that_answered(unit: Unit, table_id: str, decision_id: str) -> int | None:
    query = select(moves.c.seat).where(
        moves.c.table_id == table_id, moves.c.decision_id == decision_id, ~moves.c.taken_back
    )
    return (await unit.run(query)).scalar()


async def set_taken_back(unit: Unit, table_id: str, versions: Collection[int], taken_back: bool) -> None:
    chosen = update(moves).where(moves.c.table_id == table_id, moves.c.version.in_(versions))
    await unit.run(chosen.values(taken_back=taken_back))


async def take_back_after(unit: Unit, table_id: str, version: int) -> None:
    later = update(moves).where(moves.c.table_id == table_id, moves.c.version > version)
    await unit.run(later.where(moves.c.kind.in_(("answer", "control"))).values(taken_back=True))
