"""A round: hands, initiative, turns, markers and recovery (S2, S3, S6, S24)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena, Board
from ..content.playing_cards import value_of
from ..events.course import CardsShown, EventBegun, RoundBegun, StayedPut
from ..events.deeds import Activated, RecoveryTested
from ..state import Activation, Figure, Recovery
from ..steps import Move, Question, Step
from ..text.names import figure_subject, gang_name
from .actions import AP
from .activation import PickAction
from .decks import flip, hand_options, ranked, refill, show
from .deploying import BringOn, enlist
from .ending import end, judge
from .handling import remove
from .scoring import achieve

RECOVERY = 11
"""What a card and the toughness must add up to."""
HOLD = "hold"


class BeginRound(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        table.round, table.phase = table.round + 1, "initiative"
        move.tell(RoundBegun(table.round))
        for figure in table.figures:
            figure.acted = False
        for gang in board.gangs:
            gang.placed_unasked = False
        for index, event in enumerate(board.scenario.events):
            if event.round == table.round:
                move.tell(EventBegun(table.scenario, index))
        for relief in board.scenario.reinforcements:
            if relief.round == table.round:
                for seat in board.seats_on(relief.side)[:1] if relief.side else board.seats:
                    enlist(board, seat, () if board.gangs[seat].dropped_out else relief.figures)
        move.then(*(BringOn(figure.id) for figure in table.figures if figure.status == "waiting"))
        move.then(BeginInitiative(), NextTurn(), EndRound())


class BeginInitiative(Step, frozen=True):
    def run(self, move: Move) -> None:
        seats = [seat for seat in move.board.seats if move.board.able(seat)]
        for gang in move.board.gangs:
            gang.initiative = None
        for seat in seats:
            refill(move, seat)
        if len(seats) > 1:
            move.together(*([PickInitiative(seat)] for seat in seats))
        move.then(ShowInitiative())


class PickInitiative(Question, frozen=True):
    seat: int

    def decision(self, board: Arena) -> Decision:
        prompt = say("Play a card for the initiative. The highest acts first.")
        doing = say("{gang} picks a card for the initiative.", gang=gang_name(self.seat))
        return Decision(self.seat, prompt, doing, hand_options(board, self.seat), opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.secrets.chosen[self.seat] = int(answer.choice)


class ShowInitiative(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        cards = {seat: show(move, seat) for seat in sorted(board.secrets.chosen)}
        for seat, card in cards.items():
            board.gangs[seat].initiative = card
        if cards:
            move.tell(CardsShown("initiative", cards))
        board.table.order = ranked(move, cards) + [seat for seat in board.seats if seat not in cards]
        board.table.phase = "activations"


def yet_to_act(board: Board, seat: int) -> list[Figure]:
    return [figure for figure in board.able(seat) if not figure.acted]


class NextTurn(Step, frozen=True):
    position: int = 0
    """In the order of initiative."""

    def run(self, move: Move) -> None:
        order = move.board.table.order
        for position in range(self.position, self.position + len(order)):
            if yet_to_act(move.board, seat := order[position % len(order)]):
                move.then(PickFigure(seat), NextTurn((position + 1) % len(order)))
                return


class PickFigure(Question, frozen=True):
    seat: int

    def decision(self, board: Arena) -> Decision:
        options = [
            Option(f"activate:{figure.id}", board.name(figure), subject=figure_subject(figure.id))
            for figure in yet_to_act(board, self.seat)
        ]
        if len(options) > 1:
            options.append(Option(HOLD, say("All of them stay put")))
        doing = say("{gang} picks a figure to activate.", gang=gang_name(self.seat))
        return Decision(self.seat, say("Who acts next?"), doing, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == HOLD:
            for figure in yet_to_act(move.board, self.seat):
                figure.acted = True
            move.tell(StayedPut(self.seat))
            return
        figure = move.board.figure(answer.choice.partition(":")[2])
        figure.acted, move.board.table.activation = True, Activation(figure.id, AP)
        move.tell(Activated(figure.who))
        move.then(PickAction())


class EndRound(Step, frozen=True):
    """Markers count before anybody recovers, and after the last round nobody does."""

    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        for marker in board.places("marker"):
            if (seat := board.controller(marker)) is not None:
                achieve(move, seat, "marker_held")
        for team in board.teams:
            if survivors := [seat for seat in board.seats_of(team) if board.able(seat)]:
                achieve(move, survivors[0], "round_survived")
        if judge(move):
            return
        if table.round == table.terms.rounds:
            end(move, "rounds")
            return
        table.recoveries = [_test(move, figure) for figure in table.figures if figure.status == "down"]
        if table.recoveries:
            table.clash = None
        if judge(move, table.round + 1):
            return
        if table.terms.rounds is None and table.round - table.last_progress >= table.terms.idle_rounds:
            end(move, "idle")
        else:
            move.then(BeginRound())


def _test(move: Move, figure: Figure) -> Recovery:
    card, toughness = flip(move, figure.seat), move.board.profile(figure).toughness
    passed = value_of(card) + toughness >= RECOVERY
    move.tell(RecoveryTested(figure.who, card, passed))
    if passed:
        figure.status = "able"
    else:
        remove(move, figure)
    return Recovery(figure.who, card, passed)
