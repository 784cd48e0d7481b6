"""One device for several rivals: it shows one seat's secrets at a time, and only after that seat has asked."""

import re
from dataclasses import dataclass, replace

from app.kernel.events import PUBLIC
from app.tables.visit import Visit

_LOOK = re.compile(r"([0-9]{1,2})-([0-9]{1,9})")


@dataclass(frozen=True)
class Look:
    """A seat's player has said that they hold the device."""

    seat: int
    since: int
    """The table's version then."""

    @classmethod
    def read(cls, text: str) -> "Look | None":
        parts = _LOOK.fullmatch(text)
        return cls(int(parts[1]), int(parts[2])) if parts else None

    def __str__(self) -> str:
        return f"{self.seat}-{self.since}"


def screened(visit: Visit, look: Look | None) -> Visit:
    """The visit as a page may show it. This guards against a glance, not against whoever holds the device."""
    if not visit.shares_device:
        return visit
    shown = frozenset({look.seat}) if look and _lasts(look, visit) else PUBLIC
    return replace(visit, shown=shown)


def _lasts(look: Look, visit: Visit) -> bool:
    """Until a move leaves only the others at this device to decide. So anybody can look out of turn, or undo."""
    awaited = visit.held.intersection(visit.table.waiting_for)
    return look.seat in visit.held and (look.since == visit.table.version or look.seat in awaited or not awaited)
