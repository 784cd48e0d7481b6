"""One server for all browser tests of a worker, and people to visit it."""

import pytest

from tests.support.browsing import crowd
from tests.support.server import serve_in_thread


@pytest.fixture(scope="session")
def site(database_factory):
    with serve_in_thread(database_factory("sqlite"), away_after=3600) as server:
        yield server


@pytest.fixture(scope="session")
def spare_people(browser, site):
    spares = {}
    yield spares
    for shelf in spares.values():
        for spare in shelf:
            spare.context.close()


@pytest.fixture
def person(browser, site, spare_people):
    with crowd(browser, site.url, spare_people, painted=False) as arrive:
        yield arrive


@pytest.fixture
def seated(person):
    """`seated(party, "Ada")` is Ada, with her table open and following it."""
    return lambda party, name, **options: person(party.secrets[name], **options).open(party.path).follows()
