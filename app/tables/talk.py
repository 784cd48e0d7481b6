"""Chat, and pointing at something for everybody."""

import time
from collections.abc import Sequence

from app.kernel.errors import Refusal
from app.kernel.words import say
from app.store import groups, side_chats
from app.store.database import Unit
from app.tables import limits
from app.tables.errors import TooFast
from app.tables.keeper import Edit, Keeper
from app.tables.records import Group, Message, Player, Pointer
from app.tables.visit import Member, Visit


class Talk:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def chat(self, member: Member, text: str) -> None:
        player, text = member.as_player(), _cleaned(text)

        async def work(unit: Unit, group: Group) -> None:
            number = _next_number(group.chat, player)
            await groups.add_message(unit, group.id, number, player.id, player.name, text, limits.CHAT_KEPT)

        await self._keeper.change_group(member.group.id, work)

    async def chat_with_side(self, visit: Visit, side: str, text: str) -> None:
        player, text = visit.as_player(), _cleaned(text)

        async def work(edit: Edit, visit: Visit) -> None:
            number, id = _next_number(visit.chat_of(side), player), edit.table.id
            await side_chats.add_message(edit.unit, id, side, number, player.id, player.name, text, limits.CHAT_KEPT)

        await self._keeper.change(visit, work)

    async def point(self, visit: Visit, subject: str) -> Visit:
        player, subject = visit.as_player(), limits.clean_line(subject, limits.SUBJECT_LENGTH)

        async def work(edit: Edit, visit: Visit) -> None:
            # Counted by itself: the table's revision would tell how much the other side has said in secret.
            serial = edit.table.pointer.serial + 1 if edit.table.pointer else 1
            await edit.set(pointer=Pointer(serial, player.name, subject))

        return await self._keeper.change(visit, work)


def _cleaned(text: str) -> str:
    if text := limits.clean_line(text, limits.CHAT_LENGTH):
        return text
    raise Refusal(say("Type something first."))


def _next_number(chat: Sequence[Message], player: Player) -> int:
    lately = [line for line in chat if line.player == player.id and line.at > time.time() - 60]
    if len(lately) >= limits.CHAT_A_MINUTE:
        raise TooFast(say("You can send {limit} messages a minute. Wait a moment.", limit=limits.CHAT_A_MINUTE))
    return chat[-1].id + 1 if chat else 1
