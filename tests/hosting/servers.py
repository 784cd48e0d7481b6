"""Server processes that are cheap to kill and start again, and a PostgreSQL that can be stopped."""

import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from fastapi.routing import iter_route_contexts

from app.cli import serving
from app.web.settings import Settings
from tests.support import postgres
from tests.support.server import PATIENCE, ROOT, ServerProcess, application, wait_until

_prepared = []


class ForkedServer(ServerProcess):
    """Each start forks a process that has done the imports and has never touched the database."""

    pid = None

    def launch(self):
        """Start, without waiting until it serves."""
        if self.process is None:
            self.process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                cwd=ROOT,
                env=self._environment,
                start_new_session=True,
                stdin=self._lifeline[0],
                stdout=subprocess.PIPE,
                stderr=self._log,
            )
        os.write(self._lifeline[1], b"!")
        self.pid = 0

    def start(self):
        if self.pid is None:
            self.launch()
        if self.pid == 0:
            self.pid = self._report()
        wait_until(self._is_up, "the server to start")
        return self

    def kill(self):
        return self._end(signal.SIGKILL)

    def stop(self):
        return self._end(signal.SIGTERM)

    def close(self):
        self.pid = None
        ServerProcess.kill(self)
        if self.process is not None:
            self.process.stdout.close()
        super().close()

    def _end(self, number):
        if not self.pid:
            return None
        os.kill(self.pid, number)
        self.pid = None
        return self._report()

    def _report(self):
        line = self.process.stdout.readline()
        assert line, f"The server ended:\n{self.output}"
        return int(line)


class Cluster:
    """A PostgreSQL of one's own."""

    def __init__(self, url):
        self.url = url
        self._data = Path(postgres.execute(url, "SHOW data_directory")[0][0])

    @contextmanager
    def stopped(self):
        self._control("stop", "--mode", "fast")
        with socket.socket() as reservation:
            reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            reservation.bind(("127.0.0.1", urlsplit(self.url).port))
            try:
                yield
            finally:
                self._control("restart", "--log", "log")  # Unlike `start`, it knows the options of the last time.

    def _control(self, *arguments):
        owner = self._data.stat()
        as_owner = {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": []} if os.geteuid() == 0 else {}
        command = [postgres.find_binaries() / "pg_ctl", *arguments, "--wait", "-D", self._data]
        subprocess.run(
            command, cwd=self._data.parent, capture_output=True, check=True, timeout=2 * PATIENCE, **as_owner
        )


def prepared_application():
    return _prepared[0]


def _fork_on_request():
    """Reports each server's id, and then how it ended. When the input closes, so does everything."""
    _prepared.append(application())
    list(iter_route_contexts(_prepared[0].routes))
    while os.read(0, 1):
        if (pid := os.fork()) == 0:
            os.dup2(2, 1)
            threading.Thread(target=_die_with_the_tests, daemon=True).start()
            serving.serve(Settings(), 1, "__main__:prepared_application")
            return
        print(pid, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


def _die_with_the_tests():
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    _fork_on_request()
