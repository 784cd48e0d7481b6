"""A layout as the field's geometry takes it. Bases and pieces have their subjects for ids."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from app.games.common.printing import Same
from app.games.field import arranging, measuring, sight
from app.games.field.things import Base, Field, Piece
from app.kernel.decisions import Point

from ..content.cards import Pack, Terrain
from ..content.vocabulary import CM
from ..state import Layout, Place, Placed, PlaceKind
from ..text.names import piece_subject, place_subject

LOW, TALL = 1, 2
COVER_REACH = 3 * CM
"""Terrain covers only a figure that is this close to it."""
THING_RADIUS = 3 * CM // 2
_RADII: dict[PlaceKind, int] = {"target": 3 * CM, "exit": 5 * CM}


def piece_of(terrain: Terrain, placed: Placed) -> Piece:
    outline = arranging.laid(arranging.rectangle(terrain.width * CM, terrain.depth * CM), placed.at, placed.turn)
    footing: Literal["open", "solid"] = "open" if terrain.bulk == "loose" else "solid"
    return Piece(piece_subject(placed.id), outline, TALL if terrain.bulk == "tall" else LOW, footing)


def token_of(place: Place) -> Base:
    """Tokens are in nobody's way."""
    return Base(place.at, _RADII.get(place.kind, THING_RADIUS), place_subject(place.id))


@dataclass(frozen=True, eq=False)
class Ground:
    field: Field
    screens: tuple[Piece, ...]
    """The pieces that block sight."""

    @classmethod
    def of(cls, pack: Pack, layout: Layout) -> "Ground":
        return _ground(Same(pack), layout)

    def sees(self, one: Base, other: Base) -> bool:
        return _sees(self, one, other)

    def sight_line(self, one: Base, other: Base) -> tuple[Point, Point]:
        """To draw. It passes a corner where the line between the centres does not."""
        return sight.sight_line(one, other, self.screens) or (one.at, other.at)

    def covers(self, shooter: Base, target: Base) -> bool:
        return _covers(self, shooter, target)


@lru_cache(maxsize=128)
def _ground(pack: Same[Pack], layout: Layout) -> Ground:
    pieces = tuple(piece_of(pack.value.terrain[placed.terrain], placed) for placed in layout.pieces)
    return Ground(Field(layout.width, layout.height, pieces), tuple(piece for piece in pieces if piece.size == TALL))


# Most figures stand where they stood at the last decision.
@lru_cache(maxsize=2048)
def _sees(ground: Ground, one: Base, other: Base) -> bool:
    return sight.sees(one, other, ground.screens)


@lru_cache(maxsize=2048)
def _covers(ground: Ground, shooter: Base, target: Base) -> bool:
    near = [piece for piece in ground.field.pieces if measuring.within(target, piece, COVER_REACH)]
    return bool(sight.crossed(shooter, target, near))
