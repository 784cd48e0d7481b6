"""Fixtures for every test: real databases, a real browser, and repeatable property tests."""

from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.support import postgres
from tests.support.databases import DATABASE_KINDS, Databases

pytest_plugins = ["tests.support.chromium", "tests.support.thrift"]

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("quick"), derandomize=False, max_examples=5000)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres_server():
    """A function that gives the server's URL. It starts at the first call, so SQLite tests never wait for it."""
    with ExitStack() as stack:
        yield cache(lambda: stack.enter_context(postgres.server()))


@pytest.fixture(scope="session")
def databases(postgres_server, tmp_path_factory):
    with ExitStack() as originals:
        yield Databases(postgres_server, tmp_path_factory, originals)


@pytest.fixture(scope="session")
def database_factory(databases):
    """`database_factory("sqlite" | "postgresql")` gives the URL of a database that lasts for the whole run.

    It has the schema and no rows. With `empty=True` it has nothing, like one that Torchtable has never seen.
    """
    with databases.factory() as create:
        yield create


@pytest.fixture
def new_database(databases):
    """Like `database_factory`, for databases that end with the test."""
    with databases.factory() as create:
        yield create


@pytest.fixture(params=DATABASE_KINDS)
def database_url(request, new_database):
    """A new database. The test runs once on each kind."""
    return new_database(request.param)


@pytest.fixture(params=DATABASE_KINDS)
def empty_database_url(request, new_database):
    """Like `database_url`, before any migration."""
    return new_database(request.param, empty=True)
