"""The opening password, the metrics' token, trusted proxies and the limits for each address."""

import socket
from contextlib import ExitStack

import pytest

from app.web import rates
from app.web.password import GUESSES
from tests.support.api import ApiTable, bearer, client_for
from tests.support.pages import Party, Visitor
from tests.support.server import PATIENCE, serve_in_thread, wait_until

PASSWORD = "offen, Sesam: ß"
NEW_TABLE = {"game": "toy", "seats": 2}
OPENINGS = ("/tables", "/tables/import", "/campaigns", "/campaigns/import")


@pytest.fixture(scope="module")
def server(database_factory):
    """Loopback is a trusted proxy here, so each test can come from addresses of its own."""
    settings = {"opening_password": f"{PASSWORD}\r\n", "metrics_token": "m", "rate_limits": "on"}
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(rates, "STREAMS_FROM_ONE_ADDRESS", 2)
            patch.setattr(rates, "STREAMS", 3)
            server = stack.enter_context(serve_in_thread(database_factory("sqlite"), **settings))
        yield server


@pytest.fixture
def api(server):
    with client_for(server) as client:
        yield client


def coming_from(address, password=None):
    return {"x-forwarded-for": address} | ({"authorization": f"Bearer {password}".encode()} if password else {})


def opened(api):
    return ApiTable(api, api.post("/api/v1/tables", json=NEW_TABLE, headers=coming_from("192.0.2.1", PASSWORD)))


def test_the_api_opens_nothing_without_the_password_and_playing_needs_none(api):
    for path in OPENINGS:
        assert api.post(f"/api/v1{path}", json=NEW_TABLE).status_code == 401
        assert api.post(f"/api/v1{path}", headers=coming_from("192.0.2.2", "wrong")).status_code == 401
        assert api.post(f"/api/v1{path}%0A", json=NEW_TABLE).status_code in (404, 405)
    assert opened(api).play(moves=1)["version"] == 2


def test_a_browser_is_asked_once_and_an_invite_needs_no_password(server):
    with Visitor(server.url) as ada, Visitor(server.url) as bo:
        for path in ("/tables", "/tables/import", "/campaigns", "/campaigns/import"):
            assert ada.submit(path, game="toy", name="Ada").url.path == "/password"
        assert 'name="back" value="/tables/new?seed=7"' in ada.get("/tables/new?seed=7").text
        assert ada.submit("/password", password="wrong", back="/tables/new").status_code == 403
        assert ada.submit("/password", password=PASSWORD, back="/tables/new").url.path == "/tables/new"
        assert ada.submit("/tables", game="toy", name="Ada").url.path.startswith("/tables/")

        party = Party(server, "Cem", game="toy", start=False)
        bo.get(party.invite)
        bo.submit(f"{party.path}/join", name="Bo")
        assert [player.name for player in party.table.group.players] == ["Cem", "Bo"]
        bo.cookies.set("torchtable_opener", ada.cookies["torchtable_opener"])
        assert bo.get("/tables/new").url.path == "/password"


def test_guessing_the_password_is_slowed_for_that_network_alone(api):
    def guess(address, password):
        return api.post("/api/v1/tables", json=NEW_TABLE, headers=coming_from(address, password))

    statuses = (guess(f"2001:db8::{number:x}", "wrong").status_code for number in range(100))
    assert next(number for number, status in enumerate(statuses) if status == 429) >= GUESSES
    assert guess("2001:db8:1::1", PASSWORD).status_code == 201


def test_metrics_need_their_token_and_name_no_secret(api):
    table = opened(api)
    api.get(f"/seat/{table.tokens[0]}")
    assert {api.get("/metrics", headers=bearer(token)).status_code for token in (None, "n", table.tokens[0])} == {401}
    metrics = api.get("/metrics", headers=bearer("m")).text
    assert 'torchtable_requests_total{method="GET",route="/seat/{token}",status="303"} 1.0' in metrics
    assert "torchtable_database_up 1.0" in metrics
    assert 'torchtable_tables{status="running"} 0.0' not in metrics
    assert 'torchtable_tables{status="running"} ' in metrics
    assert table.id not in metrics
    assert table.tokens[0] not in metrics


def test_streams_are_limited_for_an_address_and_in_all_and_a_closed_one_makes_room(api):
    table = opened(api)
    with ExitStack() as streams:

        def follow(address):
            headers = coming_from(address) | bearer(table.tokens[0])
            return streams.enter_context(api.stream("GET", f"{table.path}/events", headers=headers))

        replies = [follow(f"192.0.2.{number}") for number in (10, 10, 10, 11, 12)]
        assert [reply.status_code for reply in replies] == [200, 200, 429, 200, 429]
        assert b"Too many live connections" in replies[2].read()
        assert table.answer(0)["version"] == 2
        replies[0].close()
        wait_until(lambda: (reply := follow("192.0.2.10")).is_success or reply.close(), "a place to be free")


@pytest.mark.parametrize(
    ("paths", "address"),
    [(("/join/x", "/watch/x", "/seat/x"), "192.0.2.30"), (("/api/v1/tables/x/export",), "192.0.2.31")],
)
def test_opening_links_and_exporting_are_slowed_for_an_address_that_floods_them(api, paths, address):
    statuses = (api.get(path, headers=coming_from(address)).status_code for path in paths * 1000)
    assert next(number for number, status in enumerate(statuses) if status == 429) >= 200
    assert api.get("/healthz", headers=coming_from(address)).status_code == 200
    assert api.get(paths[0], headers=coming_from("192.0.2.32")).status_code != 429


def test_an_address_can_send_only_a_few_files_at_once(server, api):
    def upload(address):
        return api.post("/api/v1/tables/import", content=b"{}", headers=coming_from(address, PASSWORD)).status_code

    head = f"POST /api/v1/tables/import HTTP/1.1\r\nHost: t\r\nAuthorization: Bearer {PASSWORD}\r\n"
    head += "X-Forwarded-For: 192.0.2.20\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"
    with ExitStack() as slow:
        for _ in range(rates.UPLOADS_FROM_ONE_ADDRESS):
            sender = slow.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            sender.sendall(head.encode())
            assert sender.recv(12) == b"HTTP/1.1 100"
        assert (upload("192.0.2.20"), upload("192.0.2.21")) == (429, 422)
    wait_until(lambda: upload("192.0.2.20") == 422, "the places to be free")


def test_by_default_there_are_no_metrics_and_an_untrusted_proxy_is_not_believed(new_database):
    forged = {"x-forwarded-proto": "https", "x-forwarded-host": "elsewhere.example"}
    with serve_in_thread(new_database("sqlite"), trusted_proxies="192.0.2.0/24", opening_password="p") as server:
        party = Party(server, "Ada", game="toy", start=False)
        with Visitor(server.url, party.secrets["Ada"]) as ada:
            assert ada.get("/metrics").status_code == 404
            page = ada.get(party.path, headers=forged)
            assert party.invite in page.text
            assert "elsewhere.example" not in page.text
            assert "secure" not in page.headers["set-cookie"].lower()
            guesses = (ada.post("/api/v1/tables", headers=coming_from(f"198.51.100.{n}", "wrong")) for n in range(100))
            assert any(reply.status_code == 429 for reply in guesses)
