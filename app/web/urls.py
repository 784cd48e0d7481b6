"""Every address that the application gives out is made here, so that a sub-path works everywhere."""

import re
from urllib.parse import urlencode, urlsplit

from starlette.requests import HTTPConnection

ORIGIN_COOKIE = "torchtable_origin"
"""Set by the pages' script: a tunnel that rewrites Host leaves only the browser knowing where it is."""

_ORIGIN = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:.]+\])(:\d{1,5})?", re.ASCII)
_LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]*")


class Urls:
    def __init__(self, base_url: str | None) -> None:
        base = urlsplit(base_url or "")
        self.prefix = base.path
        self.fixed_origin = f"{base.scheme}://{base.netloc}" if base_url else None

    def path(self, path: str, /, **query: object) -> str:
        """A route's path as the browser must ask for it. Query values that are None are left out."""
        given = {name: value for name, value in query.items() if value is not None}
        return self.prefix + path + (f"?{urlencode(given)}" if given else "")

    def origin(self, request: HTTPConnection) -> str:
        """Where the reader is. It only ever goes into replies to that same reader."""
        scheme = "https" if is_secure(request) else "http"
        hosts = (request.headers.get(name, "").partition(",")[0].strip() for name in ("x-forwarded-host", "host"))
        told = [request.cookies.get(ORIGIN_COOKIE, ""), *(f"{scheme}://{host}" for host in hosts)]
        return self.fixed_origin or next(filter(_ORIGIN.fullmatch, told), "http://localhost")

    def without_prefix(self, path: str) -> str:
        """Proxies differ in whether they pass the sub-path on."""
        if self.prefix and (path == self.prefix or path.startswith(self.prefix + "/")):
            return path.removeprefix(self.prefix) or "/"
        return path


def is_secure(request: HTTPConnection) -> bool:
    forwarded = request.headers.get("x-forwarded-proto", "").partition(",")[0].strip()
    return "https" in (request.scope["scheme"], forwarded)


def local_path(wanted: str) -> str:
    """A path that came from a form, or home if it would lead to another site."""
    return wanted if _LOCAL_PATH.fullmatch(wanted) else "/"
