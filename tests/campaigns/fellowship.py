"""People who share a campaign, through the service."""

from contextlib import asynccontextmanager

from app.campaigns.campaign import Details
from app.campaigns.entries import Start
from app.campaigns.service import Campaigns
from app.games.quest.game import QUEST
from app.kernel.bots import random_bot
from app.kernel.chance import Chance, seed_from
from app.tables.keys import Browser, new_secret
from app.tables.service import Service
from app.tables.tuning import Tuning


@asynccontextmanager
async def serving(database_url, pack):
    """With no pack, a server that lacks the game."""
    games, contents = ({"quest": QUEST}, {"quest": pack}) if pack else ({}, {})
    service = Service(database_url, games, contents, Tuning(bot_pace=0, away_after=3600))
    campaigns = Campaigns(service)
    async with service:
        yield service, campaigns


class Fellowship:
    """Its people are attributes, such as `.ada`. The first is the host."""

    def __init__(self, service, campaigns):
        self.service, self.campaigns, self.members = service, campaigns, {}
        self.chance = Chance(seed_from("fellowship"))

    @classmethod
    async def found(cls, server, *names, start=None, online=True, **details):
        self = cls(*server)
        host, details = Browser(new_secret()), Details("The Saga", online, **{"seed": "1", **details})
        self.members[names[0]] = await self.campaigns.found(host, names[0], details, start or Start(), insist=True)
        self.id, self.host = self.members[names[0]].group.id, self.members[names[0]]
        for name in names[1:]:
            guest = await self.at_the_door()
            await self.service.people.join(guest, name)
            self.members[name] = await self.service.access.member(guest.key, self.id)
        return self

    @classmethod
    async def of_heroes(cls, server, **players):
        """`ash="Ada"` gives Ada that hero."""
        self = await cls.found(server, *dict.fromkeys(name for name in players.values() if name != "bot") or ["Ada"])
        for card, name in players.items():
            await self.campaigns.lineup.recruit(
                self.host, card, name if name == "bot" else self.members[name].player_id
            )
        return self

    def __getattr__(self, name):
        return self.members[name.capitalize()]

    async def at_the_door(self):
        browser = Browser(new_secret())
        await self.service.access.enter(browser, self.service.links.invite(self.host))
        return await self.service.access.member(browser, self.id)

    async def campaign(self):
        return await self.campaigns.ledger.current(self.id)

    async def sheet(self):
        return (await self.campaign()).sheet

    async def outlook(self):
        return self.campaigns.outlook(await self.campaign())

    async def record(self, entry, **more):
        return await self.campaigns.editing.record(self.host, entry, **more)

    async def go_on(self, **more):
        return await self.service.keeper.current(await self.campaigns.outings.go_on(self.host, **more))

    async def visit(self, member, table):
        return await self.service.access.visit(member.key, table.id)

    async def move(self, table, bot=random_bot):
        """Nothing is remembered from one decision to the next: it is all read from the database again."""
        self.service.keeper.forget(table.id)
        self.campaigns.ledger.forget(self.id)
        player = table.seats[table.waiting_for[0]].played_by
        visit = await self.visit(next(one for one in self.members.values() if one.player_id == player), table)
        asked = visit.decisions[0]
        answer = bot(visit.table.content, visit.view, asked.decision, self.chance).answer
        return (await self.service.play.answer(visit, asked.id, answer)).table

    async def finish(self, table, bot=random_bot):
        while table.result is None:
            table = await self.move(table, bot)
        return table

    async def play_next(self, bot=random_bot):
        return await self.finish(await self.go_on(), bot)
