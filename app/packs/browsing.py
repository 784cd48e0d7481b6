"""Searching a pack's cards in the reader's language."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Any

from app.games.common.printing import Same
from app.games.common.spelling import folded, nearest, spellings
from app.kernel.catalogue import Listing
from app.kernel.match import AnyGame
from app.kernel.words import Language, Words, render

CARDS_PER_PAGE = 48
LONGEST_QUERY = 100


@dataclass(frozen=True)
class Search:
    words: str = ""
    kind: str = ""
    by_hand: bool = False
    own: bool = False
    """Only what a pack adds to the built-in cards, or replaces."""
    page: int = 1


@dataclass(frozen=True)
class Kind:
    id: str
    name: Words
    found: int


@dataclass(frozen=True)
class Found:
    listings: Sequence[Listing]
    """Of this page."""
    total: int
    page: int
    pages: int
    kinds: Sequence[Kind]
    """With how many of each the rest of the search finds."""
    any_by_hand: bool
    any_own: bool
    suggestion: str | None


@dataclass(frozen=True)
class _Entry:
    listing: Listing
    kind: str
    name: str
    text: str


def search(game: AnyGame, content: Any, language: Language, wanted: Search, own: Collection[str] = ()) -> Found:
    """Every word must be somewhere on a card. Those with all of them in their name come first, then a pack's own."""
    entries, typed = _index(Same(game), Same(content), language), wanted.words[:LONGEST_QUERY]
    words = [word for word in map(folded, typed.split()) if word]
    hits = [
        entry
        for entry in entries
        if all(word in entry.text for word in words)
        and (entry.listing.by_hand or not wanted.by_hand)
        and (entry.listing.id in own or not wanted.own)
    ]
    counts, names = Counter(entry.kind for entry in hits), {entry.kind: entry.listing.kind for entry in entries}
    suggestion = nearest(typed, (render(one.listing.name, language) for one in entries)) if words and not hits else None
    hits = [entry for entry in hits if wanted.kind not in names or entry.kind == wanted.kind]
    hits.sort(key=lambda entry: (not all(word in entry.name for word in words), entry.listing.id not in own))
    pages = max(1, ceil(len(hits) / CARDS_PER_PAGE))
    page = min(max(wanted.page, 1), pages)
    return Found(
        [entry.listing for entry in hits[(page - 1) * CARDS_PER_PAGE : page * CARDS_PER_PAGE]],
        len(hits),
        page,
        pages,
        [Kind(id, name, counts[id]) for id, name in names.items()],
        any(entry.listing.by_hand for entry in entries),
        0 < len(own) < len(entries),
        None if suggestion == typed else suggestion,
    )


def listings(game: AnyGame, content: Any) -> Sequence[Listing]:
    return _listings(Same(game), Same(content))


@lru_cache(maxsize=8)
def _listings(game: Same[AnyGame], content: Same[Any]) -> Sequence[Listing]:
    return game.value.catalogue(content.value)


@lru_cache(maxsize=8)
def _index(game: Same[AnyGame], content: Same[Any], language: Language) -> Sequence[_Entry]:
    def searchable(*lines: Words) -> str:
        words = {word for line in lines for word in render(line, language).split()}
        return " ".join(spelling for word in words for spelling in spellings(word))

    return [
        # A kind goes by its English name, so that an address means the same to every reader.
        _Entry(one, folded(render(one.kind)), searchable(one.name), searchable(one.name, one.kind, *one.text))
        for one in _listings(game, content)
    ]
