"""Which pack a campaign plays with, and moving it to another."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.campaigns.adopting import Proposal
from app.campaigns.campaign import OwnPack
from app.games.quest.game import QUEST
from app.kernel.catalogue import Listing
from app.kernel.errors import Refusal
from app.kernel.words import Words
from app.packs.browsing import listings
from app.shelf.pack import Label
from app.tables.errors import status_of
from app.web.pages.campaigns.visiting import Guest, Visiting
from app.web.pages.looks import looks_of
from app.web.pages.packs.naming import section_names
from app.web.pages.packs.visiting import packs_of
from app.web.readers import Reader

router = APIRouter(prefix="/campaigns/{campaign_id}/pack")

Field = Annotated[str, Form()]

MOST_COMPARED = 24


async def packs_for_campaigns(reader: Reader) -> list[Label]:
    return [label for label in await packs_of(reader).of(reader.browser) if label.game == QUEST.id]


async def chosen_pack(reader: Reader, id: str) -> OwnPack | None:
    """None, for no id, stands for the built-in pack."""
    return OwnPack.of(await packs_of(reader).open(reader.browser, id)) if id else None


async def has_newer_pack(guest: Guest) -> bool:
    """Whether its host could take in changes to the campaign's pack now."""
    campaign = guest.campaign
    if not guest.member.is_host or campaign.details.pack is None or campaign.outing:
        return False
    try:
        pack = await chosen_pack(guest.reader, campaign.details.pack.id)
        return not guest.campaigns.adopting.propose(campaign, pack).is_in_use
    except Refusal:
        return False


@router.get("")
async def show_changes(guest: Visiting, pack: str | None = None) -> Response:
    """Of the campaign's own pack, unless another is asked for."""
    guest.member.as_host()
    origin = guest.campaign.details.pack
    return await _page(guest, origin.id if pack is None and origin else pack or "")


@router.post("")
async def adopt(guest: Visiting, pack: Field = "", seen: Field = "") -> Response:
    guest.member.as_host()
    try:
        await guest.campaigns.adopting.adopt(guest.member, await chosen_pack(guest.reader, pack), seen)
    except Refusal as refusal:
        return await _page(await guest.later(guest.member), pack, status_of(refusal), refusal.reason)
    return guest.reader.redirect(guest.address)


async def _page(guest: Guest, chosen: str, status: int = 200, refusal: Words | None = None) -> Response:
    try:
        proposal = guest.campaigns.adopting.propose(guest.campaign, await chosen_pack(guest.reader, chosen))
    except Refusal as unusable:
        proposal, refusal = None, unusable.reason
    packs, sections = await packs_for_campaigns(guest.reader), section_names(QUEST)
    return guest.page(
        "pack",
        status,
        packs=packs,
        chosen=chosen,
        proposal=proposal,
        refusal=refusal,
        sections=sections,
        swaps=await asyncio.to_thread(_before_and_after, proposal) if proposal else [],
        most_compared=MOST_COMPARED,
        **looks_of(guest.reader, QUEST),
    )


def _before_and_after(proposal: Proposal) -> list[tuple[Listing, Listing]]:
    """Of the first changed cards. A hero's action cards have the hero's id before a dot."""
    changed = proposal.differences.changed_ids[:MOST_COMPARED]
    before = {card.id: card for card in listings(QUEST, proposal.before.content)}
    after = listings(QUEST, proposal.after.content)
    return [(before[card.id], card) for card in after if card.id in before and card.id.partition(".")[0] in changed]
