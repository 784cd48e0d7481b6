from concurrent.futures import ThreadPoolExecutor

from app.games.registry import GAMES
from tests.support.api import ApiTable
from tests.support.databases import DATABASE_KINDS
from tests.support.server import wait_until


def past_the_bids(api, **more):
    table = ApiTable.open(api, **more)
    for seat in table.seats:
        table.answer(seat)
    return table


def test_a_client_that_knows_no_game_plays_each_to_its_end_and_its_export_imports(api, request):
    games = api.get("/api/v1/games").json()
    assert {game["id"] for game in games} > set(GAMES)
    # The databases share the games between them, since whole games are slow and all are stored alike.
    for game in games[DATABASE_KINDS.index(request.node.callspec.params["api"]) :: len(DATABASE_KINDS)]:
        table = ApiTable.open(api, game["id"], game["scenarios"][0]["min_seats"])
        last = table.play()
        assert (last["status"], last["decisions"], last["waiting_for"]) == ("finished", [], [])
        assert set(last["result"]["winners"]) <= set(table.seats)
        export = table.request("host", "GET", "/export")
        copy = ApiTable(api, api.post("/api/v1/tables/import", content=export.content))
        assert not set(filter(None, copy.tokens.values())) & set(table.tokens.values())
        assert copy.get(0)["view"] == table.get(0)["view"]
        assert copy.get(0, "/log", after=0) == table.get(0, "/log", after=0)


def test_each_token_sees_its_own_decisions_and_hand_and_the_host_sees_nobodys(api):
    table = ApiTable.open(api, seats=3, seed=None)
    assert len(set(filter(None, table.tokens.values()))) == 5
    hands = [table.get(seat)["view"]["sides"][seat]["hand"] for seat in table.seats]
    for who in (*table.seats, "host", "spectator"):
        with table.events(who) as events:
            told = str([next(events), table.get(who), table.get(who, "/log"), table.get(who, "/replay")])
        assert [hand[0] in told for hand in hands] == [seat == who for seat in table.seats]
        document = table.get(who)
        assert [decision["seat"] for decision in document["decisions"]] == [who] * (who in table.seats)
        assert (document["waiting_for"], document["seed_given"]) == ([0, 1, 2], False)


def test_an_answer_sent_twice_in_turn_or_at_once_acts_once_and_says_that_it_was_recorded(api):
    table = past_the_bids(api)
    decision = table.get(0)["decisions"][0]
    with ThreadPoolExecutor(4) as clicks:
        replies = list(clicks.map(lambda _: table.send(0, decision, "boost"), range(4)))
    replies.append(table.send(0, decision, "boost"))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409]
    assert [reply.json()["recorded"] for reply in replies if reply.is_error] == [True] * 4
    assert table.send(1, decision, "boost").json()["recorded"] is False
    assert table.get(0)["view"]["sides"][0]["boost"] == 1


def test_seats_answering_at_the_same_moment_all_succeed(api):
    table = ApiTable.open(api, seats=4)
    decisions = [table.get(seat)["decisions"][0] for seat in table.seats]
    with ThreadPoolExecutor(4) as clicks:
        replies = clicks.map(lambda one: table.send(one["seat"], one, one["options"][0]["id"]), decisions)
        assert [reply.status_code for reply in replies] == [200] * 4


def test_a_stream_follows_moves_and_after_a_drop_starts_with_the_current_table(api):
    table = ApiTable.open(api)
    with table.events(1) as events:
        assert next(events) == table.get(1)
        table.answer(0)
        assert next(events) == table.get(1)
    table.answer(1)
    table.answer(0, "roll")
    with table.events(1) as events:
        assert next(events) == table.get(1)


def test_points_are_in_the_games_unit_and_have_defaults(api):
    table = past_the_bids(api)
    march = next(option for option in table.get(0)["decisions"][0]["options"] if option["id"] == "march")
    assert (march["points"], march["default_points"]) == (1, [[1, 2.5]])
    moved = table.answer(0, "march", points=[[3, 0.0016]])
    assert moved["view"]["sides"][0]["place"] == [3000, 2]
    assert table.post(0, "/undo", version=moved["version"]).status_code == 200
    assert table.answer(0, "march")["view"]["sides"][0]["place"] == [1000, 2500]


