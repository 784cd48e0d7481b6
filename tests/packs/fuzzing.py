"""Sound packs, tables and campaigns, spoilt at random and handed to a real server, which must never answer 5xx.

What it accepts must also be shown, exported and accepted again. The same seed spoils them in the same way.
"""

import json
import random
import re
from collections import Counter

from app.packs.writing import as_yaml
from tests.support.api import ApiTable, any_answer, bearer, client_for
from tests.support.packs import EXAMPLE, judged
from tests.support.pages import Visitor

ODD_VALUES = [None, True, 0, 1, -1, 4, 99, 10**6, 10**30, 0.5, 1e308, "", " ", "x", "random", "{0}<b>\n", "é" * 5000]
ODD_VALUES += [[], [[]], {}, {"": ""}, {"kind": 1}]
ODD_BYTES = [b"\0", b"\xff", b"\t", b"\r", b"\n- ", b": ", b"&a ", b"*a", b"<<: ", b"!", b"? ", b"---\n", b"\\ud800"]
ODD_BYTES += [b"[" * 50, b"{", b'"', b"'", b"|", b"%", b"9" * 400, b"\xef\xbb\xbf", b"\xe2\x80\xa8"]


def places_in(value):
    """Each list or mapping in it, with each of its keys."""
    for key in list(value if isinstance(value, dict) else range(len(value))) if isinstance(value, dict | list) else ():
        yield value, key
        yield from places_in(value[key])


def spoil_data(data, chance):
    """Often with what stands under the same key elsewhere, since that gets past the check of shapes."""
    places = list(places_in(data))
    for holder, key in chance.sample(places, chance.choice((1, 1, 2, 3))):
        if key not in (holder if isinstance(holder, dict) else range(len(holder))):
            continue
        alike = [one[key] for one, other in places if other == key and isinstance(one, dict) and key in one]
        match chance.randrange(5):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, list):
                holder.append(json.loads(json.dumps(holder[key])))
            case 1 | 2 | 3 if alike:
                holder[key] = json.loads(json.dumps(chance.choice(alike)))
            case _:
                holder[key] = json.loads(json.dumps(chance.choice(ODD_VALUES)))


def spoilt(document, chance, write=json.dumps, parts=()):
    """As a file. `parts` names its members that deserve as much attention as all the rest."""
    data = json.loads(json.dumps(document))
    if chance.random() < 0.75:
        spoil_data(data[chance.choice(parts)] if parts and chance.random() < 0.8 else data, chance)
        return write(data).encode()
    file = write(data).encode()
    start = chance.randrange(len(file))
    return file[:start] + chance.choice([b"", *ODD_BYTES]) + file[start + chance.choice((0, 1, 20, len(file))) :]


