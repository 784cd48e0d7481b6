"""The parts of the dungeon that belong to no hero. Each is drawn once for each way it can look."""

from app.games.common.printing import Printable
from app.kernel.records import Value
from app.kernel.words import Words

from ..state import Phase
from ..text.names import PERIL, PHASES
from ..view import DeckSizes
from .faces import Face
from .goals import Gauge, Peril
from .pieces import Foe, Piece


class Banner(Value, Printable, frozen=True):
    quest: Piece
    gauges: tuple[Gauge, ...]
    round: int
    phase: Phase | None
    """None once the quest has ended."""
    turns: tuple[Face, ...]
    peril: Peril | None
    peril_subject: str = PERIL

    @property
    def phase_name(self) -> Words:
        return PHASES[self.phase] if self.phase else ""


class Whereabouts(Piece, frozen=True):
    """The location's card."""

    progress: int = 0
    explore: int = 0


class Lurkers(Value, Printable, frozen=True):
    shadows: tuple[Foe, ...]
    lair: tuple[Foe, ...]


class Piles(Value, Printable, frozen=True):
    decks: DeckSizes
    discovery: Piece | None
    gear_discards: tuple[Piece, ...]
