"""Who is in the party and who plays them. Before the first quest this is the campaign's lobby."""

from msgspec.structs import replace

from app.campaigns import entries as e
from app.campaigns import folding
from app.campaigns.ledger import Desk, Ledger, now
from app.campaigns.outings import Outings
from app.games.quest.offer import LARGEST_PARTY
from app.kernel.errors import Refusal
from app.kernel.words import say
from app.packs.faults import excerpt
from app.store import groups
from app.tables.errors import Conflict, Missing
from app.tables.records import BOT
from app.tables.visit import Member


class Lineup:
    def __init__(self, ledger: Ledger, outings: Outings) -> None:
        self._ledger = ledger
        self._outings = outings

    async def recruit(self, member: Member, card: str, to: str) -> None:
        """One of the pack's heroes joins, played by the player with that id or by the bot."""

        async def work(desk: Desk) -> None:
            matcher, sheet = self._outings.need_matcher(desk.campaign), desk.campaign.sheet
            if card not in matcher.catalogue.pack.heroes:
                raise Refusal(say("Nobody can play “{role}” here.", role=excerpt(card)))
            for hero in sheet.heroes.values():
                if matcher.card("hero", hero.name) == card:
                    if hero.player_id == to:
                        return
                    raise Conflict(say("Somebody else was quicker. Please choose another."))
            _need_a_place(desk)
            name = matcher.name("hero", card)
            await _write(desk, member, e.Joins(name, name, _name_of(desk, to), to))

        await self._ledger.change(member, work)

    async def hand_over(self, member: Member, hero_id: str, to: str) -> None:
        async def work(desk: Desk) -> None:
            if _hero(desk, hero_id).player_id != to:
                await _write(desk, member, e.ChangesHands(hero_id, _name_of(desk, to), to))

        await self._ledger.change(member, work)

    async def sit_out(self, member: Member, hero_id: str, out: bool = True) -> None:
        async def work(desk: Desk) -> None:
            if _hero(desk, hero_id).sits_out != out:
                await _write(desk, member, e.SitsOut(hero_id) if out else e.Returns(hero_id))

        await self._ledger.change(member, work)

    async def put_back(self, member: Member, hero_id: str) -> None:
        async def work(desk: Desk) -> None:
            if desk.campaign.gathering is None:
                raise Conflict(say("The campaign has begun. Let this hero sit out instead."))
            if hero_id in desk.campaign.sheet.heroes:
                await _write(desk, member, e.Retires(hero_id))

        await self._ledger.change(member, work)

    async def begin_again(self, member: Member, played: int | None = None) -> None:
        """A new run in the same journal, for the same people and heroes, with nothing that they had earned."""

        async def work(desk: Desk) -> None:
            campaign = desk.campaign
            if campaign.outing:
                raise Conflict(say("Finish the running table first."))
            if campaign.gathering is None and played in (None, campaign.played):
                desk.need_room(for_new_entry=True)
                heroes = tuple(e.Hero(hero.name, hero.id, hero.player, hero.player_id) for hero in campaign.sheet.party)
                await desk.append(member.as_player().name, e.Start(heroes=heroes, date=now().date()))

        await self._ledger.change(member, work)

    async def set_open(self, member: Member, open: bool) -> None:
        """Whether a newcomer with the group's link is in at once, or knocks."""
        await self._ledger.change(member, lambda desk: groups.set_open(desk.unit, desk.group.id, open))


def _hero(desk: Desk, id: str) -> e.Hero:
    if id not in desk.campaign.sheet.heroes:
        raise Missing(say("{hero} is not on the sheet.", hero=excerpt(id)))
    return desk.campaign.sheet.heroes[id]


def _name_of(desk: Desk, player_id: str) -> str:
    player = desk.group.player(player_id)
    if player is None and player_id != BOT:
        raise Missing(say("There is no such player here."))
    return player.name if player else ""


def _need_a_place(desk: Desk) -> None:
    if len(desk.campaign.sheet.party) >= LARGEST_PARTY:
        raise Conflict(say("A party has {n} heroes at most. Make room first.", n=LARGEST_PARTY))


async def _write(desk: Desk, member: Member, change: e.Change) -> None:
    campaign, by = desk.campaign, member.as_player().name
    entry = e.Changes(changes=(change,), date=now().date())
    after, breaches = folding.after(campaign.sheet, entry)
    for breach in breaches:
        raise Conflict(breach.words)
    start = campaign.gathering
    desk.need_room(for_new_entry=start is None)
    if start is None:
        await desk.append(by, entry)
    else:
        await desk.revise(by, len(campaign.journal), replace(start, heroes=tuple(after.heroes.values())))
