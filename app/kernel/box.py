"""What would stand on a game's box: enough to choose it from a shelf."""

from dataclasses import dataclass
from typing import Literal

from app.kernel.words import Words


@dataclass(frozen=True)
class Box:
    pitch: Words
    icon: str
    minutes: tuple[int, int]
    """How long people should expect a game to take, at least and at most."""
    tint: Literal["ember", "frost", "moss", "dusk", "steel"]
