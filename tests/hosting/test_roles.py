"""Every route against every role. The table itself is in roles.py."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest
from fastapi.routing import iter_route_contexts

from app.campaigns.campaign import Details
from app.campaigns.entries import Start
from app.tables.keys import Browser, new_secret
from app.web.readers import BROWSER_COOKIE, Reader
from tests.hosting import roles
from tests.hosting.roles import LEVELS, ROLES
from tests.support.api import bearer, client_for
from tests.support.pages import Party
from tests.support.server import serve_in_thread

PLAIN = {"game": "quest", "game_id": "toy", "manner": "playing", "seat": 0, "vote_id": 0, "token": "wrong"}
PLAIN |= {"number": 1, "knew": 1, "kind": "quest", "part": "sheet", "value": "on"}
PLAIN |= {"fingerprint": "old", "name": "favicon.svg", "list_id": "none"}


@dataclass
class Row:
    level: str
    method: str
    address: str
    body: str = "{}"


def rows_of(table):
    return [Row(*line.split(maxsplit=3)) for line in table.strip().splitlines()]


@pytest.fixture(scope="module")
def server(database_factory):
    url = database_factory("sqlite")
    with (
        serve_in_thread(url, away_after=36_000, trial_games=0) as server,
        client_for(server) as server.client,
        closing(sqlite3.connect(server.service.database.url.database)) as server.onlooker,
    ):
        server.elsewhere = Party(server, "Eve", "Fay", game="toy")
        yield server


class Company:
    """One browser and one token for each role, in a group that Ada hosts."""

    def __init__(self, server, secrets, group_id, **values):
        self.server, links = server, server.service.links
        member = server.call(server.service.access.member(Browser(secrets["Ada"]), group_id))
        ada, bo = member.group.players
        self.tokens = {
            "stranger": None,
            "other table's host": links.personal(server.elsewhere.visit()),
            "spectator": links.spectator(member),
            "invited": links.invite(member),
            "other seat": links.personal_of(bo),
            "host": links.personal_of(ada),
        }
        self.secrets = {role: new_secret() for role in ROLES}
        self.secrets |= {"host": secrets["Ada"], "other seat": secrets["Bo"]}
        self.secrets["other table's host"] = server.elsewhere.secrets["Eve"]
        for role in ("spectator", "invited"):
            server.call(server.service.access.enter(Browser(self.secrets[role]), self.tokens[role]))
        self.values = PLAIN | values | {"ada": ada.id, "player_id": ada.id, "bo": bo.id}

    def ask(self, role, row):
        """The reply's status."""
        address, body = (
            re.sub(r"\{(\w+)(:path)?\}", lambda name: str(self.values[name[1]]), text)
            for text in (row.address, row.body)
        )
        if address.startswith("/api/"):
            how = {"headers": bearer(self.tokens[role]), "json": json.loads(body)}
        else:
            csrf = Reader(None, self.secrets[role], None, None, None).csrf_token
            how = {
                "headers": {"cookie": f"{BROWSER_COOKIE}={self.secrets[role]}"},
                "data": json.loads(body) | {"csrf": csrf},
            }
        if address.endswith("/events"):
            with self.server.client.stream("GET", address, headers=how["headers"]) as response:
                return response.status_code
        how = {"headers": how["headers"]} if row.method == "GET" else how
        return self.server.client.request(row.method, address, **how).status_code

    def commits(self):
        """A number that changes whenever anybody writes to the database."""
        return self.server.onlooker.execute("PRAGMA data_version").fetchone()


def in_a_lobby(server):
    party = Party(server, "Ada", "Bo", game="toy", start=False)
    return Company(server, party.secrets, party.table.group.id, table_id=party.id, seat=party.table.seats[0].number)


