"""The kinds of card. Ids are unique across all kinds. Lengths are in inches."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.lists import Counts
from app.kernel.records import Value
from app.kernel.words import Text

from .vocabulary import Condition, Cost, Element, Few, Keyword, Power, Range, Rule, Size, Speed

TABLE_INCHES = 36
INCH = 1000
"""In play, lengths are whole thousandths."""

Inches: TypeAlias = Annotated[float, Meta(ge=0, le=TABLE_INCHES)]
Length: TypeAlias = Annotated[float, Meta(ge=0.5, le=18)]
Stamina: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Dice: TypeAlias = Annotated[int, Meta(ge=1, le=12)]
Base: TypeAlias = Literal["small", "medium", "large"]
CrisisType: TypeAlias = Literal["secure", "extraction"]
TokenKind: TypeAlias = Literal["civilian", "asset", "site", "switch"]
Rules: TypeAlias = Annotated[tuple[Rule, ...], Meta(max_length=3)]
Powers: TypeAlias = Annotated[tuple[Power, ...], Meta(max_length=5)]


def thousandths(inches: float) -> int:
    return round(inches * INCH)


class Measures(Value, frozen=True):
    ranges: Annotated[tuple[Length, ...], Meta(min_length=5, max_length=5)]
    moves: Annotated[dict[Speed, Length], Meta(min_length=3)]
    bases: Annotated[dict[Base, Annotated[int, Meta(ge=20, le=75)]], Meta(min_length=3)]
    """Diameters in millimetres."""


class Card(Value, frozen=True, kw_only=True):
    name: Text
    icon: str
    flavour: Text = ""


class Attack(Value, frozen=True, kw_only=True):
    name: Text
    element: Element
    range: Range
    strength: Dice
    cost: Cost = 0
    shape: Literal["single", "beam", "area"] = "single"
    rules: Rules = ()


class Defence(Value, frozen=True):
    physical: Dice
    energy: Dice
    mystic: Dice

    def against(self, element: Element) -> int:
        return {"physical": self.physical, "energy": self.energy, "mystic": self.mystic}[element]


Attacks: TypeAlias = Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=4)]


class Injured(Value, frozen=True):
    """What differs on the injured side."""

    stamina: Stamina | None = None
    speed: Speed | None = None
    size: Size | None = None
    defence: Defence | None = None
    attacks: Attacks | None = None
    powers: Powers | None = None


class Body(Card, frozen=True, kw_only=True):
    """Whatever stands on a base: a character, its other form, or a grunt."""

    stamina: Stamina
    speed: Speed = "medium"
    size: Size = 2
    base: Base = "small"
    defence: Defence
    attacks: Attacks
    powers: Powers = ()
    keywords: Annotated[tuple[Keyword, ...], Meta(max_length=5)] = ()
    immune: Annotated[tuple[Condition, ...], Meta(max_length=10)] = ()
    heals: Annotated[int, Meta(ge=0, le=5)] = 0
    injured: Injured = Injured()


class Leadership(Power, frozen=True, kw_only=True):
    affiliation: Id


class Character(Body, frozen=True, kw_only=True):
    alter_ego: str
    threat: Annotated[int, Meta(ge=2, le=8)]
    affiliations: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    leadership: Leadership | None = None
    grunt: Id | None = None
    form: Id | None = None
    shards: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()


class Shard(Card, frozen=True, kw_only=True):
    threat: Few
    powers: Powers = ()


class Tactic(Power, frozen=True, kw_only=True):
    icon: str
    flavour: Text = ""
    affiliation: Id | None = None


class Crisis(Card, frozen=True, kw_only=True):
    type: CrisisType
    threat: Annotated[int, Meta(ge=12, le=24)]
    token: TokenKind
    spots: Annotated[tuple[tuple[Inches, Inches], ...], Meta(min_length=1, max_length=6)]
    """From the left and from the top, with the priority player's edge at the bottom."""
    scoring: Literal["secured", "controlled", "held"]
    points: Few = 1
    """For each token, each round."""
    most_held: Few | None = None
    """By one character."""
    fixes_terrain: bool = False
    """Terrain within range 1 of its tokens is not interactive."""
    rules: Rules = ()


class OneShot(Card, frozen=True, kw_only=True):
    threat: Annotated[int, Meta(ge=-4, le=4)]
    rules: Rules


class Terrain(Card, frozen=True, kw_only=True):
    """A kind of terrain piece: a rectangle."""

    size: Annotated[int, Meta(ge=1, le=8)]
    width: Length
    depth: Length
    fixed: bool = False
    overhang: bool = False
    look: Literal["roof", "stone", "timber", "metal", "green", "water", "cloth"] = "stone"


class Placed(Value, frozen=True):
    terrain: Id
    at: tuple[Inches, Inches]
    """Its middle."""
    angle: Annotated[int, Meta(ge=0, lt=180, multiple_of=15)] = 0
    """In degrees, clockwise."""


class Battlefield(Card, frozen=True, kw_only=True):
    pieces: Annotated[tuple[Placed, ...], Meta(max_length=30)]


class Roster(Card, frozen=True, kw_only=True):
    """A ready one. Its flavour says how it plays."""

    characters: Annotated[tuple[Id, ...], Meta(max_length=20)]
    tactics: Annotated[tuple[Id, ...], Meta(max_length=20)]
    crises: Annotated[tuple[Id, ...], Meta(max_length=20)]
    shards: dict[Id, Id] = {}
    """Each with its bearer."""

    def listed(self) -> Counts:
        borne = (borne_id(shard, bearer) for shard, bearer in self.shards.items())
        return dict.fromkeys((*self.characters, *borne, *self.tactics, *self.crises), 1)


def borne_id(shard: str, bearer: str) -> str:
    """A shard is fixed to its bearer on the roster, so a list names the two together."""
    return f"{shard}-{bearer}"
