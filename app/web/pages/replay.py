"""Stepping through a game from its stored states."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query
from markupsafe import escape
from starlette.responses import JSONResponse, Response

from app.tables.replay import Frame
from app.tables.sharing import screened
from app.web.boards import drawn, drawn_hand, stylesheet_of, undrawn
from app.web.pages.visiting import Visiting
from app.web.reach import shared_link
from app.web.readers import Reader, Reading
from app.web.regions import whole

router = APIRouter()

Moment = Annotated[int | None, Query(ge=0, lt=2**31)]


@router.get("/tables/{table_id}/replay")
async def own_replay(reader: Reading, visit: Visiting, at: Moment = None) -> Response:
    visit = screened(visit, None)
    links = {"public": reader.service.replay.link(visit)}
    if visit.audience and not visit.table.game.cooperative:
        links["own"] = reader.service.replay.link(visit, own_seats=True)
    shared = {kind: shared_link(reader, f"/replay/{visit.table.id}/{token}") for kind, token in links.items()}
    return _replay(reader, await reader.service.replay.frame(visit, at), shared=shared, visit=visit)


@router.get("/replay/{table_id}/{token}")
async def shared_replay(reader: Reading, table_id: str, token: str, at: Moment = None) -> Response:
    return _replay(reader, await reader.service.replay.shared_frame(table_id, token, at), shared={}, visit=None)


def _replay(reader: Reader, frame: Frame, **context: object) -> Response:
    table = frame.table
    if frame.fault:
        regions = undrawn(reader, frame.fault) | {"hand": ""}
    else:
        seats = [replace(seat, awaited=False) for seat in table.seat_infos]
        regions = drawn(reader, table, frame.public_view, seats, frame.result)
        regions["hand"] = drawn_hand(reader, table, frame.view, seats, frame.audience)
    regions["log"] = reader.fragment("replay/log.html", frame=frame, entries=frame.entries, game=table.game)
    regions["moment"] = reader.fragment("replay/moment.html", frame=frame)
    regions["ticker"] = escape(" ".join(reader.words(entry.line.text) for entry in frame.entries))
    if "application/json" in reader.request.headers.get("accept", ""):
        return JSONResponse({id: whole(region) for id, region in regions.items()})
    stylesheet = stylesheet_of(table.game)
    return reader.page(
        "replay/replay.html", 200, frame=frame, table=table, regions=regions, stylesheet=stylesheet, **context
    )
