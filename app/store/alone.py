"""Work on the whole database: migrating, backing up, restoring. It blocks, on a loop and a connection of its own."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import URL, Connection, Table, exc, func, select

from app.store.engines import UnusableDatabase, create_engine, describe

T = TypeVar("T")

_RESHAPING_LOCK = int.from_bytes(b"torchtbl", "big")
_FAILURES = (exc.DBAPIError, exc.TimeoutError, OSError, asyncpg.PostgresError, asyncpg.InterfaceError)


def run_alone(url: URL, work: Callable[[Connection], T]) -> T:
    async def connected() -> T:
        engine = create_engine(url)
        try:
            async with engine.connect() as connection:
                return await connection.run_sync(work)
        finally:
            await engine.dispose()

    try:
        return asyncio.run(connected())
    except _FAILURES as error:
        cause = str(getattr(error, "orig", error)) or type(error).__name__
        raise UnusableDatabase(f"The database at {describe(url)} cannot be used: {cause}") from None


def is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


@contextmanager
def snapshot(connection: Connection) -> Iterator[None]:
    """Everything inside is read as of one moment, and nobody waits for it."""
    begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if is_postgres(connection) else "BEGIN"
    with _transaction(connection, begin):
        yield


@contextmanager
def reshaping(connection: Connection) -> Iterator[None]:
    """A transaction that may change the schema. Only one runs at a time, and a failure changes nothing."""
    if is_postgres(connection):
        with _transaction(connection, "BEGIN"):
            connection.execute(select(func.pg_advisory_xact_lock(_RESHAPING_LOCK)))
            yield
        return
    # SQLite alters a table by copying and dropping it, and with foreign keys on the drop would cascade.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    with _transaction(connection, "BEGIN IMMEDIATE"):
        yield


def hold_off_writers(connection: Connection, tables: Iterable[Table]) -> None:
    """Until the end of a `reshaping`. On SQLite it does that by itself."""
    if is_postgres(connection):
        names = ", ".join(map(connection.dialect.identifier_preparer.format_table, tables))
        connection.exec_driver_sql(f"LOCK TABLE {names} IN SHARE MODE")


def check_foreign_keys(connection: Connection) -> None:
    """Call before the end of a `reshaping` that has changed anything."""
    if not is_postgres(connection) and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
        raise UnusableDatabase(f"A row of “{orphan[0]}” would belong to nothing, so nothing has been changed.")


@contextmanager
def _transaction(connection: Connection, begin: str) -> Iterator[None]:
    connection.exec_driver_sql(begin)
    try:
        yield
    except BaseException:
        with suppress(exc.SQLAlchemyError, *_FAILURES):  # Closing the connection rolls back as well.
            connection.exec_driver_sql("ROLLBACK")
        raise
    connection.exec_driver_sql("COMMIT")