def at_a_table(server):
    party, service, stranger = Party(server, "Ada", "Bo", game="toy"), server.service, Browser(new_secret())
    server.call(service.access.enter(stranger, service.links.invite(party.visit())))
    server.call(service.people.knock(server.call(service.access.visit(stranger, party.id)), "Ada"))
    visit = party.visit()
    asked = visit.decisions[0]
    values = {"decision_id": asked.id, "option": asked.decision.options[0].id, "knock": visit.group.knocks[0].id}
    return Company(server, party.secrets, visit.group.id, table_id=party.id, id=party.id, **values)


def in_a_campaign(server):
    secrets, service = {"Ada": new_secret(), "Bo": new_secret()}, server.service
    host = server.call(
        server.app.state.campaigns.found(Browser(secrets["Ada"]), "Ada", Details("Saga"), Start(), insist=True)
    )
    server.call(service.access.enter(bo := Browser(secrets["Bo"]), service.links.invite(host)))
    server.call(service.people.join(server.call(service.access.member(bo, host.group.id)), "Bo"))
    return Company(server, secrets, host.group.id, campaign_id=host.group.id, id=host.group.id)


def with_a_shelf(server):
    company = at_a_table(server)
    company.tokens["host"] = server.call(server.app.state.packs.keys.new_shelf())
    return company


def with_a_pack(server):
    company, packs = at_a_table(server), server.app.state.packs
    pack = server.call(packs.create(ada := Browser(company.secrets["host"]), "The Cellar"))
    server.call(packs.create(eve := Browser(company.secrets["other table's host"]), "The Attic"))
    for role, owner in (("host", ada), ("other table's host", eve)):
        company.tokens[role] = server.call(packs.keys.token(owner))
    company.values |= {"section": "enemies", "card": "pit_rats", "pack_id": pack.id}
    return company


SETTINGS = {
    "PACK": with_a_pack,
    "PACK_DELETING": with_a_pack,
    "PACK_API": with_a_pack,
    "SHELF_API": with_a_shelf,
    "OPEN": at_a_table,
    "LOBBY": in_a_lobby,
    "TABLE": at_a_table,
    "TABLE_API": at_a_table,
    "CAMPAIGN": in_a_campaign,
    "CAMPAIGN_API": in_a_campaign,
}


def test_the_table_names_every_route(server):
    served = {
        (method, route.path) for route in iter_route_contexts(server.app.routes) for method in route.methods or ()
    }
    listed = {
        (row.method, row.address.partition("?")[0])
        for name in (*SETTINGS, "LINKS")
        for row in rows_of(getattr(roles, name))
    }
    assert {route for route in served if route[0] != "HEAD"} == listed, (
        "Say in tests/hosting/roles.py who may use each route."
    )


@pytest.mark.parametrize("name", SETTINGS)
def test_each_route_shuts_out_the_roles_below_its_own_and_changes_nothing_for_them(server, name):
    company, wrong = SETTINGS[name](server), []
    for row in rows_of(getattr(roles, name)):
        before = company.commits()
        for role in (role for role, level in ROLES.items() if level < LEVELS[row.level]):
            if (status := company.ask(role, row)) not in (401, 403) or company.commits() != before:
                wrong.append(f"{row.method} {row.address}: {role} got {status}, or changed something")
        # The lowest role that is let in shows that the others were refused for who they are.
        role = next(role for role, level in ROLES.items() if level == LEVELS[row.level])
        if (status := company.ask(role, row)) in (401, 403, 405) or status >= 500:
            wrong.append(f"{row.method} {row.address}: {role} got {status}")
        if row.address.endswith(("/token", "/shared-tokens", "/reissue-shared")):
            company = SETTINGS[name](server)  # Some of its tokens have been replaced.
    assert not wrong, "\n".join(wrong)


def test_a_link_with_a_wrong_token_opens_nothing_for_any_role(server):
    company = at_a_table(server)
    statuses = {company.ask(role, row) for role in ROLES for row in rows_of(roles.LINKS)}
    assert statuses == {404}
