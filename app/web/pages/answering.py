"""The decision bar's form. It is most of all requests, so its route does without FastAPI's resolving of arguments."""

from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import Response

from app.kernel.decisions import Answer
from app.web.pages.visiting import visit_of
from app.web.points import read_points
from app.web.readers import SCRIPT_HEADER, Reader

PATH = "/tables/{table_id}/decisions/{decision_id}"


async def answer(request: Request) -> Response:
    reader, fields = Reader.of(request), parse_qsl((await request.body()).decode(errors="replace"))
    reader.refuse_unless_ours(request.headers.get(SCRIPT_HEADER) or dict(fields).get("csrf"))
    table_id, decision_id = request.path_params["table_id"], request.path_params["decision_id"]
    points = read_points([value for name, value in fields if name == "point"])
    chosen = Answer(tuple(value for name, value in fields if name == "option"), points)
    known, play = reader.service.access.recall(reader.browser, table_id), reader.service.play
    if known is None or not await play.answer_unchecked(known, decision_id, chosen):
        await play.answer(await visit_of(reader, table_id), decision_id, chosen)
    return reader.done(f"/tables/{table_id}")
