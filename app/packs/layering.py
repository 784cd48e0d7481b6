"""Lays a pack's cards over the built-in ones, as plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from app.games.common.spelling import nearest
from app.kernel.match import AnyGame
from app.kernel.words import join, say
from app.packs.cover import COVER_FIELDS, Cover, decks_of, sections_of
from app.packs.faults import excerpt
from app.packs.shapes import Misfit


@dataclass(frozen=True, eq=False)
class Base:
    """A game with its built-in content, on which people's packs build."""

    game: AnyGame
    content: Any

    @cached_property
    def data(self) -> Mapping[str, Any]:
        """Shared by all packs, so never change it."""
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.content))
        return plain

    @cached_property
    def sections(self) -> tuple[str, ...]:
        return sections_of(self.game.content_type)

    @cached_property
    def decks(self) -> tuple[str, ...]:
        return decks_of(self.game.content_type)

    def inherited(self, cover: Cover, deck: str) -> dict[str, Any]:
        if cover.stands_alone or deck in cover.replaces:
            return {}
        without = set(cover.without)
        return {id: card for id, card in self.data.get(deck, {}).items() if id not in without}


def layered(base: Base, cover: Cover, own: Mapping[str, Any]) -> dict[str, Any]:
    """New cards come first, so that a pack's own quests and campaign lead. A replaced card keeps its place."""
    data = {}
    for section in base.sections:
        inherited = base.inherited(cover, section) if section in base.decks else base.data.get(section)
        mine = own.get(section, inherited)
        if isinstance(mine, dict) and isinstance(inherited, dict):
            mine = {id: card for id, card in mine.items() if id not in inherited} | inherited | mine
        if mine is not None:
            data[section] = mine
    return data


def unknown_names(base: Base, cover: Cover, own: Mapping[str, Any]) -> Iterator[Misfit]:
    for section in own:
        if section not in base.sections and isinstance(own[section], dict) and "name" in own[section]:
            cause = say("“{name}” looks like a card. Indent it under its section.", name=excerpt(section))
            yield Misfit((section,), cause)
        elif section not in base.sections:
            cause = say("A pack for this game has no section “{name}”.", name=excerpt(section))
            yield Misfit((section,), cause, nearest(section, (*base.sections, *COVER_FIELDS)))
    for index, section in enumerate(cover.replaces):
        if section not in base.decks:
            decks = join(base.decks, "or")
            cause = say("“{value}” is not allowed here. Use {choices}.", value=excerpt(section), choices=decks)
            yield Misfit(("replaces", index), cause, nearest(section, base.decks))
    built_in = {id for section in base.decks for id in base.data.get(section, ())}
    for index, id in enumerate(cover.without):
        if id not in built_in:
            cause = say("There is no built-in card “{id}”.", id=excerpt(id))
            yield Misfit(("without", index), cause, nearest(id, built_in))
