"""What a table explains itself with: signs, and the glossary beside an enlarged card."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.kernel.words import Words

from .printing import Printable


@dataclass(frozen=True, eq=False)
class Sign:
    """A name with a picture. Unlike words, it can be part of a key to what has been printed."""

    name: Words
    icon: str


@dataclass(frozen=True)
class Note:
    name: Words
    meaning: Words
    rule: str


@dataclass(frozen=True, eq=False)
class Glossary(Printable):
    """For the macro in `parts/glossary.html`. A card names the keys that concern it in `data-card-notes`."""

    game: str
    notes: Mapping[str, Note]
