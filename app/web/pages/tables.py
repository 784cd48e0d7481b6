"""A table's page, its updates and its log."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import HTMLResponse, Response

from app.tables.sharing import Look, screened
from app.web import screens
from app.web.boards import stylesheet_of
from app.web.live import Live, Showing, follow
from app.web.pages.visiting import Visiting, address
from app.web.readers import Reading

router = APIRouter(prefix="/tables/{table_id}")


@router.get("")
async def table_page(reader: Reading, visit: Visiting, watch: bool = False, look: str = "") -> Response:
    looking = Look.read(look)
    visit = screened(visit, looking)
    if look and not visit.shown:
        return reader.redirect(address(visit))
    if visit.player:
        await reader.service.people.set_language(visit, reader.language.code)  # For turn notices.
    table, screen = visit.table, screens.screen_of(visit, watch)
    picture = await screens.Painter(reader, watch).paint(visit)
    return reader.page(
        screens.TEMPLATES[screen],
        200,
        live=Live(f"{address(visit)}/live/{looking or ('watching' if watch else 'playing')}", picture),
        regions=picture.regions,
        log=await reader.service.history.log_before(visit, table.version + 1) if screen == "table" else None,
        stylesheet=None if table.fault else stylesheet_of(table.game),
        **screens.context_of(reader, visit),
    )


@router.get("/live/{manner}")
async def updates(reader: Reading, visit: Visiting, shown: Showing, manner: str) -> Response:
    """`manner` is `playing`, `watching`, or the look of one of the seats that share this device."""
    painter, look = screens.Painter(reader, manner == "watching"), Look.read(manner)
    changes = reader.service.feeds.follow
    return await follow(reader, shown, visit, changes, lambda now, cursor: painter.paint(screened(now, look), cursor))


@router.get("/log")
async def earlier_log(
    reader: Reading, visit: Visiting, before: Annotated[int, Query(ge=0, lt=2**31)], look: str = ""
) -> Response:
    visit = screened(visit, Look.read(look))
    log = await reader.service.history.log_before(visit, before)
    return HTMLResponse(reader.fragment("table/log_page.html", log=log, table=visit.table, visit=visit))
