"""Rearranging the battlefield before a game (X10), and clearing tall terrain off the objectives (X41)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from app.games.field import things
from app.games.field.arranging import piece_fault
from app.games.field.fans import Fan
from app.games.field.measuring import touching
from app.games.field.plane import COMPASS, rounded, step
from app.games.field.pointing import pointer_option
from app.games.field.things import Base
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import Words, say, say_n

from ..board import CLIMBING_SIZE, Arena, Board, shape_of
from ..content.cards import INCH, TABLE_INCHES
from ..events.figures import TerrainDestroyed
from ..events.preparing import TerrainCleared, TerrainMoved
from ..state import Piece
from ..steps import Move, Question
from ..text.names import piece_subject
from .shoving import bearings
from .spots import PointQuestion

CONTENT = "content"
MOST_SHIFTS = 12
"""By both players together."""
NUDGE = 2 * INCH
TURNS = (45, 90, 135)

_ARRANGING = say("The terrain is being arranged.")


def _lay(board: Board, piece: Piece) -> None:
    board.table.pieces = [piece if one.id == piece.id else one for one in board.table.pieces]


def _fault(board: Board, piece: Piece, clear_of: Sequence[Base] = ()) -> Words | None:
    return piece_fault(board.field, shape_of(board.pack, piece), clear_of=clear_of)


class RearrangeTerrain(Question, frozen=True):
    """The players take turns at moving a piece until both are content."""

    left: int = MOST_SHIFTS
    other_is_content: bool = False

    def decision(self, board: Arena) -> Decision | None:
        if not self.left:
            return None
        options = [Option(CONTENT, say("The terrain is fine as it is"))]
        options += [
            Option(f"piece:{one.id}", board.piece_name(one), subject=piece_subject(one.id))
            for one in board.table.pieces
        ]
        prompt = say_n(
            "Do you want to move a piece of terrain? The table has {n} move left.",
            "Do you want to move a piece of terrain? The table has {n} moves left.",
            self.left,
        )
        return Decision(self.seat, prompt, _ARRANGING, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice != CONTENT:
            piece = int(answer.choice.removeprefix("piece:"))
            move.then(ShiftPiece(self.seat, piece), RearrangeTerrain(1 - self.seat, self.left - 1))
        elif not self.other_is_content:
            move.then(RearrangeTerrain(1 - self.seat, self.left, other_is_content=True))


class ShiftPiece(PointQuestion, frozen=True):
    """The point is the piece's new middle."""

    piece: int

    def shape(self, board: Board, point: Point) -> things.Piece:
        return shape_of(board.pack, replace(board.piece(self.piece), at=point))

    def objection(self, board: Board, point: Point) -> Words | None:
        return piece_fault(board.field, self.shape(board, point))

    def decision(self, board: Arena) -> Decision:
        piece = board.piece(self.piece)
        nudges = list(bearings(Fan.away(piece.at, piece.at), NUDGE))[::2]
        options = [pointer_option(piece.at), *(one for one in nudges if not self.objection(board, one.points[0]))]
        options += [
            Option(f"turn:{degrees}", say("Turn it by {degrees} degrees", degrees=degrees))
            for degrees in TURNS
            if not _fault(board, _turned(piece, degrees))
        ]
        prompt = say("Where does {piece} go?", piece=board.piece_name(piece))
        return Decision(self.seat, prompt, _ARRANGING, options, subject=piece_subject(piece.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        piece = move.board.piece(self.piece)
        if answer.points:
            piece = replace(piece, at=answer.points[0])
        else:
            piece = _turned(piece, int(answer.choice.removeprefix("turn:")))
        _lay(move.board, piece)
        move.tell(TerrainMoved(self.seat, piece))


def _turned(piece: Piece, degrees: int) -> Piece:
    return replace(piece, angle=(piece.angle + degrees) % 180)


def clear_objectives(move: Move) -> None:
    board = move.board
    tokens = [Base(token.at) for token in board.table.tokens if token.at]
    for piece, shape in list(board.shapes()):
        if shape.size <= CLIMBING_SIZE or not any(touching(token, shape) for token in tokens):
            continue
        if moved := next((one for one in _ever_further(piece) if not _fault(board, one, tokens)), None):
            _lay(board, moved)
            move.tell(TerrainCleared(moved))
        else:
            board.table.pieces.remove(piece)
            move.tell(TerrainDestroyed(piece))


def _ever_further(piece: Piece) -> Iterator[Piece]:
    for inches in range(1, TABLE_INCHES // 2):
        for direction in COMPASS[::6]:
            yield replace(piece, at=rounded(step(piece.at, direction, inches * INCH)))
