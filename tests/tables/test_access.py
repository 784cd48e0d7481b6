import pytest
from sqlalchemy import select

from app.kernel.decisions import Answer
from app.store.schema import metadata
from app.tables import limits
from app.tables.errors import Conflict, Forbidden, Missing, Unidentified
from app.tables.keys import Bearer, Browser, new_secret
from tests.tables.party import Party, next_where, running_service, texts, until_it_ends

pytestmark = pytest.mark.anyio


async def test_a_player_gets_back_in_after_a_restart_and_from_another_device(shared_database):
    async with running_service(shared_database) as service:
        party = await Party.playing(service)
        before = await party.visit("Ben")
        link = service.links.personal(before)
    async with running_service(shared_database) as service:
        party = party.on(service)
        for visit in (await party.visit("Ben"), await party.arrive("phone", link)):
            assert (visit.player.name, visit.view) == ("Ben", before.view)
            assert [asked.id for asked in visit.decisions] == [asked.id for asked in before.decisions]
            assert service.links.personal(visit) == link


async def test_the_invite_and_the_spectator_link_play_nobodys_seat(service):
    party = await Party.playing(service, game="toy")
    host = await party.host()
    asked = host.decisions[0]
    by_token = await service.access.visit(Bearer(service.links.invite(host)), party.id)
    for stranger in (await party.arrive("stranger"), await party.watcher(), by_token):
        assert (stranger.audience, stranger.decisions) == (frozenset(), [])
        assert "card-" not in str(stranger.view) + str(texts(stranger.log))
        with pytest.raises(Forbidden):
            await service.play.answer(stranger, asked.id, Answer((asked.decision.options[0].id,)))
        with pytest.raises(Forbidden):
            service.links.invite(stranger)
        with pytest.raises((Forbidden, Conflict)):
            await service.people.join(stranger, "Eve")


async def test_neither_a_spectator_nor_the_invites_own_token_can_become_a_player(service):
    party = await Party.in_lobby(service, "Ann")
    by_token = await service.access.visit(Bearer(service.links.invite(await party.host())), party.id)
    for visit in (by_token, await party.watcher()):
        for enter in (service.people.join, service.people.knock):
            with pytest.raises(Forbidden):
                await enter(visit, "Eve")


async def test_keys_that_open_nothing_here_are_told_apart(service):
    party, other = await Party.playing(service), await Party.playing(service)
    token = service.links.personal(await party.host())
    for key in (None, Browser(new_secret()), Bearer("\0\ud800"), Browser(token), Bearer(party.browsers["Ann"].secret)):
        with pytest.raises(Unidentified):
            await service.access.visit(key, party.id)
    with pytest.raises(Forbidden):
        await service.access.visit(other.browsers["Ann"], party.id)
    for id in ("0" * 16, "\0", "\ud800", ""):
        with pytest.raises(Missing):
            await service.access.visit(Bearer(token), id)
        with pytest.raises(Missing):
            await service.access.enter(Browser(new_secret()), id)


async def test_no_token_or_cookie_is_stored(service):
    party = await Party.playing(service)
    host, links = await party.host(), service.links

    async def everything(unit):
        return repr([tuple(row) for table in metadata.sorted_tables for row in await unit.all(select(table))])

    stored = await service.database.read(everything)
    assert host.key.hash in stored
    secrets = {links.invite(host), links.spectator(host), links.personal(host), host.key.secret}
    assert len(secrets) == 4
    assert not [secret for secret in secrets if secret in stored]


async def test_reissuing_a_link_ends_the_old_one_with_its_browsers_and_streams_and_shows_in_the_log(service):
    party = await Party.playing(service)
    ben = await party.visit("Ben")
    old, stream = service.links.personal(ben), service.feeds.follow(ben)
    await next_where(stream)
    with pytest.raises(Forbidden):
        await service.people.reissue(ben, await party.player_id("Ann"))
    new = await service.people.reissue(await party.host(), ben.player_id)
    assert await until_it_ends(stream) == []
    with pytest.raises(Unidentified):
        await party.visit("Ben")
    with pytest.raises(Missing):
        await party.arrive("Ben", old)
    back = await party.arrive("Ben", new)
    assert back.audience == {1}
    assert texts(back.log)[-1] == "Ann replaced the personal link of Ben."


async def test_new_shared_links_shut_out_whoever_watches_knocks_or_has_a_replay_and_no_player(service):
    party = await Party.playing(service)
    ben, watcher = await party.visit("Ben"), await party.watcher()
    await service.people.knock(await party.arrive("stranger"), "Eve")
    old_links, replay = (service.links.invite(ben), service.links.spectator(ben)), service.replay.link(watcher)
    streams = [service.feeds.follow(await party.visit(name)) for name in ("watcher", "stranger")]
    for stream in streams:
        await next_where(stream)
    with pytest.raises(Forbidden):
        await service.people.reissue_shared(ben)
    await service.people.reissue_shared(await party.host())

    assert [await until_it_ends(stream) for stream in streams] == [[], []]
    for name in ("watcher", "stranger"):
        with pytest.raises(Unidentified):
            await party.visit(name)
    for token in old_links:
        with pytest.raises(Missing):
            await party.arrive("stranger", token)
    with pytest.raises(Missing):
        await service.replay.shared_frame(party.id, replay)
    ben = await party.visit("Ben")
    assert (ben.audience, ben.group.knocks) == ({1}, ())
    assert texts(ben.log)[-1] == "Ann replaced the invite, spectator and replay links."
    assert [(await party.arrive("friend")).rank, (await party.watcher()).rank] == ["invited", "spectator"]
    assert (await service.replay.shared_frame(party.id, service.replay.link(ben))).version == ben.table.version


