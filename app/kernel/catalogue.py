"""A game's cards, away from any table."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.kernel.words import Words


@dataclass(frozen=True)
class Listing:
    """One card in the card browser."""

    id: str
    kind: Words
    name: Words
    text: Sequence[Words]
    """All else that a search may find on it."""
    face: object
    """For the macro `card` of the game's `cards.html`."""
    by_hand: Sequence[Words] = ()
    """What the rules cannot enforce of it, so that players resolve it themselves."""