def test_undo_raises_the_version_and_is_refused_when_stale_or_not_ones_own(api):
    table = past_the_bids(api)
    before = table.get(0)
    table.answer(0, "boost")
    version = table.answer(0, "march")["version"]
    assert [table.post(who, "/undo", version=at).status_code for who, at in ((1, version), (0, version - 1))] == [
        409
    ] * 2
    back = table.post(0, "/undo", version=version, whole_action=True).json()
    assert (back["view"], back["version"], back["can_undo"]) == (before["view"], version + 1, False)
    assert table.post(0, "/redo", version=back["version"]).json()["decisions"][0]["prompt"] == "Take a stance."
    log = table.get(1, "/log", after=version)
    assert [entry["text"] for entry in log["entries"]] == [
        "Player 1 took back 2 steps.",
        "Player 1 made 2 steps again.",
    ]


def test_a_rewind_and_an_export_are_agreed_by_vote(api):
    table = past_the_bids(api, seed=None)
    table.answer(0, "roll")
    [point] = table.get(0, "/rewind-points")
    vote = table.post(0, "/votes", motion="rewind", version=point["version"]).json()["vote"]
    assert table.post(1, f"/votes/{vote['id']}", agree=True).json()["waiting_for"] == [0]
    assert table.request("host", "GET", "/export").status_code == 409
    for who in ("host", 0, 1):
        assert table.post(who, "/votes", motion="export").status_code == 200
    assert table.request("host", "GET", "/export").status_code == 200
    assert "exported" in table.get(1)["log"][-1]["text"]


def test_bots_play_the_seats_lent_to_them_until_those_are_taken_back(api):
    table = ApiTable.open(api, bots=[1])
    wait_until(lambda: table.get(0)["waiting_for"] == [0])
    assert table.post(1, "/seats/1/take-back").json()["view"]["sides"][1]["bid"] is not None
    for seat in table.seats:
        assert table.post(seat, f"/seats/{seat}/lend", to="bot").status_code == 200
    assert wait_until(lambda: table.get("host")["result"])["ending"] == "score"


def test_chat_pointing_names_aids_and_shared_replays_are_in_the_api(api):
    table = past_the_bids(api)
    assert table.request(0, "PUT", "/me/name", json={"name": "Zoë <i>"}).status_code == 204
    assert table.post(0, "/chat", text="Hi 🎲").status_code == 204
    table.request(0, "PUT", "/pointer", json={"subject": "deck"})
    table.request(1, "PUT", "/me/away", json={"away": True})
    seen = table.get("spectator")
    assert (seen["pointer"]["subject"], seen["last_message"]) == ("deck", 1)
    assert [(line["name"], line["text"]) for line in table.get(1, "/chat")] == [("Zoë <i>", "Hi 🎲")]
    assert [player["here"] for player in table.get(0, "/players")] == [True, True, False]
    suggestion = f"/decisions/{table.get(0)['decisions'][0]['id']}/suggestion"
    assert table.get(0, suggestion) == {"options": ["roll"], "points": [], "reason": "It comes first."}
    table.request(1, "PUT", "/aids", json={"on": False})
    assert table.request(0, "GET", suggestion).status_code == 409
    link = table.post(0, "/replay-links").json()["token"]
    assert table.get(None, f"/replay-links/{link}", version=3)["view"] == seen["view"]


def test_a_reissued_token_replaces_the_old_one_and_ends_its_stream(api):
    table = ApiTable.open(api)
    with table.events(1) as events:
        player = next(events)["seats"][1]["owner"]
        new = table.post("host", f"/players/{player}/token").json()["token"]
        assert list(events) == []
    assert table.request(1, "GET").status_code == 401
    table.tokens[1] = new
    assert table.answer(1)["waiting_for"] == [0]


def test_a_deleted_table_is_gone(api):
    table = ApiTable.open(api)
    assert [table.request(who, "DELETE").status_code for who in (0, "host", "host")] == [403, 204, 404]
