"""One section of somebody's pack, with a card of it on its form: judged, drawn, and given an id."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any
from unicodedata import normalize

import msgspec

from app.games.common.faults import Path
from app.kernel.words import render, say
from app.packs import shapes
from app.packs.checking import Verdict
from app.packs.forms.blueprint import Pick, Rows, Series, blueprint_of, labels_of
from app.packs.forms.entries import Entries
from app.packs.forms.fields import Field
from app.packs.forms.filling import NEW, Filler, Tongues
from app.packs.layering import layered
from app.packs.sizes import size_misfits
from app.packs.texts import text_misfits

_ID_LENGTH = 40
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "'": "", "’": ""})


@dataclass(frozen=True)
class Draft:
    id: str
    root: Field
    faces: Mapping[Path, object]
    """Empty while it names a card that the pack lacks."""
    storable: bool
    """Whether every field holds what it can. The card may still break a rule of its game."""

    @property
    def card(self) -> dict[str, Any]:
        card: dict[str, Any] = self.root.value
        return card

    @property
    def is_multilingual(self) -> bool:
        return any(field.kind == "prose" and isinstance(field.value, dict) for field in self.root.walk())

    def insist(self) -> None:
        """From now on, what is left empty is a fault."""
        for field in self.root.walk():
            if field.missing:
                field.faults.append(say("Please fill this in."))


class Workbench:
    def __init__(self, verdict: Verdict, section: str) -> None:
        self.section, self._verdict, self._game = section, verdict, verdict.base.game
        self._labels = labels_of(self._game)
        self.kind = self._labels.kinds[section]
        deck = next(part for part in blueprint_of(self._game).parts if part.key == section)
        assert isinstance(deck.shape, Rows)
        assert isinstance(deck.shape.item, Series)
        self.label, self._shape = deck.label, deck.shape.item.parts[1].shape

    @property
    def own(self) -> Mapping[str, Any]:
        return self._verdict.own(self.section)

    @property
    def built_in(self) -> Mapping[str, Any]:
        cards: Mapping[str, Any] = self._verdict.base.data.get(self.section, {})
        return cards

    def card(self, id: str) -> Any:
        """NEW if there is none."""
        return self.own.get(id, self.built_in.get(id, NEW))

    def reads(self, id: str) -> bool:
        """Whether the pack's own card has a shape that its form can hold."""
        return id in self._sound[self.section]

    def pack_with(self, draft: Draft, instead_of: str | None) -> dict[str, Any]:
        """The pack's data with this card in it."""
        cards = {id: card for id, card in self.own.items() if id != instead_of or id == draft.id}
        return self._verdict.with_section(self.section, cards | {draft.id: draft.card})

    def pack_without(self, id: str) -> dict[str, Any]:
        data = {**self._verdict.data, self.section: {each: card for each, card in self.own.items() if each != id}}
        return {section: cards for section, cards in data.items() if cards != {}}

    def stamp(self, id: str) -> str:
        """Changes whenever the pack's own card of this id does."""
        return hashlib.sha256(msgspec.json.encode(self.own.get(id), order="sorted")).hexdigest()[:16]

    def start(self, after: Draft | None = None) -> Mapping[str, object]:
        kept = {str(part.key): part.value for part in after.root.parts if part.label.sticky} if after else {}
        return {**self.kind.start(self._content), **kept}

    def fill(self, tongues: Tongues, card: Any = NEW, entries: Entries | None = None) -> Field:
        """Raises `TooMuch`."""
        own = {id for cards in self._sound.values() for id in cards}
        return Filler(entries or {}, self._content, self.section, tongues, own).fill(self._shape, self.label, card)

    def draft(self, id: str | None, tongues: Tongues, card: Any = NEW, entries: Entries | None = None) -> Draft:
        """Without an id, or with one from a file that the game refuses, it gets a new one. Raises `TooMuch`."""
        root = self.fill(tongues, card, entries)
        id = id if id and self._fits(self.section, id, root.value) else self._id_for(root.value)
        for misfit in text_misfits(root.value, (self.section, id)):
            root.at(misfit.trail[2:]).faults.append(misfit.cause)
        storable = not root.faulty and not any(field.missing for field in root.walk())
        if any(isinstance(field.shape, Pick) and field.faults for field in root.walk()):
            return Draft(id, root, {}, storable)
        content = self._converted({**self._sound, self.section: {**self._sound[self.section], id: root.value}})
        root.faults.extend(misfit.cause for misfit in size_misfits(root.value, ()))
        for fault in self._game.faults(content):
            if fault.path[:2] == (self.section, id):
                root.at(fault.path[2:]).faults.append(fault.cause)
        for doubt in self._labels.doubts(content, self.section, id):
            root.at(doubt.path).doubts.append(doubt.cause)
        return Draft(id, root, self._labels.faces(content, self.section, id), storable)

    def _fits(self, section: str, id: str, card: object) -> bool:
        misfits = shapes.misfits({section: {id: card}}, self._game.content_type)
        return not any(misfit.trail[:2] == (section, id) for misfit in misfits)

    def _id_for(self, card: Mapping[str, Any]) -> str:
        """From its name. A card that is already there keeps its id, so that saving twice makes only one."""
        base = self._verdict.base
        taken = {id for deck in base.decks for id in (*self._verdict.own(deck), *base.data.get(deck, ()))}
        taken |= self._labels.reserved_ids
        return next(id for id in _ids_from(render(card.get("name", ""))) if id not in taken or self.own.get(id) == card)

    @cached_property
    def _content(self) -> Any:
        return self._converted(self._sound)

    @cached_property
    def _sound(self) -> dict[str, Any]:
        """The pack's own cards, but for those that are too wrong to be read."""
        verdict = self._verdict
        all_fit = verdict.draft is not None
        return {
            deck: {id: card for id, card in verdict.own(deck).items() if all_fit or self._fits(deck, id, card)}
            for deck in verdict.base.decks
        }

    def _converted(self, own: Mapping[str, Any]) -> Any:
        verdict = self._verdict
        without = (*verdict.cover.without, *(card.id for card in verdict.left_out))
        cover = msgspec.structs.replace(verdict.cover, without=without)
        return shapes.convert(layered(verdict.base, cover, own), self._game.content_type)


def _ids_from(name: str) -> Iterator[str]:
    letters = normalize("NFKD", normalize("NFC", name).casefold().translate(_SPELT_OUT)).encode("ascii", "ignore")
    stem = "_".join(re.findall("[a-z0-9]+", letters.decode()))[:_ID_LENGTH].rstrip("_")
    stem = stem if stem[:1].isalpha() else f"card_{stem}".rstrip("_")
    yield stem
    yield from (f"{stem}_{number}" for number in count(2))
