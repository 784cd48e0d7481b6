"""Presence, votes and lending: nobody blocks the evening."""

import asyncio
from contextlib import aclosing

import pytest

from app.kernel.decisions import Answer
from app.store import groups
from app.tables import votes
from app.tables.errors import Conflict, Forbidden
from app.tables.records import BOT
from app.tables.seating import borrowers
from tests.tables.party import Party, eventually, next_where, running_service, texts

pytestmark = pytest.mark.anyio


async def last_seen(party, name, at):
    id = await party.player_id(name)
    await party.service.presence.write_signs()
    await party.service.database.write(lambda unit: groups.update_player(unit, id, seen_at=at))


async def test_somebody_unseen_goes_away_and_is_back_with_their_next_look_but_not_a_hidden_tabs(service):
    party = await Party.playing(service)
    await last_seen(party, "Ben", 0)
    await service.presence.sweep()
    assert [seat.here for seat in (await party.visit("Ben")).table.seat_infos] == [True, False]
    assert (await service.access.visit(party.browsers["Ben"], party.id)).player.here


async def seen_at(party):
    id = (await party.visit("Ann")).group.id
    rows = await party.service.database.read(lambda unit: groups.players_of(unit, id))
    return {row.name: row.seen_at for row in rows}


async def test_signs_of_life_are_written_together_and_once_and_keep_people_here(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem")
    for name in ("Ann", "Ben", "Cem"):
        await last_seen(party, name, 0)
    await service.access.visit(party.browsers["Ann"], party.id)
    assert service.access.recall(party.browsers["Ben"], party.id)
    assert await seen_at(party) == {"Ann": 0, "Ben": 0, "Cem": 0}
    await service.presence.sweep()
    assert [seat.here for seat in (await party.visit("Ann")).table.seat_infos] == [True, True, False]
    await last_seen(party, "Ann", 0)
    await service.presence.write_signs()
    assert (await seen_at(party))["Ann"] == 0


async def test_signs_of_life_do_not_wait_for_a_player_who_is_being_changed(new_database):
    async with running_service(new_database("postgresql")) as service:
        party = await Party.playing(service)
        for name in ("Ann", "Ben"):
            await last_seen(party, name, 0)
        for name in ("Ann", "Ben"):
            await service.access.visit(party.browsers[name], party.id)
        ben, holding, written = await party.player_id("Ben"), asyncio.Event(), asyncio.Event()

        async def change(unit):
            await groups.update_player(unit, ben, language="de")
            holding.set()
            await asyncio.wait_for(written.wait(), 20)

        changing = asyncio.create_task(service.database.write(change))
        await holding.wait()
        await service.presence.write_signs()
        written.set()
        await changing
        assert {name: at > 0 for name, at in (await seen_at(party)).items()} == {"Ann": True, "Ben": False}


async def test_an_open_stream_goes_on_being_written_down_by_itself(database_url):
    async with running_service(database_url, away_after=9, heartbeat=0.02) as service:
        party = await Party.playing(service)
        async with aclosing(service.feeds.follow(await party.visit("Ben"))) as stream:
            times = set()
            while len(times) < 2:
                reader = await anext(stream)
                assert reader is None or reader.player.here
                times.add((await seen_at(party))["Ben"])


async def test_the_sweep_runs_by_itself_and_an_open_stream_brings_its_player_back(database_url):
    async with running_service(database_url, away_after=0.2) as service:
        party = await Party.playing(service)

        async def away():
            visit = await party.visit("Ben")
            return not visit.player.here and visit

        async with aclosing(service.feeds.follow(await eventually(away))) as stream:
            assert (await next_where(stream, lambda visit: visit.player.here)).player.name == "Ben"


async def test_somebody_who_says_they_are_away_stays_so_until_they_move(service):
    party = await Party.playing(service)
    await party.leave("Ben")
    assert not (await service.access.visit(party.browsers["Ben"], party.id)).player.here
    assert (await party.answer("Ben")).player.here


async def test_giving_up_takes_everybody_present_and_one_no_ends_the_vote(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem")
    visit = await party.propose("Ben", "give_up")
    assert [player.name for player in votes.undecided(visit.table)] == ["Ann", "Cem"]
    with pytest.raises(Conflict, match="Another vote"):
        await party.propose("Ann", "end")
    with pytest.raises(Forbidden):
        await service.votes.cast(await party.watcher(), visit.table.vote.id, True)
    assert (await party.vote("Cem", agree=False)).table.vote is None
    await party.propose("Ben", "give_up")
    with pytest.raises(Conflict, match="vote is over"):
        await service.votes.cast(await party.host(), visit.table.vote.id, True)
    assert (await party.vote("Ann")).table.status == "running"
    over = await party.vote("Cem")
    assert (over.table.result.ending, over.table.vote) == ("end", None)
    assert texts(over.log)[-1] == "The game was ended early. Agreed by: Ann, Ben and Cem."


async def test_a_vote_is_counted_again_when_the_last_undecided_player_drops_out(service):
    party = await Party.playing(service)
    await party.propose("Ben", "give_up")
    await last_seen(party, "Ann", 0)
    await service.presence.sweep()
    assert (await party.host()).table.status == "finished"


async def test_a_vote_does_not_pass_because_everybody_has_gone(service):
    party = await Party.playing(service)
    await party.propose("Ben", "give_up")
    for name in ("Ann", "Ben"):
        await last_seen(party, name, 0)
    await service.presence.sweep()
    assert (await party.host()).table.status == "running"


async def test_alone_with_bots_a_vote_passes_at_once(service):
    party = await Party.playing(service, "Ann", bots=1)
    assert (await party.propose("Ann", "give_up")).table.status == "finished"


async def test_with_opposing_sides_giving_up_concedes_ones_own_seat(service):
    party = await Party.playing(service, game="toy")
    assert (await party.propose("Ben", "give_up")).table.result.winners == (0,)


async def test_an_away_hosts_seat_is_lent_in_mid_decision_and_taken_back_in_one_click(service):
    party = await Party.past_the_bids(service)
    asked = (await party.answer("Ann", "march")).decisions[0]
    ben = await party.visit("Ben")
    with pytest.raises(Forbidden):
        await service.seating.lend(ben, 0, ben.player_id)
    await party.leave("Ann")
    assert borrowers(await party.watcher(), 0) == []
    ben = await service.seating.lend(ben, 0, ben.player_id)
    assert (ben.audience, ben.decisions[0].id, texts(ben.log)[-1]) == ({0, 1}, asked.id, "Ben lent Red to Ben.")
    with pytest.raises(Forbidden):
        await service.seating.take_back(ben, 0)
    await service.seating.take_back(await party.host(), 0)
    with pytest.raises(Forbidden, match="another seat"):
        await service.play.answer(ben, asked.id, Answer(("bold",)))
    assert (await party.answer("Ann", "wary")).table.waiting_for == (1,)


async def test_with_opposing_sides_nobody_gets_at_an_absent_players_hand(service):
    party = await Party.past_the_bids(service, game="toy")
    await party.leave("Ben")
    ann = await party.host()
    assert borrowers(ann, 1) == [BOT]
    await service.seating.lend(ann, 1, BOT)
    for attempt in (service.seating.lend(ann, 1, ann.player_id), service.seating.take_over(ann, 1)):
        with pytest.raises(Forbidden):
            await attempt
    assert (await party.host()).audience == {0}


async def test_of_two_players_who_take_over_a_bots_seat_one_gets_it(service):
    party = await Party.playing(service, bots=1)
    visits = [await party.visit(name) for name in ("Ann", "Ben")]
    outcomes = await asyncio.gather(*(service.seating.take_over(visit, 2) for visit in visits), return_exceptions=True)
    [winner] = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert (await party.host()).table.seats[2].owner == winner.player_id


async def test_a_seat_is_handed_over_for_good_by_its_owner_alone(service):
    party = await Party.playing(service)
    ben = await party.visit("Ben")
    with pytest.raises(Forbidden):
        await service.seating.hand_over(ben, 0, ben.player_id)
    assert not (await service.seating.hand_over(await party.host(), 0, ben.player_id)).is_seated
    assert (await party.visit("Ben")).audience == {0, 1}
