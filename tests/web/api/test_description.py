import re

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from app.web.api import shapes
from tests.support import postgres
from tests.support.api import ApiTable, client_for
from tests.support.server import PATIENCE, serve_in_thread, wait_until


def test_the_description_has_the_public_routes_and_the_table_document_fits_it(api):
    description = api.get("/api/v1/openapi.json").json()
    below_a_table = ("", "/decisions/{decision_id}", "/undo", "/events", "/log", "/export")
    public = {"/healthz", "/api/v1/games", "/api/v1/tables", "/api/v1/tables/import"}
    assert public | {f"/api/v1/tables/{{id}}{path}" for path in below_a_table} <= set(description["paths"])
    point = description["components"]["schemas"]["Suggestion"]["properties"]["points"]["items"]
    assert point == {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
    reply = ApiTable.open(api).request(0, "GET")
    assert set(reply.json()) == set(description["components"]["schemas"]["TableDocument"]["required"])
    assert TypeAdapter(shapes.TableDocument).validate_json(reply.content, strict=True)["status"] == "running"


def test_operations_have_plain_ids_of_their_own_and_every_schema_that_is_named_exists(api):
    reply = api.get("/api/v1/openapi.json")
    paths, schemas = reply.json()["paths"], reply.json()["components"]["schemas"]
    ids = [operation["operationId"] for path in paths.values() for operation in path.values()]
    assert len(set(ids)) == len(ids)
    assert paths["/api/v1/tables"]["post"]["operationId"] == "create_table"
    assert set(re.findall(r'"#/(?:components/schemas/)?([^"]+)"', reply.text)) == set(schemas)
    odds = paths["/api/v1/games/{game}/odds"]["get"]["parameters"]
    assert [parameter["name"] for parameter in odds] == ["game", "dice", "attack", "defence"]


def test_a_monitor_may_ask_for_the_head_alone(api):
    assert api.head("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("kind", "body", "cause"),
    [
        ("application/x-www-form-urlencoded", '{"game": "toy", "seats": 2}', "Content-Type: application/json"),
        ("application/json", "", "must be a JSON object"),
        ("application/json", '{"game": "toy" "seats": 2}', "not valid JSON (Expecting ','"),
    ],
)
def test_a_scripts_first_slips_are_named(api, kind, body, cause):
    refused = api.post("/api/v1/tables", content=body, headers={"content-type": kind})
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True), refused.text


def test_the_docs_load_under_a_sub_path_with_nothing_from_other_hosts(browser, new_database):
    with (
        serve_in_thread(new_database("sqlite"), base_url="http://table.test/play") as server,
        browser.new_context() as context,
    ):
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{server.url}/play/api/docs")
        expect(page.get_by_text("Answer Decision")).to_be_visible(timeout=PATIENCE * 1000)
        assert [url for url in asked if not url.startswith((f"{server.url}/play/", "data:"))] == []


def test_health_and_tables_say_503_while_the_database_is_out_and_a_stream_carries_on(new_database, postgres_server):
    url = new_database("postgresql")
    name = url.rpartition("/")[2]
    with serve_in_thread(url) as server, client_for(server) as api:
        table = ApiTable.open(api)
        with table.events(1) as events:
            assert (next(events)["version"], api.get("/healthz").status_code) == (1, 200)
            postgres.execute(postgres_server(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            cut = f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '{name}'"
            wait_until(lambda: not postgres.execute(postgres_server(), cut), "every connection to be cut")
            assert [api.get("/healthz").status_code, table.request(0, "GET").status_code] == [503, 503]
            postgres.execute(postgres_server(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
            wait_until(lambda: api.get("/healthz").is_success)
            table.answer(0)
            assert next(events)["version"] == 2
