"""Putting a backup into a database of either kind, completely or not at all. It blocks."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, Table, exc, func, insert, select

from app.store import backup_format, revisions
from app.store.alone import check_foreign_keys, is_postgres, reshaping, run_alone
from app.store.backup_format import BackupError, Manifest
from app.store.backups import BackupFolder, holds_games
from app.store.engines import describe
from app.store.signals import IN_USE_LOCK

_WAIT_FOR_OTHERS_MS = 1000


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    replaced: Path | None
    """The backup of what was there before."""


def restore(
    url: URL, path: Path, backups: BackupFolder, finish: Callable[[Connection], None], *, overwrite: bool
) -> Restored:
    """`finish` runs in the same transaction, once the data has been migrated to this release."""
    manifest = backup_format.read_manifest(path)
    if manifest.revision not in revisions.known():
        raise backup_format.from_a_newer_release(path)
    tables = revisions.tables_at(manifest.revision)
    if unknown := manifest.tables.keys() - {table.name for table in tables}:
        raise BackupError(f"{path} holds “{min(unknown)}”, which is no part of Torchtable.")
    # A first reading, so that a damaged file does not even create a database.
    for table in tables:
        for _ in backup_format.read_rows(path, manifest, table):
            pass

    def work(connection: Connection) -> Restored:
        if holds_games(connection) and not overwrite:
            raise BackupError(f"{describe(url)} already holds games. To replace them all, add --overwrite.")
        _shut_others_out(connection, url)
        replaced = None
        with reshaping(connection), ExitStack() as guard:
            if holds_games(connection):
                replaced = guard.enter_context(backups.before_a_change(connection, url, "before-restore"))
            _drop_everything(connection)
            revisions.upgrade(connection, manifest.revision)
            for table in tables:
                _fill(connection, table, path, manifest)
            revisions.upgrade(connection)
            finish(connection)
            check_foreign_keys(connection)
        if replaced:
            backups.make_room(url, "before-restore", replaced, spare=path)
        return Restored(manifest, replaced)

    return run_alone(url, work)


def _shut_others_out(connection: Connection, url: URL) -> None:
    """A running server would go on with the key and the tables that it remembers."""
    try:
        if is_postgres(connection):
            connection.exec_driver_sql(f"SET lock_timeout = {_WAIT_FOR_OTHERS_MS}")
            connection.execute(select(func.pg_advisory_lock(IN_USE_LOCK)))
            connection.exec_driver_sql("RESET lock_timeout")
        else:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_FOR_OTHERS_MS}")
            connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            connection.exec_driver_sql("BEGIN EXCLUSIVE")
            connection.exec_driver_sql("COMMIT")
    except exc.DBAPIError as error:
        if "lock" not in str(error.orig):
            raise
        raise BackupError(f"A server is using {describe(url)}. Stop it, restore, and start it again.") from None


def _drop_everything(connection: Connection) -> None:
    if (revision := revisions.current(connection)) is not None:
        for table in (*reversed(revisions.tables_at(revision)), Table(revisions.VERSION_TABLE, MetaData())):
            table.drop(connection, checkfirst=True)


def _fill(connection: Connection, table: Table, path: Path, manifest: Manifest) -> None:
    try:
        for rows in backup_format.read_rows(path, manifest, table):
            connection.execute(insert(table), rows)
    except (exc.IntegrityError, exc.DataError, OverflowError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise BackupError(f"{path} is damaged: a row of “{table.name}” does not fit ({cause}).") from None
