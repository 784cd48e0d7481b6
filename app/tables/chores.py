"""Background work that is done when somebody rings, and now and then in any case."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.store.database import Unavailable

logger = logging.getLogger(__name__)

_AFTER_A_FAILURE = 2


class Chore:
    def __init__(self, work: Callable[[], Awaitable[float]], first_after: float = 0) -> None:
        """`work` returns the seconds until it wants to run again."""
        self._work = work
        self._first_after = first_after
        self._rung = asyncio.Event()
        self._stopping = False
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._repeat())

    def ring(self) -> None:
        self._rung.set()

    def cancel(self) -> None:
        self._stopping = True
        if self._task is not None:
            self._task.cancel()

    async def stop(self) -> None:
        self.cancel()
        if self._task is not None:
            await asyncio.wait([self._task])

    async def _repeat(self) -> None:
        pause = self._first_after
        while not self._stopping:
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._rung.wait()
            self._rung.clear()
            try:
                pause = await self._work()
            except Unavailable as error:
                logger.warning("Background work waits for the database: %s", error)
                pause = _AFTER_A_FAILURE
            except Exception:
                logger.exception("Background work failed")
                pause = _AFTER_A_FAILURE
