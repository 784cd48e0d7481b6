"""Distances from edge to edge. Rules ask `within` and `touching`; `gap` is for showing and sorting."""

from math import sqrt

from app.games.field.plane import TOLERANCE, distance
from app.games.field.things import Base, Field, Piece


def gap(base: Base, other: Base | Piece) -> int:
    if isinstance(other, Base):
        return max(round(distance(base.at, other.at)) - base.radius - other.radius, 0)
    if other.polygon.holds(base.at):
        return 0
    return max(round(sqrt(other.polygon.squared_rim_gap(base.at))) - base.radius, 0)


def within(base: Base, other: Base | Piece, reach: int) -> bool:
    """Whether any part of the one is in range of any part of the other."""
    limit = base.radius + reach + TOLERANCE
    if isinstance(other, Base):
        dx, dy, limit = base.at[0] - other.at[0], base.at[1] - other.at[1], limit + other.radius
        return dx * dx + dy * dy <= limit * limit
    polygon = other.polygon
    return polygon.may_reach(base.at, base.at, limit) and (
        polygon.squared_rim_gap(base.at) <= limit * limit or polygon.holds(base.at)
    )


def touching(base: Base, other: Base | Piece) -> bool:
    return within(base, other, 0)


def overlapping(base: Base, other: Base) -> bool:
    dx, dy = base.at[0] - other.at[0], base.at[1] - other.at[1]
    limit = max(base.radius + other.radius - TOLERANCE, 0)
    return dx * dx + dy * dy < limit * limit


def standing_on(field: Field, base: Base) -> Piece | None:
    """The piece that carries a base at rest."""
    for piece in field.pieces:
        if piece.footing == "top" and piece.polygon.holds(base.at):
            return piece
    return None
