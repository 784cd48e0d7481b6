"""A request that cannot be done, with its HTTP status and the reason in words."""

from collections.abc import Mapping

from starlette.requests import HTTPConnection

from app.kernel.words import Words, render


class Problem(Exception):
    """`extensions` become further members of the RFC 9457 document."""

    def __init__(
        self, status: int, detail: Words, /, headers: Mapping[str, str] | None = None, **extensions: object
    ) -> None:
        super().__init__(render(detail))
        self.status = status
        self.detail = detail
        self.headers = dict(headers or {})
        self.extensions = extensions


def is_api(request: HTTPConnection) -> bool:
    path: str = request.scope["path"]
    return path.startswith("/api/") or path == "/healthz"
