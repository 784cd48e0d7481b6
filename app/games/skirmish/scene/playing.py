"""Playing cards as they are drawn: in a hand, in an attack and in a recovery test."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.games.common.legends import Sign
from app.games.common.printing import Printable
from app.kernel.words import Words, say, say_as

from ..content.playing_cards import DECK, Card, Suit, rank_name, suit_of, value_of

_SUITS: dict[Suit, Words] = {
    "clubs": say_as("suit", "clubs"),
    "spades": say_as("suit", "spades"),
    "hearts": say_as("suit", "hearts"),
    "diamonds": say_as("suit", "diamonds"),
}
_COURT = {
    11: Sign(say_as("playing card", "Jack"), icon="robin-hood-hat"),
    12: Sign(say_as("playing card", "Queen"), icon="queen-crown"),
    13: Sign(say_as("playing card", "King"), icon="old-king"),
    14: Sign(say_as("playing card", "Ace"), ""),
}
# How far down the pips lie, in percent: in each outer column, and in the middle one.
_PIPS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (0, 100)),
    3: ((), (0, 50, 100)),
    4: ((0, 100), ()),
    5: ((0, 100), (50,)),
    6: ((0, 50, 100), ()),
    7: ((0, 50, 100), (25,)),
    8: ((0, 50, 100), (25, 75)),
    9: ((0, 33, 67, 100), (50,)),
    10: ((0, 33, 67, 100), (17, 83)),
}


@dataclass(frozen=True, eq=False)
class PlayingCard(Printable):
    number: Card
    value: int
    suit: Suit
    rank: Words
    name: Words
    picture: str | None
    """A court card's, or the ace's one large pip."""
    pips: Sequence[tuple[int, int]]
    """Across and down, in percent."""


def _drawn(card: Card) -> PlayingCard:
    value, suit = value_of(card), suit_of(card)
    if value in _COURT:
        court = _COURT[value]
        name = say("{rank} of {suit}, worth {value}", rank=court.name, suit=_SUITS[suit], value=value)
        return PlayingCard(card, value, suit, rank_name(card), name, court.icon or suit, ())
    outer, middle = _PIPS[value]
    pips = [(x, y) for x, column in ((0, outer), (50, middle), (100, outer)) for y in column]
    name = say("{rank} of {suit}", rank=value, suit=_SUITS[suit])
    return PlayingCard(card, value, suit, rank_name(card), name, None, pips)


PLAYING_CARDS = {card: _drawn(card) for card in DECK}
