"""What a server does for itself at start and then every hour: the daily backup, and clearing out."""

import asyncio
import logging
import time
from contextlib import suppress
from threading import Event

from app.store import census, contents, groups, tables, unused
from app.store.backup_format import BackupError
from app.store.backups import DAY
from app.store.database import Unit
from app.store.engines import UnusableDatabase
from app.tables.chores import Chore
from app.tables.errors import Missing
from app.tables.keeper import Keeper
from app.tables.records import Group

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


class Housekeeping:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._tuning = keeper.tuning
        self._chore = Chore(self._keep_house)
        self._stopping = Event()
        self._backing_up: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._chore.start()

    async def stop(self) -> None:
        self._stopping.set()
        await self._chore.stop()
        if self._backing_up is not None:
            await asyncio.wait([self._backing_up])

    async def prune(self, days: float) -> int:
        """Delete the unstarted lobbies and empty shelves that nobody has visited for so long. Gives the lobbies."""
        since, deleted = time.time() - days * DAY, []

        async def clear(unit: Unit, group: Group) -> list[str]:
            # Once more under the lock: somebody may have come back or started it.
            ids = [lobby.id for lobby in await census.abandoned_lobbies(unit, since, group.id)]
            for id in ids:
                await tables.delete_table(unit, id)
            if ids and not await tables.tables_in(unit, group.id):
                await groups.delete_group(unit, group.id)
            return ids

        lobbies = await self._keeper.database.read(lambda unit: census.abandoned_lobbies(unit, since))
        for group_id in {lobby.group_id for lobby in lobbies}:
            with suppress(Missing):
                deleted += await self._keeper.change_group(group_id, clear)
        for id in deleted:
            self._keeper.forget(id)
        await self._keeper.database.write(lambda unit: unused.drop_empty_shelves(unit, since))
        return len(deleted)

    async def count_unused(self, days: float) -> tuple[int, int]:
        """The packs and the kept lists whose owners have not looked for so long."""
        return await self._keeper.database.read(lambda unit: unused.count(unit, time.time() - days * DAY))

    async def prune_unused(self, days: float) -> tuple[int, int]:
        """Only ever on the operator's word: somebody may have spent evenings typing them in."""
        since = time.time() - days * DAY

        async def work(unit: Unit) -> tuple[int, int]:
            counts = await unused.count(unit, since)
            await unused.drop(unit, since)
            return counts

        return await self._keeper.database.write(work)

    async def _keep_house(self) -> float:
        # A thread cannot be cancelled, so `stop` waits for it.
        self._backing_up = asyncio.create_task(asyncio.to_thread(self._back_up))
        await asyncio.shield(self._backing_up)
        if self._tuning.prune_after_days and (pruned := await self.prune(self._tuning.prune_after_days)):
            logger.info("Abandoned lobbies deleted: %d", pruned)
        await self._keeper.database.write(contents.drop_unused)
        return _EVERY_SECONDS

    def _back_up(self) -> None:
        if self._tuning.backups is None:
            return
        try:
            self._tuning.backups.add_daily(self._keeper.database.url, self._stopping)
        except (BackupError, UnusableDatabase, OSError) as error:
            logger.log(logging.INFO if self._stopping.is_set() else logging.ERROR, "No daily backup: %s", error)
