"""The kinds of card, and the pack that holds them. Ids are unique across all kinds."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, field

from app.games.common.faults import Id
from app.kernel.lists import Counts
from app.kernel.records import Value
from app.kernel.words import Text

from .vocabulary import Aura, Boost, Count, Effects, Few, Group, Keyword, Positive, Power, Ready, Target, Trigger

Kind: TypeAlias = Literal["hero", "ally", "ability", "weapon", "armour", "item", "quest"]
Format: TypeAlias = Literal["full", "short"]


class Card(Value, frozen=True, kw_only=True):
    kind: ClassVar[Kind]

    name: Text
    icon: str
    flavour: Text = ""
    class_: Id | None = field(default=None, name="class")
    """Only a hero of this class, and of this faction, may have it in the deck (D2)."""
    faction: Id | None = None
    powers: Annotated[tuple[Power, ...], Meta(max_length=3)] = ()
    """A hero's turn the hero over (D10); a quest's are its reward, and turn it face down (D18)."""
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=3)] = ()
    ongoing: Annotated[tuple[Aura, ...], Meta(max_length=3)] = ()


class Hero(Card, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "hero"

    title: Text = ""
    health: Annotated[int, Meta(ge=25, le=30)]


class Quest(Card, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "quest"


class Playable(Card, frozen=True, kw_only=True):
    cost: Count
    instant: bool = False
    unique: bool = False


class Ally(Playable, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "ally"

    attack: Count
    health: Positive
    keywords: tuple[Keyword, ...] = ()
    token: bool = False
    """Only effects make it. It is in no deck, and ceases to be when it leaves play."""


class Ability(Playable, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "ability"

    effects: Effects = ()
    attach: Target | None = None

    @property
    def stays(self) -> bool:
        """Ongoing or attached, rather than one-off (D7)."""
        return bool(self.attach or self.ongoing or self.triggers or self.powers)


class Equipment(Playable, frozen=True, kw_only=True):
    slot: Id


class Weapon(Equipment, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "weapon"

    attack: Count
    strike_cost: Count


class Armour(Equipment, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "armour"

    defence: Positive


class Item(Equipment, frozen=True, kw_only=True):
    kind: ClassVar[Kind] = "item"


HEROES = frozenset({"character", "your_hero", "opposing_hero"})
"""The targets and groups that can mean a hero."""


def meaning(card: Card, to: Group | Target) -> str:
    """The kind of target or the group, with "self" and "host" spelled out for this card."""
    if isinstance(to, Target):
        return to.target
    if to == "host" and isinstance(card, Ability) and card.attach:
        return card.attach.target
    if to == "self":
        return "your_hero" if isinstance(card, Hero) else "ally" if isinstance(card, Ally) else "equipment"
    return to


def _can_arm_a_hero(card: Card) -> bool:
    lines = [line for power in card.powers for line in power.effects]
    lines += (line for trigger in card.triggers for line in trigger.effects)
    lines += card.effects if isinstance(card, Ability) and card.instant else ()
    raised = {meaning(card, line.to) for line in lines if isinstance(line, Boost) and line.by.attack > 0}
    raised |= {meaning(card, aura.to) for aura in card.ongoing if aura.attack > 0}
    readied = {meaning(card, line.to) for line in lines if isinstance(line, Ready)}
    sudden = isinstance(card, Weapon) and card.instant
    return sudden or bool(raised & {*HEROES, "same"} or readied & {"equipment", "your_weapons", "same"})


class Banner(Value, frozen=True):
    """A class or a faction."""

    name: Text
    icon: str


class Slot(Value, frozen=True):
    name: Text
    holds: Few = 1


class ReadyDeck(Value, frozen=True):
    name: Text
    summary: Text
    hero: Id
    full: dict[Id, Few]
    short: dict[Id, Few]

    def listed(self, format: Format) -> Counts:
        return {self.hero: 1, **(self.full if format == "full" else self.short)}


class Pack(Value, frozen=True, kw_only=True, dict=True):
    classes: dict[Id, Banner] = {}
    factions: dict[Id, Banner] = {}
    slots: dict[Id, Slot] = {}
    heroes: dict[Id, Hero] = {}
    allies: dict[Id, Ally] = {}
    abilities: dict[Id, Ability] = {}
    weapons: dict[Id, Weapon] = {}
    armour: dict[Id, Armour] = {}
    items: dict[Id, Item] = {}
    quests: dict[Id, Quest] = {}
    decks: dict[Id, ReadyDeck] = {}

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {
            **self.heroes,
            **self.allies,
            **self.abilities,
            **self.weapons,
            **self.armour,
            **self.items,
            **self.quests,
        }

    @cached_property
    def costs(self) -> dict[str, int]:
        """Of every card. Heroes and quests cost nothing."""
        return {id: card.cost if isinstance(card, Playable) else 0 for id, card in self.cards.items()}

    @cached_property
    def cheapest_instant(self) -> int | None:
        """With fewer ready resources than this, everybody knows that a hand holds no response."""
        return min(
            (card.cost for card in self.cards.values() if isinstance(card, Playable) and card.instant), default=None
        )

    @cached_property
    def arms_heroes(self) -> bool:
        """Whether some card might give a hero attack, or a weapon to strike with, once a combat is proposed."""
        return any(map(_can_arm_a_hero, self.cards.values()))

    def name(self, id: str) -> Text:
        return self.cards[id].name

    def is_token(self, id: str) -> bool:
        return id in self.allies and self.allies[id].token

    def by_cost(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=lambda card: (self.costs[card], card))
