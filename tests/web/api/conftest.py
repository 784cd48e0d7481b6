import pytest

from tests.conftest import DATABASE_KINDS
from tests.support.api import client_for
from tests.support.server import serve_in_thread


@pytest.fixture(scope="package", params=DATABASE_KINDS)
def api(request, database_factory):
    with serve_in_thread(database_factory(request.param)) as server, client_for(server) as client:
        yield client
