"""A process remembers the tables that are followed and a few more, and never trusts its memory over the database."""

import gc
import weakref
from contextlib import aclosing

import pytest

from app.tables import keeper
from tests.tables.party import Party, eventually, next_where, running_service

pytestmark = pytest.mark.anyio


async def collected(reference):
    async def is_gone():
        gc.collect()
        return reference() is None

    await eventually(is_gone)


async def test_a_table_is_forgotten_for_newer_ones_unless_somebody_follows_it(service, monkeypatch):
    monkeypatch.setattr(keeper, "REMEMBERED_TABLES", 1)
    followed, left = await Party.playing(service), await Party.playing(service)
    async with aclosing(service.feeds.follow(await followed.host())) as stream:
        shown = (await next_where(stream)).table
        forgotten = weakref.ref((await left.host()).table)
        await Party.playing(service)
        await collected(forgotten)
        assert (await followed.host()).table is shown
    assert (await left.host()).table.version == 1


async def test_a_follower_keeps_no_earlier_moment_alive(service):
    party = await Party.playing(service)
    async with aclosing(service.feeds.follow(await party.host())) as stream:
        first = weakref.ref((await next_where(stream)).table)
        await party.answer("Ann")
        await next_where(stream, lambda visit: visit.table.version == 2)
        await collected(first)


async def test_a_remembered_table_gives_way_to_a_move_that_another_process_stored(service, shared_database):
    party = await Party.playing(service)
    remembered = await party.host()
    async with running_service(shared_database) as other:
        await Party(other, party.id, party.browsers).answer("Ann")
    assert (await party.host()).table.version == remembered.table.version + 1
