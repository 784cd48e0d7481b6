"""What belongs to no table: the language switch and the credits."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import RedirectResponse, Response

from app.kernel.words import say
from app.web.assets import static_url
from app.web.languages import LANGUAGE_COOKIE
from app.web.problems import Problem
from app.web.readers import Reading
from app.web.urls import local_path

router = APIRouter()


@router.post("/language")
async def choose_language(
    reader: Reading, code: Annotated[str, Form()], back: Annotated[str, Form()] = "/"
) -> Response:
    if code not in reader.request.app.state.languages:
        raise Problem(422, say("Torchtable does not speak that language."))
    response = reader.redirect(local_path(back))
    reader.set_cookie(response, LANGUAGE_COOKIE, code)
    return response


@router.get("/about")
async def about(reader: Reading) -> Response:
    return reader.page("about.html")


@router.get("/favicon.ico")
async def favicon(reader: Reading) -> Response:
    return RedirectResponse(static_url(reader.urls, "favicon.svg"))
