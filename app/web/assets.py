"""Static files and icons, under addresses that change with their content so that browsers may keep them."""

import hashlib
from functools import cache, lru_cache

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from app.packs.icons import icon_names
from app.resources import STATIC
from app.web.urls import Urls

UNKNOWN_ICON = "torch"
# Not from the system's table, which on some computers calls scripts plain text; browsers then refuse them.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@cache
def fingerprint() -> str:
    """One for all files, so that scripts and stylesheets can name each other by relative paths."""
    digest = hashlib.sha256()
    for name, (content, _) in _files().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:10]


def static_url(urls: Urls, name: str) -> str:
    return urls.path(f"/static/{fingerprint()}/{name}")


def has_static(name: str) -> bool:
    return name in _files()


@lru_cache(maxsize=4096)
def icon(urls: Urls, name: str, classes: str = "") -> Markup:
    """A decoration in the text's colour. Whatever it means must also be there in words."""
    address = static_url(urls, f"vendor/icons/{name if name in icon_names() else UNKNOWN_ICON}.svg")
    element = Markup('<svg class="{}" viewBox="0 0 512 512" aria-hidden="true"><use href="{}#i"/></svg>')
    return element.format(f"icon {classes}".strip(), address)


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    """Read once, so that what is served is what the fingerprint stands for."""
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return {
        path.relative_to(STATIC).as_posix(): (path.read_bytes(), _MEDIA_TYPES.get(path.suffix, "text/plain"))
        for path in paths
    }


async def serve_static(request: Request) -> Response:
    """For /static/{fingerprint}/{name:path}."""
    if (file := _files().get(request.path_params["name"])) is None:
        raise HTTPException(404)
    content, media_type = file
    current = request.path_params["fingerprint"] == fingerprint()
    caching = "public, max-age=31536000, immutable" if current else "no-cache"
    return Response(content, headers={"cache-control": caching}, media_type=media_type)
