"""Faults of a home server: one real process on SQLite."""

import json
import resource
import socket
from contextlib import closing
from http.client import HTTPResponse
from itertools import count

import pytest

from tests.hosting.killing import harm_in, kill_under_load
from tests.hosting.servers import ForkedServer
from tests.support.api import ApiTable, client_for
from tests.support.server import PATIENCE


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    with ForkedServer(
        f"sqlite:///{folder}/torchtable.db", data_dir=folder, log_format="json", away_after=3600
    ) as server:
        server.folder = folder
        yield server


@pytest.fixture
def server(prepared):
    return prepared.start()


@pytest.fixture
def api(server):
    with client_for(server) as client:
        yield client


def test_kills_under_load_lose_no_move_and_double_none(server):
    counts = kill_under_load(server, kills=2, scenario="long")
    assert counts["moves"] > 0
    assert harm_in(counts) == 0, counts


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit a process that is already running.")
def test_a_full_disk_refuses_moves_clearly_and_loses_none_that_it_acknowledged(server, api):
    table = ApiTable.open(api, scenario="long")
    acknowledged = table.play(moves=3)["version"]
    free = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    wal = next(iter(server.folder.glob("*-wal")))
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (wal.stat().st_size + 50_000, free[1]))
    for _ in range(150):
        seat = table.get("spectator")["waiting_for"][0]
        decision = table.get(seat)["decisions"][0]
        reply = table.send(seat, decision, decision["options"][0]["id"])
        if reply.status_code != 200:
            break
        acknowledged = reply.json()["version"]
    assert (reply.status_code, "database" in reply.json()["detail"]) == (503, True)
    assert table.get(seat)["version"] == acknowledged

    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, free)
    after = table.answer(seat)
    assert after["version"] == acknowledged + 1
    server.kill()
    server.start()
    assert table.get(seat)["view"] == after["view"]


def test_a_reader_who_never_reads_has_nothing_queued_for_them_and_holds_up_nobody(server, api):
    table, changes = ApiTable.open(api, scenario="long", seats=4), 75
    table.play(moves=20)
    with socket.socket() as stalled, table.events("spectator") as attentive:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.settimeout(PATIENCE)
        stalled.connect(("127.0.0.1", server.port))
        headers = f"Host: table\r\nAuthorization: Bearer {table.tokens[0]}\r\n"
        stalled.sendall(f"GET {table.path}/events HTTP/1.1\r\n{headers}\r\n".encode())
        with closing(HTTPResponse(stalled)) as response:
            response.begin()
            for number in range(changes):
                assert table.request(1, "PUT", "/pointer", json={"subject": str(number)}).status_code == 200
                next(event for event in attentive if (event["pointer"] or {}).get("subject") == str(number))

            # What it is sent once it reads again is all that was kept for it.
            documents = (json.loads(line[6:]) for line in response if line.startswith(b"data: "))
            subjects = ((document["pointer"] or {}).get("subject") for document in documents)
            kept = next(n for n, subject in zip(count(1), subjects, strict=False) if subject == str(changes - 1))
    assert kept < changes * 2 / 3


def test_a_stop_ends_the_streams_and_the_log_is_json_without_a_token(server, api):
    already_logged = len(server.output)
    table = ApiTable.open(api)
    assert api.get(f"/seat/{table.tokens[0]}").status_code == 303
    assert api.get(f"/sate/{table.tokens[1]}").status_code == 404
    with table.events("spectator") as events:
        next(events)
        server.stop()
        # A stream that was cut off instead of ended would raise here.
        assert list(events) == []
    logged = server.output[already_logged:]
    lines = [json.loads(line) for line in logged.splitlines()]
    opened = next(line for line in lines if line.get("route") == "/api/v1/tables")
    assert (opened["level"], opened["method"], opened["status"], "time" in opened) == ("INFO", "POST", 201, True)
    assert [line for line in lines if line["level"] == "ERROR"] == []
    assert [token for token in table.tokens.values() if token and token in logged] == []
