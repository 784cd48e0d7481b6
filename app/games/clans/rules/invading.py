"""Bringing a figure from the reserve onto the board (C15, C16)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Board, Isle
from ..content.cards import CENTRE
from ..events.actions import Invaded
from ..state import SHIP
from ..steps import STAY, Move, Question, place_options
from ..text.names import RESERVE, figure_name, figure_subject
from .effects import trigger
from .figures import land
from .occasions import Occasion


def landings(board: Board, seat: int, figure: str) -> list[str]:
    """Where this figure could invade, leaving the price aside."""
    if figure not in board.clans[seat].reserve or board.spare_horns(seat) <= 0:
        return []
    if figure == SHIP:
        return board.open_fjords
    outer = [province for province in board.standing if province != CENTRE and board.room(province) > 0]
    return [*outer, CENTRE] if board.can(seat, figure, "enters_centre") else outer


class PickLanding(Question, frozen=True):
    figure: str
    after_upgrade: bool = False
    """Then it is free, and the figure may also stay away (C19)."""

    def decision(self, board: Isle) -> Decision:
        options = place_options(board, landings(board, self.seat, self.figure))
        figure = figure_name(board.pack, self.figure)
        prompt = say("{figure}: where do you invade?", figure=figure)
        if self.after_upgrade:
            prompt = say("{figure}: you may invade for free. Where?", figure=figure)
            options.append(Option(STAY, say("Stay in the reserve")))
        doing = say("{clan} is choosing where to invade.", clan=board.name(self.seat))
        subject = figure_subject(board.clans[self.seat].id, self.figure, RESERVE)
        return Decision(self.seat, prompt, doing, options, subject=subject)

    def resolve(self, move: Move, answer: Answer) -> None:
        if (place := answer.choice) == STAY:
            return
        board, seat = move.board, self.seat
        cost = 0 if self.after_upgrade else board.invasion_cost(seat, self.figure)
        board.clans[seat].rage -= cost
        land(board.clans[seat], self.figure, place)
        move.tell(Invaded(board.actor(seat), self.figure, place, cost, self.after_upgrade))
        if card := board.upgrade_of(seat, self.figure):
            trigger(move, "invade", Occasion(seat) if self.figure == SHIP else Occasion.at(board, seat, place), [card])
