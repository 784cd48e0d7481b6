"""The bots' turns. Each is leased from the database, so it survives a crash and is played once."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from app.kernel.errors import Refusal
from app.store import due
from app.store.database import AnyRow, Unavailable, Unit
from app.tables.chores import Chore
from app.tables.errors import DecisionClosed, Forbidden, Missing
from app.tables.keeper import Keeper
from app.tables.play import Play
from app.tables.records import BOT, Group
from app.tables.remarks import BotPaused
from app.tables.table import Table
from app.tables.thinking import THINKERS, Thinker

logger = logging.getLogger(__name__)

ATTEMPTS = 3
_IDLE_SECONDS = 5


class Bots:
    def __init__(self, keeper: Keeper, play: Play, thinker: Thinker) -> None:
        self._keeper = keeper
        self._database = keeper.database
        self._play = play
        self._thinker = thinker
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._chore = Chore(self._lease_due_turns)
        keeper.on_due.append(self._chore.ring)

    async def start(self) -> None:
        # After a crash, leases need not run out first. If another process holds one, only a thought is wasted.
        await self._database.write(lambda unit: due.release_bot_turns(unit, time.time() + self._keeper.tuning.bot_pace))
        self._chore.start()

    async def stop(self) -> None:
        await self._chore.stop()
        for turn in self._turns.values():
            turn.cancel()
        await asyncio.gather(*self._turns.values(), return_exceptions=True)

    async def _lease_due_turns(self) -> float:
        for turn in await self._database.read(lambda unit: due.next_bot_turns(unit, 2 * THINKERS + 1)):
            if len(self._turns) >= THINKERS:
                break
            if turn.id in self._turns:
                continue  # Somebody's move has made it due again while the bot is still thinking.
            if (wait := turn.bot_due - time.time()) > 0:
                return min(float(wait), _IDLE_SECONDS)
            until = time.time() + self._keeper.tuning.lease
            if await self._put_off(turn, turn.bot_due, until):
                self._turns[turn.id] = asyncio.create_task(self._take(turn, until))
                self._turns[turn.id].add_done_callback(partial(self._done, turn.id))
        return _IDLE_SECONDS

    def _done(self, table_id: str, task: asyncio.Task[None]) -> None:
        del self._turns[table_id]
        self._chore.ring()
        if not task.cancelled() and (error := task.exception()):
            logger.error("A bot's turn failed", exc_info=None if isinstance(error, Unavailable) else error)

    async def _put_off(self, turn: AnyRow, due_at: float, until: float) -> bool:
        attempts = turn.bot_attempts + 1
        return await self._database.write(lambda unit: due.move_bot_turn(unit, turn.id, due_at, until, attempts))

    async def _take(self, turn: AnyRow, until: float) -> None:
        with suppress(Missing):
            table = await self._keeper.current(turn.id)
            if not table.awaits_bot:
                return
            # Attempts are counted when leased, so a bot that hangs or takes the process down is stopped too.
            if turn.bot_attempts >= ATTEMPTS:
                await self._pause(table)
            elif not await self._move(table, turn.bot_attempts):
                await self._put_off(turn, until, time.time() + self._keeper.tuning.bot_pace)

    async def _move(self, table: Table, attempt: int) -> bool:
        asked = next((one for one in table.open_decisions if table.seats[one.decision.seat].played_by == BOT), None)
        if asked is None:
            return False
        try:
            async with asyncio.timeout(self._keeper.tuning.lease):
                advice = await self._thinker.think(table, asked, attempt)
            await self._play.answer_as(BOT, table, asked.id, advice.answer)
        except (DecisionClosed, Forbidden):
            return False  # Somebody moved or took the seat back meanwhile.
        except (Refusal, TimeoutError) as error:
            logger.warning("The bot found no move at table %s: %r", table.id, error)
            return False
        return True

    async def _pause(self, table: Table) -> None:
        async def work(unit: Unit, group: Group) -> None:
            edit = await self._keeper.edit(unit, table.id)
            if edit.table.version == table.version and edit.table.awaits_bot:
                await edit.set(paused=True)
                await edit.remark(BotPaused())

        await self._keeper.change_group(table.group.id, work)
