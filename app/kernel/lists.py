"""The cards that a seat brings to the table: a deck, a roster or a gang."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from app.kernel.errors import Refusal
from app.kernel.words import Words, render, say

Counts: TypeAlias = dict[str, int]
"""How many of each card, by its id."""

MOST_CARDS = 500
"""In one list, whatever the game."""


@dataclass(frozen=True)
class Listable:
    """A card that a list may hold. The game's catalogue has its face under the same id."""

    id: str
    name: Words
    section: Words
    """The heading that it stands under. Sections come in the order of their first cards."""
    most: int
    """Copies in one list."""
    cost: int | None = None
    traits: Sequence[Words] = ()
    """What else a builder can filter by."""
    sole: bool = False
    """A list has one card of this section, so picking another replaces it."""
    cost_name: Words | None = None
    """What the game calls the cost, if it has a word of its own: “Threat”."""


@dataclass(frozen=True)
class ReadyList:
    id: str
    """The same in every scenario that has a version of it."""
    name: Words
    summary: Words
    icon: str
    cards: Counts


@dataclass(frozen=True)
class Flaw:
    reason: Words
    rule: str | None = None
    cards: Sequence[str] = ()
    """The ids of the cards to blame, if any are."""


@dataclass(frozen=True)
class Tally:
    """Something that a list adds up to, such as its cards or points."""

    name: Words
    value: int
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Verdict:
    flaws: Sequence[Flaw]
    """A list without any is legal."""
    tallies: Sequence[Tally] = ()
    unfit: frozenset[str] = field(default_factory=frozenset)
    """The cards, listed or not, that do not go with what is listed. A builder sets them aside."""


class ListRules(Protocol):
    """What a game offers for building lists. It comes with every `Offer`, so it does its work only when asked."""

    @property
    def name(self) -> Words:
        """What the game calls one, as a heading: “Deck”."""

    @property
    def plural(self) -> Words: ...

    @property
    def listables(self) -> Mapping[str, Listable]:
        """By their ids, in the order in which a builder shows them."""

    def ready(self, scenario: str, options: Mapping[str, str]) -> Sequence[ReadyList]:
        """At least one, all of them legal."""

    def judge(self, cards: Counts, scenario: str, options: Mapping[str, str]) -> Verdict:
        """`cards` may be empty. Its ids are all listable, and its counts positive."""


def checked_counts(cards: Counts) -> Counts:
    if min(cards.values(), default=1) < 1 or sum(cards.values()) > MOST_CARDS:
        raise Refusal(say("A list holds up to {most} cards, and each at least once.", most=MOST_CARDS))
    return cards


def by_section(rules: ListRules, cards: Counts | None = None) -> list[tuple[Words, list[Listable]]]:
    """These cards, or else all that may be listed, under their headings."""
    sections: dict[str, list[Listable]] = {}
    for card in rules.listables.values():
        if cards is None or card.id in cards:
            sections.setdefault(render(card.section), []).append(card)
    return [(listed[0].section, listed) for listed in sections.values()]
