"""Taking moves back, votes, and asking for advice, lessons or a preview."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import JSONResponse, Response

from app.kernel.words import say
from app.tables.errors import DecisionClosed
from app.tables.records import Motion
from app.tables.undo import REWIND_PAGE
from app.web.coaching import remember_wish
from app.web.pages.visiting import Visiting, address
from app.web.points import in_units, read_points
from app.web.readers import Reading

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/decisions/{decision_id}/suggest")
async def suggest(reader: Reading, visit: Visiting, decision_id: str) -> Response:
    advice = await reader.service.play.suggest(visit, decision_id)
    reason = advice.reason or say("The bot has no reason to give for this one.")
    options, points = advice.answer.options, in_units(advice.answer.points)
    return JSONResponse({"options": options, "points": points, "reason": reader.words(reason)})


@router.get("/decisions/{decision_id}/preview")
async def preview(
    reader: Reading, visit: Visiting, decision_id: str, option: str, point: Annotated[tuple[str, ...], Query()] = ()
) -> Response:
    try:
        found = await reader.service.play.preview(visit, decision_id, option, read_points(point))
    except DecisionClosed:
        return Response(status_code=204)  # A pointer often moves on while the answer is under way.
    draw = reader.renderer.macros(reader.language, "field/preview.html")
    drawn = {"marks": draw.marks(found.marks), "notes": draw.notes(found)}
    return JSONResponse(drawn | {"allowed": found.refusal is None, "instead": in_units(found.instead)})


@router.post("/undo")
async def undo(reader: Reading, visit: Visiting, version: int, whole: bool = False) -> Response:
    await reader.service.undo.undo(visit, version, whole_action=whole)
    return reader.done(address(visit))


@router.post("/redo")
async def redo(reader: Reading, visit: Visiting, version: int) -> Response:
    await reader.service.undo.redo(visit, version)
    return reader.done(address(visit))


@router.get("/rewind")
async def rewind_points(
    reader: Reading, visit: Visiting, before: Annotated[int | None, Query(ge=0, lt=2**31)] = None
) -> Response:
    points = await reader.service.undo.rewind_points(visit, before)
    return reader.page("table/rewind.html", table=visit.table, points=points, more=len(points) == REWIND_PAGE)


@router.post("/propose")
async def propose(
    reader: Reading, visit: Visiting, motion: Motion, version: int | None = None, seat: int | None = None
) -> Response:
    await reader.service.votes.propose(visit, motion, version, seat)
    return reader.done(address(visit))


@router.post("/vote")
async def vote(reader: Reading, visit: Visiting, vote: str, agree: bool) -> Response:
    await reader.service.votes.cast(visit, vote, agree)
    return reader.done(address(visit))


@router.post("/aids")
async def set_aids(reader: Reading, visit: Visiting, on: bool) -> Response:
    await reader.service.play.set_aids(visit, on)
    return reader.done(address(visit))


@router.post("/lessons")
async def set_lessons(reader: Reading, visit: Visiting, on: bool) -> Response:
    response = reader.redirect(address(visit), watch=None if visit.player else True)
    remember_wish(reader, response, visit.table, on)
    return response


@router.post("/prefer")
async def prefer(reader: Reading, visit: Visiting, seat: int, id: str, value: str) -> Response:
    await reader.service.play.prefer(visit, seat, {id: value})
    return reader.done(address(visit))


@router.post("/resume")
async def resume_bots(reader: Reading, visit: Visiting) -> Response:
    await reader.service.play.resume_bots(visit)
    return reader.done(address(visit))
