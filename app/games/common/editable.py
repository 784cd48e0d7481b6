"""A game whose cards can be made without writing a pack by hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.kernel.game import B, C, Game, S, V

from .labels import Labels
from .sheets import Sheet


@dataclass(frozen=True, eq=False, kw_only=True)
class Editable(Game[C, S, B, V]):
    labels: Labels
    """For forms in the browser."""
    sheets: Sequence[Sheet] = ()
