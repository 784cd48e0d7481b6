"""The schema's revisions, which Alembic keeps."""

import threading
from functools import cache
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, Table, create_engine, event

from app.resources import MIGRATIONS
from app.store.engines import UnusableDatabase

VERSION_TABLE = "alembic_version"
# Alembic keeps the migration in progress in module globals.
_one_at_a_time = threading.Lock()


@cache
def known() -> tuple[str, ...]:
    """The newest first."""
    return tuple(script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions())


def current(connection: Connection) -> str | None:
    """None where Torchtable has never run."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in known():
        raise UnusableDatabase("This database was written by a newer Torchtable. Upgrade this server to use it.")
    return revision


def upgrade(connection: Connection, revision: str = "head") -> None:
    with _one_at_a_time:
        command.upgrade(_config(connection), revision)


@cache
def tables_at(revision: str) -> tuple[Table, ...]:
    """Owners before their parts. Read from a scratch database, since the real one may hold tables that are not ours."""
    metadata, scratch = MetaData(), create_engine("sqlite://")
    event.listen(metadata, "column_reflect", _fit_for_both_databases)
    try:
        with scratch.begin() as connection:
            upgrade(connection, revision)
            metadata.reflect(connection)
    finally:
        scratch.dispose()
    return tuple(table for table in metadata.sorted_tables if table.name != VERSION_TABLE)


def _fit_for_both_databases(inspector: object, table: Table, column: dict[str, Any]) -> None:
    column["type"] = column["type"].as_generic()


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
