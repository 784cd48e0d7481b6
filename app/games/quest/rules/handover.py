"""What a campaign passes to a quest or a supply phase, and gets back from it."""

from typing import Any

import msgspec

from app.kernel.errors import Refusal
from app.kernel.records import Value
from app.kernel.words import say

from ..content.cards import Positive
from ..content.vocabulary import ActionKind, Count


class Played(Value, frozen=True):
    """A quest that has ended."""

    quest: str
    won: bool
    slain_nemeses: tuple[str, ...] = ()


class Member(Value, frozen=True):
    hero: str
    gear: tuple[str, ...] = ()
    capacity: Positive = 1
    advanced: tuple[ActionKind, ...] = ()
    supply_rounds: Count = 1
    """How often they take their two supply actions: more than once to catch up after joining or sitting out."""
    missed: tuple[Played, ...] = ()
    """Earlier quests whose reward or penalty the others have had without them."""


class Party(Value, frozen=True):
    members: tuple[Member, ...]
    """In seat order."""
    pool: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    """The gear of heroes who sit this one out, which nobody else may find."""
    played: Played | None = None
    """Set by a quest, for the supply phase that resolves its reward or penalty."""

    @classmethod
    def from_handover(cls, handover: dict[str, Any]) -> "Party":
        try:
            return msgspec.convert(handover, cls)
        except msgspec.ValidationError as error:
            raise Refusal(say("The party cannot be read: {cause}", cause=str(error))) from error

    def as_handover(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return plain
