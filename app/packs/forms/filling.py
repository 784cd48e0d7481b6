"""Fills a form's shape with what was typed, or else with a card. One pass gives the controls and the card's data.

A card from somebody's file may be of any shape. What does not fit is filled in as if it were new.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from app.games.common.labels import Label
from app.kernel.words import Language, Phrase, render, say
from app.packs.faults import excerpt
from app.packs.forms.blueprint import (
    NO_DEFAULT,
    Either,
    Flag,
    Line,
    Number,
    Part,
    Pick,
    Prose,
    Record,
    Rows,
    Series,
    Shape,
    Variant,
)
from app.packs.forms.entries import (
    MOST_CARDS_OFFERED,
    MOST_DEPTH,
    MOST_FIELDS,
    Entries,
    TooMuch,
    choice_name,
    row_count,
    within_rows,
)
from app.packs.forms.fields import Field

NEW: Any = object()
"""In place of a value, for what a card does not have yet."""
ROOT = "card"

_NO_BOUND = 10**9
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


@dataclass(frozen=True)
class Tongues:
    """The languages in which a form takes texts."""

    first: Language
    codes: Sequence[str]
    several: bool = True
    """If not, what is typed in the others stays on the form, and is left off the card."""


@dataclass
class Filler:
    entries: Entries
    content: object
    section: str
    tongues: Tongues
    own_cards: Collection[str] = ()
    _inputs: int = 0
    _cards_offered: int = 0
    _lists: dict[object, dict[str, str]] = field(default_factory=dict)

    def fill(self, shape: Shape, label: Label, value: Any, name: str = ROOT, key: str | int = "") -> Field:
        if name.count(".") > MOST_DEPTH:
            raise TooMuch(say("A form can be nested at most {limit} levels deep.", limit=MOST_DEPTH))
        filled = Field(name, label, shape, key)
        match shape:
            case Record():
                self._record(filled, shape, value if isinstance(value, dict) else None)
            case Series():
                self._series(filled, shape, value if isinstance(value, list) else [])
            case Rows(item=Either() as item) if label.look == "ticks":
                self._ticks(filled, item, value if isinstance(value, list) else [])
            case Rows():
                self._rows(filled, shape, value)
            case Either():
                self._either(filled, shape, value)
            case _:
                self._input(filled, shape, value)
        return filled

    def _input(self, filled: Field, shape: Number | Flag | Line | Prose | Pick, value: Any) -> None:
        match shape:
            case Number():
                self._number(filled, shape, value)
            case Prose():
                self._prose(filled, value)
            case Pick():
                self._pick(filled, shape, value)
            case Flag():
                filled.value = bool(self._typed(filled.name, "on" if value is True else ""))
            case Line():
                filled.typed = self._typed(filled.name, value if isinstance(value, str) else "")
                filled.value = _clean(filled.typed)

    def _typed(self, name: str, otherwise: str = "") -> str:
        self._inputs += 1
        if self._inputs > MOST_FIELDS:
            raise TooMuch(say("A form can have at most {limit} fields.", limit=MOST_FIELDS))
        return self.entries.get(name, otherwise)

    def _add(self, outer: Field, key: str | int, shape: Shape, label: Label, value: Any) -> Field:
        outer.parts.append(self.fill(shape, label, value, f"{outer.name}.{key}", key))
        return outer.parts[-1]

    def _record(self, filled: Field, shape: Record, value: dict[str, Any] | None) -> None:
        filled.value = dict(shape.tag)
        for part in shape.parts:
            held = NO_DEFAULT if value is None else value.get(part.key, part.default)
            held = self._start(part, filled.name) if held is NO_DEFAULT else held
            inner = self._add(filled, part.key, part.shape, part.label, held)
            inner.used = inner.value != part.default
            if inner.used:
                filled.value[part.key] = inner.value

    def _start(self, part: Part, name: str) -> Any:
        start = part.default if part.label.start is None else part.label.start
        unsuited = isinstance(part.shape, Either) and _key_of(part.shape, start) not in self._offered(part.shape, name)
        return NEW if unsuited or start is NO_DEFAULT else start

    def _series(self, filled: Field, shape: Series, value: list[Any]) -> None:
        for place, part in enumerate(shape.parts):
            # One number that is turned into several gives each its value.
            held = value[place] if place < len(value) else self.entries.get(filled.name, NEW)
            self._add(filled, place, part.shape, part.label, held)
        filled.value = [part.value for part in filled.parts]

    def _rows(self, filled: Field, shape: Rows, value: Any) -> None:
        held = [list(pair) for pair in value.items()] if shape.keyed and isinstance(value, dict) else value
        self._typed(filled.name)
        if (count := row_count(self.entries, filled.name)) is not None:
            held = [NEW] * count
        elif not isinstance(held, list):
            held = [NEW]
        for place, item in enumerate(held + [NEW] * (shape.least - within_rows(len(held)))):
            self._add(filled, place, shape.item, filled.label, self._unlisted(filled, shape) if item is NEW else item)
        values = [part.value for part in filled.parts]
        filled.value = dict(values) if shape.keyed else values[: shape.most]
        if shape.most is not None and len(values) > shape.most:
            filled.faults.append(say("This can have at most {limit} rows.", limit=shape.most))
        elif len(filled.value) < len(values):
            filled.faults.append(say("The same card is listed twice. Keep one of its rows."))
        if isinstance(shape.item, Either):
            filled.options = self._offered(shape.item, filled.name)

    def _unlisted(self, filled: Field, shape: Rows) -> Any:
        """A new row names a card that the list does not have yet."""
        listed = [part.value[0] if shape.keyed else part.value for part in filled.parts]
        card = next((id for id in self._cards(filled.label) if id not in listed), NEW)
        return [card] if shape.keyed else card

    def _ticks(self, filled: Field, shape: Either, held: list[Any]) -> None:
        filled.options, filled.value = shape.variants, []
        for key, variant in shape.variants.items():
            if self._typed(f"{filled.name}@{key}", "on" if variant.value in held else ""):
                filled.texts[key] = "on"
                filled.value.append(variant.value)

    def _either(self, filled: Field, shape: Either, value: Any) -> None:
        held, offered = _key_of(shape, value), self._offered(shape, filled.name)
        chosen = self._typed(choice_name(filled.name))
        key = filled.typed = chosen if chosen in shape.variants else held or next(iter(offered or shape.variants))
        filled.options = {each: variant for each, variant in shape.variants.items() if each in offered or each == key}
        variant = shape.variants[key]
        if variant.shape is not None:
            filled.parts.append(self.fill(variant.shape, filled.label, value if key == held else NEW, filled.name))
        filled.value = filled.parts[0].value if filled.parts else variant.value

    def _offered(self, shape: Either, name: str) -> dict[str, Variant]:
        path = (self.section, *name.split("."))
        return {key: variant for key, variant in shape.variants.items() if variant.choice.suits(path)}

    def _number(self, filled: Field, shape: Number, value: Any) -> None:
        least = -_NO_BOUND if shape.least is None else shape.least
        most = _NO_BOUND if shape.most is None else shape.most
        usual = min(max(1, least), most)
        shown = "" if value is None else str(value if isinstance(value, int | float | str) else usual)
        filled.typed = self._typed(filled.name, self.entries.get(f"{filled.name}.0", shown))
        digits = normalize("NFKC", filled.typed).strip().replace("−", "-") or ("" if shape.blank else "0")
        if re.fullmatch(r"[+-]?[0-9]{1,10}", digits) and least <= int(digits) <= most:
            filled.value = int(digits)
        elif digits:
            filled.value = usual
            filled.faults.append(say("Enter a whole number from {least} to {most}.", least=least, most=most))

    def _prose(self, filled: Field, value: Any) -> None:
        first, prefix = self.tongues.first, f"{filled.name}@"
        if not isinstance(value, dict):
            value = {first.code: render(value, first) if isinstance(value, str | Phrase) else ""}
        elif len(value) == 1:
            value = {first.code: next(iter(value.values()))}
        sent = (name.removeprefix(prefix) for name in self.entries if name.startswith(prefix))
        for code in dict.fromkeys([first.code, *self.tongues.codes, *value, *sent]):
            filled.texts[code] = self._typed(prefix + code, str(value.get(code) or ""))
        kept = list(filled.texts) if self.tongues.several else [first.code]
        written = {code: text for code in kept if (text := _clean(filled.texts[code]))}
        filled.value = written if len(written) > 1 else next(iter(written.values()), "")
        if filled.label.needed and not written:
            filled.missing, filled.value = True, "…"

    def _pick(self, filled: Field, shape: Pick, value: Any) -> None:
        cards = filled.options = self._cards(filled.label)
        filled.own_cards = self.own_cards
        self._cards_offered += len(cards)
        if self._cards_offered > MOST_CARDS_OFFERED:
            raise TooMuch(say("The lists of a form can offer at most {limit} cards in all.", limit=MOST_CARDS_OFFERED))
        usual = "" if shape.blank else next(iter(cards), "")
        id = filled.typed = self._typed(filled.name, value if isinstance(value, str) else usual)
        filled.value = None if shape.blank and not id else id
        if filled.value == "":
            filled.faults.append(say("Pick a card. If none fits here yet, make that one first."))
        elif id and id not in cards:
            filled.faults.append(say("The pack has no card “{id}” that fits here. Pick another.", id=excerpt(id)))

    def _cards(self, label: Label) -> dict[str, str]:
        if label.cards not in self._lists:
            cards = label.cards(self.content) if label.cards else {}
            self._lists[label.cards] = sorted_names({id: render(cards[id], self.tongues.first) for id in cards})
        return self._lists[label.cards]


def sorted_names(names: dict[str, str]) -> dict[str, str]:
    """Cards of the same name are told apart by their ids."""
    uses = Counter(names.values())
    in_order = sorted(names.items(), key=lambda card: normalize("NFKD", card[1]).casefold())
    return {id: name if uses[name] == 1 else f"{name} ({id})" for id, name in in_order}


def _clean(typed: str) -> str:
    return _CONTROL_CHARACTERS.sub("", typed).strip()


def _key_of(shape: Either, value: Any) -> str | None:
    return next((key for key, variant in shape.variants.items() if _holds(variant, value)), None)


def _holds(variant: Variant, value: Any) -> bool:
    match variant.shape:
        case None:
            # A file's “Nemesis” is a fault, but its form need not forget what was meant.
            return variant.value in (value, value.lower() if isinstance(value, str) else value)
        case Record(tag=tag):
            return isinstance(value, dict) and all(value.get(key) == name for key, name in tag.items())
        case Number():
            return isinstance(value, int)
    return isinstance(value, list)
