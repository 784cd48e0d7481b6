"""Tables set up and played through the service, and their pages read without a browser."""

import re
from itertools import chain, repeat

import httpx2

from app.kernel.bots import best_bot, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.tables.keys import Browser, new_secret
from app.web.readers import BROWSER_COOKIE


class Party:
    """People at a table of a `serve_in_thread` server. Each is known by name and holds the seat of their place."""

    def __init__(self, server, *names, game="quest", scenario=None, options=None, seed=1, bots=0, start=True):
        self.server, self.service, self.names = server, server.service, names
        self.secrets = {name: new_secret() for name in names}
        self.chance = Chance(seed_from(f"party {seed}"))
        self.id = server.call(self._gather(game, scenario, options, seed, bots, start))
        self.path = f"/tables/{self.id}"

    async def _gather(self, game, scenario, options, seed, bots, start):
        service, host = self.service, self.names[0]
        visit = await service.lobby.open(self.browser(host), host, game, scenario, options, seed, "en")
        roles = chain((role.id for role in visit.table.edition.offer.roles_to_pick), repeat(None))
        for name in self.names:
            if name != host:
                await service.access.enter(self.browser(name), service.links.invite(visit))
                await service.people.join(await service.access.visit(self.browser(name), visit.table.id), name, "en")
            await service.lobby.take_seat(await service.access.visit(self.browser(name), visit.table.id), next(roles))
        for _ in range(bots):
            await service.lobby.add_bot(visit, next(roles))
        if start:
            await service.lobby.start(visit)
        return visit.table.id

    def browser(self, name):
        return Browser(self.secrets[name])

    def visit(self, name=None):
        return self.server.call(self.service.access.visit(self.browser(name or self.names[0]), self.id, present=False))

    @property
    def table(self):
        return self.visit().table

    @property
    def invite(self):
        return f"/join/{self.service.links.invite(self.visit())}"

    @property
    def spectator_link(self):
        return f"/watch/{self.service.links.spectator(self.visit())}"

    @property
    def awaited(self):
        """The name of the first person who has to decide."""
        table = self.table
        return next(table.seat_infos[seat].player.name for seat in table.waiting_for if not table.seat_infos[seat].bot)

    def answer(self, name, *options, well=False):
        """With no options, a bot chooses: the random one, or with `well` the game's best."""
        visit = self.visit(name)
        asked, table = visit.decisions[0], visit.table
        bot = best_bot(table.game) if well else random_bot
        answer = Answer(options) if options else bot(table.content, visit.view, asked.decision, self.chance).answer
        return self.server.call(self.service.play.answer(visit, asked.id, answer)).table

    def play(self, moves=20_000, until=lambda table: False, well=False):
        table = self.table
        for _ in range(moves):
            if table.result or until(table):
                break
            table = self.answer(self.awaited, well=well)
        return table


class Visitor(httpx2.Client):
    """A browser without scripts: it keeps cookies, follows redirects and sends the form token of its last page."""

    def __init__(self, url, secret=None, **options):
        # It speaks plain HTTP only, and loading certificates takes longer than most requests.
        super().__init__(base_url=url, follow_redirects=True, trust_env=False, verify=False, timeout=60, **options)
        if secret:
            self.headers["cookie"] = f"{BROWSER_COOKIE}={secret}"

    @property
    def csrf(self):
        return re.search(r'name="csrf" value="(\w+)"', self.get("/about").text)[1]

    def submit(self, path, /, files=None, **fields):
        return self.post(path, data={"csrf": self.csrf, **fields}, files=files)


def field_value(html, id):
    return re.search(rf'<input id="{id}"[^>]* value="([^"]*)"', html)[1]
