"""Laying out terrain. Keep a piece's shape, place and turn and lay it afresh, or rounding would wear it down."""

from collections.abc import Iterable

from app.games.field.measuring import within
from app.games.field.plane import COMPASS, TOLERANCE, rounded, turned
from app.games.field.things import Base, Field, Piece
from app.kernel.decisions import Point
from app.kernel.words import Words, say

TURN = 15
"""Terrain turns in steps of this many degrees."""


def rectangle(width: int, depth: int) -> tuple[Point, ...]:
    x, y = width // 2, depth // 2
    return (-x, -y), (x, -y), (x, y), (-x, y)


def laid(shape: Iterable[Point], at: Point, degrees: int = 0) -> tuple[Point, ...]:
    """The outline of a shape drawn round (0, 0), turned clockwise by a multiple of `TURN` and put at a point."""
    if degrees % TURN:
        raise ValueError(f"Terrain turns in steps of {TURN} degrees, not by {degrees}.")
    by = COMPASS[degrees % 360 * len(COMPASS) // 360]
    return tuple((at[0] + x, at[1] + y) for x, y in (rounded(turned(corner, by)) for corner in shape))


def piece_fault(field: Field, piece: Piece, *, gap: int = 0, clear_of: Iterable[Base] = ()) -> Words | None:
    """Why a piece cannot lie there. The field's piece of the same id is the one being moved, and is not in the way."""
    shape = piece.polygon
    if min(shape.left, shape.top, field.width - shape.right, field.height - shape.bottom) < -TOLERANCE:
        return say("The terrain would not be wholly on the table.")
    if any(within(base, piece, 0) for base in clear_of):
        return say("The terrain would cover a place that must be kept clear.")
    box = (shape.left, shape.top), (shape.right, shape.bottom)
    for other in field.pieces:
        if other.id != piece.id and other.polygon.may_reach(*box, gap):
            from app.games.field import regions

            if regions.closer_than(gap, piece.outline, other.outline):
                if gap:
                    return say("The terrain would be too close to another piece.")
                return say("The terrain would overlap another piece.")
    return None
