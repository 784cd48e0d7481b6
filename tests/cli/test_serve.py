import socket
import subprocess
import sys
import threading
from contextlib import suppress

import httpx2
import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from tests.support.api import ApiTable, client_for
from tests.support.server import PATIENCE, ServerProcess, clean_environment, wait_until


def test_after_kill_9_in_mid_play_every_acknowledged_move_is_there_and_the_game_goes_on(database_url):
    with ServerProcess(database_url) as server, client_for(server) as api:
        table, acknowledged = ApiTable.open(api, scenario="long"), []

        def play_until_killed():
            with suppress(httpx2.TransportError):
                while (document := table.play(moves=1, seed=len(acknowledged)))["status"] == "running":
                    acknowledged.append(document)

        player = threading.Thread(target=play_until_killed)
        player.start()
        wait_until(lambda: len(acknowledged) >= 8)
        server.kill()
        player.join(PATIENCE)
        server.start()

        # One more move may have been stored without its reply getting out.
        assert table.get(0)["version"] - acknowledged[-1]["version"] in (0, 1)
        for document in acknowledged:
            seat = next(seat for seat, side in enumerate(document["view"]["sides"]) if "hand" in side)
            assert table.get(seat, "/replay", version=document["version"])["view"] == document["view"]
        with table.events("spectator") as events:
            version = next(events)["version"]
            assert table.play(moves=1)["version"] == next(events)["version"] == version + 1
            server.stop()
            # A stream that was cut off instead of ended would raise here.
            assert list(events) == []
        assert f"Torchtable is at {server.url}" in server.output
        assert "Traceback" not in server.output
        assert not [token for token in table.tokens.values() if token and token in server.output]


def test_several_workers_share_postgresql_and_stop_together(new_database):
    with ServerProcess(new_database("postgresql"), workers=2) as server, client_for(server) as api:
        api.headers["connection"] = "close"
        table = ApiTable.open(api)
        with table.events("spectator") as events:
            last = table.play()
            assert next(event for event in events if event["result"])["version"] == last["version"]
            server.stop()
            assert list(events) == []
        assert "Traceback" not in server.output


def test_the_installed_command_serves_from_the_data_folder_and_prints_its_address(tmp_path):
    command = [sys.executable, "-c", "from app.cli.main import main; main()", "serve", "--port", "0"]
    environment = clean_environment(data_dir=tmp_path / "new folder")
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            kept, address = process.stdout.readline(), process.stdout.readline().split()[-1]
            assert httpx2.get(f"{address}/healthz", timeout=PATIENCE, trust_env=False).json() == {"status": "ok"}
        finally:
            process.terminate()
    assert kept.strip().endswith(str(tmp_path.resolve() / "new folder" / "torchtable.db"))


@pytest.mark.parametrize(
    ("flags", "settings", "cause"),
    [
        (["--workers", "2"], {}, "cannot share SQLite"),
        ([], {"TORCHTABLE_DATABASE_URL": "mysql://host/db"}, "PostgreSQL or SQLite"),
        ([], {"TORCHTABLE_BASE_URL": "example.org"}, "TORCHTABLE_BASE_URL"),
        ([], {}, "Cannot listen on 127.0.0.1"),
    ],
)
def test_what_keeps_the_server_from_starting_is_one_clear_message(tmp_path, flags, settings, cause):
    # The runner puts back what it sets, and so also what `serve` sets for its workers.
    environment = {
        "TORCHTABLE_DATABASE_URL": f"sqlite:///{tmp_path}/a.db",
        "TORCHTABLE_HOST": None,
        "TORCHTABLE_PORT": None,
    }
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["serve", "--port", str(taken.getsockname()[1]), *flags]
        outcome = CliRunner().invoke(cli, flags, env=environment | settings)
    assert (outcome.exit_code, cause in outcome.stderr) == (1, True), outcome.output
