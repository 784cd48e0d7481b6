"""An activation: one action after another, until the points are spent (S4)."""

from typing import cast

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Arena
from ..events.deeds import Aimed
from ..state import Figure
from ..steps import Move, Question, Step
from ..text.names import figure_subject
from . import handling
from .actions import AP, COSTS, Verb, action_options
from .ending import judge
from .fighting import attack, put_out
from .moving import PickDestination


class PickAction(Question, frozen=True):
    def decision(self, board: Arena) -> Decision | None:
        if (activation := board.table.activation) is None:
            return None
        figure = board.figure(activation.figure)
        # A task costs no more than a move, so whether somebody is asked never depends on the secret.
        options = action_options(board, figure, activation.ap, board.secrets.target)
        prompt = say("What does {figure} do? {ap} AP left.", figure=board.name(figure), ap=activation.ap)
        doing = say("{figure} is acting.", figure=board.name(figure))
        subject = figure_subject(figure.id)
        return Decision(figure.seat, prompt, doing, options, subject=subject, opens_turn=activation.ap == AP)

    def resolve(self, move: Move, answer: Answer) -> None:
        board, activation = move.board, move.board.table.activation
        word, _, whom = answer.choice.partition(":")
        verb = cast(Verb, word)
        if activation is None or verb == "end":
            board.table.activation = None
            return
        if verb == "move":  # What it costs depends on where it ends.
            move.then(PickDestination(), CheckEnding(), self)
            return
        activation.ap -= COSTS[verb]
        _do(move, board.figure(activation.figure), verb, whom)
        if verb in ("search", "leave"):
            board.table.activation = None
        move.then(CheckEnding(), self)


def _do(move: Move, figure: Figure, verb: Verb, whom: str) -> None:
    board = move.board
    match verb:
        case "aim":
            figure.aiming = True
            move.tell(Aimed(figure.who))
        case "shoot" | "melee":
            attack(move, figure, board.figure(whom), shot=verb == "shoot")
        case "finish":
            put_out(move, board.figure(whom), by=figure)
        case _:
            _handle(move, figure, verb, whom)


def _handle(move: Move, figure: Figure, verb: Verb, whom: str) -> None:
    board = move.board
    match verb:
        case "search":
            handling.search(move, figure, board.place(whom))
        case "rob":
            handling.rob(move, figure, board.place(whom))
        case "take" | "seize":
            handling.pick_up(move, figure, board.thing(whom))
        case "give":
            handling.hand_over(move, figure, board.figure(whom))
        case "release":
            handling.drop(move, figure, board.hostage(figure))
        case "leave":
            handling.leave(move, figure)


class CheckEnding(Step, frozen=True):
    def run(self, move: Move) -> None:
        judge(move)
