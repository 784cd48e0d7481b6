"""How a game's cards are written in a spreadsheet: one kind of card to a sheet, one card to a row."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from app.kernel.errors import Refusal
from app.kernel.words import Language, Words


@dataclass(frozen=True)
class Prose:
    """Any text."""


@dataclass(frozen=True)
class Tick:
    """Yes or no."""


@dataclass(frozen=True)
class Whole:
    least: int
    most: int
    or_several: int = 0
    """So many numbers may stand in place of one, and are read as a list."""


@dataclass(frozen=True)
class Choice:
    names: Mapping[Any, Words]
    several: bool = False
    """They are then read as a list, in their order."""


Holds: TypeAlias = Prose | Tick | Whole | Choice


@dataclass(frozen=True)
class Column:
    key: str
    label: Words
    holds: Holds
    help: Words
    required: bool = False


@dataclass(frozen=True)
class Sheet:
    section: str
    """Of the pack."""
    name: Words
    columns: Sequence[Column]
    """Among them one with the key `name`."""
    examples: Sequence[Mapping[str, Words | int]]
    card: Callable[[Mapping[str, Any], Sequence[Language]], dict[str, Any]]
    """The card as plain data, from a row's cells that are filled, by key. Raises `Mismatch`."""
    icon: str
    """For cards that name none."""
    reserved_ids: Sequence[str] = ()


class Mismatch(Refusal):
    """A cell that is fine by itself does not go with the rest of its row."""

    def __init__(self, key: str, reason: Words) -> None:
        super().__init__(reason)
        self.key = key
