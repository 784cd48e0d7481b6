"""Drawing, playing and comparing cards (S2)."""

from collections.abc import Mapping

from app.kernel.decisions import Option

from ..board import Arena
from ..content.playing_cards import Card, card_name
from ..events.course import CardsShown, Reshuffled
from ..steps import Move
from ..text.names import card_subject


def shuffle_back(move: Move, seat: int) -> None:
    gang, decks = move.board.gangs[seat], move.board.secrets.decks
    decks[seat], gang.discards = move.shuffled(decks[seat] + gang.discards), []


def draw(move: Move, seat: int) -> Card:
    if not move.board.secrets.decks[seat]:
        shuffle_back(move, seat)
        move.tell(Reshuffled(seat))
    return move.draw(move.board.secrets.decks[seat])


def flip(move: Move, seat: int) -> Card:
    card = draw(move, seat)
    move.board.gangs[seat].discards.append(card)
    return card


def refill(move: Move, seat: int) -> None:
    hand = move.board.secrets.hands[seat]
    hand.extend([draw(move, seat) for _ in range(move.board.hand_size(seat) - len(hand))])


def show(move: Move, seat: int) -> Card:
    """The hand card that the seat has chosen, or else the top of its deck."""
    secrets = move.board.secrets
    if seat not in secrets.chosen:
        return flip(move, seat)
    card = move.uncover(secrets.chosen, seat)
    secrets.hands[seat].remove(card)
    move.board.gangs[seat].discards.append(card)
    return card


def ranked(move: Move, cards: Mapping[int, Card]) -> list[int]:
    """The seats, from the highest card down. Those with the very same card flip again among themselves."""
    order: list[int] = []
    for card in sorted(set(cards.values()), reverse=True):
        tied = [seat for seat in cards if cards[seat] == card]
        if len(tied) > 1:
            again = {seat: flip(move, seat) for seat in tied}
            move.tell(CardsShown("tie", again))
            tied = ranked(move, again)
        order += tied
    return order


def hand_options(board: Arena, seat: int) -> list[Option]:
    hand = sorted(board.secrets.hands[seat], reverse=True)
    return [Option(str(card), card_name(card), subject=card_subject(seat, card)) for card in hand]
