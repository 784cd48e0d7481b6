"""Somebody's pack, judged: the content that it makes together with the built-in pack, or its faults."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import Any

import msgspec

from app.games.common.spelling import nearest
from app.kernel import saving
from app.kernel.errors import Refusal
from app.kernel.game import Fault, Plain
from app.kernel.match import AnyGame
from app.kernel.words import Words, join, say
from app.packs import shapes
from app.packs.cover import Cover, card_part, cover_part
from app.packs.faults import MAX_FAULTS, PackFault, excerpt, in_order
from app.packs.layering import Base, layered, unknown_names
from app.packs.merging import Merged
from app.packs.shapes import Misfit
from app.packs.sizes import crowded_decks, oversized_cards
from app.packs.texts import text_misfits

MOST_BYTES_AS_JSON = 3 * 2**20
"""So that every table with it can be exported and imported. Only aliases and escapes get a file this far."""
_NOTHING_TO_PLAY = say("The pack has nothing to play yet. It needs a quest or scenario that works with its cards.")


@dataclass(frozen=True)
class LeftOut:
    """A built-in card that does not work with this pack, such as a quest whose enemies it has replaced."""

    section: str
    id: str
    cause: Words


@dataclass(frozen=True, eq=False)
class Verdict:
    base: Base
    cover: Cover
    data: Mapping[str, Any]
    """The pack in today's format, cover and all, without the built-in cards. It is shared, so never change it."""
    faults: Sequence[PackFault] = ()
    draft: Any = None
    """The content, also if it has faults, as long as every card has the right shape. Enough to draw cards."""
    left_out: Sequence[LeftOut] = field(default_factory=tuple)
    whole: bool = True
    """False if `data` lacks something that the file says, such as one of two cards with the same id."""

    @property
    def content(self) -> Any:
        """What a table plays with. None if there are faults."""
        return None if self.faults else self.draft

    @property
    def only_lacks_a_scenario(self) -> bool:
        """As a whole box does until its first quest is entered. No card is at fault."""
        return [fault.cause for fault in self.faults] == [_NOTHING_TO_PLAY]

    @property
    def drawable(self) -> Any:
        """The content, if every card in it is sound."""
        return self.draft if self.only_lacks_a_scenario else self.content

    def own(self, section: str) -> Mapping[str, Any]:
        cards = self.data.get(section)
        return cards if isinstance(cards, dict) else {}

    def with_section(self, section: str, cards: Mapping[str, Any]) -> dict[str, Any]:
        """The pack's data with these cards in place of `own(section)`."""
        if not isinstance(self.data.get(section) or {}, dict):
            raise Refusal(say("This section of the pack's file is not written as cards. Mend the file first."))
        return {**self.data, section: cards}

    def kept(self, deck: str) -> set[str]:
        """The ids of the built-in cards that it plays with."""
        gone = {*self.own(deck), *(card.id for card in self.left_out if card.section == deck)}
        return self.base.inherited(self.cover, deck).keys() - gone


def check(bases: Mapping[str, Base], pack: Merged) -> Verdict:
    """Never raises. The first of the games is the default."""
    cover, cover_misfits = _cover_of(pack.data, bases)
    written, own = pack.data, card_part(pack.data)
    base = bases.get(cover.game or "") or max(bases.values(), key=lambda base: len(own.keys() & base.sections))

    def verdict(misfits: Iterable[Misfit], draft: object = None, left_out: Sequence[LeftOut] = ()) -> Verdict:
        found = [pack.fault(one.trail, one.cause, one.suggestion) for one in islice(misfits, MAX_FAULTS)]
        return Verdict(base, cover, written, in_order([*pack.faults, *found]), draft, left_out, not pack.faults)

    if cover.format != base.game.format:
        try:
            written = _upgraded(base.game, cover.format, written)
        except Refusal as refusal:
            return replace(verdict([Misfit(("format",), refusal.reason)]), whole=False)
        cover, own = _cover_of(written, bases)[0], card_part(written)
    if crowded := crowded_decks(base, own):
        return verdict(crowded)
    if len(msgspec.json.encode(own)) > MOST_BYTES_AS_JSON:
        return verdict([Misfit((), say("With its aliases written out, the pack would be larger than the limit."))])
    misfits = chain(cover_misfits, unknown_names(base, cover, own), text_misfits(own), oversized_cards(base, own))
    data = layered(base, cover, own)
    try:
        content, faults, left_out = _settled(base, own, data)
    except msgspec.ValidationError:
        misshapen = list(islice(shapes.misfits(data, base.game.content_type), MAX_FAULTS))
        return verdict(chain(misshapen, misfits, _missing_cards(base, own, data, misshapen)))
    return verdict(chain(misfits, (Misfit(fault.path, fault.cause) for fault in faults)), content, left_out)


