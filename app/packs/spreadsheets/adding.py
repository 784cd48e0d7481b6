"""Putting a spreadsheet's cards into a pack, in place of those of the same name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from app.games.common.spelling import folded
from app.packs.checking import Verdict
from app.packs.spreadsheets.reading import Cards, name_key

_LONGEST_ID = 50


@dataclass(frozen=True)
class Change:
    id: str
    effect: Literal["added", "replaced", "replaced_built_in", "unchanged"]


def with_cards(pack: Verdict, read: Cards) -> tuple[dict[str, Any], Sequence[Change]]:
    """The pack's data afterwards, and what each row does to it."""
    section, base = read.sheet.section, pack.base
    own = pack.own(section)
    present = {**base.inherited(pack.cover, section), **own}
    by_name = {name_key(name): id for id, card in present.items() for name in _names(card)}
    taken = {id for deck in base.decks for id in (*pack.own(deck), *base.data.get(deck, ()))}
    taken.update(read.sheet.reserved_ids)
    cards: dict[str, Any] = {}
    changes = []
    for card in read.cards:
        id = by_name.get(name_key(card["name"]))
        if id is None or id in cards:
            id = _free_id(card["name"], section, taken)
            taken.add(id)
            cards[id] = {"name": card["name"], "icon": read.sheet.icon} | card
            changes.append(Change(id, "added"))
        else:
            old = present[id]
            # A sheet has one language, and pictures are easier to pick in the editor.
            cards[id] = {"name": None, "icon": old.get("icon", read.sheet.icon)} | card
            if isinstance(old["name"], dict):
                cards[id]["name"] = old["name"]
            same = cards[id] == own.get(id)
            changes.append(Change(id, "unchanged" if same else "replaced" if id in own else "replaced_built_in"))
    return pack.with_section(section, {**own, **cards}), changes


def _names(card: object) -> Iterator[str]:
    """Of a card that may be faulty."""
    name = card.get("name") if isinstance(card, Mapping) else None
    yield from (one for one in (name.values() if isinstance(name, Mapping) else [name]) if isinstance(one, str))


def _free_id(name: str, section: str, taken: set[str]) -> str:
    words = ["".join(filter(str.isascii, folded(word))) for word in name.replace("-", " ").split()]
    stem = "_".join(filter(None, words))[:_LONGEST_ID]
    if not stem[:1].isalpha():
        stem = f"{section}_{stem}".rstrip("_")
    return next(id for n in count(1) if (id := stem if n == 1 else f"{stem}_{n}") not in taken)
