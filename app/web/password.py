"""The operator's optional password for new tables, campaigns and packs. Following a link never needs it."""

import hmac
import re
import time
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from app.kernel.words import say
from app.web.errors import answer_error
from app.web.problems import Problem, is_api
from app.web.rates import Allowance, address_of, too_fast
from app.web.readers import Reader, Reading
from app.web.urls import local_path

COOKIE = "torchtable_opener"
GUESSES = 20

_FORMS = re.compile(r"/(tables/(new|import)|campaigns/(new|online|import)|packs/(new|([^/]+/)?import))")
_OPENINGS = re.compile(
    r"/((tables|campaigns)(/import)?|packs|packs/([^/]+/)?import|api/v1/((tables|campaigns)(/import)?|shelves))"
)
_WRONG = say("That is not the password.")

router = APIRouter()


class OpeningPassword:
    def __init__(self, password: str) -> None:
        self._password = password
        self._guesses = Allowance(burst=GUESSES, per_second=0.1)

    def is_right(self, request: Request, guess: bytes) -> bool:
        """After too many wrong guesses, the right one is not looked at either."""
        right = hmac.compare_digest(guess, self._password.encode())
        if seconds := self._guesses.wait(address_of(request.scope), time.monotonic(), counts=not right):
            raise too_fast(seconds)
        return right

    def proof_for(self, reader: Reader) -> str:
        """It fits one browser, and no longer once the password changes."""
        return reader.service.signer.token("opener", reader.secret, self._password)


class PasswordGate:
    def __init__(self, app: ASGIApp, password: OpeningPassword) -> None:
        self.app = app
        self.password = password

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (_FORMS if scope["method"] == "GET" else _OPENINGS).fullmatch(scope["path"]):
            request = Request(scope)
            try:
                barred = self._bar_program(request) if is_api(request) else self._bar_reader(Reader.of(request))
            except Problem as problem:
                barred = await answer_error(request, problem)
            if barred is not None:
                return await barred(scope, receive, send)
        return await self.app(scope, receive, send)

    def _bar_program(self, request: Request) -> Response | None:
        scheme, _, guess = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise Problem(401, say("Opening something new on this server takes its password, as the bearer token."))
        if not self.password.is_right(request, guess.strip().encode("latin-1")):
            raise Problem(401, _WRONG)
        return None

    def _bar_reader(self, reader: Reader) -> Response | None:
        request = reader.request
        if hmac.compare_digest(request.cookies.get(COOKIE, "").encode(), self.password.proof_for(reader).encode()):
            return None
        wanted = f"{request.scope['path']}?{request.scope['query_string'].decode('latin-1')}".removesuffix("?")
        return reader.redirect("/password", back=wanted if request.method == "GET" else "/")


@router.get("/password")
async def ask_for_the_password(reader: Reading, back: str = "/") -> Response:
    if reader.request.app.state.password is None:
        return reader.redirect(local_path(back))
    return reader.page("password.html", back=local_path(back), refusal=None)


@router.post("/password")
async def take_the_password(
    reader: Reading, password: Annotated[str, Form()] = "", back: Annotated[str, Form()] = "/"
) -> Response:
    wanted: OpeningPassword | None = reader.request.app.state.password
    response = reader.redirect(local_path(back))
    if wanted is not None:
        if not wanted.is_right(reader.request, password.strip().encode(errors="replace")):
            return reader.page("password.html", 403, back=local_path(back), refusal=_WRONG)
        reader.set_cookie(response, COOKIE, wanted.proof_for(reader))
    return response