@pytest.mark.parametrize("who", ["watcher", "Ben"])
async def test_a_request_that_is_under_way_while_its_link_is_replaced_does_not_get_the_new_one(
    service, monkeypatch, who
):
    party = await Party.playing(service)
    await party.watcher()
    host, ben, load = await party.host(), await party.player_id("Ben"), service.keeper.current

    async def load_too_late(*arguments):
        monkeypatch.undo()
        await (service.people.reissue_shared(host) if who == "watcher" else service.people.reissue(host, ben))
        await load(party.id)
        return await load(*arguments)

    monkeypatch.setattr(service.keeper, "current", load_too_late)
    with pytest.raises(Unidentified):
        await party.visit(who)


async def test_reissuing_ones_own_link_keeps_the_browser_that_asked(service):
    party = await Party.playing(service)
    ben = await party.visit("Ben")
    await party.arrive("lost phone", service.links.personal(ben))
    await service.people.reissue(ben, ben.player_id)
    assert (await party.visit("Ben")).audience == {1}
    with pytest.raises(Unidentified):
        await party.visit("lost phone")


async def test_without_a_cookie_a_player_knocks_and_anybody_seated_lets_them_in(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem")
    outside = await party.arrive("new laptop")
    stream = service.feeds.follow(outside)
    await service.people.knock(outside, "ann")
    waiting = await next_where(stream, lambda visit: visit.knock)
    assert (waiting.audience, waiting.knock.player) == (frozenset(), await party.player_id("Ann"))
    for nobody in (waiting, await party.watcher()):
        with pytest.raises(Forbidden):
            await service.people.admit(nobody, waiting.knock.id)
    await service.people.admit(await party.visit("Cem"), waiting.knock.id)
    inside = await next_where(stream, lambda visit: visit.player)
    assert (inside.audience, inside.is_host, inside.group.knocks) == ({0}, True, ())
    assert texts(inside.log)[-1] == "Cem let Ann in."
    await stream.aclose()


async def test_with_opposing_sides_nobody_gets_a_hand_by_knocking_as_its_owner_and_opening_the_door(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem", game="toy")
    await party.leave("Cem")
    await service.people.knock(await party.arrive("Ben's second browser"), "CEM")
    [knock] = (await party.host()).group.knocks
    await service.people.admit(await party.visit("Ben"), knock.id)
    assert (await party.visit("Ben's second browser")).audience == frozenset()
    await service.people.admit(await party.visit("Ben"), knock.id, allow=False)

    await service.people.knock(await party.arrive("Cem's phone"), "Cem")
    await service.people.admit(await party.visit("Cem"), (await party.host()).group.knocks[0].id)
    assert (await party.visit("Cem's phone")).audience == (await party.visit("Cem")).audience == {2}


async def test_with_opposing_sides_the_host_cannot_let_somebody_in_as_another_player_unnoticed(service):
    party = await Party.playing(service, game="toy")
    await party.leave("Ben")
    await service.people.knock(await party.arrive("new laptop"), "Ben")
    await service.people.admit(await party.host(), (await party.host()).group.knocks[0].id)
    inside = await party.visit("new laptop")
    assert (inside.audience, texts(inside.log)[-1]) == ({1}, "Ann let Ben in.")
    with pytest.raises(Unidentified):
        await party.visit("Ben")


async def test_a_newcomer_is_let_in_without_a_seat_and_cannot_open_the_door_in_turn(service):
    party = await Party.playing(service)
    for name in ("Cem", "Dana"):
        await service.people.knock(await party.arrive(name), name)
    cem, dana = (await party.host()).group.knocks
    await service.people.admit(await party.host(), cem.id)
    with pytest.raises(Forbidden):
        await service.people.admit(await party.visit("Cem"), dana.id)
    await service.people.admit(await party.host(), dana.id, allow=False)
    turned_away = await party.visit("Dana")
    assert (turned_away.player, turned_away.knock) == (None, None)
    assert [player.name for player in turned_away.group.players] == ["Ann", "Ben", "Cem"]


async def test_a_player_without_a_seat_still_lets_their_own_other_device_in(service):
    party = await Party.in_lobby(service, "Ann", "Ben", game="toy")
    await service.lobby.take_seat(await party.host(), "red")
    await service.people.knock(await party.arrive("phone"), "Ben")
    ben = await party.visit("Ben")
    await service.people.admit(ben, ben.group.knocks[0].id)
    assert (await party.visit("phone")).player_id == ben.player_id


async def test_old_knocks_make_room_for_new_ones(service):
    party = await Party.playing(service)
    names = [f"Guest {number}" for number in range(limits.KNOCKS + 2)]
    for name in names:
        await service.people.knock(await party.arrive(name), name)
    assert {knock.name for knock in (await party.host()).group.knocks} == set(names[2:])


async def test_a_browsers_tables_are_listed_with_those_that_wait_for_it_first(service):
    waiting = await Party.playing(service)
    browser = waiting.browsers["Ann"]
    lobby = await service.lobby.open(browser, "Annie", "toy")
    await Party.playing(service)
    listed = await service.access.tables_of(browser)
    assert [(one.id, one.waiting_for_me, one.players) for one in listed] == [
        (waiting.id, True, ("Ann", "Ben")),
        (lobby.table.id, False, ("Annie",)),
    ]
