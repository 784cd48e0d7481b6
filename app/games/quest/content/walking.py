"""Searching cards for what is written on them."""

from collections.abc import Iterator, Mapping

import msgspec

from app.games.common.faults import Path

from .vocabulary import AtLeast, AtMost, Measure, Per


def parts_of(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """A part of a pack and everything in it, however deep, each with the way to it."""
    yield path, value
    parts: Mapping[str, object] | Mapping[int, object] = {}
    if isinstance(value, msgspec.Struct):
        parts = msgspec.structs.asdict(value)
    elif isinstance(value, dict):
        parts = value
    elif isinstance(value, tuple):
        parts = dict(enumerate(value))
    for key, part in parts.items():
        yield from parts_of(part, (*path, key))


def measures_in(value: object) -> Iterator[Measure]:
    for _, part in parts_of(value):
        if isinstance(part, Per):
            yield part.per
        elif isinstance(part, AtLeast | AtMost):
            yield part.of
