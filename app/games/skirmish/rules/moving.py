"""One move of the active figure (S4)."""

from app.games.field.plane import length_of
from app.games.field.pointing import pointer_option
from app.games.field.walking import Walk
from app.kernel.decisions import Answer, Decision
from app.kernel.words import Number, say

from ..board import Arena, Board
from ..content.vocabulary import CM
from ..events.deeds import Walked
from ..state import Figure
from ..steps import Move, SpotQuestion
from ..text.names import figure_subject
from .destinations import destinations
from .scoring import achieve


class PickDestination(SpotQuestion, frozen=True):
    def walker(self, board: Board) -> Figure:
        if (figure := board.active) is None:
            raise LookupError("Nobody is moving.")
        return figure

    def reach(self, board: Board) -> Walk:
        return Walk(board.room(self.walker(board)), board.stride(self.walker(board)))

    def decision(self, board: Arena) -> Decision | None:
        if (figure := board.active) is None:
            return None
        listed = destinations(board, figure)
        options = [pointer_option(listed[0].points[0] if listed else board.base(figure).at), *listed]
        name, far = board.name(figure), Number(board.stride(figure) / CM)
        prompt = say("Where does {figure} move? Up to {cm} cm.", figure=name, cm=far)
        doing = say("{figure} is acting.", figure=name)
        return Decision(figure.seat, prompt, doing, options, subject=figure_subject(figure.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        board, figure = move.board, self.walker(move.board)
        path = self.reach(board).path(answer.points[0])
        figure.at, figure.aiming = answer.points[0], False
        move.tell(Walked(figure.who, path, round(length_of(path))))
        reached = [id for gang in board.gangs if gang.team == board.team(figure) for id in gang.markers_reached]
        for marker in board.places("marker"):
            if marker.id not in reached and board.near(board.base(figure), marker):
                board.gangs[figure.seat].markers_reached.append(marker.id)
                achieve(move, figure.seat, "marker_reached")
