"""Taking backups, on request or into the folder of automatic ones. All of it blocks."""

import logging
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from threading import Event
from typing import IO, Literal

from sqlalchemy import URL, Connection, Table, func, select, tuple_, union_all

from app.store import backup_format, revisions, schema
from app.store.alone import is_postgres, run_alone, snapshot
from app.store.backup_format import BackupError, Manifest, Rows, rows_at_once
from app.store.engines import describe

logger = logging.getLogger(__name__)

Occasion = Literal["daily", "before-upgrade", "before-restore"]

DAY = 24 * 3600
KEPT_FROM_BEFORE_CHANGES = 3
_CLAIM_THE_DAILY = select(func.pg_try_advisory_xact_lock(int.from_bytes(b"torchday", "big")))
_UNFINISHED = ".unfinished"


def back_up(url: URL, path: Path) -> Manifest:
    """Consistent while the server runs. It changes nothing in the database, and migrates nothing."""
    if path.is_dir() or (path.exists() and path.stat().st_size and not backup_format.is_backup(path)):
        raise BackupError(f"{path} exists and is not a backup, so it is left alone. Choose another name.")
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        raise BackupError(f"There is no database at {describe(url)}.")

    def work(connection: Connection) -> Manifest:
        with snapshot(connection):
            return _write(connection, url, path)

    return run_alone(url, work)


def holds_games(connection: Connection) -> bool:
    """Or packs, or lists. Every table and campaign has a group. A server that was only started holds just its key."""
    anything = union_all(*(select(table.c.id) for table in (schema.groups, schema.packs, schema.lists))).limit(1)
    return revisions.current(connection) is not None and connection.execute(anything).first() is not None


@dataclass(frozen=True)
class BackupFolder:
    """The folder of automatic backups. Databases that share it never count or remove each other's."""

    path: Path
    dailies: int

    def files(self, url: URL, occasion: Occasion) -> list[Path]:
        """The oldest first."""
        return sorted(self.path.glob(f"{occasion}-*-{_mark_of(url)}.zip"))

    @contextmanager
    def before_a_change(self, connection: Connection, url: URL, occasion: Occasion) -> Iterator[Path]:
        """Call inside the change's transaction. A change that fails has changed nothing, so it leaves no backup."""
        path = self._add(connection, url, occasion)
        try:
            yield path
        except BaseException:
            with suppress(OSError):
                path.unlink()
            raise

    def make_room(self, url: URL, occasion: Occasion, newest: Path, spare: Path | None = None) -> None:
        """Older ones go, but never `spare`. After a change, call it only once that is committed."""
        others = [file for file in self.files(url, occasion) if file != newest and not (spare and file.samefile(spare))]
        for old in others[::-1][(self.dailies if occasion == "daily" else KEPT_FROM_BEFORE_CHANGES) - 1 :]:
            with suppress(OSError):
                old.unlink()

    def latest_daily_at(self, url: URL) -> float | None:
        return max((file.stat().st_mtime for file in self.files(url, "daily")[-1:]), default=None)

    def add_daily(self, url: URL, abandon: Event | None = None) -> Path | None:
        """If one is due. None is taken of an empty database, which would only push out useful ones."""

        def is_due() -> bool:
            return self.dailies > 0 and abs(time.time() - (self.latest_daily_at(url) or 0)) >= DAY

        def work(connection: Connection) -> Path | None:
            with snapshot(connection):
                if is_postgres(connection) and not connection.scalar(_CLAIM_THE_DAILY):
                    return None  # Another worker is at it.
                if not (is_due() and holds_games(connection)):
                    return None
                self.make_room(url, "daily", path := self._add(connection, url, "daily", abandon))
                return path

        return run_alone(url, work) if is_due() else None

    def _add(self, connection: Connection, url: URL, occasion: Occasion, abandon: Event | None = None) -> Path:
        path = self.path / f"{occasion}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{_mark_of(url)}.zip"
        while path.exists():  # Within the same second.
            path = path.with_name(path.name.replace(f"-{_mark_of(url)}.zip", f"_-{_mark_of(url)}.zip"))
        with _as_failure_to_write(path):
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            for leftover in self.path.glob(f"{occasion}-*-{_mark_of(url)}.zip.*{_UNFINISHED}"):
                leftover.unlink()
        _write(connection, url, path, abandon)
        logger.info("Wrote the backup %s", path)
        return path


def _mark_of(url: URL) -> str:
    return sha256(f"{url.host}:{url.port}/{url.database}".encode(errors="replace")).hexdigest()[:6]


def _write(connection: Connection, url: URL, path: Path, abandon: Event | None = None) -> Manifest:
    if (revision := revisions.current(connection)) is None:
        raise BackupError(f"Torchtable has never used the database at {describe(url)}: there is nothing to back up.")

    def read(table: Table) -> Iterator[Rows]:
        key = list(table.primary_key)
        first = select(table).order_by(*key).limit(rows_at_once(table))
        rows = connection.execute(first).all()
        while rows:
            if abandon is not None and abandon.is_set():
                raise BackupError("The backup was abandoned, because the server is stopping.")
            yield rows
            last = tuple(rows[-1]._mapping[column] for column in key)
            rows = connection.execute(first.where(tuple_(*key) > last)).all()

    tables = revisions.tables_at(revision)
    with _as_failure_to_write(path), _whole_or_not_at_all(path) as file:
        return backup_format.write(file, revision, tables, read)


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    # mkstemp lets only the owner read it, which suits a file that opens every table.
    descriptor, name = tempfile.mkstemp(_UNFINISHED, f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _as_failure_to_write(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(f"The backup {path} cannot be written: {error.strerror or error}.") from None
