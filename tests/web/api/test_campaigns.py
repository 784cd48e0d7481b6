"""Campaigns through the JSON API."""

import json
import random

import pytest

from tests.campaigns.small_pack import small_pack
from tests.support.api import any_answer, bearer, client_for
from tests.support.server import serve_in_thread

SHEET = {"kind": "start", "heroes": [{"name": "Ash", "player": "Bo"}, {"name": "Grim"}]}
GATE = {"kind": "quest", "name": "The Gate", "outcome": "won", "date": "2026-03-14"}


@pytest.fixture(scope="module")
def client(database_factory):
    contents = {"quest": small_pack("won", "won")}
    with (
        serve_in_thread(database_factory("sqlite"), toy=False, contents=contents) as server,
        client_for(server) as client,
    ):
        yield client


class ApiCampaign:
    def __init__(self, client, founded):
        assert founded.status_code == 201, founded.text
        self.client, self.tokens, self.path = client, founded.json(), founded.headers["location"]

    def send(self, method, path="", token="host_token", **body):
        return self.client.request(method, self.path + path, headers=bearer(self.tokens.get(token)), json=body or None)

    def read(self):
        return self.send("GET").json()


@pytest.fixture
def campaign(client):
    return ApiCampaign(
        client, client.post("/api/v1/campaigns", json={"name": "Saga", "host": "Ada", "sheet": SHEET, "seed": "1"})
    )


def test_an_entry_is_recorded_corrected_and_struck(campaign):
    assert campaign.send("POST", "/entries", entry=GATE).status_code == 201
    corrected = campaign.send("PUT", "/entries/2", entry=GATE | {"outcome": "lost"}, revision=1).json()
    assert corrected["sheet"]["quests"] == [{"name": "The Gate", "outcome": "lost"}]
    stale = campaign.send("PUT", "/entries/2", entry=GATE | {"notes": "Old tab"}, revision=1)
    assert (stale.status_code, stale.json()["revision"]) == (409, 2)
    struck = campaign.send("PUT", "/entries/2/struck", struck=True, revision=2).json()
    assert (struck["sheet"]["quests"], [one["by"] for one in struck["journal"][1]["revisions"]]) == ([], ["Ada"] * 3)
    assert "The Gate" in campaign.send("GET", "/csv/journal").text


def test_a_breach_is_a_problem_that_names_its_rule_until_one_insists(campaign):
    supply = {"kind": "supply", "errands": [{"hero": "Ash", "actions": [{"kind": "arena"}, {"kind": "smith"}]}]}
    warned = campaign.send("POST", "/entries", entry=supply)
    assert (warned.status_code, [breach["rule"] for breach in warned.json()["breaches"]]) == (409, ["Q57"])
    assert campaign.send("POST", "/entries", entry=supply, insist=True).json()["sheet"]["heroes"][0]["capacity"] == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"entry": GATE | {"outcome": "draw"}}, "$.entry.outcome"),
        ({"entry": GATE | {"date": "2026-02-30"}}, "$.entry.date"),
        ({"entry": GATE, "force": True}, "unknown field `force`"),
        ({}, "missing required field `entry`"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(campaign, body, cause):
    refused = campaign.send("POST", "/entries", **body)
    assert (refused.status_code, refused.headers["content-type"]) == (422, "application/problem+json")
    assert cause in refused.json()["detail"]


def test_new_shared_tokens_end_the_old_ones_and_keep_the_hosts(campaign):
    names, new = ("host_token", "invite_token", "spectator_token"), campaign.send("POST", "/shared-tokens").json()
    assert [campaign.send("GET", token=name).status_code for name in names] == [200, 401, 401]
    campaign.tokens = new
    assert [campaign.send("GET", token=name).status_code for name in names] == [200, 200, 200]


def test_each_token_has_its_own_rights(campaign):
    campaign.tokens["bo"] = campaign.send("POST", "/players", name="Bo").json()["token"]
    tokens = (None, "spectator_token", "invite_token", "bo")
    assert [campaign.send("GET", token=token).status_code for token in tokens] == [401, 200, 200, 200]
    assert [campaign.send("POST", "/entries", token, entry=GATE).status_code for token in tokens] == [
        401,
        403,
        403,
        201,
    ]
    assert [campaign.send("DELETE", token=token).status_code for token in (*tokens, "host_token")] == [
        401,
        403,
        403,
        403,
        204,
    ]
    assert campaign.send("GET").status_code == 404


def test_a_campaign_goes_online_and_its_result_comes_back(client, campaign):
    assert campaign.read()["next"]["unknown"] == [{"sort": "hero", "name": "Grim"}]
    assert campaign.send("POST", "/continue", played=1).status_code == 409
    assert "Birch" in campaign.send("GET", "/suggestions").json()["heroes"]
    campaign.send("PATCH", "/matches", matches=[{"sort": "hero", "name": "Grim", "card": "birch"}])
    campaign.send("PATCH", "/options", options={"difficulty": "easy"})
    table = f"/api/v1/tables/{campaign.send('POST', '/continue', played=1).json()['next']['table']}"
    host, chance = bearer(campaign.tokens["host_token"]), random.Random(1)
    document = client.get(table, headers=host).json()
    while document["result"] is None:
        decision = document["decisions"][0]
        answer = {"options": any_answer(decision, chance)}
        document = client.post(f"{table}/decisions/{decision['id']}", headers=host, json=answer).json()
    after = campaign.read()
    assert (after["sheet"]["quests"], after["next"]["scenario"]) == ([{"name": "Q1", "outcome": "won"}], "supply")
    assert after["details"]["options"]["difficulty"] == "easy"
    assert campaign.send("POST", "/again", played=2).json()["sheet"]["run"] == 2


def test_the_stream_follows_edits_and_ends_with_the_campaign(client, campaign):
    with client.stream("GET", f"{campaign.path}/events", headers=bearer(campaign.tokens["spectator_token"])) as stream:
        documents = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))
        assert next(documents)["details"]["name"] == "Saga"
        campaign.send("PUT", "/name", name="Epic", was="Saga")
        assert next(documents)["details"]["name"] == "Epic"
        campaign.send("DELETE")
        assert list(documents) == []


def test_an_export_holds_no_token_and_imports_as_a_new_campaign(client, campaign):
    campaign.send("POST", "/entries", entry=GATE)
    exported = campaign.send("GET", "/export").text
    assert not any(secret in exported for secret in campaign.tokens.values())
    copy = ApiCampaign(client, client.post("/api/v1/campaigns/import", content=exported.encode("utf-16")))
    assert (copy.path == campaign.path, copy.read()["journal"]) == (False, campaign.read()["journal"])
