"""One server for the tests that read pages without a browser."""

from contextlib import ExitStack

import pytest

from tests.support.pages import Visitor
from tests.support.server import serve_in_thread


@pytest.fixture(scope="session")
def site(database_factory):
    with serve_in_thread(database_factory("sqlite"), away_after=3600) as server:
        yield server


@pytest.fixture
def visitor(site):
    with ExitStack() as stack:
        yield lambda secret=None, url=site.url, **options: stack.enter_context(Visitor(url, secret, **options))
