"""The one door to the database. Work that has begun always runs to its end, whatever happens to whoever asked."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, TypeAlias, TypeVar

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import CursorResult, Executable, Insert, Row, Table, bindparam, exc, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store import express
from app.store.backups import BackupFolder
from app.store.engines import create_engine, parse_url
from app.store.migrating import migrate
from app.store.signals import CHANNEL, Signals

T = TypeVar("T")
AnyRow: TypeAlias = Row[*tuple[Any, ...]]

_OUR_MISTAKES = (exc.IntegrityError, exc.ProgrammingError, exc.DataError, *express.MISTAKES)
_OUTAGES = (
    exc.DBAPIError,
    exc.TimeoutError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Unavailable(Exception):
    """The database does not answer or cannot write. Trying again later may help."""


class Unit:
    """One piece of work on one connection."""

    def __init__(self, connection: AsyncConnection) -> None:
        self.connection = connection
        self.topics: dict[str, bool] = {}
        self.after_commit: list[Callable[[], object]] = []

    async def run(self, statement: Executable, values: Any = None) -> CursorResult[*tuple[Any, ...]]:
        return await self.connection.execute(statement, values)

    async def all(self, statement: Executable, values: Any = None) -> Sequence[AnyRow]:
        return (await self.run(statement, values)).all()

    async def first(self, statement: Executable, values: Any = None) -> AnyRow | None:
        return (await self.run(statement, values)).first()

    def insert_if_new(self, table: Table) -> Insert:
        if self.connection.dialect.name == "postgresql":
            return postgresql.insert(table).on_conflict_do_nothing()
        return sqlite.insert(table).on_conflict_do_nothing()

    def announce(self, topic: str, *, here_too: bool = True) -> None:
        """Hint at a change once this is committed: to other processes, and unless told otherwise to this one."""
        self.topics[topic] = here_too or self.topics.get(topic, False)


Work: TypeAlias = Callable[[Unit], Awaitable[T]]


class Database:
    """Work must use the unit that it is given and never call `read` or `write` itself, which could wait for ever."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_postgres = self.url.drivername == "postgresql"
        self.signals = Signals()
        self._engine = create_engine(self.url)
        self._express = express.Express(self.url.render_as_string(hide_password=False)) if self.is_postgres else None
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False
        # SQLite has one writer. Queueing here is fairer and quicker than its own sleeping and retrying.
        self._writer: AbstractAsyncContextManager[None] = nullcontext() if self.is_postgres else asyncio.Lock()

    async def open(self, backups: BackupFolder | None = None) -> None:
        """Migrate, after putting a backup in that folder."""
        await asyncio.to_thread(migrate, self.url, backups)
        if self.is_postgres:
            self.signals.listen(self.url.render_as_string(hide_password=False))

    async def close(self) -> None:
        self._closed = True
        await self.signals.close()
        await asyncio.gather(*self._running, return_exceptions=True)
        if self._express:
            self._express.close()
        await self._engine.dispose()

    @property
    def is_idle(self) -> bool:
        return not self._running

    async def read(self, work: Work[T]) -> T:
        """Each statement sees what is committed by then."""
        return await self._to_the_end(self._read(work))

    async def write(self, work: Work[T]) -> T:
        """One transaction, durable when this returns. An exception undoes all of it."""
        return await self._to_the_end(self._write(work))

    async def at_once(
        self, statement: express.Query, values: Mapping[str, Any], *, if_found: Callable[[], object] = lambda: None
    ) -> AnyRow | None:
        """The first row of one statement, which is a transaction by itself. Quicker than `read` and `write`."""

        async def work() -> AnyRow | None:
            row: AnyRow | None = await (
                self._express.first(statement, values)
                if self._express
                else self._read(lambda unit: unit.first(statement, values))
            )
            if row is not None:
                if_found()
            return row

        return await self._to_the_end(work())

    async def ping(self) -> None:
        await self.read(lambda unit: unit.run(select(1)))

    async def _to_the_end(self, work: Coroutine[Any, Any, T]) -> T:
        # A driver call that is cancelled half way leaks its connection, and a commit must reach its listeners.
        if self._closed:
            work.close()
            raise Unavailable("The server is shutting down.")
        task = asyncio.create_task(work)
        self._running.add(task)
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        task.add_done_callback(lambda _: self._finished(task, outcome))
        await outcome
        try:
            return task.result()
        except _OUR_MISTAKES:
            raise
        except _OUTAGES as error:
            raise Unavailable(str(getattr(error, "orig", error)) or type(error).__name__) from error

    def _finished(self, task: asyncio.Task[Any], outcome: asyncio.Future[None]) -> None:
        self._running.discard(task)
        if not outcome.done():
            outcome.set_result(None)
        elif not task.cancelled():
            task.exception()  # Nobody is left to tell, and asyncio would report it as forgotten.

    async def _read(self, work: Work[T]) -> T:
        async with self._engine.connect() as connection:
            return await work(Unit(connection))

    async def _write(self, work: Work[T]) -> T:
        async with self._writer, self._engine.connect() as connection:
            unit = Unit(connection)
            await connection.exec_driver_sql("BEGIN" if self.is_postgres else "BEGIN IMMEDIATE")
            try:
                result = await work(unit)
                for topic in unit.topics if self.is_postgres else ():
                    await unit.run(_NOTIFY, {"payload": self.signals.payload(topic)})
                await connection.exec_driver_sql("COMMIT")
            except BaseException:
                await _roll_back(connection)
                raise
        for callback in unit.after_commit:
            callback()
        for topic, here_too in unit.topics.items():
            if here_too:
                self.signals.hint(topic)
        return result


async def _roll_back(connection: AsyncConnection) -> None:
    try:
        await connection.exec_driver_sql("ROLLBACK")
    except (exc.SQLAlchemyError, *_OUTAGES):
        # Whatever state it is in, it must not go back to the pool.
        await connection.invalidate()
