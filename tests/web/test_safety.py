"""Headers, cookies, forged forms, limits, errors and the access log."""

import re

import pytest

from app.resources import STATIC, TEMPLATES
from app.web.application import PAGES
from app.web.assets import fingerprint
from app.web.middleware import MOST_BODY_BYTES
from app.web.rates import Allowance
from tests.support.pages import Party
from tests.support.server import ServerProcess, serve_in_thread


@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/v1/games"])
def test_every_reply_forbids_inline_code_framing_and_caching(visitor, path):
    headers = visitor().get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-store", "nosniff")


def test_no_template_has_inline_code_which_the_policy_would_block():
    inline = re.compile(r"<style|\sstyle=|\son[a-z]+=|<script(?![^>]*\ssrc=)")
    assert [path.name for path in TEMPLATES.rglob("*.html") if inline.search(path.read_text("utf-8"))] == []


def test_no_stylesheet_holds_words_which_could_not_be_translated():
    worded = re.compile(r"""(?<![-\w])content:\s*["'][^"'\\]*[A-Za-z]{2}""")
    sheets = [path for path in STATIC.rglob("*.css") if "vendor" not in path.parts]
    assert [path.name for path in sheets if worded.search(path.read_text("utf-8"))] == []


def test_the_cookie_is_secure_only_over_https(visitor):
    plain = visitor().get("/").headers["set-cookie"].lower()
    assert ("httponly" in plain, "samesite=lax" in plain, "secure" in plain) == (True, True, False)
    assert "; secure" in visitor().get("/", headers={"x-forwarded-proto": "https"}).headers["set-cookie"].lower()


def test_a_form_needs_this_browsers_own_token(site, visitor):
    party = Party(site, "Ada", "Bo", game="toy")
    ada, chat = visitor(party.secrets["Ada"]), f"{party.path}/chat"
    for token in ({}, {"csrf": ""}, {"csrf": "ü"}, {"csrf": visitor().csrf}):
        assert ada.post(chat, data={"text": "forged", **token}).status_code == 403
    assert ada.submit(chat, text="real").status_code == 200
    assert [message.text for message in party.table.group.chat] == ["real"]


def test_every_route_of_the_pages_that_changes_something_refuses_a_form_without_its_token(site, visitor):
    party = Party(site, "Ada", "Bo", game="toy")
    ada = visitor(party.secrets["Ada"])
    paths = [route.path for pages in PAGES for route in pages.router.routes if "POST" in getattr(route, "methods", ())]
    assert len(paths) > 25
    assert {path for path in paths if ada.post(re.sub(r"{\w+}", party.id, path)).status_code != 403} == set()


def test_another_sites_form_cannot_make_a_browser_lose_its_cookie(visitor):
    reply = visitor().post("/tables", data={"game": "quest", "solo": "yes"})
    assert reply.status_code == 403
    assert "set-cookie" not in reply.headers


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "kind"), [("/api/v1/tables", "application/json"), ("/tables", "application/x-www-form-urlencoded")]
)
def test_a_body_past_the_limit_is_refused_with_the_limit(visitor, path, kind, chunked):
    ada, body = visitor(), b"a" * (MOST_BODY_BYTES + 1)
    ada.get("/")
    reply = ada.post(path, content=iter([body]) if chunked else body, headers={"content-type": kind})
    assert reply.status_code == 413
    assert "256 kB at most" in reply.text


def test_programs_get_a_problem_document_and_people_a_page_with_a_way_on(visitor):
    problem, page = visitor().get("/api/v1/nowhere"), visitor().get("/join/dead")
    assert problem.headers["content-type"] == "application/problem+json"
    assert (problem.json()["status"], problem.json()["title"]) == (404, "Not Found")
    assert page.status_code == 404
    assert "This link does not work." in page.text
    assert "Go to your tables" in page.text


@pytest.mark.parametrize(
    "action",
    [
        "/undo?version=many",
        "/undo?version=99999999999999999999",
        "/lend?seat=-1&to=%00",
        "/propose?motion=rewind&version=99999999999999999999",
        "/propose?motion=dance",
        "/vote?vote=%00&agree=true",
        "/admit?knock=%F0&allow=true",
        "/decisions/none",
        "/remove?player=nobody",
        "/sit?role=red",
        "/chat",
        "/webhook?",
        "/reissue",
    ],
)
def test_a_malformed_or_stale_action_changes_nothing(site, visitor, action):
    party = Party(site, "Ada", "Bo", game="toy")
    before = party.table
    reply = visitor(party.secrets["Ada"]).submit(party.path + action, format="pigeon")
    assert 400 <= reply.status_code < 500
    assert party.table.stamp == before.stamp


def test_static_files_are_kept_for_good_only_under_their_fingerprint_and_are_compressed(visitor):
    current, stale = (visitor().get(f"/static/{mark}/torchtable.css") for mark in (fingerprint(), "old"))
    assert "immutable" in current.headers["cache-control"]
    assert current.headers["content-encoding"] == "gzip"
    assert stale.headers["cache-control"] == "no-cache"
    assert current.headers["content-type"] == "text/css; charset=utf-8"
    assert visitor().get("/static/old/..%2Fpyproject.toml").status_code == 404


def test_the_servers_log_names_routes_and_never_a_token(new_database, visitor):
    with ServerProcess(new_database("sqlite")) as server:
        ada = visitor(url=server.url)
        token = ada.post("/api/v1/tables", json={"game": "toy", "seats": 2}).json()["host_token"]
        for path in (f"/seat/{token}", f"/seat/{token}/mistyped", f"/?token={token}"):
            ada.get(path)
        server.stop()
        assert "GET /seat/{token} 303" in server.output
        assert token not in server.output


def test_an_allowance_refills_and_belongs_to_one_address():
    allowance = Allowance(burst=2, per_second=0.5)
    assert [allowance.wait("a", now=0) for _ in range(3)] == [0, 0, 2]
    assert allowance.wait("b", now=0) == 0
    assert [allowance.wait("a", now=2) for _ in range(2)] == [0, 2]


def test_a_flood_of_new_tables_is_told_when_to_try_again(new_database, visitor):
    with serve_in_thread(new_database("sqlite"), rate_limits="on") as server:
        ada = visitor(url=server.url)
        replies = (ada.post("/api/v1/tables", json={}) for _ in range(1000))
        refused = next(reply for reply in replies if reply.status_code != 422)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert ada.get("/").status_code == 200


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        ("multipart/form-data", b"option=1"),
        ("multipart/form-data; boundary=x", b"not what it says"),
        (
            "multipart/form-data; boundary=x",
            b'--x\r\nContent-Disposition: form-data; name="option"; filename="f"\r\n\r\n1\r\n--x--',
        ),
        ("application/x-www-form-urlencoded", b"option=\xff\x00"),
        ("application/json", b"{}"),
    ],
)
def test_an_answer_that_is_no_proper_form_is_refused(site, visitor, content_type, body):
    party = Party(site, "Ada", "Bo", game="toy")
    ada, version = visitor(party.secrets["Ada"]), party.table.version
    address = f"{party.path}/decisions/{party.visit('Ada').decisions[0].id}"
    refusal = ada.post(address, content=body, headers={"content-type": content_type, "x-csrf-token": ada.csrf})
    assert refusal.status_code in (400, 422)
    assert party.table.version == version
