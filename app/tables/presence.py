"""Who is here. It is kept in the database, so that every process agrees, and written for many at once."""

import time
from contextlib import suppress

from app.store import groups, tables
from app.store.database import Unit
from app.tables import votes
from app.tables.errors import Missing
from app.tables.keeper import Keeper
from app.tables.records import Group
from app.tables.visit import Member


class Presence:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._unwritten: set[str] = set()
        self.pulse = keeper.tuning.away_after / 3
        """The most seconds between two signs of life from a page that is open."""
        self.write_every = keeper.tuning.away_after / 18

    async def seen(self, member: Member) -> bool:
        """Note a sign of life. True if it brought them back."""
        player = member.player
        if player is None or player.declared_away or self.still_here(member):
            return False
        await self._set(member.group.id, player.id, here=True, seen_at=time.time())
        return True

    def still_here(self, member: Member) -> bool:
        """Note a sign of life if this is a player who is here already, which needs no database."""
        if (player := member.player) is None or not player.here:
            return False
        self._unwritten.add(player.id)
        return True

    async def write_signs(self) -> None:
        if ids := list(self._unwritten):
            await self._keeper.database.write(lambda unit: groups.mark_seen(unit, ids))
            self._unwritten.difference_update(ids)

    async def declare(self, member: Member, away: bool) -> None:
        """Somebody who says that they are away stays so, open page or not, until they say otherwise or move."""
        await self._set(member.group.id, member.as_player().id, here=not away, declared_away=away, seen_at=time.time())

    async def sweep(self) -> None:
        await self.write_signs()
        # Other processes may hold signs that they have yet to write.
        since = time.time() - self._keeper.tuning.away_after - self.write_every

        async def mark(unit: Unit, group: Group) -> None:
            await groups.mark_unseen_away(unit, group.id, since)
            await self._recount(unit, group.id)

        for group_id in await self._keeper.database.read(lambda unit: groups.groups_with_unseen(unit, since)):
            with suppress(Missing):
                await self._keeper.change_group(group_id, mark)

    async def _set(self, group_id: str, player_id: str, **values: object) -> None:
        async def store(unit: Unit, group: Group) -> None:
            await groups.update_player(unit, player_id, **values)
            await self._recount(unit, group_id)

        await self._keeper.change_group(group_id, store)

    async def _recount(self, unit: Unit, group_id: str) -> None:
        for row in await tables.tables_in(unit, group_id):
            if row.vote is not None:
                await votes.recount(await self._keeper.edit(unit, row.id))
