"""Telling somebody who is away that it is their turn: at most once a turn, and never in the way of a move."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException

from app.kernel.errors import Refusal
from app.kernel.words import render, say
from app.store import due, groups, tables
from app.store.database import Unit
from app.tables import rows, webhooks
from app.tables.chores import Chore
from app.tables.keeper import Keeper
from app.tables.records import Group, Webhook
from app.tables.visit import Member

logger = logging.getLogger(__name__)

_AT_ONCE = 4
_IDLE_SECONDS = 10


class Notices:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._tuning = keeper.tuning
        self._threads = ThreadPoolExecutor(_AT_ONCE, "torchtable-notice")
        self._chore = Chore(self.send_due)
        keeper.on_due.append(self._chore.ring)

    def start(self) -> None:
        if self._tuning.webhook_hosts:
            self._chore.start()

    async def stop(self) -> None:
        await self._chore.stop()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def set_webhook(self, member: Member, webhook: Webhook | None) -> None:
        player = member.as_player()
        if webhook is not None:
            webhook = Webhook(webhook.url.strip(), webhook.format)
            webhooks.check(webhook, self._tuning.webhook_hosts)

        async def work(unit: Unit, group: Group) -> None:
            await groups.update_player(unit, player.id, webhook=rows.as_json(webhook))
            for row in await tables.tables_in(unit, group.id) if webhook and not player.webhook else ():
                if row.status == "running":
                    await due.add_summonses(unit, row.id, [player.id])

        await self._keeper.change_group(member.group.id, work)

    async def send_due(self) -> float:
        """A summons waits while its player is here, in case they leave without moving."""
        waiting = await self._keeper.database.read(lambda unit: due.summonses_for_the_absent(unit, _AT_ONCE))
        await asyncio.gather(*(self._send(row.table_id, row.player_id) for row in waiting))
        return 0 if waiting else _IDLE_SECONDS

    async def _send(self, table_id: str, player_id: str) -> None:
        try:
            # Looking before taking: the other way round, a move in between would be announced twice.
            table = await self._keeper.current(table_id)
            take = partial(due.take_summons, table_id=table_id, player_id=player_id, stamp=table.stamp)
            if not await self._keeper.database.write(take):
                return
            player = table.group.player(player_id)
            if player is None or player.webhook is None or player.id not in table.awaited_players:
                return
            webhooks.check(player.webhook, self._tuning.webhook_hosts)  # The list may have shrunk since.
            game = table.scenario.name if table.scenario else table.game.name
            words = say("{name}, it is your turn in {game}.", name=player.name, game=game)
            text, link = render(words, self._tuning.language(player.language)), self._tuning.table_url(table_id)
            loop = asyncio.get_running_loop()
            status = await loop.run_in_executor(self._threads, webhooks.send, player.webhook, text, link)
            if status >= 300:
                logger.warning("A turn notice for table %s was answered with status %d", table_id, status)
        except (Refusal, OSError, HTTPException, UnicodeError) as error:
            # Only the kind of error: its text could hold the webhook's address, which is a secret.
            logger.warning("A turn notice for table %s was not sent: %s", table_id, type(error).__name__)
