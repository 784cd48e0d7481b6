"""Running the server."""

import asyncio
import gc
import logging.config
import os
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from types import FrameType
from typing import Any

import typer
import uvicorn
from fastapi import FastAPI

from app.cli.console import ALLOCATIONS_BETWEEN_COLLECTIONS, fail
from app.cli.listening import allow_many_connections, listen, local_address
from app.cli.logs import log_config
from app.store.backup_format import BackupError
from app.store.engines import UnusableDatabase, describe, parse_url
from app.store.migrating import migrate
from app.web.application import create_app
from app.web.settings import Settings, misspelt_settings

_SHUTDOWN_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75
_WORKER_START_SECONDS = 60  # uvicorn's own 5 would keep killing workers that start slowly on a small machine.


def serve(settings: Settings, workers: int = 1, factory: str = f"{__name__}:application") -> None:
    """`factory` names what makes the application, since each worker makes its own."""
    try:
        url = parse_url(settings.database)
        if workers > 1 and url.drivername == "sqlite":
            fail("Several workers cannot share SQLite: they would not hear of each other's moves. Use PostgreSQL.")
        listener = listen(settings.host, settings.port)
        logging.config.dictConfig(log_config(settings))
        # Before any worker starts, so that a database that cannot be used is one clear message.
        migrate(url, settings.backups)
    except (UnusableDatabase, BackupError, OSError) as error:
        fail(error)
    port = listener.getsockname()[1]
    os.environ["TORCHTABLE_PORT"] = str(port)
    typer.echo(f"Games are kept in {describe(url)}")
    typer.echo(f"Torchtable is at {local_address(settings.host, port)}")
    if settings.base_url:
        typer.echo(f"Its links lead to {settings.base_url}")
    typer.echo(f"The data folder is {settings.data_folder}, and backups go to {settings.backups.path}")
    for name, meant in misspelt_settings(os.environ).items():
        logging.getLogger(__name__).warning("There is no setting %s, so it does nothing. Did you mean %s?", name, meant)
    allow_many_connections()
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        log_config=log_config(settings),
        access_log=False,  # It would hold the tokens in links.
        proxy_headers=False,  # The application decides which proxies to believe.
        server_header=False,
        lifespan="on",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_worker_healthcheck=_WORKER_START_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    if workers > 1:
        from app.cli.workers import run_workers

        run_workers(config, listener)
        return
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    if not server.started:
        raise typer.Exit(1)


def application() -> FastAPI:
    app = ending_streams_on_signals(create_app())
    # What exists by now lives as long as the process, and looking through it for garbage would stall every table.
    gc.collect()
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    return app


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
