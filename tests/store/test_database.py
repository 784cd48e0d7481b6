import asyncio
from contextlib import asynccontextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text

from app.store import groups, schema
from app.store.database import Database, Unavailable
from app.store.engines import UnusableDatabase
from tests.support import postgres

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def opened(url):
    database = Database(url)
    try:
        await database.open()
        yield database
    finally:
        await database.close()


async def group_ids(database):
    return [row.id for row in await database.read(lambda unit: unit.all(select(schema.groups.c.id)))]


async def test_the_migrations_make_exactly_the_schema(empty_database_url):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    async with opened(empty_database_url) as database:
        assert await database.read(lambda unit: unit.connection.run_sync(differences)) == []


async def test_servers_that_start_together_migrate_once_and_agree_on_a_key(empty_database_url):
    async def start(own_key):
        async with opened(empty_database_url) as database:
            return await database.write(lambda unit: groups.server_key(unit, "links", own_key))

    assert len(set(await asyncio.gather(start(b"a"), start(b"b"), start(b"c")))) == 1


async def test_a_database_from_a_newer_release_is_refused_untouched(database_url):
    async with opened(database_url) as database:
        await database.write(lambda unit: unit.run(text("UPDATE alembic_version SET version_num = '9999'")))
        with pytest.raises(UnusableDatabase, match="newer Torchtable"):
            async with opened(database_url):
                pass
        assert await database.read(lambda unit: unit.all(text("SELECT * FROM alembic_version"))) == [("9999",)]


async def test_a_failed_write_leaves_nothing_and_tells_nobody(database_url):
    heard = []

    async def work(unit, id):
        await groups.add_group(unit, id, open=True)
        unit.announce(id)
        unit.after_commit.append(lambda: heard.append(f"after {id}"))
        if id == "failed":
            raise ZeroDivisionError

    async with opened(database_url) as database:
        database.signals.listeners.append(lambda topic: topic and heard.append(topic))
        with pytest.raises(ZeroDivisionError):
            await database.write(lambda unit: work(unit, "failed"))
        await database.write(lambda unit: work(unit, "kept"))
        assert (await group_ids(database), heard) == (["kept"], ["after kept", "kept"])


async def test_work_runs_to_its_end_when_its_caller_is_cancelled_and_closing_waits_for_it(database_url):
    begun, cancelled = asyncio.Event(), asyncio.Event()

    async def work(unit):
        await groups.add_group(unit, "first", open=True)
        begun.set()
        await cancelled.wait()
        await groups.add_group(unit, "second", open=True)

    async with opened(database_url) as database:
        caller = asyncio.create_task(database.write(work))
        await begun.wait()
        caller.cancel()
        await asyncio.wait([caller])
        cancelled.set()
    assert caller.cancelled()
    async with opened(database_url) as database:
        assert sorted(await group_ids(database)) == ["first", "second"]


async def test_sqlite_commits_durably_and_enforces_its_foreign_keys(new_database):
    async def pragmas(unit):
        return [
            (await unit.first(text(f"PRAGMA {name}")))[0] for name in ("journal_mode", "synchronous", "foreign_keys")
        ]

    async with opened(new_database("sqlite", empty=True)) as database:
        assert await database.read(pragmas) == ["wal", 2, 1]


async def test_a_full_sqlite_database_is_an_outage_that_loses_nothing(new_database):
    async def fill(unit):
        await unit.run(text("PRAGMA max_page_count = 1"))
        await groups.add_group(unit, "x" * 100_000, open=True)

    async with opened(new_database("sqlite", empty=True)) as database:
        await database.write(lambda unit: groups.add_group(unit, "kept", open=True))
        with pytest.raises(Unavailable, match="full"):
            await database.write(fill)
        assert await group_ids(database) == ["kept"]


async def test_postgresql_that_shuts_us_out_is_an_outage_that_mends_itself(new_database, postgres_server):
    url = new_database("postgresql")
    name = url.rpartition("/")[2]
    async with opened(url.replace("postgresql://", "postgres://") + "?sslmode=prefer") as database:
        await database.ping()
        postgres.execute(postgres_server(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        cut = f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '{name}'"
        postgres.execute(postgres_server(), cut)
        for _ in range(2):
            with pytest.raises(Unavailable):
                await database.ping()
        postgres.execute(postgres_server(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert await group_ids(database) == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [("games.db", "not of the form"), ("mysql://host/db", "not “mysql”"), ("sqlite://", "needs a file")],
)
async def test_a_url_that_cannot_be_used_says_why(url, cause):
    with pytest.raises(UnusableDatabase, match=cause):
        Database(url)


async def test_a_wrong_password_is_reported_without_showing_it(new_database):
    url = Database(new_database("postgresql")).url.set(username="nobody_at_all", password="not-this-one")
    with pytest.raises(UnusableDatabase, match="cannot be used") as refused:
        async with opened(url.render_as_string(hide_password=False)):
            pass
    assert "not-this-one" not in str(refused.value)
