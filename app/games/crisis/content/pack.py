"""All the cards of a table, and the ways in which they are looked up."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from app.games.common.faults import Id
from app.kernel.records import Value
from app.kernel.words import Words, join, render

from .cards import (
    Battlefield,
    Body,
    Card,
    Character,
    Crisis,
    Measures,
    OneShot,
    Roster,
    Shard,
    Tactic,
    Terrain,
    borne_id,
    thousandths,
)
from .profiles import Ability, Profile, Weapon, abilities_of, profile_of
from .vocabulary import Rule, Speed

NO_ONE_SHOT = "none"
"""The lobby's choice beside the one-shot cards, which no card may have for an id."""


class Pack(Value, frozen=True, dict=True):
    measures: Measures
    affiliations: dict[Id, Card] = {}
    characters: dict[Id, Character] = {}
    forms: dict[Id, Body] = {}
    grunts: dict[Id, Body] = {}
    shards: dict[Id, Shard] = {}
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
        return {**self.bodies, **self.shards, **self.tactics, **self.crises, **self.one_shots}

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
        """Every shard with every bearer that may carry it, by the id that a list has for the two."""
        return {borne_id(shard, id): (shard, id) for id, one in self.characters.items() for shard in one.shards}

    @cached_property
    def profiles(self) -> dict[tuple[str, bool], Profile]:
        """By the body's id, and whether it is injured."""
        return {
            (id, injured): profile_of(id, body, injured, self.measures)
            for id, body in self.bodies.items()
            for injured in (False, True)
        }

    @cached_property
    def granted(self) -> dict[str, tuple[Ability, ...]]:
        """The abilities of each shard, tactic card, crisis and one-shot card, and each leader's leadership."""
        rules: dict[str, tuple[Rule, ...]] = {
            **{id: (one.leadership,) for id, one in self.characters.items() if one.leadership},
            **{id: shard.powers for id, shard in self.shards.items()},
            **{id: (tactic,) for id, tactic in self.tactics.items()},
            **{id: crisis.rules for id, crisis in self.crises.items()},
            **{id: one_shot.rules for id, one_shot in self.one_shots.items()},
        }
        return {id: abilities_of(id, f"{id}.rule", self.cards[id].name, some) for id, some in rules.items()}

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
