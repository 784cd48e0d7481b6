"""An ordinary move as one PostgreSQL statement, where a transaction would take five round trips."""

import time
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import bindparam, func, insert, literal_column, select, update

from app.store.database import Database
from app.store.express import Query
from app.store.schema import moves, tables
from app.store.signals import CHANNEL


async def add_if_unchanged(
    database: Database,
    group_id: str,
    stamp: tuple[int, int],
    head: Mapping[str, Any],
    move: Mapping[str, Any],
    after_commit: Callable[[], object],
) -> bool:
    """Update the table, add the move and tell other processes. None of it, if the table has left this stamp."""
    head = {**head, "updated_at": time.time()}
    values = {f"head_{name}": value for name, value in head.items()}
    values |= {f"move_{name}": value for name, value in move.items()}
    values |= {"old_version": stamp[0], "old_revision": stamp[1], "hint": database.signals.payload(group_id)}
    return await database.at_once(_statement(tuple(head), tuple(move)), values, if_found=after_commit) is not None


@cache
def _statement(head: tuple[str, ...], move: tuple[str, ...]) -> Query:
    row = {name: bindparam(f"move_{name}", type_=moves.c[name].type) for name in move}
    unchanged = update(tables).where(
        tables.c.id == row["table_id"],
        tables.c.version == bindparam("old_version"),
        tables.c.revision == bindparam("old_revision"),
    )
    moved = unchanged.values({name: bindparam(f"head_{name}") for name in head}).returning(tables.c.id).cte("moved")
    added = insert(moves).from_select(move, select(*row.values()).select_from(moved)).cte("added")
    return select(func.pg_notify(literal_column(f"'{CHANNEL}'"), bindparam("hint"))).select_from(moved).add_cte(added)
