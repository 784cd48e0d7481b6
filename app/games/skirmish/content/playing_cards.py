"""The 52 cards of a deck (S2). A card is a number, and the higher number is the better card."""

from typing import Literal, TypeAlias

from app.kernel.words import Words, say_as

Card: TypeAlias = int
Suit: TypeAlias = Literal["diamonds", "hearts", "spades", "clubs"]

SUITS: tuple[Suit, ...] = ("diamonds", "hearts", "spades", "clubs")
"""From low to high."""
_SIGNS = "♦♥♠♣"
_COURT = {
    11: say_as("playing card", "J"),
    12: say_as("playing card", "Q"),
    13: say_as("playing card", "K"),
    14: say_as("playing card", "A"),
}


def card_of(value: int, suit: Suit) -> Card:
    return value * len(SUITS) + SUITS.index(suit)


def value_of(card: Card) -> int:
    """From 2 to 14, which is the ace."""
    return card // len(SUITS)


def suit_of(card: Card) -> Suit:
    return SUITS[card % len(SUITS)]


def raised(card: Card, by: int) -> Card:
    """As if its value were so much higher. Totals compare like cards: by value, then by suit."""
    return card + by * len(SUITS)


def rank_name(card: Card) -> Words:
    return _COURT.get(value_of(card), str(value_of(card)))


def card_name(card: Card) -> Words:
    return say_as("playing card", "{rank}{suit}", rank=rank_name(card), suit=_SIGNS[card % len(SUITS)])


DECK: tuple[Card, ...] = tuple(card_of(value, suit) for value in range(2, 15) for suit in SUITS)
