"""Running the server."""

import asyncio
import os
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from types import FrameType
from typing import Any

import typer
import uvicorn
from fastapi import FastAPI
from uvicorn.config import LOGGING_CONFIG
from uvicorn.supervisors import Multiprocess

from app.cli.console import fail
from app.store.database import Database
from app.store.engines import UnusableDatabase, parse_url
from app.web.application import create_app
from app.web.settings import Settings

_SHUTDOWN_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75
_WORKER_START_SECONDS = 60  # uvicorn's own 5 would keep killing workers that start slowly on a small machine.
_LOGGING = {
    **LOGGING_CONFIG,
    "root": {"handlers": ["default"], "level": "WARNING"},
    "loggers": {"uvicorn": {"level": "WARNING"}, "app": {"level": "INFO"}, "torchtable": {"level": "INFO"}},
}


def serve(settings: Settings, workers: int = 1, factory: str = f"{__name__}:application") -> None:
    """`factory` names what makes the application, since each worker makes its own."""
    try:
        url = parse_url(settings.database)
        if workers > 1 and url.drivername == "sqlite":
            fail("Several workers cannot share SQLite: they would not hear of each other's moves. Use PostgreSQL.")
        listener = _listen(settings.host, settings.port)
        asyncio.run(_migrate(settings.database))
    except (UnusableDatabase, OSError) as error:
        fail(error)
    port = listener.getsockname()[1]
    os.environ["TORCHTABLE_PORT"] = str(port)
    typer.echo(f"Games are kept in {url.database if url.drivername == 'sqlite' else url.set(query={})}")
    typer.echo(f"Torchtable is at {local_address(settings.host, port)}")
    if settings.base_url:
        typer.echo(f"Its links lead to {settings.base_url}")
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        log_config=_LOGGING,
        access_log=False,  # It would hold the tokens in links.
        server_header=False,
        lifespan="on",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_worker_healthcheck=_WORKER_START_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
        return
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    if not server.started:
        raise typer.Exit(1)


def local_address(host: str, port: int) -> str:
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    return f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"


def application() -> FastAPI:
    return ending_streams_on_signals(create_app())


def ending_streams_on_signals(app: FastAPI) -> FastAPI:
    """uvicorn waits for open responses before it tells the application to stop, and a stream never ends by itself."""
    lifespan = app.router.lifespan_context

    @asynccontextmanager
    async def with_handlers(app: FastAPI) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def handle(uvicorns: Callable[..., Any], number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(app.state.service.end_streams)
            uvicorns(number, frame)

        # uvicorn puts the original handlers back when it is done.
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(uvicorns := signal.getsignal(number)):
                signal.signal(number, partial(handle, uvicorns))
        async with lifespan(app):
            yield

    app.router.lifespan_context = with_handlers
    return app


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        fail(f"Cannot listen on {host}, port {port}: {error.strerror or error}. Try another --port or --host.")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


async def _migrate(url: str) -> None:
    """Before any worker starts, so that a database that cannot be used is one clear message."""
    database = Database(url)
    try:
        await database.open()
    finally:
        await database.close()
