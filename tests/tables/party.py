"""People at a table of the toy game, acting through the service as pages do."""

import asyncio
from contextlib import asynccontextmanager

from app.kernel.decisions import Answer
from app.kernel.words import render
from app.tables.keys import Browser, new_secret
from app.tables.service import Service
from app.tables.tuning import Tuning
from tests.support.toy_game import TOY_CONTENTS, TOYS

PATIENCE = 60
ROLES = ("red", "blue", "green", "gold")


@asynccontextmanager
async def running_service(database_url, games=None, contents=None, **tuning):
    # Nobody goes away by the clock unless a test asks for it.
    tuning = Tuning(**{"bot_pace": 0, "away_after": 3600} | tuning)
    async with Service(database_url, games or TOYS, contents or TOY_CONTENTS, tuning) as service:
        yield service


async def eventually(probe):
    """The first true value of an async function."""
    async with asyncio.timeout(PATIENCE):
        while not (value := await probe()):  # noqa: ASYNC110 (what it waits for is in the database)
            await asyncio.sleep(0.02)
    return value


async def next_where(stream, condition=lambda visit: True):
    async with asyncio.timeout(PATIENCE):
        async for visit in stream:
            if visit is not None and condition(visit):
                return visit
    raise AssertionError("The stream ended.")


async def until_it_ends(stream):
    async with asyncio.timeout(PATIENCE):
        return [visit async for visit in stream if visit is not None]


def texts(entries):
    return [render(entry.line.text) for entry in entries]


class Party:
    """The first name is the host's. Everybody is addressed by name, and has a browser of their own."""

    def __init__(self, service, table_id, browsers):
        self.service, self.id, self.browsers = service, table_id, browsers

    @classmethod
    async def in_lobby(cls, service, *names, game="toy-together", seed=1, scenario=None, **options):
        browser = Browser(new_secret())
        visit = await service.lobby.open(browser, names[0], game, scenario, options, seed)
        party = cls(service, visit.table.id, {names[0]: browser})
        for name in names[1:]:
            await service.people.join(await party.arrive(name), name)
        return party

    @classmethod
    async def playing(cls, service, *names, bots=0, **more):
        names = names or ("Ann", "Ben")
        party = await cls.in_lobby(service, *names, **more)
        for name, role in zip(names, ROLES, strict=False):
            await service.lobby.take_seat(await party.visit(name), role)
        for _ in range(bots):
            await service.lobby.add_bot(await party.visit(names[0]))
        await service.lobby.start(await party.visit(names[0]))
        return party

    @classmethod
    async def past_the_bids(cls, service, *names, **more):
        """It is the host's turn."""
        party = await cls.playing(service, *names, **more)
        for name in list(party.browsers):
            await party.answer(name)
        return party

    def on(self, service):
        """The same people, served by another process."""
        return Party(service, self.id, self.browsers)

    async def host(self):
        return await self.visit(next(iter(self.browsers)))

    async def arrive(self, name, token=None):
        """A fresh browser opens a link: the invite unless told which."""
        token = token or self.service.links.invite(await self.host())
        self.browsers[name] = Browser(new_secret())
        await self.service.access.enter(self.browsers[name], token)
        return await self.visit(name)

    async def watcher(self):
        return await self.arrive("watcher", self.service.links.spectator(await self.host()))

    async def visit(self, name):
        return await self.service.access.visit(self.browsers[name], self.id, present=False)

    async def player_id(self, name):
        return (await self.visit(name)).player_id

    async def leave(self, name):
        await self.service.presence.declare(await self.visit(name), away=True)

    async def answer(self, name, *options, points=()):
        visit = await self.visit(name)
        asked = visit.decisions[0]
        answer = Answer(options or (asked.decision.options[0].id,), points)
        return await self.service.play.answer(visit, asked.id, answer)

    async def undo(self, name, **more):
        visit = await self.visit(name)
        return await self.service.undo.undo(visit, visit.table.version, **more)

    async def propose(self, name, motion, version=None):
        return await self.service.votes.propose(await self.visit(name), motion, version)

    async def vote(self, name, agree=True):
        visit = await self.visit(name)
        return await self.service.votes.cast(visit, visit.table.vote.id, agree)

    async def finish(self):
        """People give first options to the end, and wait for the bots."""

        async def is_over():
            for name in self.browsers:
                while (await self.visit(name)).decisions:
                    await self.answer(name)
            return (await self.host()).table.status == "finished"

        await eventually(is_over)
        return await self.host()

    async def log(self, name):
        return (await self.service.history.log(await self.visit(name))).entries
