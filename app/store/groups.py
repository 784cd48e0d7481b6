"""Queries about groups: their players, passes, knocks and chat."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import and_, bindparam, delete, func, insert, select, update

from app.store.database import AnyRow, Database, Unit
from app.store.schema import groups, knocks, messages, passes, players, server_keys, tables

_IDS_IN_A_STATEMENT = 5000
_PASS = (passes.c.group_id, passes.c.rank, passes.c.player_id)
_PASS_TO_TABLE = (
    select(tables.c.version, tables.c.revision, *_PASS)
    .add_columns(groups.c.link_serial.label("shared_serial"), players.c.link_serial.label("personal_serial"))
    .join_from(tables, groups, groups.c.id == tables.c.group_id)
    .outerjoin(passes, and_(passes.c.group_id == tables.c.group_id, passes.c.hash == bindparam("hash")))
    .outerjoin(players, players.c.id == passes.c.player_id)
    .where(tables.c.id == bindparam("table"))
)


async def server_key(unit: Unit, name: str, if_new: bytes) -> bytes:
    await unit.run(unit.insert_if_new(server_keys), {"name": name, "value": if_new})
    return bytes((await unit.run(select(server_keys.c.value).where(server_keys.c.name == name))).scalar_one())


async def add_group(unit: Unit, id: str, *, open: bool) -> None:
    await unit.run(insert(groups), {"id": id, "revision": 0, "open": open, "link_serial": 0, "created_at": time.time()})


async def group(unit: Unit, id: str) -> AnyRow | None:
    return await unit.first(select(groups).where(groups.c.id == id))


async def latest_groups(unit: Unit, most: int) -> Sequence[AnyRow]:
    """Each with the time when one of its players was last seen, the latest first."""
    seen = func.max(players.c.seen_at).label("seen_at")
    query = select(players.c.group_id.label("id"), seen).group_by(players.c.group_id)
    return await unit.all(query.order_by(seen.desc()).limit(most))


async def lock_group(unit: Unit, id: str) -> bool:
    """Raise its revision, which makes other writers wait. Always lock a group before its tables."""
    raised = update(groups).where(groups.c.id == id).values(revision=groups.c.revision + 1)
    return (await unit.run(raised)).rowcount == 1


async def set_open(unit: Unit, id: str, open: bool) -> None:
    await unit.run(update(groups).where(groups.c.id == id).values(open=open))


async def revoke_shared_links(unit: Unit, id: str) -> None:
    """With all that they opened to anybody who is no player."""
    await unit.run(update(groups).where(groups.c.id == id).values(link_serial=groups.c.link_serial + 1))
    await unit.run(delete(passes).where(passes.c.group_id == id, passes.c.player_id.is_(None)))
    await unit.run(delete(knocks).where(knocks.c.group_id == id))


async def delete_group(unit: Unit, id: str) -> None:
    await unit.run(delete(groups).where(groups.c.id == id))


async def players_of(unit: Unit, *group_ids: str) -> Sequence[AnyRow]:
    return await unit.all(select(players).where(players.c.group_id.in_(group_ids)).order_by(players.c.place))


async def add_player(unit: Unit, group_id: str, id: str, name: str, *, host: bool, language: str | None) -> None:
    place = select(func.coalesce(func.max(players.c.place), 0) + 1).where(players.c.group_id == group_id)
    fresh = {"link_serial": 0, "here": True, "declared_away": False, "seen_at": time.time()}
    given = {"id": id, "group_id": group_id, "name": name, "host": host, "language": language}
    await unit.run(insert(players).values(place=place.scalar_subquery(), **fresh, **given))


async def update_player(unit: Unit, id: str, **values: Any) -> None:
    await unit.run(update(players).where(players.c.id == id).values(**values))


async def delete_player(unit: Unit, id: str) -> None:
    await unit.run(delete(players).where(players.c.id == id))


async def mark_seen(unit: Unit, ids: Sequence[str]) -> None:
    """Leaves out those whom somebody else is changing: waiting for rows of many groups could deadlock."""
    for start in range(0, len(ids), _IDS_IN_A_STATEMENT):
        seen = select(players.c.id).where(players.c.id.in_(ids[start : start + _IDS_IN_A_STATEMENT]))
        free = seen.with_for_update(skip_locked=True, key_share=True)
        await unit.run(update(players).where(players.c.id.in_(free)).values(seen_at=time.time()))


async def groups_with_unseen(unit: Unit, since: float) -> Sequence[str]:
    unseen = select(players.c.group_id).where(players.c.here, players.c.seen_at < since).distinct()
    return (await unit.run(unseen.limit(200))).scalars().all()


async def mark_unseen_away(unit: Unit, group_id: str, since: float) -> None:
    await unit.run(update(players).where(players.c.group_id == group_id, players.c.seen_at < since).values(here=False))


async def pass_to_table(database: Database, hash: str, table_id: str) -> AnyRow | None:
    """The table's version and revision, with the pass if this hash has one there. None without such a table."""
    return await database.at_once(_PASS_TO_TABLE, {"hash": hash, "table": table_id})


async def pass_of(unit: Unit, hash: str, group_id: str | None = None) -> AnyRow | None:
    query = select(*_PASS).where(passes.c.hash == hash)
    return await unit.first((query if group_id is None else query.where(passes.c.group_id == group_id)).limit(1))


async def set_pass(unit: Unit, hash: str, group_id: str, rank: str, player_id: str | None = None) -> None:
    """Call with the group locked."""
    await unit.run(delete(passes).where(passes.c.hash == hash, passes.c.group_id == group_id))
    await unit.run(insert(passes), {"hash": hash, "group_id": group_id, "rank": rank, "player_id": player_id})


async def revoke_passes(unit: Unit, player_id: str) -> None:
    await unit.run(delete(passes).where(passes.c.player_id == player_id))


async def knocks_at(unit: Unit, group_id: str) -> Sequence[AnyRow]:
    return await unit.all(select(knocks).where(knocks.c.group_id == group_id).order_by(knocks.c.at))


async def add_knock(unit: Unit, group_id: str, id: str, browser_hash: str, name: str) -> None:
    values = {"id": id, "group_id": group_id, "browser_hash": browser_hash, "name": name, "at": time.time()}
    await unit.run(insert(knocks), {**values, "agreed": "[]"})


async def set_agreed(unit: Unit, knock_id: str, agreed: str | None) -> None:
    await unit.run(update(knocks).where(knocks.c.id == knock_id).values(agreed=agreed))


async def delete_knocks(unit: Unit, group_id: str, browser_hash: str) -> None:
    await unit.run(delete(knocks).where(knocks.c.group_id == group_id, knocks.c.browser_hash == browser_hash))


async def latest_messages(unit: Unit, group_id: str, count: int) -> Sequence[AnyRow]:
    latest = select(messages).where(messages.c.group_id == group_id).order_by(messages.c.number.desc())
    return (await unit.all(latest.limit(count)))[::-1]


async def add_message(unit: Unit, group_id: str, number: int, player_id: str, name: str, text: str, keep: int) -> None:
    values = {"group_id": group_id, "number": number, "player_id": player_id, "name": name, "text": text}
    await unit.run(insert(messages), {**values, "at": time.time()})
    await unit.run(delete(messages).where(messages.c.group_id == group_id, messages.c.number <= number - keep))
