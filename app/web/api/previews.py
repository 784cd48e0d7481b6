"""What an option would do on a field."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from app.kernel.previews import Mark
from app.kernel.words import Language, render
from app.web.api import documents, shapes
from app.web.api.callers import AtTable, reply
from app.web.points import in_units, read_points

router = APIRouter(tags=["Playing"])


@router.get("/tables/{id}/decisions/{decision_id}/preview", response_model=shapes.Preview)
async def preview_option(
    caller: AtTable,
    decision_id: str,
    option: str,
    point: Annotated[tuple[str, ...], Query(description="`x,y`, once for each point that the option takes.")] = (),
) -> Response:
    """With points: the path, ranges and sight, or why they would be refused. Without: where they may lie."""
    preview = await caller.service.play.preview(caller.visit, decision_id, option, read_points(point))
    document: shapes.Preview = {
        "marks": [_mark_document(mark, caller.language) for mark in preview.marks],
        "notes": [render(note, caller.language) for note in preview.notes],
        "refusal": documents.optional(preview.refusal, caller.language),
        "instead": in_units(preview.instead),
    }
    return reply(document)


def _mark_document(mark: Mark, language: Language) -> shapes.Mark:
    return {
        "shape": mark.shape,
        "look": mark.look,
        "paths": [in_units(path) for path in mark.paths],
        "radius": mark.radius / 1000,
        "text": documents.optional(mark.text, language),
    }
