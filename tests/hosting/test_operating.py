"""The operator's commands, beside a running server."""

import json
import time

import pytest
from sqlalchemy import update

from app.store import schema, tables
from app.store.backups import DAY
from app.tables.keys import Browser, new_secret
from tests.conftest import DATABASE_KINDS
from tests.support.api import ApiTable, bearer, client_for
from tests.support.pages import Party
from tests.support.server import serve_in_thread
from tests.tables import party as service_level


@pytest.fixture(scope="module")
def server(database_factory):
    url = database_factory("sqlite")
    with serve_in_thread(url, away_after=3600) as server, client_for(server) as server.api:
        server.database_url = url
        yield server


@pytest.fixture
def command(server, torchtable):
    return lambda *arguments, **more: torchtable(server.database_url, "table", *arguments, **more)


def test_a_table_is_listed_exported_and_deleted(server, command, tmp_path):
    table = ApiTable.open(server.api, game="quest")
    version = table.play(moves=1)["version"]
    [listed] = json.loads(command("list", "--json", "--limit", 1).stdout)
    assert (listed["id"], listed["status"], listed["version"]) == (table.id, "running", version)
    assert "quest: Host, Player 1, Player 2" in command("list").stdout

    assert command("export", table.id, tmp_path / "table.json").exit_code == 0
    assert "left alone" in command("export", table.id, tmp_path / "table.json").stderr
    copy = ApiTable(
        server.api, server.api.post("/api/v1/tables/import", content=(tmp_path / "table.json").read_bytes())
    )
    assert copy.get(0)["view"] == table.get(0)["view"]

    assert command("delete", table.id, input="n\n").exit_code == 1
    assert table.request(0, "GET").status_code == 200
    assert command("delete", table.id, "--yes").exit_code == 0
    assert table.request(0, "GET").status_code == 404
    assert "no such table" in command("delete", table.id).stderr
    assert copy.get(0)["version"] == version


def test_a_campaign_is_listed_exported_and_deleted(server, command, tmp_path):
    campaign = server.api.post("/api/v1/campaigns", json={"name": "Säga", "host": "Ada"}).json()
    assert "“Säga”: Ada" in next(line for line in command("list").stdout.splitlines() if campaign["id"] in line)
    command("export", campaign["id"], tmp_path / "campaign.json")
    assert server.api.post("/api/v1/campaigns/import", content=(tmp_path / "campaign.json").read_bytes()).is_success
    assert "the campaign, with all its tables, of Ada?" in command("delete", campaign["id"], input="y\n").stdout
    assert (
        server.api.get(f"/api/v1/campaigns/{campaign['id']}", headers=bearer(campaign["host_token"])).status_code == 404
    )


async def age(unit, group_ids, days):
    then = time.time() - days * DAY
    await unit.run(update(schema.tables).where(schema.tables.c.group_id.in_(group_ids)).values(updated_at=then))
    await unit.run(update(schema.players).where(schema.players.c.group_id.in_(group_ids)).values(seen_at=then))


def test_the_command_prunes_by_the_age_that_it_is_given(server, command):
    lobby = Party(server, "Ada", game="toy", start=False).table
    server.call(server.service.database.write(lambda unit: age(unit, [lobby.group.id], days=10)))
    assert command("prune").stdout.endswith(": 0\n")
    assert "--days" in command("prune", prune_after_days=0).stderr
    assert command("prune", "--days", 9).stdout.endswith(": 1\n")


@pytest.mark.anyio
@pytest.mark.parametrize("kind", DATABASE_KINDS)
async def test_a_server_prunes_abandoned_lobbies_and_nothing_else(new_database, kind):
    url, party = new_database(kind), service_level.Party
    async with service_level.running_service(url, prune_after_days=0) as service:
        parties = {name: await party.in_lobby(service, "Ann") for name in ("abandoned", "visited", "campaign's", "new")}
        parties |= {"running": await party.playing(service), "finished": await party.playing(service, game="toy")}
        again = await service.lobby.play_again(await service.votes.propose(await parties["finished"].host(), "give_up"))
        groups = {name: (await one.host()).group.id for name, one in parties.items()}

        async def let_time_pass(unit):
            await age(unit, [id for name, id in groups.items() if name != "new"], days=31)
            await unit.run(
                update(schema.players).where(schema.players.c.group_id == groups["visited"]).values(seen_at=time.time())
            )
            await unit.run(
                schema.campaigns.insert().values(id=groups["campaign's"], version=1, details="{}", updated_at=0)
            )

        await service.database.write(let_time_pass)

    async with service_level.running_service(url) as service:

        async def left():
            ids = {one.id: name for name, one in parties.items()} | {again.table.id: "played again"}
            names = {name for id, name in ids.items() if await tables.stamp(service.database, id)}
            return not names & {"abandoned", "played again"} and names

        await service_level.eventually(left)
        assert await service.housekeeping.prune(30) == 0
        assert await left() == {"visited", "campaign's", "new", "running", "finished"}
        kept = await service.database.read(lambda unit: unit.all(schema.groups.select()))
        assert {group.id for group in kept} == set(groups.values()) - {groups["abandoned"]}


def test_a_pack_is_listed_exported_recovered_and_deleted(server, torchtable, tmp_path):
    def command(*arguments, **more):
        return torchtable(server.database_url, "pack", *arguments, **more)

    text = "# Grüße\nname: Jokers\ncards: {joker: 9}\n".encode()
    pack = server.call(server.app.state.packs.upload(Browser(new_secret()), "jokers.yaml", text))
    assert [one["id"] for one in json.loads(command("list", "--json").stdout)] == [pack.id]
    assert "toy: Jokers" in command("list").stdout
    command("export", pack.id, tmp_path / "pack.yaml")
    assert (tmp_path / "pack.yaml").read_bytes() == text
    token = command("link", pack.id).stdout.split()[0].partition("/packs/link/")[2]
    assert command("delete", pack.id, input="n\n").exit_code == 1
    assert command("prune", "--days", 2, input="y\n").stdout.endswith("Packs deleted: 0. Decks deleted: 0.\n")
    assert server.api.get(f"/api/v1/packs/{pack.id}", headers=bearer(token)).status_code == 200
    assert command("delete", pack.id, "--yes").exit_code == 0
    assert server.api.get(f"/api/v1/packs/{pack.id}", headers=bearer(token)).status_code == 404
    assert "no such pack" in command("link", pack.id).stderr
