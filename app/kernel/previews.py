"""What an option would do on a field, worked out by the game so that no page needs to know its geometry."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.kernel.decisions import Point
from app.kernel.words import Words

Look: TypeAlias = Literal[
    "allowed",  # where the point may lie
    "moved",  # the way that something takes, and where it ends
    "range",
    "sight",  # a clear line to an enemy
    "cover",  # a line to an enemy with cover on it
    "blocked",
    "impact",  # what would be hit
    "goal",  # an objective
]


@dataclass(frozen=True, slots=True)
class Mark:
    """Something drawn over the field."""

    shape: Literal["area", "line", "disc", "caption"]
    look: Look
    paths: Sequence[Sequence[Point]]
    """An area's outlines and holes, a line's corners, or one point."""
    radius: int = 0
    icon: str | None = None
    text: Words | None = None


def area(look: Look, rings: Iterable[Sequence[Point]]) -> Mark:
    return Mark("area", look, tuple(rings))


def line(look: Look, corners: Iterable[Point]) -> Mark:
    return Mark("line", look, (tuple(corners),))


def disc(look: Look, centre: Point, radius: int, icon: str | None = None) -> Mark:
    return Mark("disc", look, ((centre,),), radius, icon)


def caption(look: Look, at: Point, text: Words, above: int = 0) -> Mark:
    """A word or two, `above` the point by a base's radius or the like."""
    return Mark("caption", look, ((at,),), above, text=text)


@dataclass(frozen=True)
class Preview:
    marks: Sequence[Mark] = ()
    notes: Sequence[Words] = ()
    """All that the marks tell, in short sentences."""
    refusal: Words | None = None
    """Why an answer with these points would be refused."""
    instead: tuple[Point, ...] = ()
    """With a refusal: allowed points close by, if the game knows any."""
