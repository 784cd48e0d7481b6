"""Several worker processes on one port."""

import os
import socket
from tempfile import TemporaryDirectory

import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from app.web.metrics import SHARED_FOLDER


class _Workers(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    """Whichever worker is asked for the metrics answers for all of them."""
    with TemporaryDirectory(prefix="torchtable-metrics-", ignore_cleanup_errors=True) as folder:
        os.environ[SHARED_FOLDER] = folder
        _Workers(config, sockets=[listener]).run()
