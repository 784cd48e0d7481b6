"""What can be wrong with the ids and names in any game's pack."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, TypeAlias

from msgspec import Meta

from app.kernel.game import Fault
from app.kernel.words import ENGLISH, Text, say

from .spelling import nearest

LONGEST_ID = 60

Id: TypeAlias = Annotated[str, Meta(pattern="^[a-z][a-z0-9_]*$", max_length=LONGEST_ID)]
Path: TypeAlias = tuple[str | int, ...]
"""The keys and indices that lead to something in a pack."""


def unknown_ids(ids: Iterable[str | None], known: Collection[str], path: Path) -> Iterator[Fault]:
    """None stands for a field that was left out."""
    for id in ids:
        if id is not None and id not in known:
            cause = say("The pack has no “{id}” of that kind.", id=id[:LONGEST_ID])
            if close := nearest(id, known):
                cause = say("{cause} Did you mean “{close}”?", cause=cause, close=close)
            yield Fault(path, cause, missing=id)


def taken_ids(pack: object, sections: Iterable[str], reserved: Iterable[str] = ()) -> Iterator[Fault]:
    """For sections whose cards are told apart by their ids alone. It blames the later of two."""
    taken = set(reserved)
    for section in sections:
        for id in getattr(pack, section):
            if id in taken:
                yield Fault((section, id), say("The id “{id}” is taken. Choose another.", id=id))
            taken.add(id)


def same_names(named: Iterable[tuple[Path, Text]]) -> Iterator[Fault]:
    """Takes each name with its path, and blames the later of two that read alike in any language."""
    names = [(path, name, name if isinstance(name, dict) else {ENGLISH.code: name}) for path, name in named]
    languages = {code for _, _, versions in names for code in versions}
    seen: set[tuple[str, str]] = set()
    for path, name, versions in names:
        fallback = versions.get(ENGLISH.code) or next(iter(versions.values()), "")
        readings = {(code, (versions.get(code) or fallback).casefold()) for code in languages}
        if readings & seen:
            yield Fault(path, say("The name “{name}” is taken. Choose another.", name=name))
        seen |= readings
