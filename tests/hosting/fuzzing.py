"""Schemathesis against a real server, with the ids and tokens that get it past the door."""

import subprocess
import sys
from collections import Counter

from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import ApiTable, bearer, client_for
from tests.support.server import clean_environment, serve_in_thread

SHEET = {"kind": "start", "heroes": [{"name": "Ash"}, {"name": "Grim"}]}
# Streams never end, and a deletion would leave nothing to ask about. Neither takes more than the id.
LEFT_OUT = r"/events$"
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
CONFIGURATION = """
# It crashes when it puts values from earlier replies into lists of points.
[phases.fuzzing.extra-data-sources]
responses = false

[[operations]]
include-name = ["DELETE /api/v1/tables/{{id}}", "DELETE /api/v1/campaigns/{{id}}"]
parameters = {{ id = "0123456789abcdef" }}

[[operations]]
include-path-regex = "^/api/v1/tables/.id"
parameters = {{ id = "{table}", decision_id = "{decision}" }}
headers = {{ Authorization = "Bearer {seat}" }}

[[operations]]
include-path-regex = "^/api/v1/campaigns/.id"
parameters = {{ id = "{campaign[id]}" }}
headers = {{ Authorization = "Bearer {campaign[host_token]}" }}

[[operations]]
include-path-regex = "/odds$"
parameters = {{ game = "quest" }}
"""


def fuzz(database_url, folder, *, examples, seed, phases):
    """Gives how Schemathesis ended, the operations that it should have tried, and the server's count of its replies."""
    with serve_in_thread(database_url, metrics_token="m", away_after=3600) as server, client_for(server) as api:
        table = ApiTable.open(api, game="toy-together", scenario="long")
        campaign = api.post("/api/v1/campaigns", json={"name": "Saga", "host": "Ada", "sheet": SHEET}).json()
        decision = table.get(0)["decisions"][0]["id"]
        configuration = CONFIGURATION.format(table=table.id, decision=decision, seat=table.tokens[0], campaign=campaign)
        (folder / "schemathesis.toml").write_text(configuration, encoding="utf-8")
        flags = f"--checks {CHECKS} --phases {phases} --max-examples {examples} --seed {seed} --no-shrink"
        flags += f" --exclude-path-regex {LEFT_OUT} --suppress-health-check all --request-timeout 120 --max-redirects 0"
        flags += " --generation-database none --warnings off --no-color"
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json", *flags.split()]
        environment = clean_environment() | {"NO_PROXY": "*", "no_proxy": "*"}
        ended = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
        paths = api.get("/api/v1/openapi.json").json()["paths"]
        metrics = text_string_to_metric_families(api.get("/metrics", headers=bearer("m")).text)
    operations = {(method.upper(), path) for path in paths for method in paths[path] if not path.endswith("/events")}
    samples = [sample for family in metrics for sample in family.samples if sample.name == "torchtable_requests_total"]
    replies = Counter({(s.labels["method"], s.labels["route"], int(s.labels["status"])): int(s.value) for s in samples})
    return ended, operations, replies
