"""Questions that are answered with a point. Each game mixes these into its own family of questions."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from app.kernel.decisions import Answer, Option, Point
from app.kernel.errors import Refusal
from app.kernel.words import Words, say

from .reach import Reach

B = TypeVar("B")

FREE = "free"
"""The first option with a point, which is the pointer's."""


class Pointing(Generic[B]):
    """Each option that has a point accepts any other to which there is no objection."""

    __slots__ = ()

    def objection(self, board: B, point: Point) -> Words | None:
        raise NotImplementedError

    def vet(self, board: B, answer: Answer) -> None:
        for point in answer.points:
            if (reason := self.objection(board, point)) is not None:
                raise Refusal(reason)


class Placing(Pointing[B]):
    """The point is where something ends up."""

    __slots__ = ()

    def reach(self, board: B) -> Reach:
        raise NotImplementedError

    def objection(self, board: B, point: Point) -> Words | None:
        return self.reach(board).fault(point)


def pointer_option(default: Point) -> Option:
    return Option(FREE, say("Point at a spot"), points=(default,))


def distinct(options: Iterable[Option]) -> list[Option]:
    """The first of those that lead to the same point."""
    found: dict[tuple[Point, ...], Option] = {}
    for option in options:
        found.setdefault(option.points, option)
    return list(found.values())
