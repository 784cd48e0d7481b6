"""The bases of this game's steps."""

from typing import TypeAlias

from app.games.field.reach import Reach
from app.kernel import agenda
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.errors import Refusal
from app.kernel.words import Words, say

from .board import Arena, Board

Move: TypeAlias = agenda.Move[Arena]

FREE = "free"
"""The first option with a point, which is the pointer's."""


class Step(agenda.Step[Arena], frozen=True):
    pass


class Question(agenda.Question[Arena], frozen=True):
    def ask(self, board: Arena) -> Decision:
        decision = self.decision(board)
        if decision is None or board.gangs[decision.seat].conceded:
            return Decision(0, "", "", options=())
        return decision

    def decision(self, board: Arena) -> Decision | None:
        """None lets the question lapse."""
        raise NotImplementedError


class PointQuestion(Question, frozen=True):
    """Each option that has a point accepts any other to which there is no objection."""

    def objection(self, board: Board, point: Point) -> Words | None:
        raise NotImplementedError

    def vet(self, board: Arena, answer: Answer) -> None:
        for point in answer.points:
            if (reason := self.objection(board, point)) is not None:
                raise Refusal(reason)


class SpotQuestion(PointQuestion, frozen=True):
    """The point is where a figure ends up."""

    def reach(self, board: Board) -> Reach:
        raise NotImplementedError

    def objection(self, board: Board, point: Point) -> Words | None:
        return self.reach(board).fault(point)


def pointer_option(default: Point) -> Option:
    return Option(FREE, say("Point at a spot"), points=(default,))
