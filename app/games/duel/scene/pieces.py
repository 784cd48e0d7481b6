"""Cards where they lie. Each value holds all that is shown of it, so that its HTML is drawn once."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.games.common.printing import Printable, Same
from app.kernel.words import Words

from ..content.cards import Pack
from ..rules.stats import Stats
from ..state import Link
from ..text.cards import BANS, KEYWORDS, card_text, link_text
from ..text.names import name_of
from .faces import Face, faces_of
from .glossary import STATES

CombatRole: TypeAlias = Literal["attacks", "defends", "protects", "shielded"]


@dataclass(frozen=True)
class ShownCard(Printable):
    face: Face
    subject: str
    copy: int = 1
    stats: Stats | None = None
    damage: int = 0
    states: tuple[str, ...] = ()
    """Keys of the glossary's `STATES`."""
    role: CombatRole | None = None
    aimed_at_by: tuple[int, ...] = ()
    """The numbers of links on the chain."""
    attached: tuple["ShownCard", ...] = ()

    @property
    def signs(self) -> list[tuple[str, Words]]:
        """Its keywords and bans as they are now, by their ids."""
        if self.stats is None:
            return []
        keywords: list[tuple[str, Words]] = [(id, KEYWORDS[id].name) for id in self.stats.keywords]
        return keywords + [("banned", BANS[ban]) for ban in self.stats.cannot]

    @property
    def state_names(self) -> list[tuple[str, Words]]:
        return [(state, STATES[state]) for state in self.states]


@dataclass(frozen=True)
class Resources(Printable):
    """A seat's resources."""

    subject: str
    face_down: int
    face_down_ready: int
    quests: tuple[ShownCard, ...]

    @property
    def total(self) -> int:
        return self.face_down + len(self.quests)

    @property
    def ready(self) -> int:
        return self.face_down_ready + sum(not quest.states for quest in self.quests)


@dataclass(frozen=True)
class Pile(Printable):
    """A discard pile, the newest card first."""

    subject: str
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Half:
    """One seat's half of the table."""

    seat: int
    hero: ShownCard | None
    """None until the seat has a deck."""
    allies: list[ShownCard]
    support: list[ShownCard]
    """Equipment and ongoing abilities."""
    resources: Resources
    hand: int
    deck: int
    deck_subject: str
    discard: Pile


@dataclass(frozen=True)
class LinkTarget:
    name: Words
    seat: int | None
    """None for a target that has left play."""


@dataclass(frozen=True)
class ChainLink:
    """A link on the chain."""

    number: int
    """From 1, for the oldest."""
    seat: int
    kind: str
    subject: str
    face: Face
    name: Words
    text: Words
    aims: list[LinkTarget]


@dataclass(frozen=True)
class PastLink(Printable):
    """A link that has left the chain."""

    pack: Same[Pack]
    link: Link

    @property
    def face(self) -> Face:
        return faces_of(self.pack.value)[self.link.source.card]

    @property
    def text(self) -> list[Words]:
        pack, link = self.pack.value, self.link
        return card_text(pack, link.source.card) if link.kind == "card" else [link_text(pack, link)]

    @property
    def targets(self) -> list[Words]:
        return [name_of(self.pack.value, target) for target in self.link.targets if target]
