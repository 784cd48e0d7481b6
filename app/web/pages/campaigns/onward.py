"""What the pages outside a campaign need in order to lead to it."""

from app.campaigns.ledger import Unloadable
from app.campaigns.outlook import Outlook
from app.tables.table import Table
from app.web.pages.campaigns.visiting import campaigns_of
from app.web.readers import Reader


async def outlook_from(reader: Reader, table: Table) -> Outlook | None:
    """For a campaign's finished table, which says where the party goes next."""
    if not table.managed or table.status != "finished":
        return None
    campaigns = campaigns_of(reader)
    try:
        campaign = await campaigns.ledger.find(table.group.id)
    except Unloadable:
        return None
    return campaigns.outlook(campaign) if campaign else None


async def outlooks_of(reader: Reader) -> tuple[list[Outlook], list[Unloadable]]:
    """With the campaigns that have none, since they cannot be loaded."""
    campaigns = campaigns_of(reader)
    listed = await campaigns.of(reader.browser)
    outlooks = [campaigns.outlook(one) for one in listed if not isinstance(one, Unloadable)]
    return outlooks, [one for one in listed if isinstance(one, Unloadable)]


async def is_campaign(reader: Reader, group_id: str) -> bool:
    try:
        return await campaigns_of(reader).ledger.find(group_id) is not None
    except Unloadable:
        return True
