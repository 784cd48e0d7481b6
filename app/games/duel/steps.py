"""The bases of this game's steps."""

from typing import TypeAlias

from app.kernel import agenda
from app.kernel.decisions import Option

from .board import Arena, Board
from .state import Named
from .text.names import name_of, subject_of

Move: TypeAlias = agenda.Move[Arena]

NONE = "none"
"""The option that declines."""


class Step(agenda.Step[Arena], frozen=True):
    pass


class Question(agenda.Question[Arena], frozen=True):
    pass


def option_for(board: Board, named: Named) -> Option:
    return Option(str(named.id), name_of(board.pack, named), subject=subject_of(named.id))
