"""Drawing a card once for each way it can look. Between two moves, most of the table stays as it was."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, wraps
from math import ceil
from typing import Generic, TypeVar

R = TypeVar("R")
T = TypeVar("T")

MOST_PRINTS = 2048
"""A card is about 1 kB, and all that lies before a hero about 8."""
SHORT_NAME, LONGEST_NAME = 7, 16
_LETTER_WIDTHS = dict.fromkeys("iljI'’!,.", 0.55) | dict.fromkeys("tfr-", 0.7) | dict.fromkeys("mwMW", 1.45)


@lru_cache(maxsize=MOST_PRINTS)
def _print(macro: Callable[..., str], *values: Hashable) -> str:
    return macro(*values)


class Printable:
    """For values that never change, and that hold all that a macro shows of them."""

    __slots__ = ()

    def printed(self, macro: Callable[..., str], *more: Hashable) -> str:
        """What a template's macro makes of this. Each language, and each server, has macros of its own."""
        return _print(macro, self, *more)

    @staticmethod
    def breadth(name: str) -> int:
        """Its widest word, in ordinary letters. The stylesheet picks a size at which that stays on one line."""
        widths = (sum(_LETTER_WIDTHS.get(c, 1.2 if c.isupper() else 1) for c in word) for word in name.split())
        return min(max(SHORT_NAME, ceil(max(widths, default=0))), LONGEST_NAME)


@dataclass(frozen=True, eq=False)
class Same(Generic[T]):
    """A cache key for what lasts but cannot be hashed, such as a pack or a sentence in it."""

    value: T

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def once_per_pack(make: Callable[[T], R]) -> Callable[[T], R]:
    """Keeps what is made of a pack alone, for the packs that were used last."""

    @lru_cache(maxsize=16)
    def remembered(pack: Same[T]) -> R:
        return make(pack.value)

    return wraps(make)(lambda pack: remembered(Same(pack)))
