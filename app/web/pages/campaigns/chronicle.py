"""The campaign's own page, its updates, and getting in."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.tables.visit import Member
from app.web.boards import stylesheet_of
from app.web.live import Live, Picture, Showing, follow
from app.web.pages.campaigns.adopting import has_newer_pack
from app.web.pages.campaigns.visiting import Guest, Visiting
from app.web.pages.shared_links import reissued_page
from app.web.reach import SharedLink, shared_link

router = APIRouter(prefix="/campaigns/{campaign_id}")

Field = Annotated[str, Form()]

_PERSONAL_REGIONS = ("knocks", "next", "people", "settings")
_SHARED_REGIONS = ("banner", "sheet", "story")


@router.get("")
async def campaign_page(guest: Visiting, watch: bool = False) -> Response:
    picture, edition = _paint(guest, watch), guest.campaigns.outings.built_in
    return guest.page(
        "door" if "door" in picture.regions else "campaign",
        live=Live(f"{guest.address}/live/{'watching' if watch else 'playing'}", picture),
        regions=picture.regions,
        has_newer_pack=await has_newer_pack(guest),
        stylesheet=stylesheet_of(edition.game) if edition else None,
    )


@router.get("/live/{manner}")
async def updates(guest: Visiting, shown: Showing, manner: str) -> Response:
    async def paint(member: Member, cursor: int) -> Picture:
        return _paint(await guest.later(member), manner == "watching")

    changes = partial(guest.reader.service.feeds.follow_group, present=False)
    return await follow(guest.reader, shown, guest.member, changes, paint)


@router.post("/join")
async def join(guest: Visiting, name: Field = "") -> Response:
    """A name that is taken, or a group that has closed its door, makes it a knock."""
    people, group = guest.reader.service.people, guest.member.group
    if group.open and not any(player.name.casefold() == name.strip().casefold() for player in group.players):
        await people.join(guest.member, name, guest.reader.language.code)
        return guest.reader.redirect(guest.address)
    await people.knock(guest.member, name)
    return guest.done()


@router.post("/admit")
async def admit(guest: Visiting, knock: str, allow: bool) -> Response:
    await guest.reader.service.people.admit(guest.member, knock, allow)
    return guest.done()


@router.post("/door")
async def set_door(guest: Visiting, open: bool) -> Response:
    await guest.campaigns.lineup.set_open(guest.member, open)
    return guest.done()


@router.post("/reissue")
async def reissue(guest: Visiting, player: Field) -> Response:
    link = shared_link(guest.reader, f"/seat/{await guest.reader.service.people.reissue(guest.member, player)}")
    return guest.page("reissued", player=guest.member.group.player(player), link=link)


@router.post("/reissue-shared")
async def reissue_shared(guest: Visiting) -> Response:
    group = await guest.reader.service.people.reissue_shared(guest.member)
    return reissued_page(guest.reader, group, guest.address)


def _paint(guest: Guest, watching: bool) -> Picture:
    reader, member, outings = guest.reader, guest.member, guest.campaigns.outings
    edition = f"{reader.language.code} {member.player_id or ''}"
    if member.rank == "invited" and not watching:
        return Picture({"door": guest.fragment("door_form")}, f"door {edition}")

    def link(kind: Literal["join", "watch", "seat"]) -> SharedLink:
        links = reader.service.links
        token = {"join": links.invite, "watch": links.spectator, "seat": links.personal}[kind](member)
        return shared_link(reader, f"/{kind}/{token}")

    context = {"link": link, "edition": outings.edition(guest.campaign), "options": outings.options(guest.campaign)}
    return Picture({id: guest.fragment(id, **context) for id in _PERSONAL_REGIONS} | _shared_regions(guest), edition)


def _shared_regions(guest: Guest) -> dict[str, str]:
    """Drawn once a version for all who speak one language and have the same rights."""
    memo, key = guest.campaign.memo, ("page", guest.reader.language.code, guest.member.player is not None)
    people = [(player.id, player.name) for player in guest.member.group.players]
    if key not in memo or memo[key][0] != people:
        memo[key] = people, {id: guest.fragment(id) for id in _SHARED_REGIONS}
    regions: dict[str, str] = memo[key][1]
    return regions
