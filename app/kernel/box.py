"""What would stand on a game's box: enough to choose it from a shelf."""

from dataclasses import dataclass

from app.kernel.words import Words


@dataclass(frozen=True)
class Box:
    pitch: Words
    icon: str
    """Also on the lid, unless there is a `static/games/ID/cover.svg`, 640 by 360."""
    minutes: tuple[int, int]
    """How long people should expect a game to take, at least and at most."""
