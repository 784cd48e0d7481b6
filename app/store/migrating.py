"""Bringing a database up to this release."""

import threading

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.resources import MIGRATIONS
from app.store.engines import UnusableDatabase

_ADVISORY_LOCK = int.from_bytes(b"torchtbl", "big")
# Alembic keeps the migration in progress in module globals.
_one_at_a_time = threading.Lock()


def migrate(connection: Connection) -> None:
    """Call inside a transaction: processes that start together then migrate once, and a failure changes nothing."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase("This database was written by a newer Torchtable. Upgrade this server to use it.")
    with _one_at_a_time:
        command.upgrade(config, "head")
