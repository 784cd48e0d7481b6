"""Campaigns, put together on top of the rules service. Pages and the API both go through it."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from app.campaigns import files, folding, salvage
from app.campaigns.adopting import Adopting
from app.campaigns.campaign import Campaign, Details, OwnPack, Revision, Revisions
from app.campaigns.cleaning import cleaned, with_ids
from app.campaigns.editing import Editing, Warned
from app.campaigns.entries import Start
from app.campaigns.ledger import Ledger, Unloadable, no_such_campaign, now
from app.campaigns.lineup import Lineup
from app.campaigns.outings import Outings
from app.campaigns.outlook import Outlook
from app.campaigns.sheet import Sheet
from app.kernel.errors import Refusal
from app.kernel.words import say
from app.store import campaigns, contents, groups
from app.store.database import Unit
from app.tables.errors import Missing
from app.tables.keys import Bearer, Browser, Key
from app.tables.library import Edition
from app.tables.limits import clean_name
from app.tables.records import Group, Player
from app.tables.service import Service
from app.tables.visit import Member

MOST_LISTED = 30


class Campaigns:
    """Make it before the service starts, so that no table can finish unrecorded."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self.ledger = Ledger(service.keeper)
        self.editing = Editing(self.ledger)
        self.outings = Outings(service, self.ledger)
        self.lineup = Lineup(self.ledger, self.outings)
        self.adopting = Adopting(self.ledger, self.outings)
        # One file at a time bounds the memory that they take.
        self._one_file = asyncio.Semaphore()

    async def found(
        self,
        browser: Browser | None,
        host: str,
        details: Details,
        start: Start,
        *,
        insist: bool = False,
        pack: OwnPack | None = None,
    ) -> Member:
        """Gives the host. Without a browser, their key is their personal token."""
        if not details.name.strip():
            raise Refusal(say("Please give the campaign a name."))
        host, details, entry = (
            clean_name(host),
            cleaned(replace(details, pack=pack.origin if pack else None)),
            with_ids(cleaned(start)),
        )
        if not insist and (breaches := folding.after(Sheet(), entry)[1]):
            raise Warned(breaches)
        return await self._add(
            browser, host, details, [(Revision(host, now(), entry),)], pack.edition if pack else None
        )

    async def import_file(self, browser: Browser | None, host: str, data: bytes) -> Member:
        """Always a new campaign, with new links."""
        host = clean_name(host)
        async with self._one_file:
            file = await asyncio.to_thread(files.read, data)
            edition = await asyncio.to_thread(files.edition_of, file, self._service.library)
            return await self._add(browser, host, file.details, file.journal, edition)

    async def export(self, member: Member) -> bytes:
        member.as_player()
        try:
            campaign = await self.ledger.current(member.group.id)
            if campaign.edition is None or campaign.edition.fault is None:
                return files.write(campaign)
        except Unloadable as unloadable:
            if not unloadable.damaged:
                raise
        return await self._service.database.read(lambda unit: salvage.file_of(unit, member.group.id))

    async def member(self, key: Key | None, id: str) -> Member:
        """Reading a campaign does not count as being at its table."""
        try:
            return await self._service.access.member(key, id, present=False)
        except Missing:
            raise no_such_campaign() from None

    def outlook(self, campaign: Campaign) -> Outlook:
        if Outlook not in campaign.memo:
            campaign.memo[Outlook] = Outlook(campaign, self.outings.matcher(campaign))
        outlook: Outlook = campaign.memo[Outlook]
        return outlook

    async def of(self, browser: Browser) -> list[Campaign | Unloadable]:
        ids = await self._service.database.read(
            lambda unit: campaigns.campaigns_open_to(unit, browser.hash, MOST_LISTED)
        )
        found: list[Campaign | Unloadable | None] = []
        for id in ids:
            try:
                found.append(await self.ledger.find(id))
            except Unloadable as unloadable:
                found.append(unloadable)
        return [campaign for campaign in found if campaign]

    async def add_player(self, member: Member, name: str) -> Player:
        member.as_host()
        return await self.ledger.change(
            member, lambda desk: self._service.people.add(desk.unit, desk.group, name, None)
        )

    async def delete(self, member: Member) -> None:
        """With its tables, people and links. It reads none of them, so they may be damaged."""

        async def work(unit: Unit, group: Group) -> Sequence[str]:
            if await campaigns.campaign(unit, group.id) is None:
                raise no_such_campaign()
            table_ids = await campaigns.table_ids(unit, group.id)
            await groups.delete_group(unit, group.id)
            await contents.drop_unused(unit)
            return table_ids

        member.as_host()
        table_ids = await self._service.keeper.change_group(member.group.id, work)
        self.ledger.forget(member.group.id)
        for table_id in table_ids:
            self._service.keeper.forget(table_id)

    async def _add(
        self,
        browser: Browser | None,
        host: str,
        details: Details,
        journal: Sequence[Revisions],
        edition: Edition | None,
    ) -> Member:
        async def work(unit: Unit) -> Member:
            group = await self._service.people.found(unit, browser, host)
            await self.ledger.add(unit, group.id, details, journal, edition)
            player = group.players[0]
            return Member(browser or Bearer(self._service.links.personal_of(player)), "player", player.id, group)

        return await self._service.database.write(work)
