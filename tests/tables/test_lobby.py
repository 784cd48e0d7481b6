import asyncio

import pytest

from app.kernel.errors import Refusal
from app.tables import limits
from app.tables.errors import Conflict, Forbidden
from app.tables.keys import Browser, new_secret
from app.tables.records import BOT
from tests.tables.party import ROLES, Party, texts

pytestmark = pytest.mark.anyio


async def test_friends_join_pick_roles_and_play_to_the_end(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem")
    visit = await party.finish()
    assert [(seat.role.id, seat.player.name) for seat in visit.table.seat_infos] == [
        ("red", "Ann"),
        ("blue", "Ben"),
        ("green", "Cem"),
    ]
    assert visit.table.result.ending == "score"
    assert (visit.table.waiting_for, visit.decisions, visit.can_undo) == ((), [], False)


async def test_opening_the_invite_again_or_clicking_twice_makes_one_player_with_one_seat(service):
    party = await Party.in_lobby(service, "Ann")
    invited = await party.arrive("Ben")
    await asyncio.gather(*(service.people.join(invited, "Ben") for _ in range(3)))
    ben = await party.visit("Ben")
    await asyncio.gather(*(service.lobby.take_seat(ben, "red") for _ in range(3)))
    await service.access.enter(party.browsers["Ben"], service.links.invite(ben))
    await service.access.enter(party.browsers["Ben"], service.links.spectator(ben))
    again = await party.visit("Ben")
    assert [player.name for player in again.group.players] == ["Ann", "Ben"]
    assert [seat.owner for seat in again.table.seats] == [again.player_id]


@pytest.mark.parametrize(("taken", "wanted"), [(3, ["gold", "grey"]), (0, ["gold", "gold"])])
async def test_of_two_people_racing_for_the_last_seat_or_the_same_role_one_gets_it(service, taken, wanted):
    party = await Party.in_lobby(service, "Ann", "Ben", "Cem")
    for role in ROLES[:taken]:
        await service.lobby.take_seat(await party.host(), role)
    racers = [await party.visit("Ben"), await party.visit("Cem")]
    outcomes = await asyncio.gather(*map(service.lobby.take_seat, racers, wanted), return_exceptions=True)
    assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 1
    assert len((await party.host()).table.seats) == taken + 1


async def test_leaving_a_seat_twice_never_hits_the_next_one(service):
    party = await Party.in_lobby(service, "Ann")
    visit = await service.lobby.take_seat(await party.host(), "red")
    red = visit.table.seats[0].number
    await service.lobby.leave_seat(visit, red)
    await service.lobby.take_seat(visit, "blue")
    assert [seat.role for seat in (await service.lobby.leave_seat(visit, red)).table.seats] == ["blue"]


async def test_a_guest_can_start_while_the_host_is_away(service):
    party = await Party.in_lobby(service, "Ann", "Ben")
    for name, role in (("Ann", "red"), ("Ben", "blue")):
        await service.lobby.take_seat(await party.visit(name), role)
    await party.leave("Ann")
    with pytest.raises(Forbidden):
        await service.lobby.start(await party.watcher())
    assert (await service.lobby.start(await party.visit("Ben"))).table.status == "running"


async def test_only_the_host_sets_up_and_starts(service):
    party = await Party.in_lobby(service, "Ann", "Ben")
    seat = (await service.lobby.take_seat(await party.host(), "red")).table.seats[0]
    ben, lobby = await party.visit("Ben"), service.lobby
    for attempt in (
        lobby.start(ben),
        lobby.add_bot(ben),
        lobby.configure(ben, "long"),
        lobby.leave_seat(ben, seat.number),
    ):
        with pytest.raises(Forbidden):
            await attempt
    with pytest.raises(Refusal, match="for 2 to 4 seats"):
        await lobby.start(await party.host())
    await lobby.take_seat(ben, "blue")
    await lobby.configure(await party.host(), "long", {"trouble": "rule"})
    table = (await lobby.start(await party.host())).table
    assert (table.status, table.setup.scenario, table.setup.options) == ("running", "long", {"trouble": "rule"})
    with pytest.raises(Conflict, match="has started"):
        await lobby.take_seat(ben, "green")


@pytest.mark.parametrize(("game", "bots"), [("toy-together", 0), ("toy", 1)])
async def test_play_now_starts_a_solo_game_in_one_call(service, game, bots):
    visit = await service.lobby.play_now(Browser(new_secret()), "Ann", game, seed=1)
    assert [seat.owner for seat in visit.table.seats].count(BOT) == bots
    assert len(visit.decisions) == 2 - bots


async def test_playing_again_opens_one_lobby_with_the_same_seats_behind_the_same_invite(service):
    party = await Party.playing(service)
    over = await party.finish()
    first, second = await asyncio.gather(
        *[service.lobby.play_again(await party.visit(name)) for name in ("Ann", "Ben")]
    )
    assert first.table.id == second.table.id != party.id
    assert (first.table.status, first.table.seats) == ("lobby", over.table.seats)
    assert (await service.access.enter(Browser(new_secret()), service.links.invite(over))).table_id == first.table.id


async def test_a_seat_taken_after_playing_again_is_left_without_unseating_anybody_else(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem")
    lobby = await service.lobby.play_again(await party.finish())
    gold = (await service.lobby.take_seat(lobby, "gold")).table.seats[-1]
    left = await service.lobby.leave_seat(lobby, gold.number)
    assert [seat.role for seat in left.table.seats] == ["red", "blue", "green"]


async def test_a_given_seed_is_announced_and_a_secret_one_deals_differently(service):
    seeded = [await (await Party.playing(service, seed=7)).host() for _ in range(2)]
    secret = [await (await Party.playing(service, seed=None)).host() for _ in range(2)]
    assert seeded[0].view == seeded[1].view
    assert "seed was given" in texts(seeded[0].log)[0]
    assert not secret[0].table.seeded
    assert len({visit.table.position.playable().snapshot.chance.seed for visit in secret}) == 2


@pytest.mark.parametrize("name", ["Zoë 李 <b>'\"; --", "👩‍👩‍👧 {name} %s", "x" * limits.NAME_LENGTH])
async def test_names_stay_as_typed(service, name):
    party = await Party.in_lobby(service, "Ann", name)
    assert (await party.visit(name)).player.name == name


async def test_names_that_cannot_be_stored_or_told_apart_are_refused(service):
    party = await Party.in_lobby(service, "Ann")
    invited = await party.arrive("Ben")
    causes = {"": "type a name", " \u200b ": "type a name", "a\0": "U.0000", "\ud800": "U.D800", "a\u202e": "U.202E"}
    for name, cause in (causes | {"x" * 41: "longer than 40", " aNN ": "already"}).items():
        with pytest.raises(Refusal, match=cause):
            await service.people.join(invited, name)
    assert len((await party.host()).group.players) == 1


async def test_a_group_is_full_at_its_limit_until_the_host_removes_somebody(service):
    party = await Party.in_lobby(service, *(f"P{number}" for number in range(limits.PLAYERS)))
    await service.lobby.take_seat(await party.visit("P1"), "red")
    late = await party.arrive("Late")
    with pytest.raises(Conflict, match="more than 16"):
        await service.people.join(late, "Late")
    await service.people.remove(await party.host(), await party.player_id("P1"))
    await service.people.join(late, "Late")
    assert (await party.visit("Late")).table.seats == ()
