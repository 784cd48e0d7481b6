import pytest

from tests.conftest import DATABASE_KINDS
from tests.tables.party import running_service


@pytest.fixture(scope="session", params=DATABASE_KINDS)
def shared_database(request, database_factory):
    """Tests share it but no table in it, since a database of one's own costs more than most tests."""
    return database_factory(request.param)


@pytest.fixture(scope="module")
async def service(shared_database):
    """One for a file's tests: a new one has to compile all of its statements again."""
    async with running_service(shared_database) as service:
        yield service
