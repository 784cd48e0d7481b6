"""What the menus of adjustments are made of."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.kernel.decisions import Option
from app.kernel.records import Value
from app.kernel.words import Words, say

from ...board import Dungeon
from ...content.effects import Effect
from ...state import Enemy, Hero
from ...steps import Move, Source
from ..resolving import apply, can_touch

CARDS_PER_PAGE = 60

MenuName: TypeAlias = Literal[
    "table", "hero", "next_roll", "gear", "named_gear", "enemy", "spawn", "named_enemy",
    "location", "quest", "pool", "decks", "enemy_deck", "exploration_deck", "gear_deck", "dice",
]  # fmt: skip


class Menu(Value, frozen=True):
    name: MenuName = "table"
    of: int = 0
    """The hero's seat or the enemy's id, where it is about one."""
    page: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    option: Option
    change: Callable[[Move], object] | None = None
    leads_to: Menu | None = None
    """Otherwise the same menu is shown again."""


Entries: TypeAlias = Iterator[Entry]


@dataclass(frozen=True, slots=True)
class Hand:
    """Makes entries for one card. Most are ordinary effects, so that they keep the rules as any card does."""

    board: Dungeon
    source: Source

    def effect(self, option: Option, effect: Effect, target: Hero | Enemy | None = None) -> Entries:
        """Nothing, if it would do nothing."""
        touched = target or self.board.hero(self.source.seat)
        if can_touch(self.board, effect, self.source, touched):
            yield Entry(option, lambda move: apply(move, effect, self.source, [touched]))

    def as_seat(self, seat: int) -> "Hand":
        """For effects that speak of "you"."""
        return Hand(self.board, self.source.for_seat(seat))


def opens(menu: Menu, label: Words, detail: Words | None = None, subject: str | None = None) -> Entry:
    return Entry(Option(f"{menu.name}:{menu.of}:{menu.page}", label, detail, subject), leads_to=menu)


def paged(menu: Menu, entries: Sequence[Entry]) -> Entries:
    """A page of a long list of cards."""
    start = menu.page * CARDS_PER_PAGE
    yield from entries[start : start + CARDS_PER_PAGE]
    if len(entries) > start + CARDS_PER_PAGE:
        yield opens(Menu(menu.name, menu.of, menu.page + 1), say("More cards…"))
