"""PostgreSQL's driver alone, for access checks and moves: SQLAlchemy would cost more than they do."""

import asyncio
from collections.abc import Mapping
from contextlib import nullcontext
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
    """It keeps its connections itself: asyncpg's pool spends a task on each statement, to reset what we never set."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: list[Any] = []
        self._places = asyncio.Semaphore(CONNECTIONS)

    async def first(self, statement: Query, values: Mapping[str, Any]) -> Any:
        """Every value must be given by name, and be one that the driver takes as it is. Never cancel this."""
        sql, names = _compiled(statement)
        async with asyncio.timeout(_QUEUE_SECONDS) if self._places.locked() else nullcontext():
            await self._places.acquire()
        try:
            connection = await self._connection()
            try:
                return await connection.fetchrow(sql, *[values[name] for name in names])
            finally:
                self._idle.append(connection)
        finally:
            self._places.release()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    async def _connection(self) -> Any:
        while self._idle:
            if not (connection := self._idle.pop()).is_closed():
                return connection
        return await asyncpg.connect(self._url, timeout=_CONNECT_SECONDS, record_class=_Row)


@lru_cache(maxsize=16)
def _compiled(statement: Query) -> tuple[str, list[str]]:
    compiled = statement.compile(dialect=PGDialect_asyncpg())  # type: ignore[no-untyped-call]
    return compiled.string, compiled.positiontup or []
