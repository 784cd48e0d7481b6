"""The queue of packs that wait for the bots. `trial_due` is when a process may take one: now, or when a lease ends."""

from collections.abc import Sequence

from sqlalchemy import select, update

from app.store.database import AnyRow, Unit
from app.store.schema import packs


async def trial_of(unit: Unit, id: str, version: int) -> str | None:
    return (await unit.run(select(packs.c.trial).where(packs.c.id == id, packs.c.version == version))).scalar()


async def queued(unit: Unit) -> Sequence[AnyRow]:
    """Waiting or being played, the longest due first."""
    query = select(packs.c.id, packs.c.shelf_id, packs.c.version, packs.c.trial_due)
    return await unit.all(query.where(packs.c.trial_due.is_not(None)).order_by(packs.c.trial_due))


async def set_trial(unit: Unit, id: str, version: int, was_due: float | None, due: float | None, trial: str) -> bool:
    """False if the pack has changed or gone, or another process has taken it."""
    same = (packs.c.id == id, packs.c.version == version, packs.c.trial_due == was_due)
    return (await unit.run(update(packs).where(*same).values(trial_due=due, trial=trial))).rowcount == 1
