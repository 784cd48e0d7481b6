"""Figures, weapons, terrain and ready gangs, and the pack that holds them with the scenarios."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.records import Value

from .vocabulary import CM, Named, Scenario

Skill: TypeAlias = Annotated[int, Meta(ge=0, le=8)]
Bonus: TypeAlias = Annotated[int, Meta(ge=-3, le=4)]

Trait: TypeAlias = Literal[
    "scatter",  # stronger at short range
    "piercing",  # cover does not count
    "sighted",  # aiming counts double
    "brutal",  # a smaller win puts out
]
Bulk: TypeAlias = Literal[
    "tall",  # blocks the way and the view
    "low",  # blocks the way, and gives cover
    "loose",  # only gives cover
]


class Weapon(Named, frozen=True, kw_only=True):
    range: Annotated[int, Meta(ge=0, le=100)] = 0
    """0 for one that does not shoot."""
    shot: Bonus = 0
    melee: Bonus = 0
    traits: Annotated[tuple[Trait, ...], Meta(max_length=4)] = ()


class Profile(Named, frozen=True, kw_only=True):
    """A kind of figure."""

    shooting: Skill
    melee: Skill
    toughness: Skill
    weapon: Id
    cost: Annotated[int, Meta(ge=3, le=100)]
    leader: Annotated[int, Meta(ge=0, le=3)] = 0
    """Its level of the leader skill."""
    most: Annotated[int, Meta(ge=1, le=24)] = 4
    """In one gang."""
    base: Annotated[int, Meta(ge=20, le=40)] = 30
    """Across, in millimetres."""

    @property
    def radius(self) -> int:
        return self.base * CM // 20


class Terrain(Named, frozen=True, kw_only=True):
    """A kind of terrain piece: a rectangle."""

    width: Annotated[int, Meta(ge=1, le=30)]
    depth: Annotated[int, Meta(ge=1, le=30)]
    bulk: Bulk
    look: Literal["roof", "stone", "timber", "metal", "green", "water", "cloth"] = "timber"


class ReadyGang(Named, frozen=True, kw_only=True):
    figures: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=24)]
    """The leader first. Under any limit it takes, in this order, each one that still fits."""


class Pack(Value, frozen=True):
    weapons: dict[Id, Weapon]
    figures: dict[Id, Profile]
    terrain: dict[Id, Terrain]
    gangs: dict[Id, ReadyGang]
    scenarios: dict[Id, Scenario]
