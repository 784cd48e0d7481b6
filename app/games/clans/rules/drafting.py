"""Getting cards at the start of an age, and keeping one at its end (C9 to C11, C31)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import Isle
from ..content.cards import AGES
from ..events.ages import CardDrafted, HandDiscarded
from ..steps import NONE, Move, Question, Step, card_options

DEALT, DRAFTED = 8, 6


class DealCards(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        deck = move.shuffled(board.pack.deck(table.age, len(board.clans)))
        drafting = not (table.first_game and table.age == 1)
        for seat in board.seats:
            hand, dealt = board.hands[seat], sorted(move.draw(deck) for _ in range(DEALT))
            if drafting:
                hand.aside, hand.cards, hand.draft = hand.cards, [], dealt
            else:
                hand.cards = dealt
        board.secrets.unseen += deck
        if drafting:
            move.then(DraftRound())


class DraftRound(Step, frozen=True):
    def run(self, move: Move) -> None:
        picks = 2 if len(move.board.clans) == 2 else 1
        move.together(*([PickDraftCard(seat, left) for left in range(picks, 0, -1)] for seat in move.board.seats))
        move.then(PassCards())


class PickDraftCard(Question, frozen=True):
    picks_left: int
    """Until the cards are passed on, this one included."""

    def decision(self, board: Isle) -> Decision:
        return Decision(
            self.seat,
            say_n("Take a card.", "Take {n} cards, one after the other.", self.picks_left),
            say("{clan} is drafting.", clan=board.name(self.seat)),
            card_options(board, board.hands[self.seat].draft),
            when_forced="ask",
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        hand = move.board.hands[self.seat]
        hand.draft.remove(answer.choice)
        hand.cards.append(answer.choice)
        move.tell(CardDrafted(move.board.actor(self.seat), answer.choice))


class PassCards(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        hands = [board.hands[seat] for seat in board.seats]
        if len(hands[0].cards) < DRAFTED:
            piles = [sorted(move.draw(hand.draft) for _ in range(len(hand.draft))) for hand in hands]
            for at, hand in enumerate(hands):
                hand.draft = piles[at - 1]
            move.then(DraftRound())
            return
        for hand in hands:
            board.secrets.unseen += hand.draft
            hand.cards, hand.draft, hand.aside = hand.cards + hand.aside, [], []


class DiscardHands(Step, frozen=True):
    def run(self, move: Move) -> None:
        if move.board.table.age == AGES[-1]:
            for seat in move.board.seats:
                _discard(move.board, seat, [])
        else:
            move.together(*([PickKeptCard(seat)] for seat in move.board.seats))


class PickKeptCard(Question, frozen=True):
    def decision(self, board: Isle) -> Decision:
        return Decision(
            self.seat,
            say("Which card do you keep for the next age?"),
            say("{clan} is choosing a card to keep.", clan=board.name(self.seat)),
            [*card_options(board, board.hands[self.seat].cards), Option(NONE, say("Keep no card"))],
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        kept = [] if answer.choice == NONE else [answer.choice]
        _discard(move.board, self.seat, kept)
        move.tell(HandDiscarded(move.board.actor(self.seat), bool(kept)))


def _discard(board: Isle, seat: int, kept: list[str]) -> None:
    hand = board.hands[seat]
    for card in kept:
        hand.cards.remove(card)
    board.secrets.unseen += hand.cards
    hand.cards = kept
