import asyncio
import json
import os
import shutil
import sqlite3
import stat
import threading
import time
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest
from sqlalchemy import select, text

from app.resources import MIGRATIONS
from app.store import backup_format, backups, revisions, schema
from app.store.alone import run_alone
from app.store.backup_format import BackupError
from app.store.backups import DAY, BackupFolder
from app.store.engines import UnusableDatabase, parse_url
from app.store.migrating import migrate
from app.tables.kept_lists import Draft
from tests.support.api import ApiTable, bearer, client_for
from tests.support.pages import Party, Visitor
from tests.support.server import serve_in_thread
from tests.tables.party import eventually, running_service

# On SQLite this copies the table and drops the original, which must not take its parts along.
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("groups", recreate=recreate) as groups:
        groups.add_column(sa.Column("motto", sa.Text, server_default="Onward"))
"""


def rows_in(url, *left_out):
    def read(connection):
        return {
            table.name: sorted(map(tuple, connection.execute(select(table))), key=repr)
            for table in schema.metadata.sorted_tables
            if table.name not in left_out
        }

    return run_alone(parse_url(url), read)


def sql(url, statement):
    def run(connection):
        result = connection.execute(text(statement))
        return result.all() if result.returns_rows else None

    return run_alone(parse_url(url), run)


@pytest.fixture(scope="module")
def original(database_factory, tmp_path_factory):
    """A server with a row in every table, and a backup that was taken while it ran."""
    url, file = database_factory("sqlite"), tmp_path_factory.mktemp("original") / "backup.zip"
    with serve_in_thread(url, away_after=3600, webhook_hosts="http://127.0.0.1:1") as server, client_for(server) as api:
        table = ApiTable.open(api, game="toy", scenario="teams", options={"rounds": "10"})
        assert table.post(0, "/chat", text="Psst", side="left").status_code == 204
        table.play(moves=6)
        seat = table.get(0)["waiting_for"][0]
        assert table.post(0, "/chat", text='Grüße, "龍" 🔥\\n').status_code == 204
        # Nothing is ever sent, since this player is here.
        table.request(0, "PUT", "/me/webhook", json={"url": "http://127.0.0.1:1/x", "format": "ntfy"})
        campaign = api.post("/api/v1/campaigns", json={"name": "Saga", "host": "Ada"}).json()
        party = Party(server, "Ada", "Bo", game="toy")
        server.call(server.service.kept_lists.add(party.browser("Ada"), "toy", Draft("Mine", "short", {"card-01": 2})))
        with Visitor(server.url) as stranger:
            stranger.get(party.invite)
            stranger.submit(f"{party.path}/knock", name="Cem")
            stranger.submit("/packs", name="The Cellar")
        backups.back_up(parse_url(url), file)
        seen = {"seat": seat, "table": table.get(seat), "log": table.get(seat, "/log"), "invite": party.invite}
    return {
        "url": url,
        "file": file,
        "rows": rows_in(url),
        "table": table,
        "campaign": campaign,
        "party": party,
        "seen": seen,
    }


@pytest.fixture
def occupied(original, tmp_path):
    shutil.copy(parse_url(original["url"]).database, tmp_path / "copy.db")
    return f"sqlite:///{tmp_path}/copy.db"


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install():
        shutil.copytree(MIGRATIONS, folder := tmp_path / "migrations", ignore=shutil.ignore_patterns("__pycache__"))
        (folder / "versions" / "next.py").write_text(NEXT_MIGRATION.format(head=revisions.known()[0]))
        monkeypatch.setattr(revisions, "MIGRATIONS", folder)
        revisions.known.cache_clear()

    yield install
    revisions.known.cache_clear()


def test_a_server_moves_from_sqlite_to_postgresql_and_back_with_everything(
    original, new_database, torchtable, tmp_path, monkeypatch
):
    assert [name for name, rows in original["rows"].items() if not rows] == [], "Give each new table a row above."
    # Such a column's sequence would have to be restored as well.
    assert [table.name for table in schema.metadata.sorted_tables if table.autoincrement_column is not None] == []
    monkeypatch.setattr(backup_format, "ROWS_AT_ONCE", 2)
    postgresql, sqlite = new_database("postgresql", empty=True), new_database("sqlite", empty=True)
    second = tmp_path / "second.zip"
    sql(postgresql, "CREATE TABLE not_ours AS SELECT 1 AS kept")
    assert "tables: 2, moves: 8, campaigns: 1" in torchtable(postgresql, "restore", original["file"]).stdout
    assert torchtable(postgresql, "backup", second).exit_code == 0
    assert torchtable(sqlite, "restore", second).exit_code == 0
    assert stat.S_IMODE(second.stat().st_mode) == 0o600

    def without_salts(rows):
        place = list(schema.tables.columns.keys()).index("head")
        return [(*row[:place], json.loads(row[place]) | {"salt": ""}, *row[place + 1 :]) for row in rows]

    for url in (postgresql, sqlite):
        rows = rows_in(url)
        assert without_salts(rows["tables"]) == without_salts(original["rows"]["tables"])
        assert rows == original["rows"] | {"tables": rows["tables"], "summonses": []}

    table, seen, campaign = original["table"], original["seen"], original["campaign"]
    with serve_in_thread(postgresql, away_after=3600) as server, client_for(server) as table.client:
        seat = seen["seat"]
        assert (table.get(seat)["view"], table.get(seat, "/log")) == (seen["table"]["view"], seen["log"])
        stale = seen["table"]["decisions"][0]
        assert table.send(seat, stale, stale["options"][0]["id"]).status_code == 409
        assert table.play(moves=1)["version"] == seen["table"]["version"] + 1
        assert table.client.get(
            f"/api/v1/campaigns/{campaign['id']}", headers=bearer(campaign["host_token"])
        ).is_success
        with Visitor(server.url, original["party"].secrets["Ada"]) as ada:
            assert seen["invite"] in ada.get(original["party"].path).text
    assert torchtable(postgresql, "restore", second, "--overwrite").exit_code == 0
    assert (rows_in(postgresql)["moves"], sql(postgresql, "SELECT * FROM not_ours")) == (
        original["rows"]["moves"],
        [(1,)],
    )


def test_a_backup_is_of_one_moment_although_the_database_changes_meanwhile(
    original, database_url, torchtable, tmp_path, monkeypatch
):
    torchtable(database_url, "restore", original["file"])
    write = backup_format.write

    def write_while_somebody_deletes(file, revision, tables, read):
        def interrupted(table):
            if table.name == "players":
                thread = threading.Thread(target=sql, args=(database_url, "DELETE FROM groups"))
                thread.start()
                thread.join()
            return read(table)

        return write(file, revision, tables, interrupted)

    monkeypatch.setattr(backup_format, "write", write_while_somebody_deletes)
    manifest = backups.back_up(parse_url(database_url), tmp_path / "backup.zip")
    assert sql(database_url, "SELECT * FROM moves") == []
    assert manifest.tables["moves"].rows == len(original["rows"]["moves"])


def test_restoring_over_games_takes_the_flag_and_first_saves_what_it_replaces(original, occupied, torchtable, tmp_path):
    sql(occupied, "UPDATE messages SET text = 'Later'")
    refused = torchtable(occupied, "restore", original["file"])
    assert (refused.exit_code, "--overwrite" in refused.stderr) == (1, True)
    assert sql(occupied, "SELECT text FROM messages") == [("Later",)]
    replaced = torchtable(occupied, "restore", original["file"], "--overwrite").stdout.split()[-1]
    assert rows_in(occupied)["messages"] == original["rows"]["messages"]
    assert torchtable(occupied, "restore", replaced, "--overwrite").exit_code == 0
    assert sql(occupied, "SELECT text FROM messages") == [("Later",)]


@pytest.mark.parametrize("other", ["packs", "lists"])
def test_packs_alone_or_decks_alone_are_worth_keeping_too(original, occupied, torchtable, tmp_path, other):
    for table in ("groups", other):
        sql(occupied, f"DELETE FROM {table}")
    assert "--overwrite" in torchtable(occupied, "restore", original["file"]).stderr
    assert BackupFolder(tmp_path / "kept", dailies=1).add_daily(parse_url(occupied)) is not None


@pytest.mark.anyio
async def test_restoring_under_a_running_server_is_refused(original, database_url, torchtable):
    async with running_service(database_url) as service:
        if service.database.is_postgres:
            share = text(
                "SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database "
                "WHERE datname = current_database() AND locktype = 'advisory'"
            )
            await eventually(lambda: service.database.read(lambda unit: unit.all(share)))
        refused = await asyncio.to_thread(torchtable, database_url, "restore", original["file"], "--overwrite")
    assert (refused.exit_code, "A server is using" in refused.stderr) == (1, True)


def repacked(data, name, change):
    with ZipFile(BytesIO(data)) as old, ZipFile(result := BytesIO(), "w") as new:
        for member in old.namelist():
            if (content := change(old.read(member)) if member == name else old.read(member)) is not None:
                new.writestr(member, content)
    return result.getvalue()


def with_manifest(**members):
    return lambda data: repacked(data, "manifest.json", lambda old: json.dumps(json.loads(old) | members))


def flipped(data):
    with ZipFile(BytesIO(data)) as archive:
        place = archive.getinfo("moves.jsonl").header_offset + 500
    return data[:place] + bytes([data[place] ^ 4]) + data[place + 1 :]


def first_line_twice(lines):
    first, _, *rest = lines.splitlines(keepends=True)
    return b"".join([first, first, *rest])


HARMS = {
    "empty": (lambda data: b"", "not a Torchtable backup"),
    "an export": (lambda data: b'{"torchtable": "table"}', "not a Torchtable backup"),
    "another zip": (
        lambda data: repacked(data, "manifest.json", lambda old: b'{"name": "x"}'),
        "not a Torchtable backup",
    ),
    "cut short": (lambda data: data[: len(data) // 2], "cut short"),
    "one bit flipped": (flipped, "is damaged"),
    "a table missing": (lambda data: repacked(data, "moves.jsonl", lambda old: None), "is damaged"),
    "a row missing": (
        lambda data: repacked(data, "moves.jsonl", lambda old: old.partition(b"\n")[2]),
        "7 rows instead of 8",
    ),
    "a wrong type": (lambda data: repacked(data, "groups.jsonl", lambda old: old.replace(b"false", b'"no"')), "`bool`"),
    "a row twice": (lambda data: repacked(data, "moves.jsonl", first_line_twice), "a row of “moves” does not fit"),
    "an orphan": (lambda data: repacked(data, "knocks.jsonl", lambda old: old.replace(b'","', b'","x', 1)), "“knocks”"),
    "a newer format": (with_manifest(format=2, more="members"), "newer Torchtable"),
    "a newer schema": (with_manifest(revision="9999"), "newer Torchtable"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_or_foreign_backup_is_refused_and_nothing_changes(original, occupied, torchtable, tmp_path, harm):
    spoil, cause = HARMS[harm]
    (tmp_path / "bad.zip").write_bytes(spoil(original["file"].read_bytes()))
    refused = torchtable(occupied, "restore", tmp_path / "bad.zip", "--overwrite")
    assert (refused.exit_code, cause in refused.stderr) == (1, True), refused.output
    assert rows_in(occupied) == original["rows"]


def test_a_restore_that_fails_half_way_leaves_postgresql_as_it_was(original, new_database, torchtable, tmp_path):
    torchtable(url := new_database("postgresql"), "restore", original["file"])
    before = rows_in(url)
    (tmp_path / "bad.zip").write_bytes(HARMS["an orphan"][0](original["file"].read_bytes()))
    assert "does not fit" in torchtable(url, "restore", tmp_path / "bad.zip", "--overwrite").stderr
    assert rows_in(url) == before


def test_restores_that_fail_push_out_no_backup_and_those_that_work_keep_three(original, occupied, torchtable, tmp_path):
    (tmp_path / "bad.zip").write_bytes(HARMS["an orphan"][0](original["file"].read_bytes()))
    taken = [torchtable(occupied, "restore", original["file"], "--overwrite").stdout.split()[-1] for _ in range(4)]
    assert torchtable(occupied, "restore", tmp_path / "bad.zip", "--overwrite").exit_code == 1
    assert set(map(str, (tmp_path / "data" / "backups").iterdir())) == set(taken[1:])


def test_a_migration_that_fails_leaves_no_backup_to_push_out_an_earlier_one(original, occupied, next_release, tmp_path):
    next_release()
    sql(occupied, "CREATE TABLE _alembic_tmp_groups (in_the_way TEXT)")
    with pytest.raises(UnusableDatabase, match="already exists"):
        migrate(parse_url(occupied), BackupFolder(tmp_path / "kept", dailies=0))
    assert list((tmp_path / "kept").iterdir()) == []


def test_a_backup_replaces_only_a_backup_and_needs_a_database(occupied, torchtable, tmp_path):
    assert [torchtable(occupied, "backup", tmp_path / "again.zip").exit_code for _ in range(2)] == [0, 0]
    assert "is not a backup" in torchtable(occupied, "backup", tmp_path / "copy.db").stderr
    assert "cannot be written" in torchtable(occupied, "backup", tmp_path / "no folder" / "b.zip").stderr
    assert "no database" in torchtable(f"sqlite:///{tmp_path}/mistyped.db", "backup", tmp_path / "b.zip").stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["again.zip", "copy.db"]


def test_a_migration_comes_after_a_backup_which_the_next_release_restores(
    original, database_url, new_database, torchtable, next_release, tmp_path
):
    torchtable(database_url, "restore", original["file"])
    url, before, kept = parse_url(database_url), rows_in(database_url), BackupFolder(tmp_path / "kept", dailies=0)
    migrate(url, kept)
    assert not kept.path.exists()

    next_release()
    (tmp_path / "in the way").touch()
    with pytest.raises(BackupError, match="cannot be written"):
        migrate(url, BackupFolder(tmp_path / "in the way", dailies=0))
    assert sql(database_url, "SELECT * FROM alembic_version") != [("next",)]
    migrate(url, kept)
    assert rows_in(database_url) == before

    [taken], elsewhere = kept.files(url, "before-upgrade"), new_database("sqlite", empty=True)
    assert backup_format.read_manifest(taken).revision == revisions.known()[1]
    assert torchtable(elsewhere, "restore", taken).exit_code == 0
    assert rows_in(elsewhere, "tables") == rows_in(database_url, "tables")
    assert set(sql(elsewhere, "SELECT motto FROM groups")) == {("Onward",)}


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_database_from_a_newer_release_is_left_untouched(original, occupied, torchtable, tmp_path, command):
    with closing(sqlite3.connect(tmp_path / "copy.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before, file = (tmp_path / "copy.db").read_bytes(), shutil.copy(original["file"], tmp_path)
    refused = torchtable(occupied, command, file, *["--overwrite"] * (command == "restore"))
    assert (refused.exit_code, "newer Torchtable" in refused.stderr) == (1, True)
    assert (tmp_path / "copy.db").read_bytes() == before


def test_one_backup_is_taken_a_day_and_the_last_few_are_kept(original, occupied, new_database, tmp_path):
    url, kept, taken = parse_url(occupied), BackupFolder(tmp_path / "kept", dailies=2), []
    anothers = kept.add_daily(parse_url(original["url"]))
    migrate(empty := parse_url(new_database("sqlite", empty=True)), kept)
    assert kept.add_daily(empty) is None
    for day in range(3):
        path = kept.add_daily(url)
        assert kept.add_daily(url) is None
        taken.append(path.rename(path.with_name(path.name.replace("daily-", f"daily-199{day}-"))))
        os.utime(taken[-1], (time.time() - DAY - 1,) * 2)
    assert set(kept.path.iterdir()) == {anothers, *taken[-2:]}


@pytest.mark.anyio
async def test_a_running_server_takes_the_daily_backup_by_itself(original, occupied, tmp_path):
    kept = BackupFolder(tmp_path / "kept", dailies=2)
    async with running_service(occupied, backups=kept):
        [taken] = await eventually(lambda: asyncio.to_thread(kept.files, parse_url(occupied), "daily"))
    assert backup_format.read_manifest(taken).tables["moves"].rows == len(original["rows"]["moves"])
