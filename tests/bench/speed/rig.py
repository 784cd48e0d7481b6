"""What every measurement stands on: one durable PostgreSQL, and fresh servers with databases of their own."""

import asyncio
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.bench.speed import peer
from tests.bench.speed.ours import Torchtable
from tests.support import postgres


@dataclass(frozen=True)
class Line:
    """Of the report."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


@dataclass(frozen=True)
class Rig:
    postgres_url: str
    folder: Path
    peer_folder: Path
    scale: float

    def scaled(self, count):
        return max(2, round(count * self.scale))

    @contextmanager
    def database(self):
        url = postgres.create_database(self.postgres_url)
        try:
            yield url
        finally:
            postgres.drop_database(self.postgres_url, url)

    @contextmanager
    def ours(self):
        with self.database() as url, Torchtable(url, self.folder) as server:
            yield server

    @contextmanager
    def peer(self):
        peer.install(self.peer_folder)
        with self.database() as url, peer.BoardgameIO(url, self.peer_folder) as server:
            yield server

    async def settle(self):
        """So that nothing of one slice, such as a write after a broadcast, falls into the next."""
        await asyncio.sleep(0.3)


@contextmanager
def rig(scale, peer_folder):
    with tempfile.TemporaryDirectory(prefix="torchtable-speed-") as folder, postgres.server(durable=True) as url:
        for setting in ("fsync", "synchronous_commit", "full_page_writes"):
            if postgres.execute(url, f"SHOW {setting}")[0][0] != "on":
                raise SystemExit(f"PostgreSQL's {setting} is off, so its commits would not be durable.")
        yield Rig(url, Path(folder), peer_folder or Path(folder, "peer"), scale)
