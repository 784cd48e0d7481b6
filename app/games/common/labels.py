"""What a game says about the fields of its packs, so that forms can be built for them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from app.games.common.faults import Path
from app.kernel.game import Fault
from app.kernel.words import Words

"""The keys and indices that lead to a value in a pack, starting with its section."""

Look: TypeAlias = Literal[
    "plain",
    "icon",  # a string that names one
    "long",  # a text of several lines
    "ticks",  # a list of choices in which order and repeats mean nothing
    "chips",  # a long list of short choices
    "folded",  # a record that is closed until it is wanted
    "absent",  # a field that this kind of card inherits and cannot use
]


@dataclass(frozen=True)
class Choice:
    name: Words
    help: Words | None = None
    group: Words | None = None
    suits: Callable[[Path], bool] = lambda path: True
    """Where it is offered. A card that has it elsewhere keeps it."""


@dataclass(frozen=True)
class Label:
    name: Words
    help: Words | None = None
    choices: Mapping[str, Choice | Words] = field(default_factory=dict)
    """In the order shown: literals, tags, fixed keys, and the places of a fixed list ("0", "1"…). The other members of
    a union are "none", "number", "list", or their class's name in snake case."""
    cards: Callable[[Any], Mapping[str, Words]] | None = None
    """For a field that holds ids: the cards of a pack that it may name."""
    add: Words | None = None
    """For a list: the button that adds a row."""
    fewest: int = 0
    """For a list: with fewer rows it would be a fault."""
    look: Look = "plain"
    rare: bool = False
    """Folded away until it is used."""
    needed: bool = False
    """For a text that cannot be left empty."""
    sticky: bool = False
    """Carried on to the next card by "save and add another"."""
    start: object = None
    """What it holds when it is new, as in a pack, if not its default."""


@dataclass(frozen=True)
class Kind:
    """A section of a pack that has a form."""

    new: Words
    icon: str
    start: Callable[[Any], Mapping[str, object]]
    """From a pack, what a new card begins with. Texts may be any `Words`."""


@dataclass(frozen=True)
class Labels:
    fields: Mapping[type, Mapping[str, Label]]
    """By class and field, in the order shown. A class also has those of its bases."""
    kinds: Mapping[str, Kind]
    faces: Callable[[Any, str, str], Mapping[Path, object]]
    """From a pack, a section and an id: what `cards.html` draws, by the part of the card that each face shows."""
    doubts: Callable[[Any, str, str], Iterable[Fault]] = lambda pack, section, id: ()
    """What is allowed on that card but unlikely to be meant, with paths that start at the card."""
    reserved_ids: frozenset[str] = frozenset()
