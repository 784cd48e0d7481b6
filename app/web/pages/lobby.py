"""Choosing what to play and who plays whom."""

from fastapi import APIRouter
from starlette.responses import Response

from app.tables.records import Brought
from app.web.pages.visiting import Visiting, address
from app.web.readers import Reading

router = APIRouter(prefix="/tables/{table_id}")

SETTING_FIELD = "setting-"


@router.post("/sit")
async def take_seat(
    reader: Reading, visit: Visiting, role: str | None = None, bot: bool = False, sharing: bool = False
) -> Response:
    lobby = reader.service.lobby
    await (lobby.add_bot(visit, role) if bot else lobby.take_seat(visit, role, sharing))
    return reader.done(address(visit))


@router.post("/bring")
async def bring(reader: Reading, visit: Visiting, seat: int | None = None, ready: str = "", kept: str = "") -> Response:
    brought = Brought(ready)
    if kept:
        draft = (await reader.service.kept_lists.one(reader.browser, visit.table.game.id, kept)).draft
        brought = Brought(kept, draft.name, draft.cards)
    await reader.service.lobby.bring(visit, brought, seat)
    return reader.done(address(visit))


@router.post("/side")
async def choose_side(reader: Reading, visit: Visiting, seat: int, side: str) -> Response:
    await reader.service.lobby.choose_side(visit, seat, side)
    return reader.done(address(visit))


@router.post("/stand")
async def leave_seat(reader: Reading, visit: Visiting, seat: int) -> Response:
    await reader.service.lobby.leave_seat(visit, seat)
    return reader.done(address(visit))


@router.post("/remove")
async def remove_player(reader: Reading, visit: Visiting, player: str) -> Response:
    await reader.service.people.remove(visit, player)
    return reader.done(address(visit))


@router.post("/configure")
async def configure(reader: Reading, visit: Visiting) -> Response:
    form = {name: value for name, value in (await reader.request.form()).items() if isinstance(value, str)}
    options = {name.removeprefix(SETTING_FIELD): form[name] for name in form if name.startswith(SETTING_FIELD)}
    await reader.service.lobby.configure(visit, form.get("scenario"), options or None)
    return reader.done(address(visit))


@router.post("/start")
async def start(reader: Reading, visit: Visiting) -> Response:
    await reader.service.lobby.start(visit)
    return reader.done(address(visit))


@router.post("/again")
async def play_again(reader: Reading, visit: Visiting) -> Response:
    return reader.redirect(address(await reader.service.lobby.play_again(visit)))
