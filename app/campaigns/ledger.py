"""Loads and stores campaigns, and remembers the latest version of those in use."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeVar

from app.campaigns import formats, limits
from app.campaigns.campaign import Campaign, Details, Outing, Revision, Revisions
from app.campaigns.entries import Entry
from app.games.quest.game import QUEST
from app.kernel.errors import Refusal
from app.kernel.words import Words, say
from app.store import campaigns, contents
from app.store.database import AnyRow, Unit
from app.tables.errors import Conflict, Missing
from app.tables.keeper import Keeper
from app.tables.library import Edition
from app.tables.records import Group
from app.tables.visit import Member

T = TypeVar("T")

REMEMBERED_CAMPAIGNS = 64

logger = logging.getLogger(__name__)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def no_such_campaign() -> Missing:
    return Missing(say("There is no such campaign. It may have been deleted."))


class Unloadable(Conflict):
    """A campaign that is damaged, or from a newer release. It can still be listed and deleted."""

    def __init__(self, id: str, reason: Words, *, damaged: bool) -> None:
        super().__init__(reason)
        self.id = id
        self.damaged = damaged


@dataclass(frozen=True)
class Desk:
    """A campaign as it stands under its group's lock. It is not read again after a write."""

    unit: Unit
    group: Group
    campaign: Campaign

    def need_room(self, *, for_new_entry: bool) -> None:
        if for_new_entry and len(self.campaign.journal) >= limits.ENTRIES:
            raise Conflict(
                say("A journal holds {limit} entries. Start a new campaign from today's sheet.", limit=limits.ENTRIES)
            )
        if self.campaign.size >= limits.JOURNAL_BYTES:
            raise Conflict(say("This journal is full. Start a new campaign from today's sheet."))

    async def append(self, by: str, entry: Entry, table_id: str | None = None) -> int:
        number = len(self.campaign.journal) + 1
        await self._write(number, 1, Revision(by, now(), entry), table_id)
        return number

    async def revise(self, by: str, number: int, entry: Entry, *, struck: bool = False) -> None:
        await self._write(number, len(self.campaign.journal[number - 1]) + 1, Revision(by, now(), entry, struck))

    async def set_details(self, details: Details) -> None:
        await campaigns.update_campaign(self.unit, self.campaign.id, details=formats.dump(details))

    async def set_pack(self, details: Details, edition: Edition | None) -> None:
        hash = await _stored(self.unit, edition)
        await campaigns.update_campaign(self.unit, self.campaign.id, details=formats.dump(details), content_hash=hash)
        await contents.drop_unused(self.unit)

    async def set_outing(self, outing: Outing | None) -> None:
        await campaigns.update_campaign(self.unit, self.campaign.id, outing=formats.dump(outing) if outing else None)

    async def _write(self, number: int, serial: int, revision: Revision, table_id: str | None = None) -> None:
        await campaigns.add_revisions(self.unit, [_row(self.campaign.id, number, serial, revision, table_id)])
        await campaigns.update_campaign(self.unit, self.campaign.id)


class Ledger:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._latest: OrderedDict[str, Campaign] = OrderedDict()

    async def find(self, id: str) -> Campaign | None:
        """It reads one row, unless the campaign has changed."""
        campaign = await self._keeper.database.read(lambda unit: self._load(unit, id))
        if campaign is None:
            self.forget(id)
            return None
        self._latest[id] = campaign
        self._latest.move_to_end(id)
        if len(self._latest) > REMEMBERED_CAMPAIGNS:
            self._latest.popitem(last=False)
        return campaign

    async def current(self, id: str) -> Campaign:
        if (campaign := await self.find(id)) is None:
            raise no_such_campaign()
        return campaign

    def forget(self, id: str) -> None:
        self._latest.pop(id, None)

    async def change(self, member: Member, work: Callable[[Desk], Awaitable[T]]) -> T:
        async def locked(unit: Unit, group: Group) -> T:
            return await work(await self.desk(unit, group))

        member.as_player()
        return await self._keeper.change_group(member.group.id, locked)

    async def desk(self, unit: Unit, group: Group) -> Desk:
        """Call with the group locked."""
        if (campaign := await self._load(unit, group.id)) is None:
            raise no_such_campaign()
        return Desk(unit, group, campaign)

    async def add(
        self, unit: Unit, id: str, details: Details, journal: Sequence[Revisions], edition: Edition | None
    ) -> None:
        await campaigns.add_campaign(unit, id, formats.dump(details), await _stored(unit, edition))
        rows = [
            _row(id, number, serial, revision)
            for number, revisions in enumerate(journal, 1)
            for serial, revision in enumerate(revisions, 1)
        ]
        await campaigns.add_revisions(unit, rows)

    async def _load(self, unit: Unit, id: str) -> Campaign | None:
        """Its own row is read first, so that nothing in the result is older than its version."""
        row = await campaigns.campaign(unit, id)
        if row is None:
            return None
        if (known := self._latest.get(id)) is not None and known.version == row.version:
            return known
        written = await campaigns.revisions(unit, id)
        details, journal, outing = _decoded(row, written)
        return Campaign(
            id=id,
            version=row.version,
            details=details,
            journal=journal,
            size=sum(len(one.encode()) for entry in written for one in entry),
            outing=outing,
            tables=frozenset(await campaigns.table_ids(unit, id)),
            edition=await self._keeper.library.stored(unit, QUEST.id, row.content_hash) if row.content_hash else None,
        )


def _decoded(row: AnyRow, written: list[list[str]]) -> tuple[Details, tuple[Revisions, ...], Outing | None]:
    try:
        journal = tuple(tuple(formats.load(one, Revision) for one in entry) for entry in written)
        return formats.load(row.details, Details), journal, formats.load(row.outing, Outing) if row.outing else None
    except Refusal as refusal:
        raise Unloadable(row.id, refusal.reason, damaged=False) from None
    except Exception as error:
        logger.exception("Campaign %s cannot be loaded", row.id)
        reason = say("This campaign is damaged. A backup may still have it. From Home you can save what is left.")
        raise Unloadable(row.id, reason, damaged=True) from error


async def _stored(unit: Unit, edition: Edition | None) -> str | None:
    if edition is None:
        return None
    await contents.add_content(unit, edition.hash, edition.packed)
    return edition.hash


def _row(id: str, number: int, serial: int, revision: Revision, table_id: str | None = None) -> dict[str, Any]:
    written = formats.dump(revision)
    return {"campaign_id": id, "entry": number, "revision": serial, "table_id": table_id, "written": written}
