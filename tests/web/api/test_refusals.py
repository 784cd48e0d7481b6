import json

import pytest

from app.tables import limits
from tests.support.api import ApiTable

AWKWARD = ["\0", "\ud800", "x" * 10_000, 10**30, -(10**30), float("nan"), float("inf"), [[]], {"\udfff": "\0"}]
JSON = {"content-type": "application/json"}

# For every route with a body: one that is allowed for seat 0 as far as its shape goes.
BODIES = {
    ("POST", "/decisions/{decision_id}"): {"options": ["march"], "points": [[1, 1]]},
    ("POST", "/undo"): {"version": 3, "whole_action": False},
    ("POST", "/redo"): {"version": 3},
    ("POST", "/votes"): {"motion": "rewind", "version": 1},
    ("POST", "/votes/{vote_id}"): {"agree": True},
    ("POST", "/replay-links"): {"own_seats": True},
    ("POST", "/seats/{seat}/lend"): {"to": "bot"},
    ("PATCH", "/seats/{seat}/preferences"): {"preferences": {}},
    ("PUT", "/aids"): {"on": False},
    ("PUT", "/pointer"): {"subject": "deck"},
    ("POST", "/chat"): {"text": "Hello"},
    ("PUT", "/me/name"): {"name": "Ann"},
    ("PUT", "/me/away"): {"away": True},
    ("PUT", "/me/language"): {"language": "de"},
    ("PUT", "/me/webhook"): {"url": "https://allowed.test/hook", "format": "ntfy"},
}


def refused(response, *statuses):
    """Gives the problem's detail."""
    assert response.status_code in statuses, (response.request.url, response.request.content[:100], response.text)
    assert response.headers["content-type"] == "application/problem+json"
    problem = response.json()
    assert (problem["status"], problem["type"]) == (response.status_code, "about:blank")
    return problem["detail"]


@pytest.fixture
def table(api):
    """It is seat 0's turn, and the test must leave it as it is."""
    table = ApiTable.open(api)
    for seat in table.seats:
        table.answer(seat)
    table.before = table.get(0)
    table.decision = table.before["decisions"][0]
    yield table
    assert table.get(0) == table.before


@pytest.fixture
def routes(api):
    """Every method and path below a table, from the API's own description."""
    paths = api.get("/api/v1/openapi.json").json()["paths"]
    return {
        (method.upper(), path.removeprefix("/api/v1/tables/{id}")): "requestBody" in operation
        for path, operations in paths.items()
        for method, operation in operations.items()
        if path.startswith("/api/v1/tables/{id}")
    }


def filled(path, table):
    owner = table.before["seats"][0]["owner"]
    path += "?option=roll" * path.endswith("/preview")
    return path.format(decision_id=table.decision["id"], vote_id="0" * 16, seat=0, player_id=owner)


def test_answers_get_the_status_that_says_what_is_wrong(table):
    decision = table.decision
    assert table.send(None, decision, "roll").headers["www-authenticate"] == "Bearer"
    for who in (1, "host", "spectator"):
        refused(table.send(who, decision, "roll"), 403)
    assert "No answer of yours" in refused(table.send(0, {"id": "stale"}, "roll"), 409)
    assert "not one of the options" in refused(table.send(0, decision, "fly"), 422)
    assert "only once" in refused(table.send(0, decision, "roll", "roll"), 422)
    assert "exactly 1" in refused(table.send(0, decision), 422)
    assert "off the field" in refused(table.send(0, decision, "march", points=[[11, 1]]), 422)
    for points in ("[[1]]", "[[1,2,3]]", "[[1,1],[2,2]]", "[[1e308,1]]", "[[NaN,1]]", "[[1e999,1]]", '[["1",1]]'):
        body = f'{{"options":["march"],"points":{points}}}'
        refused(table.request(0, "POST", f"/decisions/{decision['id']}", content=body, headers=JSON), 422)


