"""Static files and icons, under addresses that change with their content so that browsers may keep them."""

import hashlib
from functools import cache, lru_cache

from markupsafe import Markup
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from app.resources import STATIC
from app.web.urls import Urls

ICONS = STATIC / "vendor" / "icons"
UNKNOWN_ICON = "torch"


@cache
def fingerprint() -> str:
    """One for all files, so that scripts and stylesheets can name each other by relative paths."""
    digest = hashlib.sha256()
    for path in sorted(STATIC.rglob("*")):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in ICONS.glob("*.svg"))


def static_url(urls: Urls, name: str) -> str:
    return urls.path(f"/static/{fingerprint()}/{name}")


@lru_cache(maxsize=4096)
def icon(urls: Urls, name: str, classes: str = "") -> Markup:
    """A decoration in the text's colour. Whatever it means must also be there in words."""
    address = static_url(urls, f"vendor/icons/{name if name in icon_names() else UNKNOWN_ICON}.svg")
    element = Markup('<svg class="{}" viewBox="0 0 512 512" aria-hidden="true"><use href="{}#i"/></svg>')
    return element.format(f"icon {classes}".strip(), address)


class Assets(StaticFiles):
    """Mounted at /static/{fingerprint}."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        current = scope["path_params"]["fingerprint"] == fingerprint()
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if current else "no-cache"
        return response
