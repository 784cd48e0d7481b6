"""The decision bar's form. It is most of all requests, so its route does without FastAPI's resolving of arguments."""

from functools import partial
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import Response

from app.kernel.decisions import Answer
from app.kernel.words import say
from app.web.pages.visiting import visit_of
from app.web.points import read_points
from app.web.problems import Problem
from app.web.readers import SCRIPT_HEADER, Reader
from app.web.screens import sketch

PATH = "/tables/{table_id}/decisions/{decision_id}"
MOST_FIELDS = 1000
"""As on every other form."""


async def answer(request: Request) -> Response:
    reader, body = Reader.of(request), (await request.body()).decode(errors="replace")
    try:
        fields = parse_qsl(body, max_num_fields=MOST_FIELDS)
    except ValueError:
        raise Problem(413, say("A form can have at most {limit} fields.", limit=MOST_FIELDS)) from None
    reader.refuse_unless_ours(request.headers.get(SCRIPT_HEADER) or dict(fields).get("csrf"))
    table_id, decision_id = request.path_params["table_id"], request.path_params["decision_id"]
    points = read_points([value for name, value in fields if name == "point"])
    chosen = Answer(tuple(value for name, value in fields if name == "option"), points)
    known, play = reader.service.access.recall(reader.browser, table_id), reader.service.play
    if known is None or not await play.answer_unchecked(known, decision_id, chosen, partial(sketch, reader)):
        await play.answer(await visit_of(reader, table_id), decision_id, chosen)
    return reader.done(f"/tables/{table_id}")
