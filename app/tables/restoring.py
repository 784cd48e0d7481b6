"""What a restore changes on purpose."""

import msgspec
from sqlalchemy import Connection, delete, select, update

from app.store.schema import summonses, tables
from app.tables import rows
from app.tables.moves import new_salt


def make_a_fresh_start(connection: Connection) -> None:
    """A page that was left open must not answer an earlier question, and no notice may go out a second time."""
    for row in connection.execute(select(tables.c.id, tables.c.head).where(tables.c.status == "running")).all():
        head = msgspec.structs.replace(rows.head_in(row), salt=new_salt())
        connection.execute(update(tables).where(tables.c.id == row.id).values(head=rows.as_json(head)))
    connection.execute(delete(summonses))
