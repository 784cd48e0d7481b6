"""What people stored with a release opens whole, and their games go on to the end."""

import logging
import random
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

import httpx2
import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from app.cli import backing_up
from app.games.registry import GAMES
from app.kernel import saving
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.public import LocalGame
from app.store import schema
from app.tables import archive
from app.tables.packing import unpack
from app.web.settings import Settings
from tests.released.saves import RELEASES, as_far_as, campaign_facts, fetch, read_json, rewind, table_facts
from tests.support.api import ApiTable, any_answer, bearer, client_for
from tests.support.pages import Visitor
from tests.support.server import ThreadServer, serve_in_thread

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name, scope="module")
EXPORTS = [(folder, name) for folder in RELEASES for name in read_json(folder / "noted.json")["exports"]]


@dataclass
class Opened:
    server: ThreadServer
    client: httpx2.Client

    def play(self, path, seats, moves=20_000):
        chance, table = random.Random(1), fetch(self.client, path, seats[0])
        for _ in range(moves):
            if table["status"] == "finished":
                break
            token = seats[table["waiting_for"][0]]
            decision = fetch(self.client, path, token)["decisions"][0]
            answer = {"options": any_answer(decision, chance)}
            response = self.client.post(f"{path}/decisions/{decision['id']}", headers=bearer(token), json=answer)
            assert response.status_code == 200, response.text
            table = response.json()
        return table

    def finish(self, path, seats):
        """Some moves through the server, and the rest from the state that it then has, which is much quicker."""
        id = self.play(path, seats, moves=3)["id"]
        match = self.server.call(self.server.service.keeper.current(id)).position.playable()
        for _ in play_out(match, [random_bot] * len(seats), Chance(seed_from(1))):
            pass
        assert match.result is not None
        assert list(match.game.check(match.board)) == []

    def page(self, *paths, cookie=None):
        with Visitor(self.server.url, cookie) as visitor:
            pages = [visitor.get(path) for path in paths]
        assert [page.status_code for page in pages] == [200] * len(paths)
        return pages[-1].text


@pytest.fixture(autouse=True)
def _nothing_is_glossed_over(caplog):
    """A page goes on without a log line or a board that cannot be read, and tells only the server's log."""
    yield
    assert [one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.WARNING] == []


@pytest.fixture(scope="module")
def today(database_factory):
    with serve_in_thread(database_factory("sqlite"), toy=False) as server, client_for(server) as client:
        yield Opened(server, client)


def assert_same(old, new):
    assert as_far_as(old, new) == old


@each_release
def test_a_release_has_saved_one_of_everything(release):
    noted = read_json(release / "noted.json")
    games = [name for name in noted["tables"] if name in GAMES]
    moments = {f"{game}-{moment}" for game in games for moment in ("running", "finished")}
    assert set(noted["exports"]) == moments | {"campaign-cardboard", "campaign-online"}
    assert len(games) >= 5
    with zipfile.ZipFile(release / "backup.zip") as backup:
        filled = {Path(one.filename).stem for one in backup.infolist() if one.file_size}
    assert filled >= {
        "tables",
        "moves",
        "messages",
        "campaigns",
        "journal",
        "packs",
        "lists",
        "knocks",
        "side_messages",
    }


@pytest.mark.parametrize(
    ("release", "name"), EXPORTS, ids=lambda value: value.name if isinstance(value, Path) else value
)
def test_an_export_imports_whole_and_goes_on(today, release, name):
    facts, file = read_json(release / "noted.json")["exports"][name], (release / f"{name}.json").read_bytes()
    if name.startswith("campaign"):
        imported = today.client.post("/api/v1/campaigns/import?host=Ada", content=file)
        assert imported.status_code == 201, imported.text
        path, host = imported.headers["location"], imported.json()["host_token"]
        assert_same(facts, campaign_facts(today.client, path, host))
        return
    table = ApiTable(today.client, today.client.post("/api/v1/tables/import", content=file))
    assert_same(facts, table_facts(today.client, table.path, table.tokens[0]))
    assert 'id="bar-body"' in today.page(f"/seat/{table.tokens[0]}")
    _assert_every_moment_loads(today, file)
    today.finish(table.path, [table.tokens[seat] for seat in table.seats])
    if name.endswith("finished"):
        rewind(table)


