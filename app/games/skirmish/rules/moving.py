"""Moving the active figure (S4). One answer may take it as many moves as it can pay for."""

from app.games.field.plane import length_of
from app.games.field.pointing import pointer_option
from app.games.field.walking import Walk
from app.kernel.decisions import Answer, Decision, Point
from app.kernel.words import Number, Words, say

from ..board import Arena, Board
from ..content.vocabulary import CM
from ..events.deeds import Walked
from ..state import Activation, Figure
from ..steps import Move, PointQuestion
from ..text.names import figure_subject
from .actions import COSTS
from .destinations import destinations
from .scoring import achieve


def cheapest_walk(board: Board, figure: Figure, ap: int, to: Point) -> tuple[int, Walk]:
    """With its cost. If none gets there, the longest, which can say why."""
    room, stride = board.room(figure), board.stride(figure)
    for moves in range(1, ap // COSTS["move"] + 1):
        if (walk := Walk(room, moves * stride)).allows(to):
            break
    return moves * COSTS["move"], walk


class PickDestination(PointQuestion, frozen=True):
    """The listed spots are one move away."""

    def decision(self, board: Arena) -> Decision | None:
        if (figure := board.active) is None:
            return None
        listed = destinations(board, figure)
        options = [pointer_option(listed[0].points[0] if listed else board.base(figure).at), *listed]
        name, far = board.name(figure), Number(board.stride(figure) / CM)
        prompt = say("Where does {figure} move? Up to {cm} cm.", figure=name, cm=far)
        if _activation(board).ap >= 2 * COSTS["move"]:
            prompt = say("Where does {figure} move? {ap} AP for each {cm} cm.", figure=name, ap=COSTS["move"], cm=far)
        doing = say("{figure} is acting.", figure=name)
        return Decision(figure.seat, prompt, doing, options, subject=figure_subject(figure.id))

    def objection(self, board: Board, point: Point) -> Words | None:
        activation = _activation(board)
        _, walk = cheapest_walk(board, board.figure(activation.figure), activation.ap, point)
        return walk.fault(point)

    def resolve(self, move: Move, answer: Answer) -> None:
        board, activation, to = move.board, _activation(move.board), answer.points[0]
        figure = board.figure(activation.figure)
        cost, walk = cheapest_walk(board, figure, activation.ap, to)
        activation.ap -= cost
        figure.at, figure.aiming = to, False
        path = walk.path(to)
        move.tell(Walked(figure.who, path, round(length_of(path))))
        _reach_markers(move, figure)


def _activation(board: Board) -> Activation:
    if board.table.activation is None:
        raise LookupError("Nobody is moving.")
    return board.table.activation


def _reach_markers(move: Move, figure: Figure) -> None:
    board = move.board
    reached = [id for gang in board.gangs if gang.team == board.team(figure) for id in gang.markers_reached]
    for marker in board.places("marker"):
        if marker.id not in reached and board.near(board.base(figure), marker):
            board.gangs[figure.seat].markers_reached.append(marker.id)
            achieve(move, figure.seat, "marker_reached")
