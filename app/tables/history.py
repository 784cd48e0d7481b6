"""Reading the whole log, a page at a time."""

from dataclasses import dataclass

from app.store import tables
from app.tables.keeper import Keeper
from app.tables.log import LogEntry, Told
from app.tables.visit import Visit

PAGE_MOVES = 200


@dataclass(frozen=True)
class LogPage:
    entries: list[LogEntry]
    next_after: int | None
    """What to ask for to read on, or None at the end."""
    next_before: int | None
    """The same, going back."""


class History:
    def __init__(self, keeper: Keeper) -> None:
        self._database = keeper.database

    async def log(self, visit: Visit, after: int = 0) -> LogPage:
        after = min(max(after, 0), visit.table.version)
        return await self._page(visit, after, min(after + PAGE_MOVES, visit.table.version))

    async def log_before(self, visit: Visit, version: int) -> LogPage:
        until = min(max(version - 1, 0), visit.table.version)
        return await self._page(visit, max(until - PAGE_MOVES, 0), until)

    async def _page(self, visit: Visit, after: int, until: int) -> LogPage:
        table = visit.table
        found = await self._database.read(lambda unit: tables.told_between(unit, table.id, after, until))
        entries = table.entries([Told.of(table.edition, row) for row in found], visit.audience)
        return LogPage(entries, until if until < table.version else None, after + 1 if after else None)