def _assert_every_moment_loads(opened, file):
    """For undo, rewinds and replays. An import tries only the latest."""
    checked = archive.read(opened.server.service.library, file)
    for move in checked.moves:
        match = saving.load(checked.edition.game, checked.edition.content, unpack(move.state))
        assert list(match.game.check(match.board)) == []


@each_release
def test_a_pack_is_still_sound_and_plays(release):
    game = LocalGame("quest", 2, seed=1, pack=release / "pack.yaml")
    while game.decisions:
        game.answer(game.decisions[0], game.suggest(game.decisions[0], "random"))
    assert "grain to the mill" in game.log()[0]


@each_release
@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_whole_server_comes_back(release, source, new_database, tmp_path):
    if source == "database":
        url = f"sqlite:///{shutil.copyfile(release / 'database.sqlite', tmp_path / 'torchtable.db')}"
    else:
        url = new_database("postgresql", empty=True)
        backing_up.restore(Settings(database_url=url, data_dir=tmp_path), release / "backup.zip", overwrite=False)
    noted = read_json(release / "noted.json")
    # However old the files get, nothing in them counts as abandoned.
    settings = {"data_dir": tmp_path, "prune_after_days": 0}
    with serve_in_thread(url, toy=False, **settings) as server, client_for(server) as client:
        opened = Opened(server, client)
        assert server.call(server.service.database.read(_departures_from_the_schema)) == []
        _assert_all_is_there(opened, noted)
        _assert_what_goes_on_beside_the_moves(opened, noted)
        _assert_the_campaign_goes_on(opened, noted)
        for table in noted["tables"].values():
            opened.finish(table["path"], table["seats"])


async def _departures_from_the_schema(unit):
    """An edited migration would leave the released database behind."""
    return await unit.connection.run_sync(
        lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
    )


def _assert_all_is_there(opened, noted):
    client, lobby, deck, pack = opened.client, noted["lobby"], noted["deck"], noted["pack"]
    for name, table in noted["tables"].items():
        assert_same(table["facts"], table_facts(client, table["path"], table["seats"][0]))
        assert ("Bis morgen! &lt;3" in opened.page(f"/seat/{table['seats'][0]}")) == (name in GAMES)
        assert_same(
            table["facts"]["view"], fetch(client, f"{table['path']}/replay-links/{table['replay']}", None)["view"]
        )
        exported = client.get(f"{table['path']}/export", headers=bearer(table["host"])).content
        copy = ApiTable(client, client.post("/api/v1/tables/import", content=exported))
        assert_same(table["facts"]["view"], copy.get(0)["view"])
    for campaign in noted["campaigns"].values():
        assert_same(campaign["facts"], campaign_facts(client, campaign["path"], campaign["host"]))
        page = opened.page(f"/seat/{campaign['host']}", campaign["path"].removeprefix("/api/v1"))
        assert campaign["facts"]["details"]["name"] in page
    assert "Zoë" in opened.page(lobby["path"], cookie=lobby["cookie"])
    assert "Zoë" in opened.page(lobby["invite"])
    assert opened.page(deck["path"], f"{deck['path']}/text", cookie=deck["cookie"]) == deck["text"]
    assert client.post("/api/v1/games/duel/lists/check", json={"list": deck["text"]}).json()["text"] == deck["text"]
    assert fetch(client, f"/api/v1/packs/{pack['id']}", pack["token"])["sound"]


def _assert_what_goes_on_beside_the_moves(opened, noted):
    table, sides = noted["tables"]["with-sides"], noted["sides"]
    document = fetch(opened.client, table["path"], sides["spectator"])
    assert (document["vote"]["motion"], document["pointer"]["subject"]) == ("end", "deck")
    chat = fetch(opened.client, f"{table['path']}/chat", table["seats"][0], side=sides["side"])
    assert [message["text"] for message in chat] == ["By the well"]
    group = opened.server.call(opened.server.service.keeper.current(document["id"])).group
    assert [knock.name for knock in group.knocks] == ["Cem"]
    assert msgspec.to_builtins(group.players[0].webhook) == sides["webhook"]


def _assert_the_campaign_goes_on(opened, noted):
    campaign, table = noted["campaigns"]["online"], noted["tables"]["of-a-campaign"]
    assert opened.play(table["path"], table["seats"])["status"] == "finished"
    assert fetch(opened.client, campaign["path"], campaign["host"])["played"] == campaign["facts"]["played"] + 1
    onward = opened.client.post(f"{campaign['path']}/continue", headers=bearer(campaign["host"]), json={})
    assert onward.json()["next"]["table"]
