"""What every request passes through: the sub-path, safe headers, a size limit and the access log."""

import logging
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.kernel.words import say
from app.tables import archive
from app.web.problems import Problem
from app.web.urls import Urls

MOST_BODY_BYTES = 256 * 1024
MOST_IMPORT_BYTES = archive.MOST_BYTES + MOST_BODY_BYTES
"""For routes whose path ends in /import: the largest file, and the form around it."""

SAFE_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "x-robots-tag": "noindex",
    "cache-control": "no-store",
}
_SAFE_PAIRS = Headers(SAFE_HEADERS).raw

_API = "/api/v1"
_ROUTINE = ("/static/", "/healthz", "/metrics")

access_log = logging.getLogger("torchtable.access")


class Doorway:
    """The outermost layer, so that replies to crashes also get their headers and their line in the log."""

    def __init__(self, app: ASGIApp, urls: Urls) -> None:
        self.app = app
        self.urls = urls

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        # A route also matches its path with a newline after it, which would slip past whatever compares paths.
        scope["path"] = self.urls.without_prefix(scope["path"]).replace("\n", "%0A")
        began = time.perf_counter()

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                message["headers"] = [*message["headers"], *(pair for pair in _SAFE_PAIRS if pair[0] not in given)]
                _log(scope, message["status"], time.perf_counter() - began)
            await send(message)

        return await self.app(scope, _limited(scope, receive), send_safely)


def route_of(scope: Scope) -> str:
    """Never the address as it was asked for, which may hold a token, even a mistyped one."""
    if (route := getattr(scope.get("route"), "path", None)) is None:
        return "(no route)"
    return _API + route.removeprefix(_API) if scope["path"].startswith(_API) else str(route)


def _log(scope: Scope, status: int, seconds: float) -> None:
    path = scope["path"]
    quiet = status < 400 and (path.startswith(_ROUTINE) or "/live" in path or "/decisions/" in path)
    level = logging.DEBUG if quiet else logging.INFO
    if access_log.isEnabledFor(level):
        facts = {"method": scope["method"], "route": route_of(scope), "status": status, "ms": round(seconds * 1000, 1)}
        access_log.log(level, "%(method)s %(route)s %(status)d %(ms).0f ms", facts, extra=facts)


def _limited(scope: Scope, receive: Receive) -> Receive:
    if scope["method"] in ("GET", "HEAD"):
        return receive
    limit = MOST_IMPORT_BYTES if scope["path"].endswith("/import") else MOST_BODY_BYTES
    declared = Headers(scope=scope).get("content-length", "")
    declared_too_large = declared.isdecimal() and (len(declared) > 18 or int(declared) > limit)
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        if not declared_too_large:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
        raise Problem(413, say("That is more than this server takes at once: {size} kB at most.", size=limit // 1024))

    return receive_within_limit
