import json
from base64 import b64decode, b64encode

import pytest
from sqlalchemy import func, select, update

from app.kernel.errors import Refusal
from app.store import schema
from app.tables import archive
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.keys import Browser, new_secret
from app.tables.packing import pack, unpack
from tests.support.toy_game import TOY, TOY_CONTENT, TOYS, Content
from tests.tables.party import Party, running_service, texts

pytestmark = pytest.mark.anyio


async def imported(service, data):
    browser = Browser(new_secret())
    return Party(service, (await service.transfer.import_for(browser, "Ida", data)).table.id, {"Ida": browser})


async def count(service, table, *where):
    found = await service.database.read(lambda unit: unit.first(select(func.count()).select_from(table).where(*where)))
    return found[0]


async def damage(party, version, **columns):
    moves = schema.moves
    statement = update(moves).where(moves.c.table_id == party.id, moves.c.version == version).values(**columns)
    await party.service.database.write(lambda unit: unit.run(statement))
    party.service.keeper.forget(party.id)


async def test_an_import_is_a_new_table_with_the_same_history_that_plays_on_alike(service):
    party = await Party.past_the_bids(service, 'Zoë <b>"李" 🎲', "Ben")
    zoe = next(iter(party.browsers))
    await party.answer(zoe, "boost")
    await party.undo(zoe)
    data = await service.transfer.export(await party.host())
    copy = await imported(service, data)
    original, twin = await party.host(), await copy.host()
    assert (twin.table.id != party.id, twin.table.imported, twin.table.seeded) == (True, True, True)
    assert twin.table.view(original.audience) == original.view
    assert twin.decisions[0].id != original.decisions[0].id
    assert twin.table.entries(twin.table.recent, original.audience) == original.log
    assert texts(original.log)[-1] == f"{zoe} exported the game, with all its secrets."
    assert (await copy.finish()).table.view(frozenset()) == (await party.finish()).table.view(frozenset())


async def test_a_finished_game_survives_any_number_of_round_trips_unchanged(service):
    party = await Party.playing(service)
    await party.propose("Ann", "give_up")
    await party.vote("Ben")
    first = await service.transfer.export(await party.host())
    second = await service.transfer.export(await (await imported(service, first)).host())
    assert json.loads(second) == json.loads(first)


async def test_an_export_brings_its_cards_to_a_server_with_others_and_holds_no_token(service, shared_database):
    party = await Party.playing(service)
    host = await party.host()
    data = await service.transfer.export(host)
    secrets = (service.links.personal(host), service.links.invite(host), host.key.secret, host.key.hash, host.player_id)
    assert not [secret for secret in secrets if secret.encode() in data]
    others = dict.fromkeys(TOYS, Content({f"other-{number}": 1 for number in range(20)}))
    async with running_service(shared_database, contents=others) as elsewhere:
        assert (await (await imported(elsewhere, data)).finish()).table.content == TOY_CONTENT


async def test_a_running_game_with_opposing_sides_is_exported_only_by_agreement_and_not_after_the_next_move(service):
    party = await Party.playing(service, game="toy", seed=None)
    with pytest.raises(Forbidden):
        await service.transfer.export(await party.visit("Ben"))
    await party.leave("Ben")
    await party.propose("Ann", "export")
    with pytest.raises(Conflict, match="have to agree"):
        await service.transfer.export(await party.host())
    await party.vote("Ben")
    assert json.loads(await service.transfer.export(await party.host()))["game"] == "toy"
    await party.answer("Ben")
    with pytest.raises(Conflict, match="have to agree"):
        await service.transfer.export(await party.host())


async def test_a_refused_import_stores_nothing(database_url):
    async with running_service(database_url) as service:
        document = json.loads(await service.transfer.export(await (await Party.playing(service)).host()))
        document["state"]["state"]["deck"].pop()
        before = [await count(service, table) for table in schema.metadata.sorted_tables]
        with pytest.raises(Refusal, match="cards were lost or gained"):
            await service.transfer.import_for_tokens(json.dumps(document).encode())
        assert [await count(service, table) for table in schema.metadata.sorted_tables] == before


async def test_an_older_state_of_an_import_is_checked_before_it_is_shown_or_gone_back_to(service, monkeypatch):
    monkeypatch.setattr(archive, "LATEST_CHECKED", 2)
    party = await Party.past_the_bids(service)
    await party.finish()
    document = json.loads(await service.transfer.export(await party.host()))
    spoilt, *sound = [point.version for point in await service.undo.rewind_points(await party.host())][::-1]
    move = document["moves"][spoilt - 1]
    state = json.loads(unpack(b64decode(move["state"])))
    state["state"]["deck"].pop()
    move["state"] = b64encode(pack(json.dumps(state).encode())).decode()

    copy = await imported(service, json.dumps(document).encode())
    frame = await service.replay.frame(await copy.host(), spoilt)
    assert (frame.view, frame.fault is not None) == (None, True)
    assert [point.version for point in await service.undo.rewind_points(await copy.host())][::-1] == sound
    with pytest.raises(Conflict, match="cannot be loaded"):
        await copy.propose("Ida", "rewind", spoilt)
    assert (await copy.propose("Ida", "rewind", sound[0])).table.status == "running"

    move["state"] = move["state"][:-8]
    with pytest.raises(Refusal, match=f"Move {spoilt} .* cut short"):
        await imported(service, json.dumps(document).encode())


@pytest.mark.parametrize("state", [b"", b"not zlib", pack(b'{"format":1,"state":{}}'), pack(b'{"format":99}')])
async def test_a_table_that_cannot_be_loaded_is_listed_exported_imported_rewound_and_deleted(service, state):
    party = await Party.past_the_bids(service, game="toy", seed=None)
    await damage(party, (await party.answer("Ann", "roll")).table.version, state=state, events=b"?")
    broken = await party.host()
    assert (broken.table.fault is not None, broken.view, broken.decisions) == (True, None, [])
    assert texts(broken.log)[-1] == "What happened here cannot be read."
    assert [listed.id for listed in await service.access.tables_of(broken.key)] == [party.id]

    copy = await imported(service, await service.transfer.export(broken))
    assert (await copy.host()).table.fault is not None
    [point] = await service.undo.rewind_points(await copy.host())
    assert (await copy.propose("Ida", "rewind", point.version)).table.fault is None
    assert (await copy.finish()).table.result.ending == "score"

    await service.transfer.delete(await party.host())
    with pytest.raises(Missing):
        await party.host()


async def test_a_table_of_a_game_that_the_server_lacks_is_listed_exported_and_deleted(service, shared_database):
    party = await Party.playing(service)
    async with running_service(shared_database, {"toy": TOY}) as lacking:
        visit = await party.on(lacking).host()
        assert [listed.id for listed in await lacking.access.tables_of(visit.key)] == [party.id]
        data = await lacking.transfer.export(visit)
        await lacking.transfer.delete(visit)
    assert (await (await imported(service, data)).finish()).table.result.ending == "score"


async def test_only_the_host_deletes_and_nothing_of_the_table_stays(service):
    party = await Party.playing(service)
    host = await party.host()
    await service.talk.chat(host, "Farewell")
    with pytest.raises(Forbidden):
        await service.transfer.delete(await party.visit("Ben"))
    await service.transfer.delete(host)
    assert await count(service, schema.moves, schema.moves.c.table_id == party.id) == 0
    for table in (schema.players, schema.passes, schema.messages, schema.tables):
        assert await count(service, table, table.c.group_id == host.group.id) == 0
