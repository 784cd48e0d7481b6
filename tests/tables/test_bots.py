import asyncio
import threading
import time

import pytest

from app.store import due, tables
from app.tables.records import BOT
from tests.support.toy_game import TOY_CONTENT, TOYS, smart_bot, toy
from tests.tables.party import PATIENCE, Party, eventually, running_service, texts

pytestmark = pytest.mark.anyio


class HeldBot:
    """Thinks until it is released."""

    def __init__(self):
        self.thinking, self.released, self.views = threading.Event(), threading.Event(), []

    def __call__(self, content, view, decision, chance):
        self.views.append(view)
        self.thinking.set()
        assert self.released.wait(PATIENCE)
        return smart_bot(content, view, decision, chance)

    def serving(self, database_url, **tuning):
        games = TOYS | {"held": toy("held", "Held", True, self)}
        return running_service(database_url, games, dict.fromkeys(games, TOY_CONTENT), **tuning)

    async def has_begun(self):
        assert await asyncio.to_thread(self.thinking.wait, PATIENCE)


def table_where(party, condition):
    async def probe():
        table = (await party.host()).table
        return condition(table) and table

    return eventually(probe)


async def test_bots_fill_seats_from_the_lobby_and_play_to_the_end(service):
    party = await Party.playing(service, "Ann", bots=3)
    assert (await party.finish()).table.result.ending == "score"


async def test_the_bot_takes_over_a_lent_seat_in_mid_decision(service):
    party = await Party.past_the_bids(service)
    await service.seating.lend(await party.answer("Ann", "march"), 0, BOT)
    await table_where(party, lambda table: table.waiting_for == (1,))
    assert texts(await party.log("Ben"))[-2:] == ["Ann lent Red to the bot.", "Seat 0: bold."]


async def test_a_bots_turn_waits_for_the_pace_and_is_played_after_a_restart(database_url):
    async with running_service(database_url, bot_pace=3600) as service:
        party = await Party.playing(service, "Ann", bots=1)
        await party.answer("Ann")
        [turn] = await service.database.read(lambda unit: due.next_bot_turns(unit, 5))
        assert (turn.id, turn.bot_attempts) == (party.id, 0)
        assert turn.bot_due > time.time() + 1800
    async with running_service(database_url) as service:
        assert (await party.on(service).finish()).table.result.ending == "score"


async def test_a_thinking_bot_sees_only_its_own_hand_and_holds_up_nobody(database_url):
    bot = HeldBot()
    async with bot.serving(database_url) as service:
        slow = await Party.playing(service, "Ann", bots=1, game="held")
        await bot.has_begun()
        await slow.answer("Ann")
        assert (await (await Party.playing(service, "Ann", bots=1)).finish()).table.status == "finished"
        bot.released.set()
        await slow.finish()
    assert {("hand" in view["sides"][0], "hand" in view["sides"][1]) for view in bot.views} == {(False, True)}


async def test_a_thought_that_a_shutdown_cut_short_is_taken_up_again(database_url):
    bot = HeldBot()
    async with bot.serving(database_url, lease=3600) as service:
        party = await Party.playing(service, "Ann", bots=1, game="held")
        await bot.has_begun()
    bot.released.set()
    async with bot.serving(database_url) as service:
        assert (await table_where(party.on(service), lambda table: table.version == 2)).waiting_for == (0,)


async def test_a_seat_taken_back_while_the_bot_thinks_is_not_played_by_it(database_url):
    bot = HeldBot()
    async with bot.serving(database_url) as service:
        party = await Party.past_the_bids(service, game="held")
        await service.seating.lend(await party.host(), 0, BOT)
        await bot.has_begun()
        await service.seating.take_back(await party.host(), 0)
        bot.released.set()
        last = (await party.finish()).table.version
        history = await service.database.read(lambda unit: tables.moves_until(unit, party.id, last))
    assert BOT not in {move.player_id for move in history}


async def test_with_two_processes_each_bot_move_commits_once(new_database):
    url = new_database("postgresql")
    async with running_service(url) as one, running_service(url) as other:
        parties = [await Party.playing(service, "Ann", bots=3) for service in (one, other)]
        ends = await asyncio.gather(parties[0].on(other).finish(), parties[1].on(one).finish())
    # The start, and in each of two rounds a bid and a roll by each of four seats.
    assert [visit.table.version for visit in ends] == [17, 17]


async def test_a_bot_that_keeps_failing_pauses_its_table_visibly_and_a_player_can_take_over(service):
    party = await Party.playing(service, "Ann", bots=1, trouble="bot")
    paused = await table_where(party, lambda table: table.paused)
    assert "has paused" in texts(await party.log("Ann"))[-1]
    await service.play.resume_bots(await party.host())
    await table_where(party, lambda table: table.paused and table.version > paused.version)
    assert not (await service.seating.take_over(await party.host(), 1)).table.paused
    assert (await party.finish()).table.result.ending == "score"
