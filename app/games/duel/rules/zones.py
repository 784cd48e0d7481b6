"""Cards moving between deck, hand, play and discard pile."""

from collections.abc import Sequence
from itertools import count

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena
from ..events.flow import Discarded, SawDrawnCards
from ..events.pieces import Arrived, Destroyed, SentBack
from ..state import Piece
from ..steps import Move, Question
from ..text.names import hand_subject
from .triggers import notice, notice_all


def draw(move: Move, seat: int, cards: int, rule: str | None = None) -> int:
    """Gives how many there were to draw."""
    board, secrets = move.board, move.board.secrets[seat]
    drawn = [move.draw(secrets.deck) for _ in range(min(cards, len(secrets.deck)))]
    secrets.hand += drawn
    if len(drawn) < cards:
        board.table.sides[seat].overdrawn = True
    if drawn:
        move.tell(SawDrawnCards(board.hero(seat).named, tuple(drawn), rule))
    return len(drawn)


def put_into_play(board: Arena, id: int, card: str, seat: int, host: int | None = None) -> Piece:
    taken = {piece.copy for piece in board.table.pieces.values() if piece.card == card}
    copy = next(number for number in count(1) if number not in taken)
    board.table.pieces[id] = Piece(id, card, seat, copy, fresh=card in board.pack.allies, host=host)
    return board.table.pieces[id]


def arrive(move: Move, id: int, card: str, seat: int, host: int | None = None, cause: str | None = None) -> None:
    board = move.board
    piece = put_into_play(board, id, card, seat, host)
    move.tell(Arrived(piece.named, cause))
    notice(board, piece, "arrival")
    if card in board.pack.allies:
        notice_all(board, seat, "ally_arrival", but=piece)


def destroy(move: Move, pieces: Sequence[Piece], cause: str | None = None, rule: str | None = None) -> None:
    """All at the same moment, so each of them sees the others go."""
    board = move.board
    for piece in pieces:
        move.tell(Destroyed(piece.named, cause, rule))
        notice(board, piece, "destruction")
        if piece.card in board.pack.allies:
            notice_all(board, piece.seat, "ally_destruction", but=piece)
    for piece in pieces:
        _leave(board, piece, board.table.sides[piece.seat].discard)


def send_back(move: Move, piece: Piece, cause: str) -> None:
    move.tell(SentBack(piece.named, cause))
    _leave(move.board, piece, move.board.secrets[piece.seat].hand)


def _leave(board: Arena, piece: Piece, pile: list[str]) -> None:
    del board.table.pieces[piece.id]
    if not board.pack.is_token(piece.card):
        pile.append(piece.card)


def hand_options(board: Arena, seat: int) -> list[Option]:
    return [Option(card, board.pack.name(card), subject=hand_subject(card)) for card in board.choices_in_hand(seat)]


class DiscardCard(Question, frozen=True):
    seat: int
    cause: str | None = None
    """The card that demands it, or none for the hand limit."""

    def ask(self, board: Arena) -> Decision:
        if self.cause:
            prompt = say("{card} makes you discard a card. Which?", card=board.pack.name(self.cause))
        else:
            prompt = say("You hold more than seven cards. Which do you discard?")
        return Decision(
            self.seat,
            prompt,
            say("{hero} is choosing a card to discard.", hero=board.name(self.seat)),
            hand_options(board, self.seat),
            # Skipping would tell that all the cards are alike. A last card is shown either way.
            when_forced="ask" if len(board.secrets[self.seat].hand) > 1 else "skip_revealing",
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        board.secrets[self.seat].hand.remove(answer.choice)
        board.table.sides[self.seat].discard.append(answer.choice)
        move.tell(Discarded(board.hero(self.seat).named, answer.choice, None if self.cause else "D4"))
