import pytest

from tests.support.api import client_for
from tests.support.server import serve_in_thread


@pytest.fixture(scope="module")
def client(database_factory):
    with serve_in_thread(database_factory("sqlite")) as server, client_for(server) as client:
        yield client


def test_anybody_gets_the_exact_odds_of_the_white_dice(client):
    odds = client.get("/api/v1/games/quest/odds", params={"dice": 2}).json()
    assert odds["at_least"][:4] == pytest.approx([0.9722, 0.7963, 0.4329, 0.1499], abs=0.00005)
    assert odds["mean"] == pytest.approx(2.4)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("quest/odds", 422, "from 0 to 100"),
        ("quest/odds?dice=1000000", 422, "from 0 to 100"),
        ("crisis/odds?attack=3", 422, "“defence” must be"),
        ("clans/odds", 404, "no odds"),
        ("chess/odds?dice=1", 404, "no game “chess”"),
    ],
)
def test_odds_that_there_are_not_are_refused_with_the_cause(client, path, status, cause):
    response = client.get(f"/api/v1/games/{path}")
    assert response.status_code == status
    assert cause in response.json()["detail"]
