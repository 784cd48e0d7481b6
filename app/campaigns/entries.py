"""What a journal can say. Entries hold changes, not states, so that a correction carries through all that follows."""

import datetime
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.campaigns import limits
from app.games.quest.content.cards import GearKind
from app.games.quest.content.vocabulary import ActionKind
from app.kernel.records import Tagged, Value

Line: TypeAlias = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH)]
Notes: TypeAlias = Annotated[str, Meta(max_length=limits.NOTES_LENGTH)]
Figure: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
Outcome: TypeAlias = Literal["won", "lost"]

MOST_CAPACITY = 99
_SHORT_LIST = Meta(max_length=limits.LIST_LENGTH)


class Gear(Value, frozen=True):
    name: Name
    kind: GearKind


class Hero(Value, frozen=True):
    name: Name
    id: Line = ""
    """How other entries refer to them. It is their first name unless given, and outlasts a correction of that."""
    player: Line = ""
    player_id: Line = ""
    """That player's id in the group, which outlasts a change of name, or `bot`."""
    gear: Annotated[tuple[Gear, ...], _SHORT_LIST] = ()
    capacity: Annotated[int, Meta(ge=1, le=MOST_CAPACITY)] = 1
    advanced: Annotated[tuple[ActionKind, ...], Meta(max_length=4)] = ()
    sits_out: bool = False


class Joins(Tagged, frozen=True):
    name: Name
    id: Line = ""
    player: Line = ""
    player_id: Line = ""


class HeroChange(Tagged, frozen=True):
    hero: Name


class Retires(HeroChange, frozen=True):
    pass


class SitsOut(HeroChange, frozen=True):
    pass


class Returns(HeroChange, frozen=True):
    pass


class ChangesHands(HeroChange, frozen=True):
    player: Line = ""
    player_id: Line = ""


class Gains(HeroChange, frozen=True):
    gear: Gear


class Loses(HeroChange, frozen=True):
    name: Name


class Gives(HeroChange, frozen=True):
    name: Name
    to: Name


class Learns(HeroChange, frozen=True):
    action: ActionKind


class Forgets(HeroChange, frozen=True):
    action: ActionKind


class Capacity(HeroChange, frozen=True):
    by: Annotated[int, Meta(ge=-MOST_CAPACITY, le=MOST_CAPACITY)]


class ToPool(Tagged, frozen=True):
    name: Name


class FromPool(Tagged, frozen=True):
    name: Name


class Slain(Tagged, frozen=True):
    """A nemesis is defeated, and leaves the pool for good (Q61)."""

    name: Name


Change: TypeAlias = (
    Joins
    | Retires
    | SitsOut
    | Returns
    | ChangesHands
    | Gains
    | Loses
    | Gives
    | Learns
    | Forgets
    | Capacity
    | ToPool
    | FromPool
    | Slain
)


class Trainer(Tagged, frozen=True):
    action: ActionKind


class Smith(Tagged, frozen=True):
    gear: Gear | None = None
    discards: Line = ""


class Arena(Tagged, frozen=True):
    pass


SupplyAction: TypeAlias = Trainer | Smith | Arena


class Errands(Value, frozen=True):
    """One hero's two supply actions. Whoever catches up has several of these."""

    hero: Name
    actions: Annotated[tuple[SupplyAction, ...], Meta(min_length=1, max_length=3)]


class Figures(Value, frozen=True):
    hero: Name
    wounds_dealt: Figure = 0
    kills: Figure = 0
    progress: Figure = 0
    wounds_suffered: Figure = 0
    wounds_healed: Figure = 0
    tokens_given: Figure = 0


class Online(Value, frozen=True):
    """What only the server writes about an entry that was played at one of its tables."""

    table: Name
    heroes: Annotated[tuple[Figures, ...], Meta(max_length=limits.HEROES)]
    rounds: Figure = 0


class EarlierQuest(Value, frozen=True):
    name: Name
    outcome: Outcome


class BaseEntry(Tagged, frozen=True, kw_only=True):
    date: datetime.date | None = None
    notes: Notes = ""


class Start(BaseEntry, frozen=True, kw_only=True):
    """A whole sheet: a fresh party's, today's of a half-played campaign, or a second run's."""

    heroes: Annotated[tuple[Hero, ...], Meta(max_length=limits.HEROES)] = ()
    pool: Annotated[tuple[Name, ...], _SHORT_LIST] = ()
    quests: Annotated[tuple[EarlierQuest, ...], _SHORT_LIST] = ()
    supply_due: bool = False
    """The last of those quests has not had its supply phase yet."""


class Changing(BaseEntry, frozen=True, kw_only=True):
    changes: Annotated[tuple[Change, ...], Meta(max_length=limits.CHANGES)] = ()


class Quest(Changing, frozen=True, kw_only=True):
    name: Name
    outcome: Outcome
    final: bool = False
    """It decides the campaign (Q56)."""
    online: Online | None = None


class Supply(Changing, frozen=True, kw_only=True):
    errands: Annotated[tuple[Errands, ...], _SHORT_LIST] = ()
    online: Online | None = None


class Changes(Changing, frozen=True, kw_only=True):
    pass


Entry: TypeAlias = Start | Quest | Supply | Changes


def kind_of(value: Tagged | type[Tagged]) -> str:
    return str(value.__struct_config__.tag)


def online_part(entry: Entry) -> Online | None:
    return entry.online if isinstance(entry, Quest | Supply) else None


def same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
