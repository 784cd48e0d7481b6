"""Hints that something has changed. A hint may be lost or doubled: it only ever means "look again"."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress

import asyncpg  # type: ignore[import-untyped]

logger = logging.getLogger(__name__)

CHANNEL = "torchtable"
IN_USE_LOCK = int.from_bytes(b"torchuse", "big")
"""Every listening process holds a share of it, by which a restore knows that it is not alone."""
_RETRY_SECONDS = 1
_PROBE_SECONDS = 30

Listener = Callable[[str | None], None]
"""Gets the topic, or None when anything may have changed."""


class Signals:
    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self._origin = secrets.token_hex(4)
        self._listening: asyncio.Task[None] | None = None
        self._wake = asyncio.Event()
        self._closed = False

    def hint(self, topic: str | None) -> None:
        for listener in self.listeners:
            listener(topic)

    def payload(self, topic: str) -> str:
        return f"{self._origin} {topic}"

    def listen(self, postgres_url: str) -> None:
        """Hear the hints of other processes from now on."""
        self._listening = asyncio.create_task(self._keep_listening(postgres_url))

    async def close(self) -> None:
        self._closed = True
        self._wake.set()
        if self._listening:
            await self._listening

    async def _keep_listening(self, url: str) -> None:
        while not self._closed:
            try:
                await self._listen_until_cut(url)
            except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
                logger.warning("Not hearing of changes for the moment: %r", error)
                await self._pause(_RETRY_SECONDS)

    async def _listen_until_cut(self, url: str) -> None:
        connection = await asyncpg.connect(url, timeout=5, command_timeout=5)
        try:
            connection.add_termination_listener(lambda _: self._wake.set())
            await connection.execute("SELECT pg_advisory_lock_shared($1)", IN_USE_LOCK)
            await connection.add_listener(CHANNEL, self._heard)
            self.hint(None)
            while not self._closed:
                # Fails on a connection that has died without saying so.
                await connection.execute("SELECT 1")
                await self._pause(_PROBE_SECONDS)
        finally:
            connection.terminate()

    async def _pause(self, seconds: float) -> None:
        if not self._closed:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), seconds)
            self._wake.clear()

    def _heard(self, connection: object, pid: int, channel: str, payload: str) -> None:
        origin, _, topic = payload.partition(" ")
        if origin != self._origin:
            self.hint(topic)
