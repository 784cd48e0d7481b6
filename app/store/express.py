"""PostgreSQL's driver alone, for access checks and moves: SQLAlchemy would cost more than they do."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import nullcontext
from functools import lru_cache
from typing import Any, TypeAlias

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import Select
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg

Query: TypeAlias = Select[*tuple[Any, ...]]

MISTAKES = (asyncpg.IntegrityConstraintViolationError, asyncpg.SyntaxOrAccessError, asyncpg.DataError)
CONNECTIONS = 10
_CONNECT_SECONDS, _QUEUE_SECONDS = 5, 30
IDLE_SECONDS = 240
"""After a long silence a firewall may have dropped a connection unannounced, and a move on it would hang."""


class _Row(asyncpg.Record):  # type: ignore[misc]
    def __getattr__(self, name: str) -> Any:
        return self[name]


class Express:
    """It keeps its connections itself: asyncpg's pool spends a task on each statement, to reset what we never set."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: list[tuple[Any, float]] = []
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
                self._idle.append((connection, time.monotonic()))
        finally:
            self._places.release()

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[0].terminate()

    async def _connection(self) -> Any:
        while self._idle:
            connection, since = self._idle.pop()
            if not connection.is_closed() and time.monotonic() - since < IDLE_SECONDS:
                return connection
            connection.terminate()
        return await asyncpg.connect(self._url, timeout=_CONNECT_SECONDS, record_class=_Row)


@lru_cache(maxsize=16)
def _compiled(statement: Query) -> tuple[str, list[str]]:
    compiled = statement.compile(dialect=PGDialect_asyncpg())  # type: ignore[no-untyped-call]
    return compiled.string, compiled.positiontup or []
