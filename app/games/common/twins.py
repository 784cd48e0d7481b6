"""Cards that share a name, by which players could not tell them apart."""

from collections.abc import Iterable, Iterator

from app.kernel.game import Fault
from app.kernel.words import ENGLISH, Text, say


def same_names(named: Iterable[tuple[tuple[str | int, ...], Text]]) -> Iterator[Fault]:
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
