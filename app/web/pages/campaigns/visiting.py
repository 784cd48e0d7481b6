"""What the routes of one campaign share."""

import datetime
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from fastapi import Depends
from starlette.responses import Response

from app.campaigns import entries, limits, telling
from app.campaigns.campaign import Campaign
from app.campaigns.outings import player_of
from app.campaigns.service import Campaigns
from app.games.quest.text.names import ACTIONS, GEAR_KINDS
from app.kernel.words import say
from app.tables.errors import Forbidden, Unidentified
from app.tables.records import BOT
from app.tables.visit import Member
from app.web.problems import Problem
from app.web.readers import Reader, Reading


def campaigns_of(reader: Reader) -> Campaigns:
    campaigns: Campaigns = reader.request.app.state.campaigns
    return campaigns


def vocabulary(reader: Reader) -> dict[str, object]:
    """What every campaign template may use, with or without a campaign."""
    return {
        "ACTIONS": ACTIONS,
        "GEAR_KINDS": GEAR_KINDS,
        "OUTCOMES": telling.OUTCOMES,
        "BOT": BOT,
        "most": limits,
        "kind_of": entries.kind_of,
        "day": partial(_day, reader.language.code),
    }


def _day(code: str, date: datetime.date) -> str:
    try:
        locale = Locale.parse("en_GB" if code == "en" else code)
    except (UnknownLocaleError, ValueError):
        return date.isoformat()
    return format_date(date, "medium", locale)


@dataclass(frozen=True)
class Guest:
    """Somebody at a campaign's pages."""

    reader: Reader
    member: Member
    campaign: Campaign

    @property
    def campaigns(self) -> Campaigns:
        return campaigns_of(self.reader)

    @property
    def address(self) -> str:
        return f"/campaigns/{self.campaign.id}"

    @property
    def context(self) -> dict[str, object]:
        outlook, address = self.campaigns.outlook(self.campaign), self.address
        return vocabulary(self.reader) | {
            "campaign": self.campaign,
            "sheet": self.campaign.sheet,
            "outlook": outlook,
            "member": self.member,
            "me": self.member.player,
            "group": self.member.group,
            "at": lambda action, **query: self.reader.urls.path(address + action, **query),
            "teller_of": lambda page: telling.Teller(page, outlook.name),
            "player_of": lambda hero: player_of(hero, self.member.group),
        }

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        return self.reader.page(f"campaign/{template}.html", status, **(self.context | context))

    def fragment(self, template: str, /, **context: object) -> str:
        return self.reader.fragment(f"campaign/{template}.html", **(self.context | context))

    def done(self) -> Response:
        return self.reader.done(self.address)

    async def later(self, member: Member) -> "Guest":
        return Guest(self.reader, member, await self.campaigns.ledger.current(self.campaign.id))


async def _member(reader: Reading, campaign_id: str) -> Member:
    try:
        return await campaigns_of(reader).member(reader.browser, campaign_id)
    except (Unidentified, Forbidden) as refusal:
        detail = say("This browser does not know that campaign. Open the group's link, or ask somebody for it.")
        raise Problem(403, detail) from refusal


AtTheDoor = Annotated[Member, Depends(_member)]
"""For what has to work although the campaign cannot be loaded."""


async def guest_of(reader: Reading, member: AtTheDoor) -> Guest:
    return Guest(reader, member, await campaigns_of(reader).ledger.current(member.group.id))


Visiting = Annotated[Guest, Depends(guest_of)]
