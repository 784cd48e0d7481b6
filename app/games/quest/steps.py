"""The bases of this game's steps."""

from typing import TypeAlias

from msgspec.structs import replace

from app.kernel import agenda
from app.kernel.records import Value

from .board import Dungeon

Move: TypeAlias = agenda.Move[Dungeon]


class Step(agenda.Step[Dungeon], frozen=True):
    pass


class Question(agenda.Question[Dungeon], frozen=True):
    pass


class Source(Value, frozen=True):
    """Where an effect comes from."""

    card: str
    seat: int
    """Who "you" is."""
    enemy: int | None = None
    """Which enemy "self" is."""
    rule: str | None = None
    """The rule that set it off, if the log should link to that rather than to the effect's own."""
    by_choice: bool = False
    """A hero opts for it, so it forces nothing on them (Q38) and is not offered in vain."""
    by_hand: bool = False
    """It is a player's adjustment for this card (Q67)."""

    def for_seat(self, seat: int) -> "Source":
        return replace(self, seat=seat)

    @property
    def unblockable(self) -> bool:
        """Q22: defence does not help against what a nemesis symbol causes."""
        return self.rule == "Q21"
