"""A client of the JSON API that knows no game."""

import json
import random
from contextlib import contextmanager

import httpx2

from tests.support.server import PATIENCE


def client_for(server):
    return client_at(server.url)


def client_at(url):
    # It speaks plain HTTP only, and loading certificates takes longer than most requests.
    return httpx2.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


def any_answer(decision, chance):
    chosen = chance.sample(decision["options"], chance.randint(decision["min"], decision["max"]))
    return [option["id"] for option in chosen]


class ApiTable:
    """`who` is a seat's number, "host", "spectator", or None for no token."""

    def __init__(self, client, opened):
        assert opened.status_code == 201, opened.text
        document = opened.json()
        self.client, self.id, self.path = client, document["id"], f"/api/v1/tables/{document['id']}"
        self.seats = [seat["seat"] for seat in document["seats"]]
        self.tokens = {seat["seat"]: seat["token"] for seat in document["seats"]}
        self.tokens |= {"host": document["host_token"], "spectator": document["spectator_token"], None: None}

    @classmethod
    def open(cls, client, game="toy", seats=2, seed=1, **more):
        return cls(client, client.post("/api/v1/tables", json={"game": game, "seats": seats, "seed": seed, **more}))

    def request(self, who, method, path="", **arguments):
        headers = bearer(self.tokens[who]) | arguments.pop("headers", {})
        return self.client.request(method, self.path + path, headers=headers, **arguments)

    def get(self, who, path="", **query):
        response = self.request(who, "GET", path, params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, who, path, **body):
        return self.request(who, "POST", path, json=body)

    def send(self, who, decision, *options, **more):
        return self.post(who, f"/decisions/{decision['id']}", options=options, **more)

    def answer(self, seat, *options, **more):
        """The seat's open decision, with its first option unless told which."""
        decision = self.get(seat)["decisions"][0]
        response = self.send(seat, decision, *(options or [decision["options"][0]["id"]]), **more)
        assert response.status_code == 200, response.text
        return response.json()

    def play(self, moves=None, seed=0):
        """Random moves, to the end unless told how many. Gives the last reply."""
        chance, document, made = random.Random(seed), self.get("spectator"), 0
        while document["status"] == "running" and made != moves:
            seat = document["waiting_for"][0]
            told = [decision for decision in document["decisions"] if decision["seat"] == seat]
            decision = (told or self.get(seat)["decisions"])[0]
            response = self.send(seat, decision, *any_answer(decision, chance))
            assert response.status_code == 200, response.text
            document, made = response.json(), made + 1
        return document

    @contextmanager
    def events(self, who):
        with self.client.stream("GET", f"{self.path}/events", headers=bearer(self.tokens[who])) as response:
            assert response.status_code == 200
            assert response.headers["content-type"].startswith("text/event-stream")
            yield (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))
