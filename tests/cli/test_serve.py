import socket
import sys

import pytest
from typer.testing import CliRunner

from app.cli.listening import listen
from app.cli.main import cli
from tests.support.api import ApiTable, client_for
from tests.support.server import ServerProcess


def test_several_workers_share_postgresql_count_together_and_stop_together(new_database):
    url = new_database("postgresql", empty=True)
    with ServerProcess(url, workers=2, metrics_token="m") as server, client_for(server) as api:
        api.headers["connection"] = "close"
        table = ApiTable.open(api)
        with table.events("spectator") as events:
            last = table.play()
            assert next(event for event in events if event["result"])["version"] == last["version"]
            for _ in range(4):
                metrics = api.get("/metrics", headers={"authorization": "Bearer m"}).text
                assert 'torchtable_requests_total{method="POST",route="/api/v1/tables",status="201"} 1.0' in metrics
                assert "torchtable_streams 1.0" in metrics
            server.stop()
            assert list(events) == []
        assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("flags", "settings", "cause"),
    [
        (["--workers", "2"], {}, "cannot share SQLite"),
        ([], {"TORCHTABLE_DATABASE_URL": "mysql://host/db"}, "PostgreSQL or SQLite"),
        ([], {"TORCHTABLE_BASE_URL": "example.org"}, "TORCHTABLE_BASE_URL"),
        ([], {"TORCHTABLE_TRUSTED_PROXIES": "my-proxy"}, "TORCHTABLE_TRUSTED_PROXIES"),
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


def test_a_stalled_reader_holds_little_even_where_python_lacks_the_name_of_that_option(monkeypatch):
    def limit_of_unsent_bytes():
        with listen("127.0.0.1", 0) as listener:
            return listener.getsockopt(socket.IPPROTO_TCP, option)

    option = getattr(socket, "TCP_NOTSENT_LOWAT", 25)
    assert limit_of_unsent_bytes() == 32 * 1024
    if sys.platform == "linux":
        monkeypatch.delattr(socket, "TCP_NOTSENT_LOWAT", raising=False)
        assert limit_of_unsent_bytes() == 32 * 1024
