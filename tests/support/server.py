"""A real server on loopback: in a thread, which is quick, or as a process, which can be killed."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import uvicorn

from app.cli import serving
from app.games.registry import GAMES
from app.web.application import create_app
from app.web.settings import Settings
from tests.support.toy_game import TOY_CONTENTS, TOYS

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60
# No daily backups, which would go to the data folder of whoever runs the tests.
QUICK = {"rate_limits": "off", "bot_pace": 0, "backups_kept": 0}


def wait_until(condition, what="the condition"):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


def clean_environment(**settings):
    """This process's environment, with these settings instead of any that it has."""
    dropped = ("TORCHTABLE_", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return kept | {f"TORCHTABLE_{name.upper()}": str(value) for name, value in settings.items()}


class ThreadServer(uvicorn.Server):
    def __init__(self, app, port):
        options = {"log_config": None, "access_log": False, "timeout_keep_alive": 600, "timeout_graceful_shutdown": 10}
        super().__init__(uvicorn.Config(app, lifespan="on", proxy_headers=False, **options))
        self.app, self.service, self.port, self.url = app, app.state.service, port, f"http://127.0.0.1:{port}"

    def call(self, coroutine):
        """Run a coroutine of `self.service` on the server's loop, and give its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def startup(self, sockets=None):
        self._loop = asyncio.get_running_loop()
        await super().startup(sockets)

    async def shutdown(self, sockets=None):
        self.service.end_streams()
        await super().shutdown(sockets)


@contextmanager
def serve_in_thread(database_url, toy=True, *, games=None, contents=None, locales=None, **settings):
    """Serves the built-in games, the toys unless `toy` is false, and any `games` and `contents` that are given."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listener.getsockname()[1]
        app = create_app(
            Settings(database_url=database_url, port=port, **(QUICK | settings)),
            {**GAMES, **(TOYS if toy else {}), **(games or {})},
            {**TOY_CONTENTS, **(contents or {})},
            **({"locales": locales} if locales else {}),
        )
        server = ThreadServer(app, port)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started or not thread.is_alive(), "the server to start")
            assert server.started, "The server did not start."
            yield server
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


class ServerProcess:
    """`torchtable serve` with the toys added. Use it in `with`; it can be killed and started again on its port."""

    def __init__(self, database_url, workers=1, **settings):
        # Bound but not listening: connections are refused while the server is down, and nobody else gets the port.
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind(("127.0.0.1", 0))
        self.port = self._reservation.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._environment = clean_environment(database_url=database_url, port=self.port, **(QUICK | settings))
        self._command = [sys.executable, "-m", __name__, str(workers)]
        self._log = tempfile.NamedTemporaryFile("ab")  # noqa: SIM115 (closed in `close`)
        self._lifeline = os.pipe()
        self.process = None

    @property
    def output(self):
        return Path(self._log.name).read_text(encoding="utf-8")

    def start(self):
        streams = {"stdin": self._lifeline[0], "stdout": self._log, "stderr": self._log}
        self.process = subprocess.Popen(
            self._command, cwd=ROOT, env=self._environment, start_new_session=True, **streams
        )
        wait_until(self._is_up, "the server to start")
        return self

    def kill(self):
        """As `kill -9` does, workers included."""
        if self.process is not None and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait(PATIENCE)

    def stop(self):
        """As an operator does."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def close(self):
        self.kill()
        self._reservation.close()
        self._log.close()
        for end in self._lifeline:
            os.close(end)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception):
        self.close()

    def _is_up(self):
        assert self.process.poll() is None, f"The server ended:\n{self.output}"
        try:
            socket.create_connection(("127.0.0.1", self.port)).close()
            return httpx2.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False, verify=False).is_success
        except (OSError, httpx2.TransportError):
            return False


def application():
    return serving.ending_streams_on_signals(create_app(None, {**GAMES, **TOYS}, TOY_CONTENTS))


def _die_with_the_tests():
    """The input closes however the test process ends, so no server is left behind."""
    os.read(0, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_die_with_the_tests, daemon=True).start()
    serving.serve(Settings(), int(sys.argv[1]), "tests.support.server:application")
