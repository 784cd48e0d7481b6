import asyncio
from contextlib import aclosing

import pytest

from tests.support import postgres
from tests.tables.party import PATIENCE, Party, eventually, next_where, running_service, until_it_ends

pytestmark = pytest.mark.anyio


async def test_a_follower_gets_the_current_table_first_and_then_others_moves(service):
    party = await Party.playing(service)
    async with aclosing(service.feeds.follow(await party.visit("Ben"))) as stream:
        assert (await next_where(stream)).table.version == 1
        await party.answer("Ann")
        seen = await next_where(stream)
    assert (seen.table.version, seen.table.waiting_for, seen.audience) == (2, (1,), {1})
    assert service.feeds.readers == 0


async def test_a_move_between_looking_and_following_is_not_missed(service):
    party = await Party.playing(service)
    stale = await party.visit("Ben")
    await party.answer("Ann")
    async with aclosing(service.feeds.follow(stale)) as stream:
        assert [(await next_where(stream)).table.version for _ in range(2)] == [1, 2]


async def test_a_slow_reader_holds_up_nobody_and_skips_to_the_latest(service):
    party = await Party.playing(service)
    async with aclosing(service.feeds.follow(await party.visit("Ben"))) as stream:
        await next_where(stream)
        last = await party.finish()
        assert (await next_where(stream)).table.version == last.table.version


async def test_a_quiet_stream_gives_signs_of_life(shared_database):
    async with running_service(shared_database, heartbeat=0.01) as service:
        party = await Party.playing(service)
        async with aclosing(service.feeds.follow(await party.host())) as stream:
            assert [await anext(stream) is None for _ in range(3)] == [False, True, True]


async def test_only_a_move_puts_off_the_next_sign_of_life(service):
    party = await Party.playing(service)
    async with aclosing(service.feeds.follow(await party.visit("Ben"))) as stream:
        await next_where(stream)
        feed = service.feeds._feeds[party.id]
        due = feed._timer.when()
        await service.talk.chat(await party.host(), "Hello")
        await next_where(stream)
        assert feed._timer.when() == due
        await party.answer("Ann")
        await next_where(stream, lambda visit: visit.table.version == 2)
        assert feed._timer.when() > due


@pytest.mark.parametrize("reason", ["shutdown", "deletion"])
async def test_a_waiting_stream_ends_on(shared_database, reason):
    async with running_service(shared_database) as service:
        party = await Party.playing(service)
        stream = service.feeds.follow(await party.visit("Ben"))
        await next_where(stream)
        rest = asyncio.create_task(until_it_ends(stream))
        if reason == "shutdown":
            service.end_streams()
        else:
            await service.transfer.delete(await party.host())
        assert await rest == []


async def test_a_groups_follower_sees_chat_and_the_end_of_a_game(service):
    party = await Party.playing(service)
    host = await party.host()
    async with aclosing(service.feeds.follow_group(await service.access.member(host.key, host.group.id))) as stream:
        await service.talk.chat(await party.visit("Ben"), "Hello")
        chatted = await next_where(stream, lambda member: member.group.chat)
        await party.finish()
        assert (await next_where(stream)).group.revision == chatted.group.revision + 1


async def test_another_process_hears_of_moves_and_chat_even_after_its_listener_was_cut(new_database):
    url = new_database("postgresql")
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'SELECT 1'"

    async def listening():
        return len(await asyncio.to_thread(postgres.execute, url, f"SELECT pid {listeners}")) >= 2

    # With this heartbeat nothing but a hint can wake the stream in time.
    quiet = {"heartbeat": 10 * PATIENCE}
    async with running_service(url, **quiet) as one, running_service(url, **quiet) as other:
        party = await Party.playing(one)
        async with aclosing(other.feeds.follow(await party.on(other).visit("Ben"))) as stream:
            await one.talk.chat(await party.host(), "Hello")
            await next_where(stream, lambda visit: visit.group.chat)
            await eventually(listening)
            await party.answer("Ann")
            await next_where(stream, lambda visit: visit.table.version == 2)
            assert await asyncio.to_thread(postgres.execute, url, f"SELECT pg_terminate_backend(pid) {listeners}")
            await party.answer("Ben")
            assert (await next_where(stream, lambda visit: visit.table.version == 3)).table.waiting_for == (0,)