class Fuzzer:
    def __init__(self, server, api, visitor):
        self.server, self.api, self.visitor = server, api, visitor
        self.shelf = api.post("/api/v1/shelves").json()["token"]
        example = api.post("/api/v1/packs/import", content=EXAMPLE, headers=bearer(self.shelf)).json()
        self.choice = {"id": example["id"], "token": self.shelf}

    def packs(self):
        """The guide's example as YAML and as JSON, and a few cards of each section of each game's own pack."""
        samples = [dict(judged(EXAMPLE).data)]
        for id, base in self.server.app.state.packs.bases.items():
            sections = base.data.items()
            samples.append(
                {name: dict(list(part.items())[:2]) if name in base.decks else part for name, part in sections}
            )
            samples[-1]["game"] = id

        def attempt(chance):
            name, write = chance.choice((("pack.yaml", as_yaml), ("pack.json", json.dumps)))
            return spoilt(chance.choice((samples[0], *samples)), chance, write), lambda file: self._upload(name, file)

        return attempt

    def tables(self):
        exports = []
        for id, edition in self.server.service.library.editions.items():
            table = ApiTable.open(self.api, id, edition.offer.scenarios[0].min_seats)
            table.play(moves=8)
            export = table.get("host", "/export")
            exports.append(export | {"moves": [move | {"at": 0} for move in export["moves"][-2:]]})
        parts = ("state", "state", "state", "content", "setup", "moves")
        return lambda chance: (spoilt(chance.choice(exports), chance, parts=parts), self._import_table)

    def campaigns(self):
        heroes = [{"name": "Brunna", "gear": [{"name": "Boat Hook", "kind": "weapon"}]}, {"name": "Wren"}]
        sheet = {"kind": "start", "heroes": heroes, "pool": ["Mill Hag"]}
        made = self.api.post(
            "/api/v1/campaigns", json={"name": "Saga", "host": "Ada", "sheet": sheet, "pack": self.choice}
        )
        here, host = made.headers["location"], bearer(made.json()["host_token"])
        changes = [{"kind": "gains", "hero": "Wren", "gear": {"name": "Sling", "kind": "weapon"}}]
        entry = {"kind": "quest", "name": "The Drowned Mill", "outcome": "won", "changes": changes}
        assert self.api.post(f"{here}/entries", json={"entry": entry, "insist": True}, headers=host).status_code == 201
        export = self.api.get(f"{here}/export", headers=host).json()
        parts = ("journal", "journal", "details", "content")
        return lambda chance: (spoilt(export, chance, parts=parts), self._import_campaign)

    def _upload(self, name, file):
        page = self.visitor.submit("/packs/import", files={"file": (name, file)})
        if not accepted(page):
            return "refused"
        here = page.url.path
        again = self.visitor.submit(
            "/packs/import", files={"file": ("again.yaml", self.visitor.get(f"{here}/export").content)}
        )
        assert verdict_on(again) == verdict_on(page), "Its download is judged differently."
        if verdict_on(page) == "Ready to play":
            game = re.search(r"/new\?game=([\w-]+)", page.text)[1]
            assert accepted(self.visitor.submit("/tables", game=game, name="Ada", pack=here.rpartition("/")[2]))
        for path in (here, again.url.path):
            self.visitor.submit(f"{path}/delete")
        return verdict_on(page).lower()

    def _import_table(self, file):
        if not accepted(reply := self.api.post("/api/v1/tables/import", content=file)):
            return "refused"
        table = ApiTable(self.api, reply)
        page = self._look(table.tokens[0])
        for decision in table.get(0)["decisions"]:
            # An edited state may be one that no rule expects. Its move then fails, and harms nothing else.
            moved = table.send(0, decision, *any_answer(decision, random.Random(0)))
            assert moved.status_code < 500 or "The rules ran into a fault" in moved.text, moved.text
        assert accepted(self.api.post("/api/v1/tables/import", json=table.get("host", "/export")))
        return "accepted, with a plain board" if 'id="board-fault"' in page.text else "accepted"

    def _import_campaign(self, file):
        if not accepted(reply := self.api.post("/api/v1/campaigns/import", content=file)):
            return "refused"
        here, token = reply.headers["location"], reply.json()["host_token"]
        page = self._look(token)
        for path in ("/print", "/online", "/pack?pack=", "/record/quest"):
            assert accepted(self.visitor.get(page.url.path + path))
        accepted(self.api.post(f"{here}/continue", json={}, headers=bearer(token)))
        export = self.api.get(f"{here}/export", headers=bearer(token)).content
        assert accepted(self.api.post("/api/v1/campaigns/import", content=export))
        return "accepted"

    def _look(self, token):
        page = self.visitor.get(f"/seat/{token}")
        assert accepted(page)
        return page


def accepted(response):
    assert response.status_code < 500, f"{response.status_code} for {response.url.path}"
    return response.is_success


def verdict_on(page):
    return re.search(r'id="verdict">([^<]+)', page.text)[1]


def fuzz(server, kind, seeds):
    """How many of the files met each fate, and each that went wrong, as (seed, what happened, the file)."""
    fates, failures = Counter(), []
    with client_for(server) as api, Visitor(server.url) as visitor:
        attempt = getattr(Fuzzer(server, api, visitor), kind)()
        for seed in seeds:
            file, hand_in = attempt(random.Random(seed))
            try:
                fates[hand_in(file)] += 1
            except AssertionError as failure:
                failures.append((seed, str(failure), file))
    return fates, failures
