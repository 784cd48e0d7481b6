"""Behind a real nginx with the configuration in deploy/, in which only the upstream's port is changed."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from app.tables import archive
from app.tables.tuning import Tuning
from app.web.middleware import MOST_IMPORT_BYTES
from tests.support.api import ApiTable, bearer, client_at
from tests.support.browsing import crowd
from tests.support.nginx import listening_socket, nginx
from tests.support.pages import Party
from tests.support.server import ROOT, serve_in_thread

DOCUMENTED = (ROOT / "deploy" / "nginx.conf").read_text(encoding="utf-8")
UPSTREAM = "127.0.0.1:8000"


@contextmanager
def proxy(folder, listener, upstream, extra=""):
    assert UPSTREAM in DOCUMENTED
    with nginx(folder, listener, extra + DOCUMENTED.replace(UPSTREAM, upstream)):
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/play"


@pytest.fixture(scope="module")
def server(database_factory, tmp_path_factory):
    with listening_socket() as listener:
        # A short time to be away makes the heartbeat quick.
        settings = {"base_url": f"http://127.0.0.1:{listener.getsockname()[1]}/play", "away_after": 3}
        with (
            serve_in_thread(database_factory("sqlite"), **settings) as server,
            proxy(tmp_path_factory.mktemp("nginx"), listener, f"127.0.0.1:{server.port}") as server.public,
        ):
            yield server


def test_the_manual_shows_the_configuration_that_is_tested():
    settings = [line.strip() for line in DOCUMENTED.splitlines() if not line.strip().startswith("#")]
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [line.strip() for line in re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1].splitlines()] == settings


def test_its_limits_leave_room_for_the_heartbeat_and_the_largest_import():
    assert int(re.search(r"proxy_read_timeout (\d+)s", DOCUMENTED)[1]) >= 2 * Tuning.heartbeat
    assert (
        int(re.search(r"client_max_body_size (\d+)m", DOCUMENTED)[1]) * 2**20 >= MOST_IMPORT_BYTES > archive.MOST_BYTES
    )


def test_updates_and_heartbeats_are_not_held_back(server):
    with client_at(server.public) as api:
        table = ApiTable.open(api)
        with api.stream("GET", f"{table.path}/events", headers=bearer(table.tokens["spectator"])) as stream:
            lines = stream.iter_lines()
            assert next(lines).startswith("data: ")
            next(line for line in lines if line.startswith(":"))
            version = table.answer(0)["version"]
            next(line for line in lines if f'"version":{version},"status"' in line)


@pytest.mark.parametrize("ending", ["", "/"], ids=["sub-path passed on", "sub-path stripped"])
def test_redirects_cookies_and_files_stay_under_the_sub_path(server, tmp_path, ending):
    party = Party(server, "Ada", "Bo", game="toy")
    with (
        listening_socket() as listener,
        proxy(tmp_path, listener, f"127.0.0.1:{server.port}{ending}") as url,
        client_at(url.removesuffix("/play")) as client,
    ):
        assert client.get("/play").headers["location"] == f"{url}/"
        # nginx knows the scheme. What a client claims does not reach the server.
        entered = client.get(f"/play{party.spectator_link}", headers={"x-forwarded-proto": "https"})
        assert entered.headers["location"] == f"/play{party.path}"
        assert "Path=/play;" in entered.headers["set-cookie"]
        assert "Secure" not in entered.headers["set-cookie"]
        files = re.findall(r'(?:src|href)="([^"]*/static/[^"#]*)', client.get(entered.headers["location"]).text)
        assert len(files) > 2
        assert {client.get(file).status_code for file in set(files)} == {200}


def test_a_page_streams_and_plays_through_it_and_polls_where_nginx_is_made_to_buffer(server, browser, tmp_path):
    party, asked = Party(server, "Ada", "Bo", game="toy-together", scenario="long"), []
    link = f"/seat/{server.service.links.personal(party.visit())}"
    hoarding = "proxy_ignore_headers X-Accel-Buffering; proxy_buffer_size 1m; proxy_buffers 4 1m; "
    hoarding += "gzip on; gzip_types text/event-stream;\n"
    with (
        listening_socket() as listener,
        proxy(tmp_path, listener, f"127.0.0.1:{server.port}", hoarding) as buffering,
        crowd(browser, server.public) as person,
    ):
        ada = person()
        ada.page.on("request", lambda request: asked.append(urlsplit(request.url).path))
        ada.open(server.public + link).follows("streaming")
        ada.sees_version(party.answer("Bo").version)
        ada.choose(party.visit().decisions[0].decision.options[0].id)
        assert [path for path in asked if not path.startswith("/play/")] == []

        ada.open(buffering + party.path).follows("polling")
        ada.choose("roll")
        ada.sees_version(party.answer("Bo", "roll").version)
        expect(ada["#live-connection"]).to_be_empty()
