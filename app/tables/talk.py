"""Chat, and pointing at something for everybody."""

import time

from app.kernel.errors import Refusal
from app.kernel.words import say
from app.store import groups
from app.store.database import Unit
from app.tables import limits
from app.tables.errors import TooFast
from app.tables.keeper import Edit, Keeper
from app.tables.records import Group, Pointer
from app.tables.visit import Member, Visit


class Talk:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def chat(self, member: Member, text: str) -> None:
        player, text = member.as_player(), limits.clean_line(text, limits.CHAT_LENGTH)
        if not text:
            raise Refusal(say("Type something first."))

        async def work(unit: Unit, group: Group) -> None:
            lately = [line for line in group.chat if line.player == player.id and line.at > time.time() - 60]
            if len(lately) >= limits.CHAT_A_MINUTE:
                raise TooFast(say("You can send {limit} messages a minute. Wait a moment.", limit=limits.CHAT_A_MINUTE))
            number = group.chat[-1].id + 1 if group.chat else 1
            await groups.add_message(unit, group.id, number, player.id, player.name, text, limits.CHAT_KEPT)

        await self._keeper.change_group(member.group.id, work)

    async def point(self, visit: Visit, subject: str) -> Visit:
        player, subject = visit.as_player(), limits.clean_line(subject, limits.SUBJECT_LENGTH)

        async def work(edit: Edit, visit: Visit) -> None:
            await edit.set(pointer=Pointer(edit.table.revision, player.name, subject, time.time()))

        return await self._keeper.change(visit, work)
