"""Whatever a program could use in a release is still there. Adding is free."""

from copy import deepcopy

import pytest

from tests.released import interface
from tests.released.saves import RELEASES, fetch, read_json
from tests.released.schemas import differences, is_an_addition, is_in_a_request, told, without_prose
from tests.support.api import client_for
from tests.support.server import serve_in_thread

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def breaks(old, new):
    """What is gone or changed, and what a request newly has to have. A request may come to allow more."""

    def is_break(how, path):
        return not is_an_addition(how, path) if is_in_a_request(path) else how != "new"

    def with_requirements(how, path):
        """A parameter that is new as a whole may be a required one."""
        if how == "new" and path[-2:-1] == ("parameters",):
            listed = new["paths"][path[1]][path[2]]["parameters"]
            return (*path, "required") if any(one["name"] == path[-1] and one["required"] for one in listed) else path
        return path

    found = [(how, with_requirements(how, path)) for how, path in differences(old, new) if path[0] != "info"]
    return told(one for one in found if is_break(*one))


@pytest.fixture(scope="module")
def server(database_factory):
    with serve_in_thread(database_factory("sqlite"), toy=False) as server:
        yield server


@pytest.fixture(scope="module")
def openapi(server):
    with client_for(server) as client:
        return without_prose(fetch(client, "/api/v1/openapi.json", None))


def test_there_is_a_release():
    assert RELEASES


@each_release
def test_no_route_or_field_of_the_api_is_gone(release, openapi):
    assert breaks(read_json(release / "openapi.json"), openapi) == []


@each_release
def test_no_field_of_a_games_view_is_gone(release):
    assert breaks(read_json(release / "views.json"), interface.views()) == []


@each_release
def test_no_page_command_flag_setting_function_or_card_is_gone(release, server):
    assert set((release / "names.txt").read_text("utf-8").splitlines()) - set(interface.names(server.app)) == set()


def _body(document):
    named = document["paths"]["/api/v1/tables"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    return document["components"]["schemas"][named["$ref"].rpartition("/")[2]]


def _reply(document):
    named = document["paths"]["/api/v1/tables"]["post"]["responses"]["201"]["content"]["application/json"]["schema"]
    return document["components"]["schemas"][named["$ref"].rpartition("/")[2]]


def _entry_number(document):
    parameters = document["paths"]["/api/v1/campaigns/{id}/entries/{number}"]["put"]["parameters"]
    return next(one["schema"] for one in parameters if one["name"] == "number")


def _ask_for(document, required):
    document["paths"]["/api/v1/tables/{id}/log"]["get"]["parameters"].append({"name": "x", "required": required})


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        (lambda api: api["paths"].pop("/api/v1/tables"), True),
        (lambda api: _body(api)["properties"].pop("seed"), True),
        (lambda api: _body(api)["required"].append("seed"), True),
        (lambda api: _reply(api)["properties"].pop("host_token"), True),
        (lambda api: _reply(api)["required"].remove("host_token"), True),
        (lambda api: _reply(api)["properties"]["id"].update(type="integer"), True),
        (lambda api: _body(api)["properties"]["game"].update(pattern="^q"), True),
        (lambda api: _entry_number(api).update(minimum=2), True),
        (lambda api: _entry_number(api).update(minimum=0), False),
        (lambda api: api["components"]["schemas"]["CampaignGear"]["required"].append("more"), True),
        (lambda api: api["components"]["schemas"]["CampaignGear"]["required"].remove("kind"), True),
        (lambda api: _ask_for(api, required=True), True),
        (lambda api: _ask_for(api, required=False), False),
        (lambda api: _body(api)["required"].remove("seats"), False),
        (lambda api: _reply(api)["properties"].update(more={"type": "string"}), False),
        (lambda api: api["paths"].update({"/api/v1/more": {}}), False),
    ],
)
def test_a_break_is_told_from_an_addition(openapi, change, is_break):
    change(later := deepcopy(openapi))
    assert bool(breaks(openapi, later)) == is_break
