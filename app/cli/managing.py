"""The operator's view of tables and campaigns: listing, exporting and deleting them."""

from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec

from app.campaigns import formats
from app.campaigns.campaign import Details
from app.campaigns.service import Campaigns
from app.kernel.errors import Refusal
from app.store import campaigns, census, groups
from app.store.database import Unit
from app.tables import limits, rows
from app.tables.keys import Bearer
from app.tables.service import Service
from app.tables.visit import Member, Visit


class Listed(msgspec.Struct, frozen=True):
    id: str
    changed: datetime
    what: str
    status: str
    version: int
    players: list[str]

    def as_text(self) -> str:
        figures = f"{self.changed:%Y-%m-%d %H:%M}  {self.status:8}  {self.version:7}"
        return f"{self.id}  {figures}  {self.what}: {', '.join(self.players)}"


async def listing(service: Service, most: int) -> list[Listed]:
    """Tables and campaigns together, the latest change first."""

    async def collect(unit: Unit) -> list[Listed]:
        found = [
            (row.group_id, row, f"{row.game}, in a campaign" if row.managed else row.game, row.status)
            for row in await census.latest_tables(unit, most)
        ] + [(row.id, row, _name_in(row.details), "campaign") for row in await census.latest_campaigns(unit, most)]
        listed = []
        for group_id, row, what, status in sorted(found, key=lambda one: -one[1].updated_at)[:most]:
            names = [player.name for player in await groups.players_of(unit, group_id)]
            listed.append(Listed(row.id, datetime.fromtimestamp(row.updated_at, UTC), what, status, row.version, names))
        return listed

    return await service.database.read(collect)


def _name_in(details: str) -> str:
    try:
        return f"“{formats.load(details, Details).name}”"
    except Exception:
        return "cannot be loaded"


def as_text(listed: Sequence[Listed]) -> str:
    heading = f"{'ID':16}  {'CHANGED (UTC)':16}  {'STATUS':8}  VERSION  WHAT AND WHO"
    return "\n".join([heading, *(one.as_text() for one in listed)]) if listed else "There are no tables."


async def export(service: Service, id: str) -> bytes:
    """The same file as its host would get. Like a backup, it asks nobody and leaves no line in the log."""
    host = await _host_of(service, id)
    if not isinstance(host, Visit):
        return await Campaigns(service).export(host)
    if host.table.status == "lobby":
        raise Refusal("That game has not started, so there is nothing to export.")
    return await service.transfer.file_of(host.table)


async def describe(service: Service, id: str) -> str:
    host = await _host_of(service, id)
    what = f"the {host.table.status} table" if isinstance(host, Visit) else "the campaign, with all its tables,"
    return f"{what} of {', '.join(player.name for player in host.group.players)}"


async def delete(service: Service, id: str) -> None:
    all_campaigns = Campaigns(service)  # A campaign must hear of it when one of its tables goes.
    host = await _host_of(service, id)
    await (service.transfer.delete(host) if isinstance(host, Visit) else all_campaigns.delete(host))


async def _host_of(service: Service, id: str) -> Member:
    """A `Visit` for a table's id, a plain `Member` for a campaign's."""
    if not limits.is_id(id):
        raise rows.no_such_table()
    is_campaign = await service.database.read(lambda unit: campaigns.campaign(unit, id)) is not None
    table = None if is_campaign else await service.keeper.current(id)
    group = table.group if table else await service.database.read(lambda unit: rows.load_group(unit, id))
    host = next(player for player in group.players if player.host)
    key = Bearer(service.links.personal_of(host))
    return Visit(key, "player", host.id, group, table) if table else Member(key, "player", host.id, group)
