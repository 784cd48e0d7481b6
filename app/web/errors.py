"""Whatever goes wrong becomes a problem document for programs, or a page with a way on for people."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response

from app.kernel.errors import Refusal
from app.kernel.words import Words, join, say
from app.store.database import Unavailable
from app.tables.errors import DecisionClosed, status_of
from app.web.problems import Problem, is_api
from app.web.readers import Reader
from app.web.urls import local_path

MOST_FAULTS_NAMED = 5

_DETAILS: dict[int, Words] = {
    400: say("That request could not be read."),
    404: say("There is nothing at this address. The link may be mistyped or cut short."),
    405: say("This address cannot be used in that way."),
}
_HEADINGS: dict[int, Words] = {
    401: say("This door is locked"),
    403: say("This door is locked"),
    404: say("A dead end"),
    410: say("A dead end"),
    413: say("That is too large"),
    429: say("Not so fast"),
    500: say("The torch went out"),
    503: say("The torch went out"),
}


def handle_errors(app: FastAPI) -> None:
    for kind in (Problem, Refusal, Unavailable, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, answer_error)


async def answer_error(request: Request, error: Exception) -> Response:
    problem, reader = as_problem(error), Reader.of(request)
    if is_api(request) or reader.scripted:
        response = _document(reader, problem)
    else:
        heading = _HEADINGS.get(problem.status, say("That did not work"))
        response = reader.page("error.html", problem.status, heading=heading, detail=problem.detail, back=_back(reader))
    # A page can then tell our refusal from that of a tunnel whose far end is restarting.
    response.headers.update({**problem.headers, "x-torchtable": "refused"})
    return response


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case DecisionClosed():
            return Problem(409, error.reason, recorded=error.recorded)
        case Refusal():
            return Problem(status_of(error), error.reason)
        case Unavailable():
            return Problem(503, say("The database is not answering. Try again in a moment."), {"retry-after": "5"})
        case HTTPException() if isinstance(error.__cause__, Problem):
            return error.__cause__  # FastAPI wraps whatever is raised while it reads a body.
        case HTTPException():
            return Problem(error.status_code, _DETAILS.get(error.status_code, str(error.detail)), error.headers)
        case RequestValidationError():
            return _invalid(error.errors())
        case ClientDisconnect():
            return Problem(400, _DETAILS[400])
    return Problem(500, say("Something went wrong on the server. Every move that it confirmed is safe."))


def _invalid(errors: Sequence[Any]) -> Problem:
    first = errors[0]
    if first["type"] == "json_invalid":
        return Problem(422, say("This is not valid JSON ({problem}).", problem=str(first["ctx"]["error"])))
    if first["loc"] == ("body",):
        return Problem(422, say("The body must be a JSON object, sent with “Content-Type: application/json”."))
    faults = [
        {"field": ".".join(map(str, error["loc"][1:] or error["loc"]))[:100], "cause": str(error["msg"])}
        for error in errors[:MOST_FAULTS_NAMED]
    ]
    named = join((f"{fault['field']}: {fault['cause']}" for fault in faults), " · ")
    return Problem(422, say("That request is not complete or not allowed. {faults}", faults=named), errors=faults)


def _document(reader: Reader, problem: Problem) -> Response:
    document = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        # Half a surrogate pair can be written in JSON, and so be quoted here, but cannot be sent as UTF-8.
        "detail": reader.words(problem.detail).encode(errors="replace").decode(),
        **problem.extensions,
    }
    challenge = {"www-authenticate": "Bearer"} if problem.status == 401 else None
    return JSONResponse(document, problem.status, challenge, media_type="application/problem+json")


def _back(reader: Reader) -> str | None:
    """The page whose form was refused."""
    if reader.request.method == "GET":
        return None
    try:
        return local_path(urlsplit(reader.request.headers.get("referer", "")).path)
    except ValueError:
        return None
