"""The pictures that a card can have."""

from functools import cache

from app.resources import STATIC

ICONS = STATIC / "vendor" / "icons"


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in ICONS.glob("*.svg"))
