"""Packs on the server's own disk."""

import logging
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from app.games.registry import GAMES, game_named
from app.packs.checking import check
from app.packs.encoding import decode_text
from app.packs.faults import FaultyPack, printable
from app.packs.layering import Base
from app.packs.reading import builtin_content, is_pack_file, load_files, merge_files
from app.packs.writing import as_yaml
from app.shelf.pack import Pack, Source

logger = logging.getLogger(__name__)


def read_path(bases: Mapping[str, Base], path: Path) -> Pack:
    """A file, or a folder whose files make one pack. Raises `FaultyPack` if it cannot even be read."""
    files = load_files(path)
    verdict = check(bases, merge_files(files, str(path)))
    name = printable(path.resolve().name if path.name in ("", "..") else path.name)
    source = (
        Source(f"{name}.yaml", as_yaml(verdict.data)) if path.is_dir() else Source(name, decode_text(*files.values()))
    )
    # By its file's name, so that a campaign knows it again after a restart.
    return Pack(sha256(name.encode()).hexdigest()[:12], 1, source, verdict, editable=False)


def offered_in(bases: Mapping[str, Base], folder: Path) -> Iterator[Pack]:
    """The sound ones. The others are reported, and keep nobody from playing."""
    try:
        paths = sorted(path for path in folder.iterdir() if is_pack_file(path) or _is_pack_folder(path))
    except OSError as error:
        logger.error("The folder of packs cannot be read: %s", error)
        return
    for path in paths:
        try:
            if (pack := read_path(bases, path)).faults:
                raise FaultyPack(pack.faults)
        except FaultyPack as faulty:
            for line in str(faulty).splitlines():
                logger.warning("A pack is skipped: %s", line)
        else:
            logger.info("Pack offered: %s", pack.name)
            yield pack


def _is_pack_folder(path: Path) -> bool:
    return path.is_dir() and not path.name.startswith(".")


def bases_for(game_id: str | None) -> Mapping[str, Base]:
    games = [game_named(game_id)] if game_id else GAMES.values()
    return {game.id: Base(game, builtin_content(game)) for game in games}


def sound_pack(bases: Mapping[str, Base], path: Path) -> Pack:
    """Raises `FaultyPack`."""
    if (pack := read_path(bases, path)).faults:
        raise FaultyPack(pack.faults)
    return pack
