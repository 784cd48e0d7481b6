"""Trying steps out on a copy of the table, with the real rules, for as far as no secret or chance comes into it."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

from app.games.common.copying import copy_of
from app.kernel.agenda import Agenda, Lane
from app.kernel.chance import Chance
from app.kernel.decisions import Answer
from app.kernel.match import STEP_BUDGET

from ..board import Board, Dungeon
from ..state import Secrets
from ..steps import Move, Question, Step


class Unforeseeable(Exception):
    """What comes next depends on chance, a hidden card or somebody's choice."""


class _BlindMove(Move):
    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Unforeseeable

    roll = pick = draw = uncover = shuffled = _refuse


def stand_in(board: Board) -> Dungeon:
    """A copy to try things on, made from what is public alone."""
    face_down = {enemy.id: "" for enemy in board.table.enemies if enemy.card is None}
    return Dungeon(board.pack, copy_of(board.table), Secrets(face_down=face_down))


def rehearse(board: Dungeon, steps: Iterable[Step | Question]) -> None:
    """Change the stand-in as these steps would."""
    lane: Lane[Step | Question] = Lane(0, list(steps)[::-1])
    move = _BlindMove(board, Agenda([lane]), Chance(b""))
    for _ in range(STEP_BUDGET):
        if not lane.steps or board.table.ending:
            return
        step = lane.steps.pop()
        move.enter(lane)
        if isinstance(step, Step):
            step.run(move)
        elif options := _forced_options(board, step):
            step.resolve(move, Answer(tuple(options)))
    raise Unforeseeable


def _forced_options(board: Dungeon, question: Question) -> Sequence[str]:
    decision = question.ask(board)
    if decision.options and not decision.forced:
        raise Unforeseeable
    return [option.id for option in decision.options]
