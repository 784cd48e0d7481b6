"""Adjusting the decks. What is offered depends only on their sizes, which everybody knows."""

from functools import partial

from app.kernel.decisions import Option
from app.kernel.words import Words, say

from ...board import Dungeon
from ...events.base import by
from ...events.by_hand import DECKS, Deck, DeckChange, DeckChanged
from ...steps import Move, Source
from .. import effects as fx
from .entries import Entries, Entry, Hand, Menu, opens

_LABELS: dict[DeckChange, Words] = {
    "seen": say("Look at the top card"),
    "discarded": say("Discard the top card"),
    "buried": say("Put the top card underneath"),
    "shuffled": say("Shuffle the discards in"),
}


def deck_entries(hand: Hand, menu: Menu) -> Entries:
    """`menu.of` counts the decks from 1; at 0, none is picked yet."""
    if menu.of not in range(1, len(DECKS) + 1):
        for hero in hand.board.standing(0):
            label = say("{hero} draws an exploration card", hero=hand.board.pack.name(hero.card))
            yield from hand.as_seat(hero.seat).effect(Option(f"explore:{hero.seat}", label), fx.DrawExploration())
        for number, (deck, name) in enumerate(DECKS.items(), 1):
            if any(_piles(hand.board, deck)):
                yield opens(Menu("decks", number), say("{deck}…", deck=name))
        return
    deck = list(DECKS)[menu.of - 1]
    cards, discards = _piles(hand.board, deck)
    for change, doing in _LABELS.items():
        if discards if change == "shuffled" else cards:
            yield Entry(Option(change, doing), partial(_change, deck=deck, change=change, source=hand.source))


def _piles(board: Dungeon, deck: Deck) -> tuple[list[str], list[str]]:
    table, secrets = board.table, board.secrets
    return {
        "enemy": (secrets.enemy_deck, table.enemy_discards),
        "exploration": (secrets.exploration_deck, table.exploration_discards),
        "gear": (secrets.gear_deck, table.gear_discards),
    }[deck]


def _change(move: Move, deck: Deck, change: DeckChange, source: Source) -> None:
    (cards, discards), card = _piles(move.board, deck), None
    if change == "shuffled":
        cards[:], discards[:] = move.shuffled(cards + discards), []
    elif change == "buried":
        cards.insert(0, cards.pop())
    else:
        card = move.draw(cards)
        (cards if change == "seen" else discards).append(card)
    move.tell(DeckChanged(deck, change, card, **by(source)))
