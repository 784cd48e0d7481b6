"""A process remembers the tables that are followed and a few more, and never trusts its memory over the database."""

import gc
import weakref
from contextlib import aclosing

import pytest

from app.kernel.decisions import Answer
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


async def answers_unchecked(party, name, as_in=None):
    """With the visit that the process remembers, and no look at the database before the move is stored."""
    visit = party.service.access.recall(party.browsers[name], party.id)
    asked = (as_in or visit).decisions[0]
    return await party.service.play.answer_unchecked(visit, asked.id, Answer((asked.decision.options[0].id,)))


async def test_a_remembered_player_moves_for_their_own_seat_only(service):
    party = await Party.playing(service)
    ann, ben = await party.visit("Ann"), await party.visit("Ben")
    assert not await answers_unchecked(party, "Ann", as_in=ben)
    assert await answers_unchecked(party, "Ann")
    assert (await party.host()).table.version == ann.table.version + 1


@pytest.mark.parametrize("loss", ["reissued", "switched"])
async def test_a_pass_that_another_process_took_away_makes_no_move(service, shared_database, monkeypatch, loss):
    party = await Party.playing(service)
    ben = await party.visit("Ben")
    monkeypatch.setattr(service.keeper, "known", lambda id: ben.table)  # The hint of the change has not arrived yet.
    async with running_service(shared_database) as other:
        ann = await party.on(other).host()
        if loss == "reissued":
            await other.people.reissue(ann, ben.player_id)
        else:
            await other.access.enter(party.browsers["Ben"], other.links.personal(ann), switch=True)
    assert not await answers_unchecked(party, "Ben")
    assert 1 in (await party.host()).table.waiting_for


async def test_nobody_is_remembered_who_is_away_or_only_watches(service):
    party = await Party.playing(service)
    await party.leave("Ben")
    for visit in (await party.visit("Ben"), await party.watcher()):
        assert service.access.recall(visit.key, party.id) is None


async def test_time_is_used_while_postgresql_stores_a_move_but_nobody_is_told_early(service):
    party, seen = await Party.playing(service), []
    visit = await party.visit("Ann")
    asked = visit.decisions[0]

    def meanwhile(after):
        seen.append((after.version, service.keeper.known(party.id).version))

    async def is_idle():
        return service.database.is_idle

    await eventually(is_idle)
    await service.play.answer_unchecked(visit, asked.id, Answer((asked.decision.options[0].id,)), meanwhile)
    assert seen == [(2, 1)] * service.database.is_postgres
