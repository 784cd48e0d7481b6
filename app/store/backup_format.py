"""A backup file: a ZIP of `manifest.json` and, for each table, `NAME.jsonl` with one JSON array a row."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from types import GenericAlias
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from sqlalchemy import Table

FORMAT = 1
ROWS_AT_ONCE, PACKS_AT_ONCE = 200, 4

_MANIFEST = "manifest.json"
_LONGEST_MANIFEST = 2**20
_LONGEST_ROW = 64 * 2**20
# zipfile has no one exception for bytes that make no sense.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, RuntimeError, ValueError, OSError)

Rows = Sequence[Sequence[Any]]


class BackupError(Exception):
    """A backup cannot be written or restored, and the message tells the operator why."""


class _Label(msgspec.Struct, frozen=True):
    """What every format starts with."""

    torchtable: Literal["backup"]
    format: int


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    columns: list[str]
    rows: int


class Manifest(_Label, frozen=True, forbid_unknown_fields=True):
    revision: str
    made_at: datetime
    tables: dict[str, Part]


def rows_at_once(table: Table) -> int:
    """A row that holds a whole pack can take megabytes."""
    return PACKS_AT_ONCE if table.name in ("packs", "contents") else ROWS_AT_ONCE


def write(file: IO[bytes], revision: str, tables: Sequence[Table], read: Callable[[Table], Iterable[Rows]]) -> Manifest:
    parts, made_at, encoder = {}, datetime.now(UTC).replace(microsecond=0), msgspec.json.Encoder()
    # States are compressed already: the quickest level only takes back what base64 adds.
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for table in tables:
            count = 0
            with archive.open(f"{table.name}.jsonl", "w", force_zip64=True) as lines:
                for rows in read(table):
                    lines.write(encoder.encode_lines(map(tuple, rows)))
                    count += len(rows)
            parts[str(table.name)] = Part([str(column.name) for column in table.columns], count)
        manifest = Manifest("backup", FORMAT, revision, made_at, parts)
        archive.writestr(_MANIFEST, msgspec.json.format(encoder.encode(manifest)))
    return manifest


def is_backup(path: Path) -> bool:
    try:
        with _opened(path) as archive:
            return bool(_manifest_text(path, archive))
    except BackupError:
        return False


def read_manifest(path: Path) -> Manifest:
    with _opened(path) as archive:
        text = _manifest_text(path, archive)
        if msgspec.json.decode(text, type=_Label).format > FORMAT:
            raise from_a_newer_release(path)
        return msgspec.json.decode(text, type=Manifest)


def read_rows(path: Path, manifest: Manifest, table: Table) -> Iterator[list[dict[str, Any]]]:
    """Some at a time. Damage may show only after the last, where the checksum is."""
    part, count = manifest.tables.get(table.name), 0
    if part is None or sorted(part.columns) != sorted(table.columns.keys()):
        raise _damaged(path, f"its “{table.name}” does not have the columns of revision {manifest.revision}")
    columns = [table.columns[name] for name in part.columns]
    kinds = tuple(column.type.python_type | None if column.nullable else column.type.python_type for column in columns)
    decoder = msgspec.json.Decoder(GenericAlias(tuple, kinds))
    with _opened(path) as archive, archive.open(f"{table.name}.jsonl") as file:
        lines = iter(lambda: file.readline(_LONGEST_ROW), b"")
        while rows := [decoder.decode(line) for line in islice(lines, rows_at_once(table))]:
            count += len(rows)
            yield [dict(zip(part.columns, row, strict=True)) for row in rows]
    if count != part.rows:
        raise _damaged(path, f"its “{table.name}” has {count} rows instead of {part.rows}")


def from_a_newer_release(path: Path) -> BackupError:
    return BackupError(f"{path} was made by a newer Torchtable. Upgrade this one to restore it.")


def _manifest_text(path: Path, archive: ZipFile) -> bytes:
    if _MANIFEST in archive.namelist():
        with archive.open(_MANIFEST) as file:
            text = file.read(_LONGEST_MANIFEST)
        try:
            msgspec.json.decode(text, type=_Label)
        except msgspec.DecodeError:
            pass
        else:
            return text
    raise BackupError(f"{path} is not a Torchtable backup.")


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise BackupError(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        try:
            archive = ZipFile(file)
        except _DAMAGE:
            raise BackupError(f"{path} is not a Torchtable backup, or it has been cut short.") from None
        try:
            with archive:
                if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in archive.infolist()):
                    raise BadZipFile("it is packed in an unknown way")
                yield archive
        except (*_DAMAGE, msgspec.DecodeError) as error:
            raise _damaged(path, str(error) or type(error).__name__) from None


def _damaged(path: Path, cause: str) -> BackupError:
    return BackupError(f"{path} is damaged: {cause}.")
