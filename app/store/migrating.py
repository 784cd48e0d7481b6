"""Bringing a database up to this release."""

from sqlalchemy import URL, Connection

from app.store import revisions
from app.store.alone import check_foreign_keys, hold_off_writers, reshaping, run_alone
from app.store.backups import Shelf


def migrate(url: URL, shelf: Shelf | None) -> None:
    """Blocks. Processes that start together migrate once, and nothing is migrated unless its backup is safe."""

    def work(connection: Connection) -> None:
        with reshaping(connection):
            revision = revisions.current(connection)
            if revision == revisions.known()[0]:
                return
            if revision is not None and shelf is not None:
                # A server of the old release may still be running.
                hold_off_writers(connection, revisions.tables_at(revision))
                shelf.add(connection, url, "before-upgrade")
            revisions.upgrade(connection)
            check_foreign_keys(connection)

    run_alone(url, work)
