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
    keeps_passing: bool


class View(Value, frozen=True):
    table: Table
    stats: dict[int, Stats]
    """Of every piece, as they are now."""
    hand_sizes: tuple[int, ...]
    deck_sizes: tuple[int, ...]
    own: dict[int, Own]
    """For the seats of the audience."""


def view_of(board: Arena, audience: Audience) -> View:
    return View(
        copy_of(board.table),
        stats_of(board),
        tuple(len(secrets.hand) for secrets in board.secrets),
        tuple(len(secrets.deck) for secrets in board.secrets),
        {seat: _own(board, seat) for seat in SEATS if seat in audience},
    )


def _own(board: Arena, seat: int) -> Own:
    secrets = board.secrets[seat]
    return Own(tuple(board.pack.by_cost(secrets.hand)), tuple(secrets.face_down), secrets.keeps_passing)


def secrets_told(board: Arena) -> list[Words]:
    return [
        say(
            "The deck of {hero}, from the top: {cards}.",
            hero=board.name(seat),
            cards=join(map(board.pack.name, reversed(secrets.deck)), ", "),
        )
        for seat, secrets in enumerate(board.secrets)
        if secrets.deck and seat in board.table.pieces
    ]


def redeal(board: Arena, audience: Audience, chance: Chance) -> None:
    """A rival's list is secret too, so its hidden cards become any of the pack's."""
    pack = board.pack
    cards = [card for card in pack.cards if card not in pack.heroes and not pack.is_token(card)]
    for seat, secrets in enumerate(board.secrets):
        if seat in audience:
            secrets.deck = chance.shuffled(secrets.deck)
        elif seat in board.table.pieces:
            piles = secrets.deck, secrets.hand, secrets.face_down
            for pile in piles:
                pile[:] = [chance.pick(cards) for _ in pile]
            secrets.deck_list = dict(Counter([*board.shown_cards(seat), *(card for pile in piles for card in pile)]))
        elif secrets.deck_list:
            secrets.deck_list = chance.pick(list(pack.decks.values())).listed(board.table.scenario)
