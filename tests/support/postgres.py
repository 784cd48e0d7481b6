"""A real PostgreSQL for the tests: the one named in the environment, else a throw-away cluster."""

import asyncio
import os
import pwd
import secrets
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg

SETTING = "TORCHTABLE_TEST_POSTGRES_URL"
HOW_TO_GET_IT = (
    "The tests need PostgreSQL. Install it (Debian and Ubuntu: apt-get install postgresql; macOS: brew install "
    f"postgresql), or set {SETTING} to the URL of a server on which that user may create databases."
)
SPEED_OVER_SAFETY = (
    "-c fsync=off -c full_page_writes=off -c shared_buffers=32MB -c autovacuum=off -c jit=off "
    "-c wal_level=minimal -c max_wal_senders=0 -c max_wal_size=64MB"
)


def find_binaries():
    """The folder with initdb and pg_ctl, which Debian keeps off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(installed, key=lambda initdb: float(initdb.parts[-3]), default=None)
    if newest is None:
        raise RuntimeError(HOW_TO_GET_IT)
    return newest.parent


@contextmanager
def server(durable=False):
    """Yield the URL of a running server. A `durable` one has PostgreSQL's own settings, for benchmarks."""
    if url := os.environ.get(SETTING):
        yield url
    else:
        with _throw_away_cluster(find_binaries(), "" if durable else SPEED_OVER_SAFETY) as url:
            yield url


def own_cluster():
    """Like `server`, but never one that other tests use."""
    return _throw_away_cluster(find_binaries(), SPEED_OVER_SAFETY)


def create_database(server_url, original_url=None):
    """Empty, or a copy of a database that nobody is connected to."""
    name = f"torchtable_test_{secrets.token_hex(8)}"
    template = urlsplit(original_url).path[1:] if original_url else "template0"
    execute(server_url, f"CREATE DATABASE {name} TEMPLATE {template} ENCODING 'UTF8'")
    return urlsplit(server_url)._replace(path=f"/{name}").geturl()


def drop_database(server_url, database_url):
    execute(server_url, f"DROP DATABASE IF EXISTS {urlsplit(database_url).path[1:]} WITH (FORCE)")


def execute(url, statement):
    """Run one statement and return its rows. It has its own thread, so the caller may have a running event loop."""

    async def connect_and_fetch():
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetch(statement)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, connect_and_fetch()).result()


@contextmanager
def _throw_away_cluster(binaries, settings):
    folder = Path(tempfile.mkdtemp(prefix="torchtable-postgres-"))
    password = secrets.token_hex(16)
    (folder / "password").write_text(password)
    as_owner = {"cwd": folder, **_hand_over(folder)}
    # Cleans up once its input closes, which also happens when the test process is killed.
    janitor = subprocess.Popen(
        ["sh", "-c", 'read _; "$0" stop -D data -m immediate; rm -rf "$1"', binaries / "pg_ctl", folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        **as_owner,
    )
    try:
        # The usual way of checking a password is slow on purpose, for every connection.
        options = "-D data -U torchtable --auth=md5 --pwfile=password -E UTF8 --no-locale --no-sync"
        made = subprocess.run(
            [binaries / "initdb", *options.split()], capture_output=True, text=True, check=False, **as_owner
        )
        if made.returncode:
            raise RuntimeError(f"initdb failed: {made.stderr}\n{HOW_TO_GET_IT}")
        yield f"postgresql://torchtable:{password}@127.0.0.1:{_start(binaries, folder, as_owner, settings)}/postgres"
    finally:
        janitor.communicate()


def _hand_over(folder):
    """PostgreSQL refuses to run as root: give the folder to an unprivileged user, and say how to run as them."""
    if os.geteuid() != 0:
        return {}
    owner = "nobody"
    for path in (folder, *folder.iterdir()):
        shutil.chown(path, owner)
    return {"user": owner, "group": pwd.getpwnam(owner).pw_gid, "extra_groups": []}


def _start(binaries, folder, as_owner, settings):
    # Another process can take the free port before the server binds it.
    for _ in range(3):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= {settings}"
        command = [binaries / "pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options]
        if subprocess.run(command, capture_output=True, check=False, **as_owner).returncode == 0:
            return port
    raise RuntimeError(f"PostgreSQL did not start: {(folder / 'log').read_text()}\n{HOW_TO_GET_IT}")
