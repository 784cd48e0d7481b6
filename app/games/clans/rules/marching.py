"""A march (C17): one figure leads the way, and others from its province may follow."""

from collections.abc import Sequence

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Words, say

from ..board import Board, Isle
from ..events.actions import Marched
from ..steps import ALL, DONE, Move, Question, figure_options, place_options
from ..text.names import figure_name, figure_subject, place_subject
from .figures import shift

MARCH_COST = 1


def destinations(board: Board, origin: str) -> list[str]:
    return [province for province in board.standing if province != origin and board.room(province) > 0]


def _marching(board: Board, seat: int) -> Words:
    return say("{clan} is on the march.", clan=board.name(seat))


class PickDestination(Question, frozen=True):
    origin: str
    figure: str

    def decision(self, board: Isle) -> Decision:
        figure, origin = figure_name(board.pack, self.figure), board.map.names[self.origin]
        return Decision(
            self.seat,
            say("{figure} from {origin}: where do you march?", figure=figure, origin=origin),
            _marching(board, self.seat),
            place_options(board, destinations(board, self.origin)),
            subject=figure_subject(board.clans[self.seat].id, self.figure, self.origin),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.clans[self.seat].rage -= MARCH_COST
        PickFollower(self.seat, self.origin, answer.choice).send(move, [self.figure])


class PickFollower(Question, frozen=True):
    origin: str
    target: str
    marched: tuple[str, ...] = ()

    def decision(self, board: Isle) -> Decision:
        behind, room = len(board.clans[self.seat].forces.get(self.origin, ())), board.room(self.target)
        options = [Option(ALL, say("All the others"))] if 1 < behind <= room else []
        options += figure_options(board, self.seat, self.origin) if room else []
        return Decision(
            self.seat,
            say("Who else marches to {target}?", target=board.map.names[self.target]),
            _marching(board, self.seat),
            [*options, Option(DONE, say("Nobody else"))],
            subject=place_subject(self.target),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == DONE:
            move.tell(Marched(move.board.actor(self.seat), self.marched, self.origin, self.target))
        elif answer.choice == ALL:
            self.send(move, list(move.board.clans[self.seat].forces[self.origin]))
        else:
            self.send(move, [answer.choice])

    def send(self, move: Move, figures: Sequence[str]) -> None:
        for figure in figures:
            shift(move.board.clans[self.seat], figure, self.origin, self.target)
        move.then(PickFollower(self.seat, self.origin, self.target, (*self.marched, *figures)))
