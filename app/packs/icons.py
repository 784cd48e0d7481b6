"""The pictures that a card can have: a choice in `icons.toml`, and whichever others the games use."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from app.kernel.words import Words, say_as
from app.resources import STATIC

ICONS = STATIC / "vendor" / "icons"

_THEMES: dict[str, Words] = {
    "people": say_as("icons", "People"),
    "monsters": say_as("icons", "Monsters"),
    "undead": say_as("icons", "The undead"),
    "animals": say_as("icons", "Animals"),
    "weapons": say_as("icons", "Weapons"),
    "armour": say_as("icons", "Armour and clothes"),
    "things": say_as("icons", "Treasure and tools"),
    "magic": say_as("icons", "Magic and deeds"),
    "places": say_as("icons", "Places"),
}


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in ICONS.glob("*.svg"))


@cache
def icon_groups() -> Sequence[tuple[Words, Sequence[str]]]:
    """Every icon once, under the name of its theme."""
    themes: dict[str, list[str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    others = sorted(icon_names().difference(*themes.values()))
    return [*((_THEMES[theme], names) for theme, names in themes.items()), (say_as("icons", "More"), others)]
