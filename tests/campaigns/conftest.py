import pytest

from tests.campaigns.fellowship import serving
from tests.campaigns.small_pack import small_pack


@pytest.fixture
async def server(new_database):
    async with serving(new_database("sqlite"), small_pack("won", "lost", "won")) as server:
        yield server
