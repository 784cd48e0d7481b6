"""What happened, as data. Log lines and animations are made from it when somebody looks."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from app.kernel.records import Tagged
from app.kernel.words import Words

C = TypeVar("C")

Audience: TypeAlias = frozenset[int]
"""The seats that one reader holds. The empty set is the public."""

PUBLIC: Audience = frozenset()

Tone: TypeAlias = Literal["round", "phase", "turn", "plain", "good", "bad", "story"]


@dataclass(slots=True)
class Die:
    colour: str
    face: str
    name: Words
    icons: tuple[str, ...] = ()


@dataclass(slots=True)
class Line:
    """One entry of the log."""

    text: Words
    rule: str | None = None
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    subject: str | None = None
    """The card or place on the table where it happened."""
    mark: str | None = None
    """A sign to show there for a moment, such as "−2"."""
    seat: int | None = None
    """Whose deed it is, where sides oppose each other."""


class Event(Tagged, Generic[C], frozen=True):
    """An event names cards by their ids in the content, so that it can be read without the state."""

    def line(self, content: C) -> Line:
        raise NotImplementedError

    def seen_by(self) -> Audience | None:
        """The seats that may know of this, or None for everybody."""
        return None

    def visible_to(self, audience: Audience) -> bool:
        seats = self.seen_by()
        return seats is None or bool(seats & audience)
