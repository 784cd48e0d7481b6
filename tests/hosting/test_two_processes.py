"""Two real processes on one PostgreSQL, which is a cluster of their own so that it can be stopped."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from copy import copy
from dataclasses import dataclass

import httpx2
import pytest

from tests.hosting.killing import harm_in, kill_under_load
from tests.hosting.servers import Cluster, ForkedServer
from tests.support import postgres
from tests.support.api import ApiTable, client_for
from tests.support.browsing import crowd
from tests.support.server import PATIENCE, wait_until
from tests.tables.test_notices import Receiver

LISTENERS = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock' AND granted"


@dataclass
class Pair:
    cluster: Cluster
    servers: list[ForkedServer]
    clients: list[httpx2.Client]
    receiver: Receiver

    def open(self, on=0, **more):
        """One new table, as it is reached through the first process and through the second."""
        table = ApiTable.open(self.clients[on], **more)
        first, second = copy(table), copy(table)
        first.client, second.client = self.clients
        return first, second

    def sql(self, statement):
        return [tuple(row) for row in postgres.execute(self.cluster.url, statement)]

    def listeners(self, other_than=frozenset()):
        return wait_until(lambda: len(now := set(self.sql(LISTENERS)) - other_than) == 2 and now, "both to listen")


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with ExitStack() as stack:
        receiver = stack.enter_context(Receiver())
        threading.Thread(target=receiver.serve_forever, args=(0.05,), daemon=True).start()
        stack.callback(receiver.shutdown)
        cluster = Cluster(stack.enter_context(postgres.own_cluster()))
        settings = {"away_after": 3600, "webhook_hosts": receiver.origin, "data_dir": tmp_path_factory.mktemp("pair")}
        servers = [stack.enter_context(closing(ForkedServer(cluster.url, **settings))) for _ in range(2)]
        for server in servers:
            server.launch()
        clients = [stack.enter_context(client_for(server.start())) for server in servers]
        yield Pair(cluster, servers, clients, receiver)


def at_once(*requests):
    barrier = threading.Barrier(len(requests))

    def send(request):
        barrier.wait(PATIENCE)
        return request()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def first_event(events, condition):
    return next(event for event in events if condition(event))


def test_starting_together_on_an_empty_database_migrates_once_and_makes_one_key(pair):
    assert pair.sql("SELECT count(*) FROM alembic_version UNION ALL SELECT count(*) FROM server_keys") == [(1,), (1,)]
    here, there = pair.open()
    assert here.post(0, "/replay-links").json() == there.post(0, "/replay-links").json()


def test_moves_chat_and_presence_reach_a_stream_in_the_other_process(pair):
    here, there = pair.open(game="toy-together")
    with there.events(1) as events:
        next(events)
        version = here.answer(0)["version"]
        assert first_event(events, lambda event: event["version"] == version) == here.get(1)
        assert here.post(0, "/chat", text="Over here!").status_code == 204
        first_event(events, lambda event: event["last_message"])
        assert [message["text"] for message in there.get(1, "/chat")] == ["Over here!"]
        assert there.post(1, "/votes", motion="end").json()["status"] == "running"
        # The vote passes once the only one who has not agreed is away.
        assert here.request(0, "PUT", "/me/away", json={"away": True}).status_code == 204
        first_event(events, lambda event: event["status"] == "finished")
        assert [player["here"] for player in there.get(1, "/players")][1:] == [False, True]


def test_each_move_of_the_bot_is_stored_once(pair):
    tables = [pair.open(on=number % 2, bots=[0, 1]) for number in range(2)]
    for here, there in tables:
        wait_until(lambda there=there: there.get("spectator")["result"], "the bots to finish")
        answers = pair.sql(f"SELECT decision_id, seat FROM moves WHERE table_id = '{here.id}' AND kind = 'answer'")
        # Two rounds, in each of which a seat bids and acts.
        assert (len(set(answers)), Counter(seat for _, seat in answers)) == (8, {0: 4, 1: 4})


def test_each_notice_is_sent_once_although_both_processes_look_for_it(pair):
    def summon(name):
        here, there = pair.open()
        webhook = {"url": f"{pair.receiver.origin}/{name}", "format": "ntfy"}
        assert here.request(1, "PUT", "/me/webhook", json=webhook).status_code == 204
        at_once(
            *(lambda table=table: table.request(1, "PUT", "/me/away", json={"away": True}) for table in (here, there))
        )
        return pair.receiver.requests.get(timeout=PATIENCE)[0]

    # A second notice would come in the place of the next one.
    assert [summon(number) for number in range(4)] == [f"/{number}" for number in range(4)]
    assert pair.sql("SELECT * FROM summonses") == []


def test_answers_and_undos_that_race_across_the_processes_leave_one_history(pair):
    def race(sides):
        for seat in (0, 1):
            sides[0].answer(seat)
        decision = sides[0].get(0)["decisions"][0]
        twice = at_once(*(lambda side=side: side.send(0, decision, "boost") for side in sides))
        stored, refused = sorted(twice, key=lambda reply: reply.status_code)
        assert (stored.status_code, refused.status_code, refused.json()["recorded"]) == (200, 409, True)

        before = stored.json()
        undone, rolled = at_once(
            lambda: sides[0].post(0, "/undo", version=before["version"]),
            lambda: sides[1].send(0, before["decisions"][0], "roll"),
        )
        assert sorted([undone.status_code, rolled.status_code]) == [200, 409]
        winner, kind = (undone, "undo") if undone.status_code == 200 else (rolled, "answer")
        assert sides[0].get(0) == sides[1].get(0) == winner.json()
        history = pair.sql(f"SELECT kind FROM moves WHERE table_id = '{sides[0].id}' ORDER BY version")
        assert [kind for (kind,) in history] == ["start", "answer", "answer", "answer", kind]

    for number in range(4):
        race(pair.open(seed=number)[:: 1 if number % 2 else -1])


def test_a_listening_connection_that_is_cut_comes_back_and_no_move_is_missed(pair):
    here, there = pair.open()
    with there.events("spectator") as events:
        next(events)
        cut = pair.listeners()
        pair.sql(f"SELECT pg_terminate_backend(pid, 30000) FROM ({LISTENERS}) AS listeners")
        version = here.answer(0)["version"]
        assert first_event(events, lambda event: event["version"] >= version)["version"] == version
    pair.listeners(other_than=cut)


def test_while_postgresql_restarts_there_is_a_clear_503_and_then_pages_catch_up_by_themselves(pair, browser):
    here, there = pair.open()
    decision = here.get(0)["decisions"][0]
    with crowd(browser, pair.servers[1].url) as person, there.events(1) as events:
        watcher = person().open(f"/seat/{there.tokens[1]}").follows()
        watcher.expects_failed_requests = True
        with pair.cluster.stopped():
            for refused in (here.send(0, decision, decision["options"][0]["id"]), there.client.get("/healthz")):
                assert (refused.status_code, refused.headers["retry-after"]) == (503, "5")
                assert refused.json()["detail"].startswith("The database is not answering.")
            page = here.client.get(f"/tables/{here.id}")
            assert (page.status_code, "The database is not answering." in page.text) == (503, True)
        for client in pair.clients:
            wait_until(lambda client=client: client.get("/healthz").is_success, "the database to be back")
        version = here.answer(0)["version"]
        assert version == 2
        watcher.sees_version(version)
        assert first_event(events, lambda event: event["version"] >= version) == here.get(1)
    assert "Traceback" not in pair.servers[0].output + pair.servers[1].output


def test_kills_under_load_lose_no_move_and_double_none(pair):
    counts = kill_under_load(pair.servers[0], kills=2, scenario="long")
    assert counts["moves"] > 0
    assert harm_in(counts) == 0, counts
