"""The kinds of card, and the pack that holds them. Ids are unique across all kinds. Lengths are in inches."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.lists import Counts
from app.kernel.records import Value
from app.kernel.words import Text, Words, join, render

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
TokenKind: TypeAlias = Literal["civilian", "asset", "point_of_interest", "target_of_opportunity"]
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
    gems: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()


class Gem(Card, frozen=True, kw_only=True):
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
    turn: Annotated[int, Meta(ge=0, lt=180, multiple_of=15)] = 0
    """In degrees, clockwise."""


class Battlefield(Card, frozen=True, kw_only=True):
    pieces: Annotated[tuple[Placed, ...], Meta(max_length=30)]


class Roster(Card, frozen=True, kw_only=True):
    """A ready one. Its flavour says how it plays."""

    characters: Annotated[tuple[Id, ...], Meta(max_length=20)]
    tactics: Annotated[tuple[Id, ...], Meta(max_length=20)]
    crises: Annotated[tuple[Id, ...], Meta(max_length=20)]
    gems: dict[Id, Id] = {}
    """Each with its bearer."""

    def listed(self) -> Counts:
        borne = (borne_id(gem, bearer) for gem, bearer in self.gems.items())
        return dict.fromkeys((*self.characters, *borne, *self.tactics, *self.crises), 1)


def borne_id(gem: str, bearer: str) -> str:
    """A gem is fixed to its bearer on the roster, so a list names the two together."""
    return f"{gem}-{bearer}"


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """A rule or a power, with the key under which steps, options and events name it."""

    key: str
    card: str
    name: Text
    rule: Rule

    @property
    def title(self) -> str:
        """What tells named effects apart (X1). A rule that only borrows its card's name is one of a kind."""
        return render(self.name) if isinstance(self.rule, Power) else self.key


@dataclass(frozen=True, slots=True, eq=False)
class Weapon:
    """The same for an attack."""

    key: str
    attack: Attack
    rules: tuple[Ability, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    """One side of a body's card (X2)."""

    card: str
    body: Body
    injured: bool
    stamina: int
    speed: Speed
    size: int
    radius: int
    defence: Defence
    weapons: tuple[Weapon, ...]
    powers: tuple[Ability, ...]


class Pack(Value, frozen=True, dict=True):
    measures: Measures
    affiliations: dict[Id, Card] = {}
    characters: dict[Id, Character] = {}
    forms: dict[Id, Body] = {}
    grunts: dict[Id, Body] = {}
    gems: dict[Id, Gem] = {}
    tactics: dict[Id, Tactic] = {}
    crises: dict[Id, Crisis] = {}
    one_shots: dict[Id, OneShot] = {}
    terrain: dict[Id, Terrain] = {}
    battlefields: dict[Id, Battlefield] = {}
    rosters: dict[Id, Roster] = {}

    def reach(self, range: int) -> int:
        return thousandths(self.measures.ranges[range - 1])

    def stride(self, speed: Speed) -> int:
        return thousandths(self.measures.moves[speed])

    @cached_property
    def bodies(self) -> dict[str, Body]:
        return {**self.characters, **self.forms, **self.grunts}

    @cached_property
    def cards(self) -> dict[str, Card | Tactic]:
        """All that has a face."""
        return {**self.bodies, **self.gems, **self.tactics, **self.crises, **self.one_shots}

    def name(self, card: str) -> Words:
        return self._names[card]

    @cached_property
    def _names(self) -> dict[str, Words]:
        """Characters of one name go by their alter egos too (X9)."""
        bearers = Counter(render(one.name) for one in self.characters.values())
        return {id: card.name for id, card in self.cards.items()} | {
            id: join((one.name, f"({one.alter_ego})"), " ")
            for id, one in self.characters.items()
            if bearers[render(one.name)] > 1
        }

    @cached_property
    def borne(self) -> dict[str, tuple[str, str]]:
        """Every gem with every bearer that may carry it, by the id that a list has for the two."""
        return {borne_id(gem, id): (gem, id) for id, one in self.characters.items() for gem in one.gems}

    @cached_property
    def profiles(self) -> dict[tuple[str, bool], Profile]:
        """By the body's id, and whether it is injured."""
        return {(id, injured): self._profile(id, injured) for id in self.bodies for injured in (False, True)}

    @cached_property
    def granted(self) -> dict[str, tuple[Ability, ...]]:
        """The abilities of each gem, tactic card, crisis and one-shot card, and each leader's leadership."""
        rules: dict[str, tuple[Rule, ...]] = {
            **{id: (one.leadership,) for id, one in self.characters.items() if one.leadership},
            **{id: gem.powers for id, gem in self.gems.items()},
            **{id: (tactic,) for id, tactic in self.tactics.items()},
            **{id: crisis.rules for id, crisis in self.crises.items()},
            **{id: one_shot.rules for id, one_shot in self.one_shots.items()},
        }
        return {id: _abilities(id, f"{id}.", self.cards[id].name, some) for id, some in rules.items()}

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        return {weapon.key: weapon for profile in self.profiles.values() for weapon in profile.weapons}

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        return {ability.key: ability for some in self._ability_groups() for ability in some}

    def _ability_groups(self) -> Iterator[tuple[Ability, ...]]:
        yield from self.granted.values()
        yield from (profile.powers for profile in self.profiles.values())
        yield from (weapon.rules for weapon in self.weapons.values())

    def _profile(self, id: str, injured: bool) -> Profile:
        body = self.bodies[id]
        side, prefix = (body.injured, f"{id}.i") if injured else (Injured(), f"{id}.h")
        weapons = tuple(
            Weapon(f"{prefix}a{n}", attack, _abilities(id, f"{prefix}a{n}r", attack.name, attack.rules))
            for n, attack in enumerate(side.attacks or body.attacks)
        )
        return Profile(
            id,
            body,
            injured,
            side.stamina or body.stamina,
            side.speed or body.speed,
            side.size or body.size,
            thousandths(self.measures.bases[body.base] / 25.4 / 2),
            side.defence or body.defence,
            weapons,
            _abilities(id, f"{prefix}p", body.name, body.powers if side.powers is None else side.powers),
        )


def _abilities(card: str, prefix: str, name: Text, rules: tuple[Rule, ...]) -> tuple[Ability, ...]:
    """A rule without a name of its own goes by `name`."""
    return tuple(
        Ability(f"{prefix}{n}", card, rule.name if isinstance(rule, Power) else name, rule)
        for n, rule in enumerate(rules)
    )
