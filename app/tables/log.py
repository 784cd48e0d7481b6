"""From stored moves to the entries that one audience reads."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from app.kernel import saving
from app.kernel.events import Audience, Event, Line
from app.kernel.words import say
from app.store.database import AnyRow
from app.tables.library import Edition
from app.tables.packing import unpack
from app.tables.remarks import SeatNames, load_remarks

logger = logging.getLogger(__name__)

RECENT_MOVES = 20
NO_EVENTS = b""


@dataclass(slots=True)
class LogEntry:
    version: int
    index: int
    """Counts only what this audience sees of the move, so that a gap cannot betray a secret."""
    line: Line
    taken_back: bool


@dataclass(frozen=True, eq=False)
class Told:
    """What one move wrote in the log."""

    edition: Edition
    version: int
    events: bytes
    remarks: str | None
    taken_back: bool = False

    @classmethod
    def of(cls, edition: Edition, row: AnyRow) -> "Told":
        return cls(edition, row.version, row.events, row.remarks, row.taken_back)

    def lines(self, audience: Audience, seats: SeatNames) -> list[Line]:
        told = [line for event, line in self._lines if event is None or event.visible_to(audience)]
        return [remark.line(seats) for remark in load_remarks(self.remarks)] + told if self.remarks else told

    @cached_property
    def is_fixed(self) -> bool:
        """Whether it reads the same for every audience and whatever the seats come to be called."""
        return self.remarks is None and all(event is None or event.seen_by() is None for event, _ in self._lines)

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """For whoever renders a fixed move once, instead of again for each of the moves that follow it."""
        return {}

    @cached_property
    def _lines(self) -> list[tuple[Event[Any] | None, Line]]:
        try:
            events = saving.load_events(self.edition.game, unpack(self.events)) if self.events else []
            return [(event, event.line(self.edition.content)) for event in events]
        except Exception as error:
            logger.warning("The events of move %d cannot be read: %r", self.version, error)
            return [(None, Line(say("What happened here cannot be read.")))]


def entries_of(moves: Sequence[Told], audience: Audience, seats: SeatNames) -> list[LogEntry]:
    return [
        LogEntry(move.version, index, line, move.taken_back)
        for move in moves
        for index, line in enumerate(move.lines(audience, seats))
    ]
