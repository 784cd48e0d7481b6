"""Fixtures for every test: real databases, a real browser, and repeatable property tests."""

from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.support import postgres

pytest_plugins = ["tests.support.chromium"]

DATABASE_KINDS = ("sqlite", "postgresql")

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


def _databases(postgres_server, tmp_path_factory):
    with ExitStack() as stack:

        def create(kind):
            if kind not in DATABASE_KINDS:
                raise ValueError(f"{kind!r} is none of {DATABASE_KINDS}")
            if kind == "sqlite":
                return f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'torchtable.db'}"
            url = postgres.create_database(postgres_server())
            stack.callback(postgres.drop_database, postgres_server(), url)
            return url

        yield create


@pytest.fixture(scope="session")
def database_factory(postgres_server, tmp_path_factory):
    """`database_factory("sqlite" | "postgresql")` gives the URL of an empty database that lasts for the whole run."""
    yield from _databases(postgres_server, tmp_path_factory)


@pytest.fixture
def new_database(postgres_server, tmp_path_factory):
    """Like `database_factory`, for databases that end with the test."""
    yield from _databases(postgres_server, tmp_path_factory)


@pytest.fixture(params=DATABASE_KINDS)
def database_url(request, new_database):
    """An empty database. The test runs once on each kind."""
    return new_database(request.param)
