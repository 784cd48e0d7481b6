"""Where the releases' files are, and what is noted about a table so that a later release can be held to it."""

import json

from tests.support.api import bearer
from tests.support.server import ROOT

SAVES = ROOT / "tests/saves"
SCHEMAS = SAVES / "schemas"
RELEASES = sorted(folder for folder in SAVES.glob("*") if folder.is_dir() and folder != SCHEMAS)


def read_json(path):
    return json.loads(path.read_bytes())


def fetch(client, path, token, **query):
    response = client.get(path, headers=bearer(token), params=query)
    assert response.status_code == 200, response.text
    return response.json()


def whole_log(client, path, token):
    entries, after = [], 0
    while after is not None:
        page = fetch(client, f"{path}/log", token, after=after)
        entries, after = entries + page["entries"], page["next_after"]
    return entries


def rewind(table):
    """To the earliest turn on the first page, with every seat's yes."""
    version = table.get(0, "/rewind-points")[-1]["version"]
    before = table.get(0)["version"]
    for seat in table.seats:
        if table.get(0)["version"] == before or table.get(0)["vote"]:
            assert table.post(seat, "/votes", motion="rewind", version=version).is_success
    assert table.get(0)["view"] == table.get(0, "/replay", version=version)["view"]


def table_facts(client, path, token):
    """Without sentences, which a later release may word better."""
    table = fetch(client, path, token)
    facts = {key: table[key] for key in ("game", "scenario", "status", "waiting_for", "result", "view", "fault")}
    return facts | {"lines_with_a_rule": sum(bool(entry["rule"]) for entry in whole_log(client, path, token))}


def campaign_facts(client, path, token):
    campaign = fetch(client, path, token)
    entries = [[revision["entry"] for revision in one["revisions"]] for one in campaign["journal"]]
    return {
        "sheet": campaign["sheet"],
        "details": campaign["details"],
        "played": campaign["played"],
        "entries": entries,
    }


def as_far_as(old, new):
    """`new` without the members that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new
