"""Players who keep moving while their server is killed, and afterwards check every move against its history."""

import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx2

from tests.support.api import ApiTable, any_answer, client_for
from tests.support.server import PATIENCE, wait_until

LONGEST_LIFE_SECONDS = 0.3


class Player:
    """Plays every seat of one table after another, so that nobody else's move can come between."""

    def __init__(self, client, game, seed, up, enough):
        self.client, self.game, self.chance, self.up = client, game, random.Random(seed), up
        self.enough = enough
        self.played = {}
        self.counts = Counter(moves=0, cut_off=0, stored_unanswered=0, lost=0, doubled=0, wrong_histories=0)

    def play(self):
        while not self.enough.is_set():
            table = self._insist(lambda: ApiTable.open(self.client, seed=self.chance.getrandbits(32), **self.game))
            answers = self.played[table] = []
            document = self._look(table, "spectator")
            while document["status"] == "running" and not self.enough.is_set():
                document = self._move(table, document, answers)

    def check(self):
        for table, answers in self.played.items():
            moves = table.get("host", "/export")["moves"]
            stored = [(move["seat"], sorted(move["answer"]["options"])) for move in moves if move["kind"] == "answer"]
            self.counts["lost"] += max(0, len(answers) - len(stored))
            self.counts["doubled"] += max(0, len(stored) - len(answers))
            self.counts["wrong_histories"] += stored != answers

    def _move(self, table, document, answers):
        if not document["decisions"]:
            document = self._look(table, document["waiting_for"][0])
        decision = document["decisions"][0]
        seat, options = decision["seat"], any_answer(decision, self.chance)
        # The same answer again after a kill, as a page sends it.
        reply = self._insist(lambda: table.send(seat, decision, *options))
        landed_earlier = reply.status_code == 409 and reply.json().get("recorded")
        assert reply.status_code == 200 or landed_earlier, reply.text
        answers.append((seat, sorted(options)))
        self.counts["moves"] += 1
        self.counts["stored_unanswered"] += bool(landed_earlier)
        return self._look(table, seat) if landed_earlier else reply.json()

    def _look(self, table, who):
        return self._insist(lambda: table.get(who))

    def _insist(self, request):
        while True:
            assert self.up.wait(2 * PATIENCE), "The server did not come back."
            try:
                return request()
            except httpx2.TransportError:
                if self.enough.is_set():
                    raise
                self.counts["cut_off"] += 1


def kill_under_load(server, kills, *, players=4, seed=1, **game):
    """Each kill comes a random time after moves have resumed. Gives the players' counts, added up."""
    chance, up, enough = random.Random(seed), threading.Event(), threading.Event()
    up.set()
    with client_for(server) as client, ThreadPoolExecutor(players) as threads:
        crowd = [Player(client, game, f"{seed} {number}", up, enough) for number in range(players)]
        playing = [threads.submit(player.play) for player in crowd]

        def moves():
            for future in playing:
                assert not future.done(), future.result()
            return sum(player.counts["moves"] for player in crowd)

        def wait_for_more_moves():
            before = moves()
            wait_until(lambda: moves() > before + players, "moves to resume")

        try:
            for _ in range(kills):
                wait_for_more_moves()
                time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
                up.clear()
                assert server.kill() == -signal.SIGKILL
                server.start()
                up.set()
            wait_for_more_moves()
        finally:
            enough.set()
            up.set()
        for player, future in zip(crowd, playing, strict=True):
            future.result()
            player.check()
    return {name: sum(player.counts[name] for player in crowd) for name in crowd[0].counts}


def harm_in(counts):
    return counts["lost"] + counts["doubled"] + counts["wrong_histories"]
