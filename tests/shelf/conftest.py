from contextlib import asynccontextmanager

import pytest

from app.shelf.service import Packs
from app.tables.keys import Browser, new_secret
from app.tables.service import Service
from app.tables.tuning import Tuning
from tests.support.packs import bases


@asynccontextmanager
async def shelves(database_url, folder=None):
    games, contents = ({id: getattr(base, part) for id, base in bases().items()} for part in ("game", "content"))
    async with Service(database_url, games, contents, Tuning(bot_pace=0, away_after=3600)) as service:
        packs = Packs(service, folder)
        packs.service = service
        yield packs


@pytest.fixture
async def packs(new_database):
    async with shelves(new_database("sqlite")) as packs:
        yield packs


@pytest.fixture
def ada():
    return Browser(new_secret())


@pytest.fixture
def bo():
    return Browser(new_secret())
