"""Getting to a table: links, giving a name, knocking and letting in."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.tables.errors import SomebodyElse
from app.web.pages.campaigns.onward import is_campaign
from app.web.pages.shared_links import reissued_page
from app.web.pages.visiting import Visiting, address
from app.web.reach import shared_link
from app.web.readers import Reading

router = APIRouter()


@router.get("/join/{token}")
@router.get("/watch/{token}")
@router.get("/seat/{token}")
async def enter(reader: Reading, token: str, switch: bool = False) -> Response:
    """The token decides what a link opens. The word before it only tells people what they are passing on."""
    try:
        entrance = await reader.service.access.enter(reader.browser, token, switch=switch)
    except SomebodyElse as refusal:
        return reader.page("table/switch.html", 409, reason=refusal.reason, token=token)
    if await is_campaign(reader, entrance.group_id):
        return reader.redirect(f"/campaigns/{entrance.group_id}")
    return reader.redirect(f"/tables/{entrance.table_id}" if entrance.table_id else "/")


@router.post("/tables/{table_id}/join")
async def join(reader: Reading, visit: Visiting, name: Annotated[str, Form()] = "") -> Response:
    await reader.service.people.join(visit, name, reader.language.code)
    return reader.done(address(visit))


@router.post("/tables/{table_id}/knock")
async def knock(reader: Reading, visit: Visiting, name: Annotated[str, Form()] = "") -> Response:
    await reader.service.people.knock(visit, name)
    return reader.done(address(visit))


@router.post("/tables/{table_id}/admit")
async def admit(reader: Reading, visit: Visiting, knock: str, allow: bool) -> Response:
    await reader.service.people.admit(visit, knock, allow)
    return reader.done(address(visit))


@router.post("/tables/{table_id}/reissue")
async def reissue(reader: Reading, visit: Visiting, player: Annotated[str, Form()]) -> Response:
    token = await reader.service.people.reissue(visit, player)
    link = shared_link(reader, f"/seat/{token}")
    return reader.page("table/reissued.html", table=visit.table, player=visit.group.player(player), link=link)


@router.post("/tables/{table_id}/reissue-shared")
async def reissue_shared(reader: Reading, visit: Visiting) -> Response:
    group = await reader.service.people.reissue_shared(visit)
    return reissued_page(reader, group, address(visit))
