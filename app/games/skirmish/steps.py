"""The bases of this game's steps."""

from typing import TypeAlias

from app.games.field.pointing import Placing, Pointing
from app.kernel import agenda
from app.kernel.decisions import Decision

from .board import Arena, Board

Move: TypeAlias = agenda.Move[Arena]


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


class PointQuestion(Pointing[Board], Question, frozen=True):
    pass


class SpotQuestion(Placing[Board], PointQuestion, frozen=True):
    pass
