"""Before the first turn: decks, who starts, and the opening hands (D2, D3)."""

from collections import Counter

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.lists import Counts
from app.kernel.setups import Setup
from app.kernel.words import say, say_as

from ..board import Arena
from ..content.cards import Pack
from ..content.lists import format_of
from ..events.flow import ChoseHand, ChoseOrder
from ..state import SEATS, Secrets, Side, State, Table
from ..steps import Move, Question, Step
from .turns import StartPhase
from .zones import draw, put_into_play

OPENING_HAND = 7


def bare_state(pack: Pack, setup: Setup) -> State:
    """A seat that names a hero and brings no list gets that hero's ready deck."""
    format = format_of(setup.scenario)
    ready: dict[str | None, Counts] = {deck.hero: deck.listed(format) for deck in reversed(pack.decks.values())}
    lists = [setup.list_of(seat) or ready.get(setup.roles[seat], {}) for seat in SEATS]
    return State(Table(format, [Side() for _ in SEATS]), [Secrets(dict(cards)) for cards in lists])


class Begin(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.together(*([ChooseDeck(seat)] for seat in SEATS if not move.board.secrets[seat].deck_list))
        move.then(Toss())


class ChooseDeck(Question, frozen=True):
    seat: int

    def ask(self, board: Arena) -> Decision:
        return Decision(
            self.seat,
            say("Which deck do you play?"),
            say("Seat {n} is choosing a deck.", n=self.seat + 1),
            [Option(id, deck.name, deck.summary) for id, deck in board.pack.decks.items()],
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        board.secrets[self.seat].deck_list = board.pack.decks[answer.choice].listed(board.table.scenario)


class Toss(Step, frozen=True):
    """The heroes appear only now, so that nobody picks a deck knowing the other's."""

    def run(self, move: Move) -> None:
        board = move.board
        for seat, secrets in enumerate(board.secrets):
            cards = sorted(Counter(secrets.deck_list).elements())
            put_into_play(board, seat, next(card for card in cards if card in board.pack.heroes), seat)
            secrets.deck = move.shuffled(card for card in cards if card not in board.pack.heroes)
        move.then(ChooseOrder(move.pick(SEATS)))


class ChooseOrder(Question, frozen=True):
    seat: int

    def ask(self, board: Arena) -> Decision:
        return Decision(
            self.seat,
            say("You have won the toss. Who starts?"),
            say("{hero} is choosing who starts.", hero=board.name(self.seat)),
            [
                Option("first", say("I go first"), say("You draw no card in the first turn.")),
                Option("second", say("I go second")),
            ],
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        starts, table = answer.choice == "first", move.board.table
        table.active = self.seat if starts else 1 - self.seat
        move.tell(ChoseOrder(move.board.hero(self.seat).named, starts))
        for seat in SEATS:
            draw(move, seat, OPENING_HAND, "D3")
        move.together(*([KeepHand(seat)] for seat in SEATS))
        move.then(StartPhase(table.active))


class KeepHand(Question, frozen=True):
    seat: int

    def ask(self, board: Arena) -> Decision:
        return Decision(
            self.seat,
            say("Do you keep this opening hand?"),
            say("{hero} is looking at the opening hand.", hero=board.name(self.seat)),
            [
                Option("keep", say_as("duel", "Keep it")),
                Option("redraw", say("Draw seven new cards"), say("You have to keep those.")),
            ],
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        secrets, redraws = move.board.secrets[self.seat], answer.choice == "redraw"
        move.tell(ChoseHand(move.board.hero(self.seat).named, redraws))
        if redraws:
            secrets.deck, secrets.hand = move.shuffled(secrets.deck + secrets.hand), []
            draw(move, self.seat, OPENING_HAND, "D3")
