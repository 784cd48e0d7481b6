"""How large a pack's decks and cards may be. A table draws and searches every card in play at each move."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from app.kernel.words import say
from app.packs.faults import Trail
from app.packs.layering import Base
from app.packs.shapes import Misfit

MOST_IN_A_DECK = 1000
"""Of a pack's own cards."""
MOST_CARD_VALUES, MOST_CARD_BYTES = 1000, 40_000
"""The largest built-in cards have about 150 and 3,000."""


def crowded_decks(base: Base, own: Mapping[str, Any]) -> list[Misfit]:
    cause = say("A section can have at most {limit} cards.", limit=MOST_IN_A_DECK)
    return [Misfit((deck,), cause) for deck, cards in _decks(base, own) if len(cards) > MOST_IN_A_DECK]


def oversized_cards(base: Base, own: Mapping[str, Any]) -> Iterator[Misfit]:
    for deck, cards in _decks(base, own):
        for id, card in cards.items():
            yield from size_misfits(card, (deck, id))


def size_misfits(card: object, trail: Trail) -> Iterator[Misfit]:
    if values_in(card) > MOST_CARD_VALUES or len(msgspec.json.encode(card)) > MOST_CARD_BYTES:
        cause = say(
            "This card is too large. It can have {values} values and {size} kB of text.",
            values=MOST_CARD_VALUES,
            size=MOST_CARD_BYTES // 1000,
        )
        yield Misfit(trail, cause)


def values_in(value: object) -> int:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    return 1 + sum(map(values_in, parts))


def _decks(base: Base, own: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    return ((deck, own[deck]) for deck in base.decks if isinstance(own.get(deck), dict))
