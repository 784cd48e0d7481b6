"""What is on a table. Lengths are whole thousandths of the game's unit, from the top left corner."""

from functools import cached_property
from typing import Literal

from app.games.field.polygons import Polygon, polygon_of
from app.kernel.decisions import Point
from app.kernel.records import Value


class Base(Value, frozen=True, gc=False):
    """A figure's round base. A token that has no size is one with no radius."""

    at: Point
    radius: int = 0
    id: str = ""

    def moved(self, to: Point) -> "Base":
        return Base(to, self.radius, self.id)


class Piece(Value, frozen=True, dict=True, cache_hash=True):
    """A piece of terrain. A game may subclass it to add what only its rules care about."""

    id: str
    outline: tuple[Point, ...]
    size: int = 1
    footing: Literal["top", "solid", "open"] = "top"
    """A base stands wholly on top of it or beside it; only beside it; or anywhere, as in a wood or under a roof."""

    @cached_property
    def polygon(self) -> Polygon:
        return polygon_of(self.outline)

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return sum(xs) // len(xs), sum(ys) // len(ys)


class Field(Value, frozen=True, cache_hash=True):
    width: int
    height: int
    pieces: tuple[Piece, ...] = ()

    @property
    def centre(self) -> Point:
        return self.width // 2, self.height // 2
