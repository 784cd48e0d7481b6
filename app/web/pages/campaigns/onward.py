"""What the pages outside a campaign need in order to lead to it."""

from app.campaigns.outlook import Outlook
from app.tables.table import Table
from app.web.pages.campaigns.visiting import campaigns_of
from app.web.readers import Reader


async def outlook_from(reader: Reader, table: Table) -> Outlook | None:
    """For a campaign's finished table, which says where the party goes next."""
    if not table.managed or table.status != "finished":
        return None
    campaigns = campaigns_of(reader)
    campaign = await campaigns.ledger.find(table.group.id)
    return campaigns.outlook(campaign) if campaign else None


async def outlooks_of(reader: Reader) -> list[Outlook]:
    campaigns = campaigns_of(reader)
    return [campaigns.outlook(campaign) for campaign in await campaigns.of(reader.browser)]


async def is_campaign(reader: Reader, group_id: str) -> bool:
    return await campaigns_of(reader).ledger.find(group_id) is not None
