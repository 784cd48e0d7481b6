"""Adjusting the decks. What is offered depends only on their sizes, which everybody knows."""

from functools import partial

from app.kernel.decisions import Option
from app.kernel.words import Words, say

from ...board import Dungeon
from ...content import effects as fx
from ...events.base import by
from ...events.by_hand import DECKS, Deck, DeckChange, DeckChanged
from ...steps import Move, Source
from .entries import Entries, Entry, Hand, Menu, MenuName, opens

_LABELS: dict[DeckChange, Words] = {
    "seen": say("Look at the top card"),
    "discarded": say("Discard the top card"),
    "buried": say("Put the top card underneath"),
    "shuffled": say("Shuffle the discards in"),
}
DECK_MENUS: dict[MenuName, Deck] = {"enemy_deck": "enemy", "exploration_deck": "exploration", "gear_deck": "gear"}


def decks_entries(hand: Hand, menu: Menu) -> Entries:
    for hero in hand.board.standing(0):
        label = say("{hero} draws an exploration card", hero=hand.board.pack.name(hero.card))
        yield from hand.as_seat(hero.seat).effect(Option(f"explore:{hero.seat}", label), fx.DrawExploration())
    for name, deck in DECK_MENUS.items():
        if any(_piles(hand.board, deck)):
            yield opens(Menu(name), say("{deck}…", deck=DECKS[deck]))


def deck_entries(hand: Hand, menu: Menu) -> Entries:
    deck = DECK_MENUS[menu.name]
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
