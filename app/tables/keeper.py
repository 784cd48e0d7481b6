"""Loads and stores tables, and remembers the latest moment of those in use."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from app.store import contents, due, groups, moving, tables
from app.store.database import Database, Unit
from app.tables import limits, rows
from app.tables.library import Library
from app.tables.moves import Entry
from app.tables.records import Group
from app.tables.remarks import Remark
from app.tables.table import Table
from app.tables.tuning import Tuning
from app.tables.visit import Visit

T = TypeVar("T")
Hook: TypeAlias = Callable[[Unit, Table], Awaitable[None]]
Meanwhile: TypeAlias = Callable[[Table], None]
"""Something to do with a move's outcome if there is time while it is being stored. It may yet be refused."""

REMEMBERED_TABLES = 128
"""Besides those that somebody follows."""


class Keeper:
    def __init__(self, database: Database, library: Library, tuning: Tuning) -> None:
        self.database = database
        self.library = library
        self.tuning = tuning
        self.on_finish: list[Hook] = []
        """Run inside the transaction of a finishing move, with the group locked."""
        self.on_delete: list[Hook] = []
        self.on_newer: list[Callable[[Table], None]] = []
        self.on_due: list[Callable[[], None]] = []
        """Called after a commit that may have made a bot's turn or a notice due."""
        self._latest: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._kept_alive: OrderedDict[str, Table] = OrderedDict()

    async def current(self, table_id: str, stamp: tuple[int, int] | None = None) -> Table:
        """The table as the database has it. Give `stamp` if it has just been read."""
        known = self._latest.get(table_id)
        if known is not None and known.stamp == stamp:
            self._keep_alive(known)
            return known
        if known is not None and stamp is None and known.stamp == await tables.stamp(self.database, table_id):
            return self.remember(known)
        return self.remember(await self.database.read(lambda unit: self.load(unit, table_id)))

    def known(self, table_id: str) -> Table | None:
        """The latest moment in memory, which may be out of date."""
        return self._latest.get(table_id)

    async def load(self, unit: Unit, table_id: str) -> Table:
        return await rows.load_table(unit, self.library, table_id, self._latest.get(table_id))

    def remember(self, table: Table) -> Table:
        """Only for what is committed."""
        known = self._latest.get(table.id)
        if known is not None and known.stamp >= table.stamp:
            return known
        self._latest[table.id] = table
        self._keep_alive(table)
        for listener in self.on_newer:
            listener(table)
        return table

    def forget(self, table_id: str) -> None:
        self._latest.pop(table_id, None)
        self._kept_alive.pop(table_id, None)

    def _keep_alive(self, table: Table) -> None:
        self._kept_alive[table.id] = table
        self._kept_alive.move_to_end(table.id)
        if len(self._kept_alive) > REMEMBERED_TABLES:
            self._kept_alive.popitem(last=False)

    async def try_move(self, table: Table, entry: Entry, meanwhile: Meanwhile | None = None) -> Table | None:
        """The quick way, which takes no lock beforehand. None if something else got there first."""
        after = entry.applied_to(table)

        async def commit(unit: Unit) -> bool:
            if saved := await self.save(unit, table, after, entry):
                unit.announce(table.group.id, here_too=False)
                unit.after_commit.append(lambda: self.remember(after))
            return saved

        async def commit_the_end(unit: Unit) -> bool:
            """The hooks may change the group, so afterwards everything in it is read again."""
            await groups.lock_group(unit, table.group.id)
            if saved := await self.save(unit, table, after, entry):
                await tables.lock_tables(unit, table.group.id)
                unit.announce(table.group.id)
            return saved

        if after.status == "finished":
            return await self.current(table.id) if await self.database.write(commit_the_end) else None
        if self.database.is_postgres and not _summoned(table, after):
            if meanwhile and self.database.is_idle:
                loop = asyncio.get_running_loop()
                loop.call_soon(loop.call_soon, meanwhile, after)  # A round later, the statement has gone out.
            return after if await self._save_at_once(table, after, entry) else None
        return after if await self.database.write(commit) else None

    async def lock(self, unit: Unit, group_id: str) -> None:
        """Until this transaction ends nothing else changes the group or its tables, and then its pages refresh."""
        if not await groups.lock_group(unit, group_id):
            raise rows.no_such_table()
        await tables.lock_tables(unit, group_id)
        unit.announce(group_id)
        unit.after_commit += self.on_due

    async def change_group(self, group_id: str, work: Callable[[Unit, Group], Awaitable[T]]) -> T:
        async def locked(unit: Unit) -> T:
            await self.lock(unit, group_id)
            return await work(unit, await rows.load_group(unit, group_id))

        return await self.database.write(locked)

    async def change(self, visit: Visit, work: Callable[["Edit", Visit], Awaitable[object]]) -> Visit:
        """`work` gets the visit as things stand under the lock."""

        async def locked(unit: Unit) -> None:
            await self.lock(unit, visit.group.id)
            edit = await self.edit(unit, visit.table.id)
            await work(edit, visit.at(edit.table))

        await self.database.write(locked)
        return visit.at(await self.current(visit.table.id))

    async def edit(self, unit: Unit, table_id: str) -> "Edit":
        """Call with the group locked."""
        return Edit(self, unit, await self.load(unit, table_id))

    async def add(self, unit: Unit, table: Table) -> "Edit":
        """Store a new table in a group that is locked or new."""
        await contents.add_content(unit, table.edition.hash, table.edition.packed)
        columns = {**rows.lasting_columns(table), **rows.changing_columns(table), **self._bot_turn(table)}
        await tables.add_table(unit, columns)
        unit.after_commit += self.on_due
        return Edit(self, unit, table)

    async def save(self, unit: Unit, before: Table, after: Table, entry: Entry | None) -> bool:
        columns = rows.changing_columns(after)
        moved = entry is not None and entry.kind != "remark"
        if moved or before.awaits_bot != after.awaits_bot:
            columns |= self._bot_turn(after)
        if not await tables.update_table(unit, before.id, before.stamp, columns):
            return False
        if entry is not None:
            await tables.add_moves(unit, [entry.columns(after)])
        if summoned := _summoned(before, after):
            await due.add_summonses(unit, after.id, summoned)
        if summoned or after.awaits_bot:
            unit.after_commit += self.on_due
        for hook in self.on_finish if moved and after.status == "finished" else ():
            await hook(unit, after)
        return True

    async def _save_at_once(self, before: Table, after: Table, entry: Entry) -> bool:
        """What `save` does for a move that finishes nothing and summons nobody."""

        def committed() -> None:
            self.remember(after)
            for ring in self.on_due if after.awaits_bot else ():
                ring()

        head, move = rows.changing_columns(after) | self._bot_turn(after), entry.columns(after)
        return await moving.add_if_unchanged(self.database, before.group.id, before.stamp, head, move, committed)

    def _bot_turn(self, table: Table) -> dict[str, Any]:
        return {"bot_due": time.time() + self.tuning.bot_pace if table.awaits_bot else None, "bot_attempts": 0}


def _summoned(before: Table, after: Table) -> list[str]:
    """Those who want a notice, and whose turn it has become."""
    newly_awaited = after.awaited_players - before.awaited_players
    return [player.id for player in after.group.players if player.webhook and player.id in newly_awaited]


@dataclass
class Edit:
    """A table being changed under its group's lock."""

    keeper: Keeper
    unit: Unit
    table: Table

    async def set(self, **changes: Any) -> None:
        await self._save(replace(self.table, **changes), None)

    async def append(self, entry: Entry) -> None:
        await self._save(entry.applied_to(self.table), entry)

    async def remark(self, remark: Remark) -> None:
        """Write in the log, once there is one and while it has room."""
        if self.table.position is not None and self.table.version < limits.MOVES:
            await self.append(Entry("remark", self.table.position, self.table.head, remarks=[remark]))

    async def _save(self, after: Table, entry: Entry | None) -> None:
        if not await self.keeper.save(self.unit, self.table, after, entry):
            raise RuntimeError("A table changed although its group was locked.")
        self.table = after
