"""A pack at one version, and how it is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from app.kernel.catalogue import Listing
from app.kernel.errors import Refusal
from app.kernel.game import Fault
from app.kernel.match import AnyGame
from app.kernel.records import Value
from app.kernel.words import Words, say
from app.packs.checking import Verdict, check
from app.packs.comparing import name_in
from app.packs.cover import NAME_LENGTH
from app.packs.doubting import doubts_about
from app.packs.encoding import decode_text
from app.packs.faults import FaultyPack, PackFault, Unreadable, printable_name, too_large
from app.packs.layering import Base
from app.packs.reading import PACK_LIMITS, SUFFIXES, merge_files
from app.packs.writing import as_yaml
from app.tables import packing
from app.tables.errors import Conflict
from app.tables.library import Edition

WRITTEN_FILE = "pack.yaml"


class Source(Value, frozen=True):
    """The file as its author wrote it, so that its comments and line numbers stay theirs."""

    file: str
    text: str

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Source":
        return cls(WRITTEN_FILE, as_yaml(data))

    @classmethod
    def unpacked(cls, packed: bytes) -> "Source":
        return msgspec.json.decode(packing.unpack(packed, 2 * packing.MOST_UNPACKED), type=cls)

    @property
    def packed(self) -> bytes:
        return packing.pack(msgspec.json.encode(self))

    def judged(self, bases: Mapping[str, Base]) -> Verdict:
        """Raises `FaultyPack` if it cannot even be read."""
        return check(bases, merge_files({self.file: self.text.encode()}))


def read_upload(bases: Mapping[str, Base], file: str, content: bytes) -> tuple[Source, Verdict]:
    """Raises `FaultyPack` if it cannot be read."""
    name = printable_name(file.replace("\\", "/").rpartition("/")[2][-NAME_LENGTH:]) or WRITTEN_FILE
    try:
        if len(content) > PACK_LIMITS.max_bytes:
            raise too_large(PACK_LIMITS.max_bytes)
        source = Source(name, decode_text(content))
    except Unreadable as error:
        raise FaultyPack([PackFault(name, error.line, error.cause)]) from None
    # As it will be stored, which can take more bytes than the upload did.
    return source, source.judged(bases)


def name_of(source: Source, verdict: Verdict) -> str:
    stem, dot, suffix = source.file.rpartition(".")
    by_file = stem if stem and f"{dot}{suffix.lower()}" in SUFFIXES else source.file
    return printable_name(verdict.cover.name) or by_file


@dataclass(frozen=True)
class Label:
    """Enough of a pack to list it."""

    id: str
    version: int
    name: str
    game: str
    sound: bool
    editable: bool
    """False for one of the operator's."""


@dataclass(frozen=True, eq=False)
class Pack:
    id: str
    version: int
    source: Source
    verdict: Verdict
    editable: bool = True
    earlier_file: str | None = None
    """The name of the file that the latest upload replaced, which can be brought back."""

    @cached_property
    def name(self) -> str:
        return name_of(self.source, self.verdict)

    @property
    def game(self) -> AnyGame:
        return self.verdict.base.game

    @property
    def faults(self) -> Sequence[PackFault]:
        return self.verdict.faults

    @property
    def content(self) -> Any:
        """With the built-in cards that it keeps. None while it has faults."""
        return self.verdict.content

    @property
    def label(self) -> Label:
        return Label(self.id, self.version, self.name, self.game.id, not self.faults, self.editable)

    def data(self) -> dict[str, Any]:
        """A copy to change and save: the cover's fields and the pack's own sections."""
        copy: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.verdict.data))
        return copy

    def need_whole(self) -> None:
        """Before its file is written afresh from its data."""
        if not self.verdict.whole:
            cause = say("A part of this pack's file could not be read, and would be lost. Mend the file first.")
            raise Conflict(cause)

    def need_sound(self) -> None:
        if self.faults:
            raise Conflict(say("“{name}” has faults to mend before it can be played.", name=self.name))

    @cached_property
    def edition(self) -> Edition:
        """What a table gets. Refuses while the pack has faults."""
        self.need_sound()
        return Edition.of(self.game, self.content)

    def edition_for(self, game_id: str) -> Edition:
        if game_id != self.game.id:
            raise Refusal(
                say(
                    "“{name}” is a pack for {game}. Choose that game, or another pack.",
                    name=self.name,
                    game=self.game.name,
                )
            )
        return self.edition

    @cached_property
    def resolved_by_hand(self) -> Sequence[Listing]:
        return () if self.faults else [card for card in self.game.catalogue(self.content) if card.by_hand]

    @cached_property
    def doubts(self) -> Sequence[Fault]:
        return doubts_about(self.verdict)

    @cached_property
    def own_scenarios(self) -> Sequence[str]:
        """Those that it adds or replaces."""
        own = {id for deck in self.verdict.base.decks for id in self.verdict.own(deck)}
        return [scenario.id for scenario in self.edition.offer.scenarios if scenario.listed and scenario.id in own]

    @property
    def first_scenario(self) -> str | None:
        """What its author most likely wants to play. None leaves it to the game."""
        return next(iter(self.own_scenarios), None)

    def as_file(self) -> str:
        """YAML that uploads again as the same pack."""
        rewritten = self.verdict.whole and self.source.file.lower().endswith(".json")
        return as_yaml(self.verdict.data) if rewritten else self.source.text

    def card_name(self, section: str, id: str) -> Words:
        """Of one of its own cards or a built-in one, however little of it is written yet."""
        card = self.verdict.own(section).get(id) or self.verdict.base.data.get(section, {}).get(id)
        return name_in(card) or id
