"""An invite says whom it reaches, and uses the address that reaches most."""

from ipaddress import ip_address

import pytest

from app.web.reach import lan_address, reach_of
from app.web.settings import Settings
from tests.support.pages import Party, field_value
from tests.support.server import serve_in_thread


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        ("machine", ["localhost", "LOCALHOST.", "game.localhost", "127.0.0.1", "127.8.9.1", "::1", "0.0.0.0"]),
        ("network", ["192.168.1.20", "10.0.0.4", "fd00::1", "laptop", "laptop.local", "pi.fritz.box"]),
        ("anywhere", ["table.example.org", "93.184.216.34"]),
    ],
)
def test_a_host_name_tells_how_far_a_link_reaches(reach, hosts):
    assert {host: reach_of(host) for host in hosts} == dict.fromkeys(hosts, reach)


def test_the_networks_address_is_offered_only_by_a_server_that_listens_there():
    assert lan_address(Settings(host="127.0.0.1")) is None
    assert lan_address(Settings(host="0.0.0.0", lan_address="off")) is None
    assert lan_address(Settings(lan_address="192.168.1.20")) == ip_address("192.168.1.20")


def test_a_host_on_localhost_gets_the_networks_address_with_a_qr_code(new_database, visitor):
    with serve_in_thread(new_database("sqlite"), lan_address="192.168.1.20") as server:
        party = Party(server, "Ada", game="toy", start=False)
        page = visitor(party.secrets["Ada"], server.url).get(party.path).text
        assert field_value(page, "invite") == f"http://192.168.1.20:{server.port}{party.invite}"
        assert "same Wi-Fi" in page
        assert 'class="qr"' in page


@pytest.mark.parametrize(
    ("headers", "origin"),
    [
        ({"host": "table.example.org", "x-forwarded-proto": "https"}, "https://table.example.org"),
        ({"x-forwarded-host": "table.example.org:8080, inner"}, "http://table.example.org:8080"),
        ({"x-forwarded-host": '"><script>', "host": "[fd00::1]:8000"}, "http://[fd00::1]:8000"),
    ],
)
def test_behind_a_proxy_the_invite_has_the_address_that_the_browser_used(site, visitor, headers, origin):
    party = Party(site, "Ada", game="toy", start=False)
    page = visitor(party.secrets["Ada"]).get(party.path, headers=headers).text
    assert field_value(page, "invite") == origin + party.invite


def test_a_proxy_may_pass_the_sub_path_on_or_strip_it(new_database, visitor):
    with serve_in_thread(new_database("sqlite"), base_url="https://example.org/play") as server:
        party = Party(server, "Ada", game="toy", start=False)
        for prefix in ("/play", ""):
            reply = visitor(url=server.url).get(prefix + party.invite, follow_redirects=False)
            assert reply.headers["location"] == f"/play{party.path}"