def _upgraded(game: AnyGame, format: int, data: Mapping[str, Any]) -> Plain:
    """With its cover, which names sections."""
    plain = deepcopy(cover_part(data) | card_part(data))
    plain.pop("format", None)
    for upgrade in saving.upgrades_from(game, format):
        try:
            plain = upgrade.pack(plain)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Refusal(say("The cards are not written as format {format} has them.", format=format)) from None
    return plain | {"format": game.format}


def _cover_of(data: Mapping[str, Any], bases: Mapping[str, Base]) -> tuple[Cover, list[Misfit]]:
    """With the fields that fit, so that one wrong field hides no other fault."""
    written = cover_part(data)
    misfits = list(islice(shapes.misfits(written, Cover), MAX_FAULTS))
    cover = shapes.convert({key: value for key, value in written.items() if _fits(key, value)}, Cover)
    if cover.game is not None and cover.game not in bases:
        cause = say("There is no game “{id}”. There are: {known}.", id=excerpt(cover.game), known=join(bases))
        misfits.append(Misfit(("game",), cause, nearest(cover.game, bases)))
    return cover, misfits


def _fits(key: str, value: object) -> bool:
    return next(shapes.misfits({key: value}, Cover), None) is None


def _missing_cards(base: Base, own: Mapping[str, Any], data: dict[str, Any], misshapen: list[Misfit]) -> list[Misfit]:
    """The game can judge only cards of the right shape. Without the others, just this kind of fault is certain."""
    set_aside = set()
    for misfit in misshapen:
        match misfit.trail:
            case (str(deck), str(id), *_) if deck in base.decks:
                data[deck].pop(id, None)
                set_aside.add(id)
    try:
        faults = islice(base.game.faults(shapes.convert(data, base.game.content_type)), MAX_FAULTS)
    except msgspec.ValidationError:
        return []
    certain = (fault for fault in faults if fault.missing is not None and fault.missing not in set_aside)
    return [Misfit(fault.path, fault.cause) for fault in certain if fault.path[1] in own.get(str(fault.path[0]), ())]


def _settled(base: Base, own: Mapping[str, Any], data: dict[str, Any]) -> tuple[Any, list[Fault], list[LeftOut]]:
    """A fault in a built-in card is not the author's to mend, so the card goes, and then those that needed it."""
    left_out: dict[tuple[str, str], LeftOut] = {}
    while True:
        content = shapes.convert(data, base.game.content_type)
        faults, known = list(islice(base.game.faults(content), MAX_FAULTS)), len(left_out)
        for fault in faults:
            match fault.path:
                case (str(deck), str(id), *_) if deck in base.decks and id not in own.get(deck, ()):
                    if data[deck].pop(id, None) is not None:
                        left_out[deck, id] = LeftOut(deck, id, fault.cause)
        if len(left_out) == known:
            return content, faults or _nothing_to_play(base, content), list(left_out.values())


def _nothing_to_play(base: Base, content: object) -> list[Fault]:
    if any(scenario.listed for scenario in base.game.offer(content).scenarios):
        return []
    return [Fault((), _NOTHING_TO_PLAY)]
