"""Moves to a chosen spot: advancing, climbing, being placed and transforming (X27 to X29, X31, X52)."""

from typing import Literal

from app.games.field import measuring
from app.games.field.pointing import pointer_option
from app.games.field.reach import Placement, Reach
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import say

from ..board import CLIMBING_SIZE, Arena, Board
from ..content.vocabulary import Speed
from ..events.figures import Motion, Moved, Transformed
from ..state import Figure
from ..steps import Move
from ..text.names import figure_subject
from .damage import check_fall
from .spots import STAY, SpotQuestion, destinations


def shift(move: Move, figure: Figure, to: Point, how: Motion) -> None:
    move.tell(Moved(figure.actor, how, figure.at or to, to))
    figure.at = to


def can_climb(board: Board, figure: Figure) -> bool:
    """Whether climbing gets it anywhere that an advance does not."""
    if board.has(figure, "flying") or board.has(figure, "clinging"):
        return False
    room, size = board.room(figure), board.profile(figure).size
    floor, far = measuring.standing_on(room.field, room.base), board.pack.stride("short")
    return any(
        size < piece.size <= CLIMBING_SIZE and piece is not floor and measuring.within(room.base, piece, far)
        for piece in room.pieces
    )


class Relocate(SpotQuestion, frozen=True):
    figure: int
    how: Literal["advance", "climb", "place"]
    speed: Speed | None = None
    """For an advance that is not at the figure's own."""
    range: int = 0
    """For placing."""
    optional: bool = False

    def reach(self, board: Board) -> Reach:
        figure = board.figures[self.figure]
        if self.how == "place":
            return Placement(board.room(figure), board.base(figure), board.pack.reach(self.range))
        return board.advance(figure, self.speed, climbing=self.how == "climb")

    def decision(self, board: Arena) -> Decision | None:
        figure = board.figures[self.figure]
        if not figure.standing:
            return None
        name, listed = board.name(figure), destinations(board, figure, self.reach(board))
        options = [pointer_option(listed[0].points[0] if listed else board.base(figure).at), *listed]
        if self.optional:
            options.append(Option(STAY, say("Leave {who} there", who=name)))
        prompt = {
            "advance": say("Where does {who} advance to?", who=name),
            "climb": say("Where does {who} climb to?", who=name),
            "place": say("Where is {who} placed?", who=name),
        }[self.how]
        doing = say("{who} is on the move.", who=name)
        return Decision(self.seat, prompt, doing, options, subject=figure_subject(figure.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.points:
            shift(move, move.board.figures[self.figure], answer.points[0], self.how)


class ChangeForm(SpotQuestion, frozen=True):
    figure: int

    def reach(self, board: Board) -> Placement:
        reach = board.room_to_transform(board.figures[self.figure])
        assert reach, "The question is open only while there is room."
        return reach

    def decision(self, board: Arena) -> Decision | None:
        figure = board.figures[self.figure]
        reach = board.room_to_transform(figure) if figure.standing else None
        if reach is None or (spot := reach.nearest(reach.centre)) is None:
            return None
        name, here = board.name(figure), Option("here", say("On the spot"), points=(spot,))
        prompt, doing = say("Where does {who} transform?", who=name), say("{who} is transforming.", who=name)
        options = [pointer_option(spot), here, *destinations(board, figure, reach)]
        return Decision(self.seat, prompt, doing, options, subject=figure_subject(figure.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        figure = move.board.figures[self.figure]
        before = figure.actor
        figure.form, figure.at = move.board.transformed(figure).form, answer.points[0]
        move.tell(Transformed(before, figure.body))
        figure.damage = min(figure.damage, move.board.profile(figure).stamina)
        check_fall(move, figure)
