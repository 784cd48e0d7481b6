"""Shelves and kept lists that nobody looks at any more."""

import time

import pytest
from sqlalchemy import update

from app.store import schema
from app.store.backups import DAY
from app.tables.kept_lists import Draft
from app.tables.keys import Bearer
from tests.shelf.conftest import shelves

pytestmark = pytest.mark.anyio


async def test_empty_shelves_go_by_themselves_and_what_people_made_only_when_asked(database_url, ada, bo):
    async def a_year_passes(unit):
        for table in (schema.shelves, schema.lists):
            await unit.run(update(table).values(seen_at=time.time() - 365 * DAY))

    async def kept_by(owner):
        return len(await packs.of(owner)), len(await service.kept_lists.all(owner, "toy"))

    async with shelves(database_url) as packs:
        service, empty = packs.service, Bearer(await packs.keys.new_shelf())
        for owner in (ada, bo):
            await packs.create(owner, "Mine", "toy")
            await service.kept_lists.add(owner, "toy", Draft("Mine", "short", {}))
        await service.database.write(a_year_passes)
        fresh = Bearer(await packs.keys.new_shelf())
        await service.housekeeping.prune(30)
        assert (await packs.keys.token(empty), await packs.keys.token(fresh)) == (None, fresh.secret)
        assert await service.housekeeping.count_unused(300) == (2, 2)

        await kept_by(ada)
        assert await service.housekeeping.prune_unused(300) == (1, 1)
        assert (await kept_by(ada), await kept_by(bo)) == ((1, 1), (0, 0))
