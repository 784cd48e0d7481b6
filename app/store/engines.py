"""From a database URL, as people write it, to an engine."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_SQLITE_PRAGMAS = ("busy_timeout=15000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")

# Transactions are begun by hand (see Database), so that a lone read costs one round trip.
_COMMON: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "pool_reset_on_return": None,
    "skip_autocommit_rollback": True,
    "hide_parameters": True,
    "max_overflow": 0,
}


class UnusableDatabase(Exception):
    """The server cannot start on this database, and the message tells the operator why."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise UnusableDatabase("The database URL is not of the form postgresql://… or sqlite:///….") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql")
    if backend != "sqlite":
        raise UnusableDatabase(f"The database must be PostgreSQL or SQLite, not “{backend}”.")
    if url.database in (None, "", ":memory:"):
        raise UnusableDatabase("SQLite needs a file, as in sqlite:///games.db, or the games would not be kept.")
    return url.set(drivername="sqlite")


def describe(url: URL) -> str:
    """For the operator's eyes: without a password, which may also be in the query."""
    return str(url.database if url.drivername == "sqlite" else url.set(query={}))


def create_engine(url: URL) -> AsyncEngine:
    if url.drivername == "postgresql":
        # asyncpg reads the URL itself, since it knows parameters such as sslmode that SQLAlchemy would mangle.
        arguments = {"dsn": url.render_as_string(hide_password=False), "timeout": 5}
        return create_async_engine("postgresql+asyncpg://", connect_args=arguments, pool_size=10, **_COMMON)
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_async_engine(url.set(drivername="sqlite+aiosqlite"), pool_size=4, **_COMMON)
    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: Any, record: object) -> None:
    cursor = connection.cursor()
    for pragma in _SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
