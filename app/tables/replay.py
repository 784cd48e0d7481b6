"""Any stored moment of a game, as one audience saw it."""

import hmac
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.kernel.events import PUBLIC, Audience
from app.kernel.game import Result
from app.kernel.words import Words, say
from app.store import tables
from app.tables import limits, rows
from app.tables.errors import Missing
from app.tables.keeper import Keeper
from app.tables.keys import Signer
from app.tables.log import LogEntry, Told
from app.tables.table import Table
from app.tables.visit import Visit

_TOKEN = re.compile(r"([0-9]{1,9})-([0-9]{1,9})-[A-Za-z0-9_-]{24}")


@dataclass(frozen=True)
class Frame:
    table: Table
    """As it is now, for its game, content and seats. Its own view and decisions are not for this reader."""
    version: int
    last: int
    audience: Audience
    view: Any
    public_view: Any
    entries: list[LogEntry]
    """What the move that led here wrote."""
    doing: Sequence[Words]
    result: Result | None
    fault: Words | None
    secrets: Sequence[Words]
    """What not even the seats knew. Empty unless the players have agreed to reveal everything."""


class Replay:
    def __init__(self, keeper: Keeper, signer: Signer) -> None:
        self._keeper = keeper
        self._signer = signer

    async def frame(self, visit: Visit, version: int | None = None) -> Frame:
        return await self._frame(visit.table, visit.audience, version, visit.table.version)

    def link(self, visit: Visit, own_seats: bool = False) -> str:
        """A token for the public replay. With `own_seats` it shows their secrets too, but only up to this moment."""
        seats = sum(1 << seat for seat in visit.audience) if own_seats and visit.table.status != "lobby" else 0
        return self._token(visit.table, seats, visit.table.version if seats else 0)

    async def shared_frame(self, table_id: str, token: str, version: int | None = None) -> Frame:
        parts = _TOKEN.fullmatch(token)
        if parts is None or not limits.is_id(table_id):
            raise rows.no_such_table()
        table, seats, until = await self._keeper.current(table_id), int(parts[1]), int(parts[2])
        if not hmac.compare_digest(token, self._token(table, seats, until)):
            raise rows.no_such_table()
        audience = frozenset(seat for seat in range(seats.bit_length()) if seats >> seat & 1)
        return await self._frame(table, audience, version, until or table.version)

    def _token(self, table: Table, seats: int, until: int) -> str:
        return f"{seats}-{until}-{self._signer.token('replay', table.id, table.group.link_serial, seats, until)}"

    async def _frame(self, table: Table, audience: Audience, version: int | None, last: int) -> Frame:
        wanted = last if version is None else version
        row = None
        if 1 <= wanted <= last:
            row = await self._keeper.database.read(lambda unit: tables.move(unit, table.id, wanted))
        if row is None:
            raise Missing(say("The game has no such move."))
        if table.revealed:
            audience = frozenset(range(len(table.seats)))
        position = table.earlier_position(row.state)
        entries = table.entries([Told.of(table.edition, row)], audience)
        doing = [decision.doing for decision in position.decisions]
        views = position.view(audience), position.view(PUBLIC)
        secrets = position.laid_open() if table.revealed else ()
        return Frame(table, wanted, last, audience, *views, entries, doing, position.result, position.fault, secrets)
