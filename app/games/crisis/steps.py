"""The bases of this game's steps."""

from collections.abc import Iterable
from typing import TypeAlias

from app.kernel import agenda
from app.kernel.decisions import Decision, Option

from .board import Arena, Board
from .state import Figure
from .text.names import card_subject, figure_subject

Move: TypeAlias = agenda.Move[Arena]


class Step(agenda.Step[Arena], frozen=True):
    pass


class Question(agenda.Question[Arena], frozen=True):
    seat: int

    def ask(self, board: Arena) -> Decision:
        return self.decision(board) or Decision(self.seat, "", "", options=())

    def decision(self, board: Arena) -> Decision | None:
        """None lets the question lapse."""
        raise NotImplementedError


def figure_options(board: Board, figures: Iterable[Figure], prefix: str = "") -> list[Option]:
    return [Option(f"{prefix}{one.id}", board.name(one), subject=figure_subject(one.id)) for one in figures]


def card_options(board: Board, cards: Iterable[str]) -> list[Option]:
    return [Option(card, board.pack.name(card), subject=card_subject(card)) for card in cards]
