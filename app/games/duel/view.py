"""What an audience knows: the table, and of hands and face-down resources only its own (D3)."""

import msgspec

from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.records import Value
from app.kernel.words import Words, join, say

from .board import Arena
from .state import SEATS, Table
from .stats import Stats, stats_of

_encoder, _decoder = msgspec.msgpack.Encoder(), msgspec.msgpack.Decoder(Table)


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
        _decoder.decode(_encoder.encode(board.table)),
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
    for seat, private in enumerate(board.private):
        if seat in audience:
            private.deck = chance.shuffled(private.deck)
        else:
            unknown = chance.shuffled([*private.deck, *private.hand, *private.face_down])
            private.hand = [unknown.pop() for _ in private.hand]
            private.face_down = [unknown.pop() for _ in private.face_down]
            private.deck = unknown
