"""Who is asking for a page: their browser, their language, and proof that a form was ours."""

import hashlib
import hmac
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Request
from markupsafe import Markup
from starlette.responses import HTMLResponse, RedirectResponse, Response

from app.kernel.words import Language, Words, render, say
from app.tables.keys import Browser, new_secret
from app.tables.service import Service
from app.web.languages import language_for
from app.web.problems import Problem, is_api
from app.web.rendering import Renderer
from app.web.settings import Settings
from app.web.urls import Urls, is_secure

BROWSER_COOKIE = "torchtable"
COOKIE_SECONDS = 400 * 24 * 3600  # As long as browsers allow. Every page renews it.
SCRIPT_HEADER = "x-csrf-token"
_BROWSER_ID = re.compile(r"[\w-]{22,64}", re.ASCII)


@dataclass(frozen=True)
class Reader:
    request: Request
    secret: str
    """The secret in this browser's cookie, which the service ties to its players."""
    language: Language
    urls: Urls
    renderer: Renderer

    @classmethod
    def of(cls, request: Request) -> "Reader":
        site = request.app.state
        cookie = request.cookies.get(BROWSER_COOKIE, "")
        secret = cookie if _BROWSER_ID.fullmatch(cookie) else new_secret()
        return cls(request, secret, language_for(request, site.languages), site.urls, site.renderer)

    @property
    def browser(self) -> Browser:
        return Browser(self.secret)

    @cached_property
    def service(self) -> Service:
        service: Service = self.request.app.state.service
        return service

    @property
    def settings(self) -> Settings:
        settings: Settings = self.request.app.state.settings
        return settings

    @cached_property
    def csrf_token(self) -> str:
        return hashlib.sha256(f"csrf:{self.secret}".encode()).hexdigest()[:32]

    @property
    def scripted(self) -> bool:
        """Sent by a live page's script, which stays on its page and wants no other."""
        return SCRIPT_HEADER in self.request.headers

    def refuse_unless_ours(self, token: object) -> None:
        """By a token, since plain HTTP has no fetch metadata and a tunnel makes Origin and Host disagree."""
        if BROWSER_COOKIE not in self.request.cookies:
            raise Problem(403, say("Torchtable needs a cookie to know your seat. Allow cookies here, then reload."))
        if not isinstance(token, str) or not hmac.compare_digest(token.encode(), self.csrf_token.encode()):
            stale = say("That form is out of date or came from another site. Reload the page and try again.")
            raise Problem(403, stale)

    def words(self, words: Words) -> str:
        return render(words, self.language)

    def fragment(self, template: str, /, **context: object) -> Markup:
        return self.renderer.render(self.language, template, reader=self, csrf=self._csrf_field, **context)

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        return self._with_cookie(HTMLResponse(self.fragment(template, **context), status))

    def redirect(self, path: str, /, **query: object) -> Response:
        """Leave for another page, whether or not a script asked."""
        address = self.urls.path(path, **query)
        if self.scripted:
            return Response(status_code=204, headers={"location": address})
        return self._with_cookie(RedirectResponse(address, 303))

    def done(self, path: str) -> Response:
        """A live page's action worked. That page follows by itself; without its script, it is loaded again."""
        return Response(status_code=204) if self.scripted else self.redirect(path)

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        path, secure = self.urls.prefix or "/", is_secure(self.request)
        response.set_cookie(name, value, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax")

    @cached_property
    def _csrf_field(self) -> Markup:
        return Markup('<input type="hidden" name="csrf" value="{}">').format(self.csrf_token)

    def _with_cookie(self, response: Response) -> Response:
        # Another site's form arrives without our cookie, and must not make us replace it.
        if self.request.method == "GET":
            self.set_cookie(response, BROWSER_COOKIE, self.secret)
        return response


async def _reader(request: Request) -> Reader:
    return Reader.of(request)


Reading = Annotated[Reader, Depends(_reader)]


async def refuse_forged_forms(request: Request) -> None:
    if request.method not in ("GET", "HEAD") and not is_api(request):
        Reader.of(request).refuse_unless_ours(request.headers.get(SCRIPT_HEADER) or (await request.form()).get("csrf"))
