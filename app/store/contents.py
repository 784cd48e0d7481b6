"""The cards that tables and campaigns play with, stored once for each version."""

from sqlalchemy import delete, exists, select

from app.store.database import Unit
from app.store.schema import campaigns, contents, tables

_UNUSED = (
    ~exists().where(tables.c.content_hash == contents.c.hash),
    ~exists().where(campaigns.c.content_hash == contents.c.hash),
)


async def add_content(unit: Unit, hash: str, packed: bytes) -> None:
    """Until this transaction ends, `drop_unused` leaves it alone."""
    held = select(contents.c.hash).where(contents.c.hash == hash).with_for_update(read=True, key_share=True)
    while await unit.first(held) is None:
        await unit.run(unit.insert_if_new(contents), {"hash": hash, "packed": packed})


async def content(unit: Unit, hash: str) -> bytes | None:
    """None if what named it has just been deleted."""
    return (await unit.run(select(contents.c.packed).where(contents.c.hash == hash))).scalar()


async def drop_unused(unit: Unit) -> None:
    locked = await unit.run(select(contents.c.hash).where(*_UNUSED).with_for_update(skip_locked=True))
    if hashes := locked.scalars().all():
        # Asked again, since a table may have been committed between that statement's start and its lock.
        await unit.run(delete(contents).where(contents.c.hash.in_(hashes), *_UNUSED))
