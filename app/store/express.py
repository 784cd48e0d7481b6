"""PostgreSQL's driver alone, for access checks and moves: SQLAlchemy would cost more than they do."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import Select
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg

Query: TypeAlias = Select[*tuple[Any, ...]]

MISTAKES = (asyncpg.IntegrityConstraintViolationError, asyncpg.SyntaxOrAccessError, asyncpg.DataError)
CONNECTIONS = 5
_CONNECT_SECONDS, _QUEUE_SECONDS = 5, 30


class _Row(asyncpg.Record):  # type: ignore[misc]
    def __getattr__(self, name: str) -> Any:
        return self[name]


class Express:
    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: Any = None

    async def first(self, statement: Query, values: Mapping[str, Any]) -> Any:
        """Every value must be given by name, and be one that the driver takes as it is."""
        if self._pool is None:
            self._pool = await asyncpg.create_pool(
                self._url,
                min_size=0,
                max_size=CONNECTIONS,
                timeout=_CONNECT_SECONDS,
                record_class=_Row,
                reset=_as_it_is,
            )
        sql, names = _compiled(statement)
        async with asyncio.timeout(_QUEUE_SECONDS):  # The pool's own timeout would cost a task.
            connection = await self._pool.acquire()
        try:
            return await connection.fetchrow(sql, *[values[name] for name in names])
        finally:
            await self._pool.release(connection)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.terminate()


async def _as_it_is(connection: object) -> None:
    """A lone statement leaves nothing behind to reset."""


@lru_cache(maxsize=16)
def _compiled(statement: Query) -> tuple[str, list[str]]:
    compiled = statement.compile(dialect=PGDialect_asyncpg())  # type: ignore[no-untyped-call]
    return compiled.string, compiled.positiontup or []
