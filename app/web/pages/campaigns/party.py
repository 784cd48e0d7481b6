"""Choosing heroes and options, and setting out for an online table."""

from collections.abc import Sequence
from typing import get_args

from fastapi import APIRouter
from starlette.responses import Response

from app.campaigns import departure
from app.campaigns.campaign import Match, Sort
from app.campaigns.outings import MovedOn, Unmatched
from app.kernel.errors import Refusal
from app.tables.errors import status_of
from app.web.pages.campaigns.drafts import Draft
from app.web.pages.campaigns.visiting import Guest, Visiting

router = APIRouter(prefix="/campaigns/{campaign_id}")


@router.post("/recruit")
async def recruit(guest: Visiting, card: str, to: str) -> Response:
    await guest.campaigns.lineup.recruit(guest.member, card, to)
    return guest.done()


@router.post("/put-back")
async def put_back(guest: Visiting, hero: str) -> Response:
    await guest.campaigns.lineup.put_back(guest.member, hero)
    return guest.done()


@router.post("/hand-over")
async def hand_over(guest: Visiting, hero: str, to: str) -> Response:
    await guest.campaigns.lineup.hand_over(guest.member, hero, to)
    return guest.done()


@router.post("/sit-out")
async def sit_out(guest: Visiting, hero: str, out: bool) -> Response:
    await guest.campaigns.lineup.sit_out(guest.member, hero, out)
    return guest.done()


@router.post("/option")
async def set_option(guest: Visiting, id: str, value: str) -> Response:
    await guest.campaigns.outings.set_options(guest.member, {id: value})
    return guest.done()


@router.post("/again")
async def begin_again(guest: Visiting, played: int) -> Response:
    await guest.campaigns.lineup.begin_again(guest.member, played)
    return guest.reader.redirect(guest.address)


@router.post("/continue")
async def go_on(guest: Visiting, played: int) -> Response:
    try:
        return guest.reader.redirect(f"/tables/{await guest.campaigns.outings.go_on(guest.member, played)}")
    except Unmatched:
        return guest.reader.redirect(f"{guest.address}/online")
    except MovedOn:
        return guest.reader.redirect(guest.address)


@router.get("/online")
async def packing_list(guest: Visiting) -> Response:
    return _packing_list(guest)


@router.post("/online")
async def set_out(guest: Visiting, played: int) -> Response:
    """Choices are kept whatever else happens. Cards that must stay at home are named before a table opens."""
    draft, outings = await Draft.sent_by(guest.reader), guest.campaigns.outings
    await outings.match(guest.member, [match for row in draft.rows("things") if (match := _match(row))])
    now, scenario = await guest.later(guest.member), draft.text("scenario") or None
    if "save" in draft:
        return guest.reader.redirect(guest.address)
    left_behind = guest.campaigns.outlook(now.campaign).luggage.left_behind
    if any(guest.reader.words(words) not in draft.all("told") for words in left_behind):
        return _packing_list(now, scenario)
    try:
        return guest.reader.redirect(f"/tables/{await outings.go_on(guest.member, played, scenario)}")
    except Refusal as refusal:
        return _packing_list(now, scenario, refusal)


def _match(row: Draft) -> Match | None:
    """Only what the reader changed, so that a stale page undoes nobody's choice."""
    for sort in get_args(Sort):
        if sort == row.text("sort") and row.text("card") != row.text("was"):
            return Match(sort, row.text("name"), row.text("card") or None)
    return None


def _packing_list(guest: Guest, scenario: str | None = None, refusal: Refusal | None = None) -> Response:
    guest.member.as_player()
    matcher, outlook = guest.campaigns.outings.need_matcher(guest.campaign), guest.campaigns.outlook(guest.campaign)
    return guest.page(
        "online",
        status_of(refusal) if refusal else 200,
        cards=matcher.catalogue.cards,
        offered=_offered(outlook.things, list(matcher.catalogue.pack.heroes)),
        chosen=scenario,
        refusal=refusal.reason if refusal else None,
    )


def _offered(things: Sequence[departure.Thing], heroes: list[str]) -> dict[departure.Thing, str]:
    """A party needs its heroes, so unknown ones start as the pack's free ones."""
    free = [card for card in heroes if not any(thing.card == card for thing in things)]
    return dict(zip((thing for thing in things if thing.sort == "hero" and not thing.settled), free, strict=False))
