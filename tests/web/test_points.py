"""Answers with points, and previews, as a page sends them."""

import pytest

from tests.support.api import ApiTable, client_for
from tests.support.pages import Party


@pytest.fixture
def turn(site, visitor):
    """Ada may march. Gives her party, her browser and the address of her decision."""
    party = Party(site, "Ada", "Bo", game="toy")
    party.play(moves=2)
    return party, visitor(party.secrets["Ada"]), f"{party.path}/decisions/{party.visit().decisions[0].id}"


@pytest.mark.parametrize(("sent", "place"), [({"point": "3.5,0.0014"}, [3500, 1]), ({}, [1000, 2500])])
def test_a_form_sends_its_point_in_the_games_unit_or_else_the_default_counts(turn, sent, place):
    party, ada, decision = turn
    assert 'data-points="1.0,2.5"' in ada.get(party.path).text
    assert ada.submit(decision, option="march", **sent).status_code == 200
    assert list(party.visit().view["sides"][0]["place"]) == place


def test_what_is_no_point_is_refused_with_the_cause_and_changes_nothing(turn):
    party, ada, decision = turn
    version, csrf = party.table.version, ada.csrf
    causes = dict.fromkeys(["1", "1,2,3", "a,b", "nan,1", "1,inf", "1e999,1", "-1000.1,0"], "A point is two numbers")
    causes |= {("1,1", "2,2"): "takes 1 point", ("1,1",) * 101: "at most 100 points"}
    for point, cause in causes.items():
        fields = {"option": "march", "point": point}
        for reply in ada.post(decision, data=fields | {"csrf": csrf}), ada.get(f"{decision}/preview", params=fields):
            assert (reply.status_code, cause in reply.text) == (422, True), point
    assert "not one of the options" in ada.get(f"{decision}/preview?option=fly").text
    assert party.table.version == version


def test_a_game_without_a_field_previews_nothing_and_a_closed_decision_is_no_error(turn):
    party, ada, decision = turn
    address = f"{decision}/preview?option=march&point=1,1"
    assert ada.get(address).json() == {"marks": "", "notes": "", "allowed": True, "instead": []}
    party.answer("Ada", "roll")
    assert ada.get(address).status_code == 204


def test_an_answer_of_countless_fields_is_refused_unread(turn):
    _, ada, decision = turn
    refusal = ada.submit(decision, option=["march"] * 1000)
    assert (refusal.status_code, "at most 1000 fields" in refusal.text) == (413, True)


def test_the_api_previews_a_deployment_in_the_games_unit(site):
    with client_for(site) as client:
        table = ApiTable.open(client, "crisis")
        while True:
            seat = table.get("spectator")["waiting_for"][0]
            decision = table.get(seat)["decisions"][0]
            option = decision["options"][0]
            if option["points"]:
                break
            table.answer(seat, option["id"])
        path, (x, y) = f"/decisions/{decision['id']}/preview", option["default_points"][0]
        assert [mark["look"] for mark in table.get(seat, path, option="free")["marks"]] == ["allowed"]
        allowed = table.get(seat, path, option="free", point=f"{x},{y}")
        assert (allowed["refusal"], allowed["marks"][-1]["paths"]) == (None, [[[x, y]]])
        refused = table.get(seat, path, option="free", point="18,18")
        assert refused["refusal"] == table.send(seat, decision, "free", points=[[18, 18]]).json()["detail"]
        assert table.send(seat, decision, "free", points=refused["instead"]).status_code == 200
