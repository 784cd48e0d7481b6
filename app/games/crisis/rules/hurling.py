"""Throwing terrain (X42)."""

from app.games.field import measuring
from app.games.field.fans import Fan
from app.games.field.sweeps import Flight, Strip
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import Words, say

from ..board import Arena, Board
from ..content import vocabulary as fx
from ..content.vocabulary import Speed
from ..events.figures import TerrainThrown
from ..state import Piece
from ..steps import Move, Question
from ..text.names import figure_subject, piece_subject
from .collisions import PickObstacle
from .cues import throwable
from .shoving import NO_DIRECTION, bearings, hits
from .spots import PointQuestion, pointer_aim


class PickThrownPiece(Question, frozen=True):
    thrower: int
    effect: fx.Hurl

    def decision(self, board: Arena) -> Decision:
        thrower = board.figures[self.thrower]
        options = [
            Option(str(piece.id), board.piece_name(piece), subject=piece_subject(piece.id))
            for piece in throwable(board, thrower, self.effect)
        ]
        name = board.name(thrower)
        prompt, doing = say("What does {who} throw?", who=name), say("{who} is throwing terrain.", who=name)
        return Decision(self.seat, prompt, doing, options)

    def resolve(self, move: Move, answer: Answer) -> None:
        piece = move.board.piece(int(answer.choice))
        move.board.table.pieces.remove(piece)
        move.tell(TerrainThrown(move.board.figures[self.thrower].actor, piece))
        move.then(AimPiece(self.seat, self.thrower, piece, self.effect.distance))


class AimPiece(PointQuestion, frozen=True):
    """The point gives the direction."""

    thrower: int
    piece: Piece
    distance: Speed

    def strip(self, board: Board, point: Point) -> Strip:
        source = board.base(board.figures[self.thrower])
        return Strip(source, point, board.pack.stride(self.distance), board.pack.reach(1))

    def flight(self, board: Board, point: Point) -> Flight:
        room = board.room(board.figures[self.thrower])
        floor = measuring.standing_on(room.field, room.base)
        return self.strip(board, point).first([*room.others, *(one for one in room.pieces if one is not floor)])

    def objection(self, board: Board, point: Point) -> Words | None:
        return NO_DIRECTION if point == board.figures[self.thrower].at else None

    def decision(self, board: Arena) -> Decision:
        thrower, far = board.figures[self.thrower], board.pack.stride(self.distance)
        source = board.base(thrower)
        listed = [
            Option(f"enemy:{one.id}", say("At {enemy}", enemy=board.name(one)), None, base.id, (base.at,))
            for one in board.standing(1 - self.seat)
            if measuring.within(source, base := board.base(one), far) and hits(self.flight(board, base.at), base.id)
        ]
        listed = listed or list(bearings(Fan.away(source.at, source.at), far))
        prompt = say("Which way is {who} thrown?", who=board.piece_name(self.piece))
        doing = say("{who} is throwing terrain.", who=board.name(thrower))
        options = [pointer_aim(listed[0].points[0]), *listed]
        return Decision(self.seat, prompt, doing, options, subject=figure_subject(thrower.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        size = board.pack.terrain[self.piece.terrain].size
        move.then(PickObstacle.after(board, self.seat, self.flight(board, answer.points[0]), size))
