"""What the operator's commands share: a service without a server, and failures as one clear line."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from app.cli.console import fail, read_settings
from app.games.registry import GAMES
from app.kernel.errors import Refusal
from app.packs.reading import builtin_content
from app.store.backup_format import BackupError
from app.store.database import Unavailable
from app.store.engines import UnusableDatabase
from app.tables.service import Service
from app.tables.tuning import Tuning

T = TypeVar("T")


@contextmanager
def failures_in_one_line() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        fail(f"The database is not answering: {error}")
    except (Refusal, UnusableDatabase, BackupError, OSError) as error:
        fail(error)


def with_service(work: Callable[[Service], Awaitable[T]], *, games: bool = False) -> T:
    """It is safe beside a running server. Reading the games' packs takes a moment, so only those who need them ask."""

    async def run() -> T:
        settings, known = read_settings(), GAMES if games else {}
        contents = {id: builtin_content(game) for id, game in known.items()}
        service = Service(settings.database, known, contents, Tuning(backups=settings.backups))
        try:
            await service.open()
            return await work(service)
        finally:
            await service.close()

    with failures_in_one_line():
        return asyncio.run(run())
