"""A form's controls, as its template draws them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from app.games.common.faults import Path
from app.games.common.labels import Label
from app.kernel.words import Words
from app.packs.forms.blueprint import Either, Shape


@dataclass
class Field:
    name: str
    label: Label
    shape: Shape
    key: str | int = ""
    """Under which the field around it holds it."""
    value: Any = None
    """As in a pack. It always fits the shape, so that the card can be drawn while some input is wrong."""
    typed: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    """What is typed in each language, or which boxes are ticked."""
    options: Mapping[str, Any] = field(default_factory=dict)
    own_cards: Collection[str] = ()
    """Those of a pick's options that the pack itself has made."""
    parts: list["Field"] = field(default_factory=list)
    used: bool = True
    """Whether it says more than its default."""
    faults: list[Words] = field(default_factory=list)
    doubts: list[Words] = field(default_factory=list)
    missing: bool = False
    """Not yet filled in, which is no fault until somebody tries to save."""

    @property
    def kind(self) -> str:
        return type(self.shape).__name__.lower()

    @property
    def faulty(self) -> bool:
        return any(each.faults for each in self.walk())

    @property
    def wants_attention(self) -> bool:
        return any(each.faults or each.doubts for each in self.walk())

    def walk(self) -> Iterator["Field"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def at(self, path: Path) -> "Field":
        """The field that holds this value, or the nearest around it."""
        if isinstance(self.shape, Either) and self.parts:
            found = self.parts[0].at(path)
            return self if found is self.parts[0] else found
        inner = next((part for part in self.parts if path and part.key == path[0]), None)
        return inner.at(path[1:]) if inner else self
