"""What an audience knows: the table, and of hands and face-down resources only its own (D3)."""

from collections import Counter

from app.games.common.copying import copy_of
from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.records import Value
from app.kernel.words import Words, join, say

from .board import Arena
from .rules.stats import Stats, stats_of
from .state import SEATS, Table


class Own(Value, frozen=True):
    hand: tuple[str, ...]
    """The cheapest first."""
    face_down: tuple[str, ...]
    resting: bool


class View(Value, frozen=True):
    table: Table
    stats: dict[int, Stats]
    """Of every piece, as they are now."""
    hands: tuple[int, ...]
    """How many cards each seat holds."""
    decks: tuple[int, ...]
    own: dict[int, Own]
    """For the seats of the audience."""


def view_of(board: Arena, audience: Audience) -> View:
    return View(
        copy_of(board.table),
        stats_of(board),
        tuple(len(private.hand) for private in board.private),
        tuple(len(private.deck) for private in board.private),
        {seat: _own(board, seat) for seat in SEATS if seat in audience},
    )


def _own(board: Arena, seat: int) -> Own:
    private = board.private[seat]
    return Own(tuple(board.pack.by_cost(private.hand)), tuple(private.face_down), private.resting)


def secrets_told(board: Arena) -> list[Words]:
    return [
        say(
            "The deck of {hero}, from the top: {cards}.",
            hero=board.name(seat),
            cards=join(map(board.pack.name, reversed(private.deck)), ", "),
        )
        for seat, private in enumerate(board.private)
        if private.deck and seat in board.table.pieces
    ]


def redeal(board: Arena, audience: Audience, chance: Chance) -> None:
    """A rival's list is secret too, so its hidden cards become any of the pack's."""
    pack = board.pack
    cards = [card for card in pack.cards if card not in pack.heroes and not pack.is_token(card)]
    for seat, private in enumerate(board.private):
        if seat in audience:
            private.deck = chance.shuffled(private.deck)
        elif seat in board.table.pieces:
            piles = private.deck, private.hand, private.face_down
            for pile in piles:
                pile[:] = [chance.pick(cards) for _ in pile]
            private.listed = dict(Counter([*board.shown_cards(seat), *(card for pile in piles for card in pile)]))
        elif private.listed:
            private.listed = chance.pick(list(pack.decks.values())).listed(board.table.format)