def test_every_route_refuses_strangers_and_lets_spectators_only_look(api, table, routes):
    table.tokens |= {"made up": "x" * 24, "other host": ApiTable.open(api).tokens["host"]}
    for_players = ("export", "suggestion", "preview", "preferences")
    for method, path in routes.keys() - {("GET", "/replay-links/{token}")}:
        body = {"json": BODIES[method, path]} if routes[method, path] else {}
        expected = {None: 401, "made up": 401, "other host": 403}
        if (method != "GET" and path != "/replay-links") or path.endswith(for_players):
            expected["spectator"] = 403
        for who, status in expected.items():
            refused(table.request(who, method, filled(path, table), **body), status)


def test_awkward_values_in_any_member_of_any_body_are_refused(table, routes):
    assert {route for route, has_body in routes.items() if has_body} == set(BODIES)
    for (method, path), body in BODIES.items():
        variants = [body | {name: value} for name in body for value in AWKWARD] + [body | {"\ud800": 1}]
        for variant in variants:
            response = table.request(0, method, filled(path, table), content=json.dumps(variant), headers=JSON)
            refused(response, 403, 422)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "no game “chess”"),
        ({"seats": 1}, "for 2 to 4 seats"),
        ({"seats": 2**31 - 1}, "for 2 to 4 seats"),
        ({"seats": True}, "seats"),
        ({"scenario": "endless"}, "no scenario “endless”"),
        ({"options": {"trouble": "lots"}}, "must be none, rule or bot"),
        ({"options": {"colour": "red"}}, "no option “colour”"),
        ({"bots": [2]}, "no such seat"),
        ({"sead": 1}, "sead"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(api, body, cause):
    assert cause in refused(api.post("/api/v1/tables", json={"game": "toy", "seats": 2} | body), 422)


def test_awkward_values_open_no_table(api):
    for name in ("game", "seats", "scenario", "seed", "options", "bots"):
        for value in [*AWKWARD[:3], 10**100, *AWKWARD[5:]]:
            body = json.dumps({"game": "toy", "seats": 2, name: value})
            refused(api.post("/api/v1/tables", content=body, headers=JSON), 422)


def test_bodies_that_are_no_json_object_are_refused(api, table):
    for body in (b"", b"{", b"null", b"[]", b"\xff\xfe\x00", b"[" * 100_000, b'{"version":' + b"9" * 5000 + b"}"):
        for path in ("/api/v1/tables", "/api/v1/tables/import"):
            refused(api.post(path, content=body, headers=JSON), 400, 422)
        refused(table.request(0, "POST", "/undo", content=body, headers=JSON), 400, 422)
    refused(table.request(0, "POST", "/undo", content=b"\xff", headers={"content-type": "text/plain"}), 422)


def test_awkward_paths_and_queries_are_refused(table):
    for odd in ("%00", "%ED%A0%80", "9" * 40, "-7", "x" * 3000):
        refused(table.client.get(f"/api/v1/tables/{odd}", headers={"authorization": "Bearer x"}), 404)
        refused(table.post(0, f"/decisions/{odd}", options=["roll"]), 409)
        refused(table.post(0, f"/votes/{odd}", agree=True), 409)
        refused(table.post(0, f"/seats/{odd}/take-back"), 422)
        refused(table.post("host", f"/players/{odd}/token"), 404)
        refused(table.request(None, "GET", f"/replay-links/{odd}"), 404)
        for query in (f"/log?after={odd}", f"/replay?version={odd}", f"/rewind-points?before={odd}"):
            refused(table.request(0, "GET", query), 422)
    assert table.get(0, "/log", after=2**62) == {"entries": [], "next_after": None}
    refused(table.post(0, "/seats/2/take-back"), 404)
    refused(table.request(0, "PUT"), 405)


def test_a_name_past_the_limit_is_refused_with_the_limit(table):
    too_long = table.request(0, "PUT", "/me/name", json={"name": "x" * (limits.NAME_LENGTH + 1)})
    assert "40 characters" in refused(too_long, 422)


def test_a_rule_that_raises_is_the_servers_fault_and_the_game_goes_on(api):
    table = ApiTable.open(api, options={"trouble": "rule"})
    for seat in table.seats:
        table.answer(seat)
    before = table.get(0)
    assert "nothing has changed" in refused(table.send(0, before["decisions"][0], "roll"), 500)
    assert table.get(0) == before
    assert table.answer(0, "draw")["waiting_for"] == [1]
