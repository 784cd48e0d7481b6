"""What a proxy says about a request counts only if the operator trusts that proxy."""

from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_FORWARDED = b"x-forwarded-"


class Proxies:
    def __init__(self, app: ASGIApp, trusted: str) -> None:
        self.app = app
        self._believing: Any = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and any(name.startswith(_FORWARDED) for name, _ in scope["headers"]):
            if scope.get("client") and scope["client"][0] in self._believing.trusted_hosts:
                await self._believing(scope, receive, send)
                return
            scope["headers"] = [header for header in scope["headers"] if not header[0].startswith(_FORWARDED)]
        await self.app(scope, receive, send)
