"""How the readers say what is wrong with a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from app.kernel.errors import Refusal
from app.kernel.words import Words, join, render, say

Trail: TypeAlias = tuple[str | int, ...]
"""The keys and indices that lead to a value."""

MAX_FAULTS = 100
_MAX_QUOTED = 60


class Unreadable(Refusal):
    """A file that cannot be read any further."""

    def __init__(self, cause: Words, line: int | None = None) -> None:
        super().__init__(cause if line is None else say("Line {line}: {cause}", line=line, cause=cause))
        self.cause = cause
        self.line = line


@dataclass(frozen=True)
class PackFault:
    file: str
    line: int | None
    cause: Words
    suggestion: str | None = None
    trail: Trail = field(default=(), compare=False)

    @property
    def advice(self) -> Words:
        """The cause, and the suggestion if there is one."""
        if self.suggestion is None:
            return self.cause
        return join([self.cause, say("Did you mean “{suggestion}”?", suggestion=self.suggestion)], " ")

    @property
    def words(self) -> Words:
        """With its place, in the form that editors turn into a link."""
        file = printable(self.file)
        return join([f"{file}:" if self.line is None else f"{file}:{self.line}:", self.advice], " ")


def in_order(faults: Sequence[PackFault]) -> tuple[PackFault, ...]:
    """The first `MAX_FAULTS`, in the order of files and lines."""
    return tuple(sorted(faults, key=lambda fault: (fault.file, fault.line or 0))[:MAX_FAULTS])


class FaultyPack(Refusal):
    """A pack that cannot be played."""

    def __init__(self, faults: Sequence[PackFault]) -> None:
        self.faults = in_order(faults)
        super().__init__(join((fault.words for fault in self.faults), " "))

    def __str__(self) -> str:
        """A line for each fault, whatever a game's own causes quote from the pack."""
        return "\n".join(printable(render(fault.words)) for fault in self.faults)


def printable(text: str) -> str:
    """Text from a file, unable to start a new line in a log or to steer a terminal."""
    return "".join(character if character.isprintable() else "\N{REPLACEMENT CHARACTER}" for character in text)


def printable_name(text: str) -> str:
    """On one line, and with the invisible joiners that emoji and some scripts are spelt with."""
    return "".join(sign if sign in "\u200c\u200d" else printable(sign) for sign in " ".join(text.split()))


def excerpt(value: object) -> str:
    text = str(value)
    return printable(text if len(text) <= _MAX_QUOTED else text[:_MAX_QUOTED] + "…")


def too_large(max_bytes: int) -> Unreadable:
    return Unreadable(say("This is larger than the limit of {size} MB.", size=f"{max_bytes / 2**20:g}"))


def too_deep(max_depth: int, line: int | None = None) -> Unreadable:
    return Unreadable(say("This is nested deeper than the limit of {limit} levels.", limit=max_depth), line)


def too_many_values(max_values: int, line: int | None = None) -> Unreadable:
    return Unreadable(say("This holds more than the limit of {limit} values.", limit=max_values), line)


def holds_nul(line: int) -> Unreadable:
    return Unreadable(say("Text cannot hold the NUL character."), line)
