"""A server as a process, and what Linux knows of its time and memory."""

import re
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.server import wait_until


class Process:
    """A side adds `command()`, which gives the arguments of Popen, and `table(game)`."""

    def __enter__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._log = tempfile.TemporaryFile()
        self._process = subprocess.Popen(**self.command(), stdout=self._log, stderr=self._log)
        try:
            wait_until(self._listens, "the server to start")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self._process.terminate()
        self._process.wait()
        self._log.close()

    @property
    def cpu_seconds(self):
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())[1]) * 1024 / 1e6

    def _listens(self):
        if self._process.poll() is not None:
            self._log.seek(0)
            raise RuntimeError(f"The server ended:\n{self._log.read().decode()}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
