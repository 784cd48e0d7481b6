"""What a hero can carry (Q53)."""

from collections import Counter
from collections.abc import Iterable

from ..content.cards import GearKind, Pack

MOST_OF_KIND: dict[GearKind, int] = {"armour": 1, "weapon": 2}


def can_carry(pack: Pack, gear: Iterable[str], capacity: int) -> bool:
    kinds = Counter(pack.gear[card].kind for card in gear)
    return kinds.total() <= capacity and all(kinds[kind] <= most for kind, most in MOST_OF_KIND.items())


def exchanged(gear: Iterable[str], out: str | None, new: str | None) -> list[str]:
    return [card for card in (*gear, new) if card is not None and card != out]
