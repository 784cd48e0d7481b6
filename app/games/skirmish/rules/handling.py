"""Loot, captives and hostages: finding, carrying, dropping and getting away (S7, S29 to S32, S40, S41)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena
from ..events.course import TruceBroken
from ..events.deeds import Escaped, LeftBehind, Searched, TaskDone, Took
from ..state import Figure, Place, Thing
from ..steps import Move, Question
from ..text.names import figure_subject
from .actions import tasks_left
from .scoring import SECURING, achieve, note_progress


def break_truce(move: Move, figure: Figure) -> None:
    if move.board.table.truce and move.board.gangs[figure.seat].side == "attackers":
        move.board.table.truce = False
        move.tell(TruceBroken())


def _carry(move: Move, figure: Figure, thing: Thing) -> None:
    thing.at, thing.carrier = None, figure.id
    move.tell(Took(figure.who, thing.kind))


def pick_up(move: Move, figure: Figure, thing: Thing) -> None:
    _carry(move, figure, thing)
    break_truce(move, figure)
    if thing.kind != "civilian":
        achieve(move, figure.seat, "loot_picked_up")


def hand_over(move: Move, figure: Figure, ally: Figure) -> None:
    if thing := move.board.load(figure):
        _carry(move, ally, thing)


def drop(move: Move, figure: Figure, thing: Thing | None) -> None:
    if thing is not None:
        thing.at, thing.carrier = figure.at, None
        move.tell(LeftBehind(figure.who, thing.kind))


def drop_all(move: Move, figure: Figure) -> None:
    drop(move, figure, move.board.load(figure))
    drop(move, figure, move.board.hostage(figure))


def remove(move: Move, figure: Figure) -> None:
    """The figure is out, whoever scores for it."""
    drop_all(move, figure)
    figure.status, figure.at, figure.aiming = "out", None, False
    note_progress(move.board, "figure_out")


def leave(move: Move, figure: Figure) -> None:
    thing = move.board.load(figure)
    drop(move, figure, move.board.hostage(figure))
    figure.status, figure.at, figure.aiming = "escaped", None, False
    move.tell(Escaped(figure.who, thing.kind if thing else None))
    achieve(move, figure.seat, "figure_escaped")
    if thing is not None:
        thing.carrier, thing.secured_by = None, figure.seat
        achieve(move, figure.seat, SECURING[thing.kind])


def search(move: Move, figure: Figure, site: Place) -> None:
    board = move.board
    find = board.table.searched[site.id] = move.uncover(board.secrets.finds, site.id)
    move.tell(Searched(figure.who, board.table.scenario, site, find))
    achieve(move, figure.seat, "site_searched")
    if find != "nothing":
        thing = board.add_thing(find, site.at)
        achieve(move, figure.seat, "loot_found")
        if board.load(figure) is None:
            _carry(move, figure, thing)


def rob(move: Move, figure: Figure, target: Place) -> None:
    board, table = move.board, move.board.table
    move.revealing |= table.target is None
    table.target = target.id
    table.robbers.append(figure.id)
    done = len(table.robbers)
    move.tell(TaskDone(figure.who, table.scenario, target, done, done + tasks_left(board)))
    break_truce(move, figure)
    achieve(move, figure.seat, "task_done")
    if not tasks_left(board):
        move.then(PickCarrier(figure.id, board.add_thing("main_loot", target.at).id))


class PickCarrier(Question, frozen=True):
    """One of those who did the tasks gets the loot. If none of them can, it lies at the target."""

    robber: str
    loot: str

    def decision(self, board: Arena) -> Decision:
        robbers = map(board.figure, dict.fromkeys(board.table.robbers))
        options = [
            Option(figure.id, board.name(figure), subject=figure_subject(figure.id))
            for figure in robbers
            if figure.status == "able" and board.load(figure) is None
        ]
        doing = say("The attackers decide who carries the loot.")
        return Decision(board.figure(self.robber).seat, say("Who carries the loot?"), doing, options)

    def resolve(self, move: Move, answer: Answer) -> None:
        _carry(move, move.board.figure(answer.choice), move.board.thing(self.loot))
