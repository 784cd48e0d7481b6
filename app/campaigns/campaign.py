"""A campaign at one version. It never changes, so its journal is folded once for all readers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from app.campaigns import folding, limits
from app.campaigns.entries import Entry, Line, Name, Quest, Start, Supply
from app.campaigns.sheet import Breach, Sheet
from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Party
from app.kernel.errors import Refusal
from app.kernel.match import AnyGame
from app.kernel.records import Value
from app.kernel.words import say
from app.shelf.pack import Pack
from app.tables.errors import Missing
from app.tables.library import Edition

Sort: TypeAlias = Literal["hero", "gear", "pool", "quest"]


class Match(Value, frozen=True):
    """What a name on the sheet stands for online."""

    sort: Sort
    name: Name
    card: Name | None
    """None if it stays at home."""


def has_campaigns(game: AnyGame) -> bool:
    return game.id == QUEST.id


class Origin(Value, frozen=True):
    """The pack from which a campaign has its cards. It may since have changed, or gone."""

    id: Name
    name: Name


@dataclass(frozen=True)
class OwnPack:
    """A pack other than the built-in one, as it is now."""

    origin: Origin
    edition: Edition

    @classmethod
    def of(cls, pack: Pack) -> "OwnPack":
        if not has_campaigns(pack.game):
            raise Refusal(say("That pack is for another game. Only {game} has campaigns.", game=QUEST.name))
        return cls(Origin(pack.id, pack.name), pack.edition)


class Details(Value, frozen=True):
    name: Name
    online: bool = False
    """Where it is mostly played. Any campaign can be played both ways."""
    language: Name = "en"
    """In which the names of cards found online are written down."""
    options: Annotated[dict[Name, Name], Meta(max_length=20)] = {}
    matches: Annotated[tuple[Match, ...], Meta(max_length=limits.MATCHES)] = ()
    seed: Line = ""
    pack: Origin | None = None


class Revision(Value, frozen=True):
    by: Line
    """Empty where a table wrote it."""
    at: Annotated[datetime, Meta(tz=True)]
    entry: Entry
    struck: bool = False


Revisions: TypeAlias = Annotated[tuple[Revision, ...], Meta(min_length=1)]
"""Of one entry, the oldest first."""


class Outing(Value, frozen=True):
    """The running table, and what it takes to write its result in the sheet's own words."""

    table: str
    scenario: str
    version: int
    """Of the campaign, when the table was started."""
    party: Party
    """As it set out."""
    heroes: dict[str, str]
    owners: dict[str, str]
    """Both by hero card: the id on the sheet, and who was given the hero."""
    gear: dict[str, str]
    pool: dict[str, str]
    """Both by card: the name on the sheet."""


@dataclass(frozen=True, slots=True)
class Page:
    """An entry in its place."""

    number: int
    revisions: Sequence[Revision]
    before: Sheet
    after: Sheet
    breaches: Sequence[Breach]

    @property
    def entry(self) -> Entry:
        return self.revisions[-1].entry

    @property
    def struck(self) -> bool:
        return self.revisions[-1].struck


@dataclass(frozen=True, eq=False)
class Campaign:
    id: str
    version: int
    details: Details
    journal: tuple[Revisions, ...]
    size: int = 0
    """Of the journal, in bytes."""
    outing: Outing | None = None
    tables: frozenset[str] = frozenset()
    """Those of its tables that this server has."""
    edition: Edition | None = None
    """Its copy of `details.pack`. Without one, it plays with the server's built-in pack."""

    @cached_property
    def pages(self) -> Sequence[Page]:
        pages, sheet = [], Sheet()
        for number, revisions in enumerate(self.journal, 1):
            latest = revisions[-1]
            after, breaches = (sheet, []) if latest.struck else folding.after(sheet, latest.entry)
            pages.append(Page(number, revisions, sheet, after, breaches))
            sheet = after
        return pages

    @cached_property
    def standing(self) -> Sequence[Page]:
        return [page for page in self.pages if not page.struck]

    @property
    def sheet(self) -> Sheet:
        return self.pages[-1].after if self.pages else Sheet()

    @property
    def played(self) -> int:
        """How far it has got. A button that continues says where from, so that a late click starts nothing else."""
        return sum(isinstance(revisions[0].entry, Start | Quest | Supply) for revisions in self.journal)

    @property
    def gathering(self) -> Start | None:
        """The sheet that a run begins with, while that is all there is of the run."""
        if self.outing or not self.pages or self.pages[-1].struck:
            return None
        entry = self.pages[-1].entry
        return entry if isinstance(entry, Start) and not entry.quests else None

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """For whoever derives something from this version once for all readers."""
        return {}

    def page(self, number: int) -> Page:
        if not 1 <= number <= len(self.pages):
            raise Missing(say("The journal has no such entry."))
        return self.pages[number - 1]
