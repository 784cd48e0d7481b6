"""The map, the kinds of card, and the pack that holds them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.records import Value
from app.kernel.words import Text

from .vocabulary import Amount, Bonus, Effect, Power

Strength: TypeAlias = Annotated[int, Meta(ge=0, le=12)]
Seats: TypeAlias = Annotated[int, Meta(ge=2, le=4)]
Slot: TypeAlias = Literal["warrior", "leader", "ship", "monster", "clan"]
Reward: TypeAlias = Literal["rage", "axes", "horns", "glory", "all"]

CENTRE = "centre"
"""The id of the province in the middle."""
AGES = (1, 2, 3)
SEATS = (2, 3, 4)
SLOTS: dict[Slot, int] = {"warrior": 1, "leader": 1, "ship": 1, "monster": 2, "clan": 3}


class Named(Value, frozen=True, kw_only=True):
    name: Text
    icon: str
    flavour: Text = ""


class Province(Named, frozen=True, kw_only=True):
    id: Id
    region: Id
    villages: Annotated[int, Meta(ge=1, le=6)]


class Fjord(Value, frozen=True):
    id: Id
    name: Text
    between: tuple[Id, Id]


class Map(Value, frozen=True, dict=True):
    centre: Named
    regions: dict[Id, Named]
    ring: Annotated[tuple[Province, ...], Meta(min_length=8, max_length=8)]
    """The outer provinces, clockwise. Each borders the one before it, the one after it and the centre."""
    fjords: Annotated[tuple[Fjord, ...], Meta(max_length=4)]
    rewards: Annotated[tuple[Reward, ...], Meta(min_length=8, max_length=8)]
    """The tokens that are dealt to the ring."""

    @cached_property
    def outer(self) -> dict[str, Province]:
        return {province.id: province for province in self.ring}

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        ids = tuple(self.outer)
        return {id: (ids[at - 1], ids[(at + 1) % len(ids)], CENTRE) for at, id in enumerate(ids)} | {CENTRE: ids}

    @cached_property
    def fjord_of(self) -> dict[str, str]:
        return {province: fjord.id for fjord in self.fjords for province in fjord.between}

    @cached_property
    def shores(self) -> dict[str, tuple[str, str]]:
        return {fjord.id: fjord.between for fjord in self.fjords}

    @cached_property
    def names(self) -> dict[str, Text]:
        """Of every place."""
        places: tuple[Province | Fjord, ...] = (*self.ring, *self.fjords)
        return {CENTRE: self.centre.name} | {place.id: place.name for place in places}


class Card(Named, frozen=True, kw_only=True):
    age: Annotated[int, Meta(ge=1, le=3)]
    copies: Annotated[tuple[Seats, ...], Meta(min_length=1, max_length=12)] = (2,)
    """For each copy in the deck, the fewest players with whom it is used."""


class StrengthCard(Card, frozen=True, kw_only=True):
    """Any card but a quest: it has a strength and a text."""

    strength: Strength
    bonus: Bonus | None = None
    powers: Annotated[tuple[Power, ...], Meta(max_length=3)] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=3)] = ()


class BattleCard(StrengthCard, frozen=True, kw_only=True):
    pass


class UpgradeCard(StrengthCard, frozen=True, kw_only=True):
    """Its strength is its price and, unless it upgrades the clan, the strength of its figure."""

    slot: Slot


class QuestCard(Card, frozen=True, kw_only=True):
    goal: Literal["region", "centre", "dead"]
    region: Id | None = None
    glory: Amount


class Pack(Value, frozen=True, kw_only=True, dict=True):
    map: Map
    clans: dict[Id, Named]
    battles: dict[Id, BattleCard] = {}
    quests: dict[Id, QuestCard] = {}
    upgrades: dict[Id, UpgradeCard] = {}

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {**self.battles, **self.quests, **self.upgrades}

    @cached_property
    def strength_cards(self) -> dict[str, StrengthCard]:
        return {**self.battles, **self.upgrades}

    @cached_property
    def _ranks(self) -> dict[str, tuple[int, int, str]]:
        return {
            **{id: (0, -card.strength, id) for id, card in self.battles.items()},
            **{id: (1, card.strength, id) for id, card in self.upgrades.items()},
            **{id: (2, card.glory, id) for id, card in self.quests.items()},
        }

    def in_order(self, cards: Iterable[str]) -> list[str]:
        """For a hand and for options alike: the strongest battle card first, then upgrades by price, then quests."""
        return sorted(cards, key=self._ranks.__getitem__)

    def name(self, card: str) -> Text:
        return self.cards[card].name

    def deck(self, age: int, seats: int) -> list[str]:
        """C6. Copies of a card share its id."""
        cards = self.cards.items()
        return sorted(id for id, card in cards if card.age == age for fewest in card.copies if fewest <= seats)
