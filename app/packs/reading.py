"""Reads a pack, one file or a folder of them, into a game's content."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

import msgspec

from app import resources
from app.kernel.game import Fault
from app.kernel.words import say
from app.packs import shapes
from app.packs.documents import Limits
from app.packs.faults import MAX_FAULTS, FaultyPack, PackFault, Unreadable, too_large
from app.packs.merging import Merged
from app.packs.outline import Allowance
from app.packs.syntax import outline_file

C = TypeVar("C")

PACK_LIMITS = Limits(max_bytes=2 * 2**20, max_depth=32, max_values=80_000)
"""For all of a pack's files together, with aliases written out. The name of a field counts as a value."""
MAX_FILES = 200
SUFFIXES = (".yaml", ".yml", ".json")

_builtin: dict[tuple[str, type], Any] = {}


class PackedGame(Protocol[C]):
    """As much of a game as reading its packs needs."""

    @property
    def id(self) -> str: ...

    @property
    def content_type(self) -> type[C]: ...

    @property
    def faults(self) -> Callable[[C], Iterable[Fault]]: ...


def builtin_content(game: PackedGame[C]) -> C:
    """The pack that comes with a game, read once for each process."""
    key = (game.id, game.content_type)
    if key not in _builtin:
        _builtin[key] = read_pack(game, resources.builtin_pack(game.id))
    return cast(C, _builtin[key])


def read_pack(game: PackedGame[C], path: Path) -> C:
    """Raises `FaultyPack`."""
    return read_pack_files(game, load_files(path), str(path))


def load_files(path: Path) -> dict[str, bytes]:
    """One file, or those of a folder. Raises `FaultyPack`."""
    try:
        return _load(path)
    except OSError as error:
        cause = say("This cannot be opened ({reason}).", reason=error.strerror or str(error))
        raise FaultyPack([PackFault(str(error.filename or path), None, cause)]) from None


def read_pack_files(game: PackedGame[C], files: Mapping[str, bytes], name: str | None = None) -> C:
    """Read files that are in memory already. Faults of the whole pack go under `name`. Raises `FaultyPack`."""
    merged = merge_files(files, name)
    try:
        content = shapes.convert(merged.data, game.content_type)
    except msgspec.ValidationError:
        misfits = islice(shapes.misfits(merged.data, game.content_type), MAX_FAULTS)
        found = [merged.fault(misfit.trail, misfit.cause, misfit.suggestion) for misfit in misfits]
        raise FaultyPack(merged.faults + found) from None
    found = [merged.fault(fault.path, fault.cause) for fault in islice(game.faults(content), MAX_FAULTS)]
    if merged.faults or found:
        raise FaultyPack(merged.faults + found)
    return content


def _load(path: Path) -> dict[str, bytes]:
    """Reads just past the limits, and no further."""
    paths = sorted(islice(filter(is_pack_file, path.iterdir()), MAX_FILES + 1)) if path.is_dir() else [path]
    files, room = {}, PACK_LIMITS.max_bytes + 1
    for file in paths:
        with file.open("rb") as stream:
            files[str(file)] = data = stream.read(room)
        room -= len(data)
    return files


def is_pack_file(path: Path) -> bool:
    # Editors and macOS leave hidden companions with the same suffix.
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()


def merge_files(files: Mapping[str, bytes], name: str | None = None) -> Merged:
    """As plain data, of whatever shape. Raises `FaultyPack` if they cannot be read that far."""
    name = name or next(iter(files), "")
    if len(files) > MAX_FILES:
        raise FaultyPack([PackFault(name, None, say("A pack can have at most {limit} files.", limit=MAX_FILES))])
    if sum(map(len, files.values())) > PACK_LIMITS.max_bytes:
        raise FaultyPack([PackFault(name, None, too_large(PACK_LIMITS.max_bytes).cause)])
    merged, allowance, unreadable = Merged(name), Allowance(PACK_LIMITS), []
    for file, data in files.items():
        try:
            merged.add(outline_file(file, data, allowance))
        except Unreadable as error:
            unreadable.append(PackFault(file, error.line, error.cause))
            if allowance.exceeded:
                break
    # With a file unread, whatever it defines would be reported as missing.
    if unreadable or (merged.faults and not merged.data):
        raise FaultyPack(unreadable + merged.faults)
    if not merged.data:
        raise FaultyPack([PackFault(name, None, say("The pack is empty. It needs YAML or JSON with cards in it."))])
    return merged
