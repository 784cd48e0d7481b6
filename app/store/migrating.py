"""Bringing a database up to this release."""

from contextlib import ExitStack

from sqlalchemy import URL, Connection

from app.store import revisions
from app.store.alone import check_foreign_keys, hold_off_writers, reshaping, run_alone
from app.store.backups import BackupFolder


def migrate(url: URL, backups: BackupFolder | None) -> None:
    """Blocks. Processes that start together migrate once, and nothing is migrated unless its backup is safe."""

    def work(connection: Connection) -> None:
        taken = None
        with reshaping(connection), ExitStack() as guard:
            revision = revisions.current(connection)
            if revision == revisions.known()[0]:
                return
            if revision is not None and backups is not None:
                # A server of the old release may still be running.
                hold_off_writers(connection, revisions.tables_at(revision))
                taken = guard.enter_context(backups.before_a_change(connection, url, "before-upgrade"))
            revisions.upgrade(connection)
            check_foreign_keys(connection)
        if backups and taken:
            backups.make_room(url, "before-upgrade", taken)

    run_alone(url, work)
