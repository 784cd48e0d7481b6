"""Queries about what the sides of a table say to themselves."""

import time
from collections.abc import Sequence

from sqlalchemy import delete, insert, select

from app.store.database import AnyRow, Unit
from app.store.schema import side_messages


async def messages_at(unit: Unit, table_id: str) -> Sequence[AnyRow]:
    of_table = select(side_messages).where(side_messages.c.table_id == table_id)
    return await unit.all(of_table.order_by(side_messages.c.number))


async def add_message(
    unit: Unit, table_id: str, side: str, number: int, player_id: str, name: str, text: str, keep: int
) -> None:
    values = {"table_id": table_id, "side": side, "number": number, "player_id": player_id, "name": name, "text": text}
    await unit.run(insert(side_messages), {**values, "at": time.time()})
    columns = side_messages.c
    stale = columns.table_id == table_id, columns.side == side, columns.number <= number - keep
    await unit.run(delete(side_messages).where(*stale))
