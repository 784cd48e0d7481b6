"""The kinds of card, and the pack that holds them. Ids are unique across all kinds."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.records import Value
from app.kernel.words import Text

from .effects import Effect, Effects, Trigger
from .vocabulary import ACTION_KINDS, ActionKind, Amount, BySize, Checks, Count, Dice, Passive

Tier: TypeAlias = Annotated[int, Meta(ge=1, le=3)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]

WhiteFace: TypeAlias = Literal["success", "success_defence", "double", "critical", "defence", "blank"]
BlackFace: TypeAlias = Literal["attack", "nemesis", "blank"]
Rank: TypeAlias = Literal["standard", "elite", "nemesis"]
Keyword: TypeAlias = Literal["advance", "retreat", "inflict", "hunt", "daze", "bleed", "sicken"]
Trait: TypeAlias = Literal[
    "guard",  # while it is engaged with you, your attacks must pick it first
    "elusive",  # only the hero it is engaged with can attack it
    "relentless",  # it follows from the shadows when the party travels
]
GearKind: TypeAlias = Literal["weapon", "armour", "accessory"]
Colour: TypeAlias = Literal["amber", "violet", "red"]
Difficulty: TypeAlias = Literal["easy", "normal", "hard"]


class Card(Value, frozen=True, kw_only=True):
    name: Text
    icon: str
    flavour: Text = ""
    passives: tuple[Passive, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    by_hand: Text = ""
    """A lasting rule that the players remember, and apply by hand while the card is in play (Q68)."""


class ActionCard(Card, frozen=True, kw_only=True):
    """Its lines from top to bottom: `before`, the action itself, `after`. Passives and triggers last that long."""

    dice: Dice
    before: Effects = ()
    after: Effects = ()


class ActionPair(Value, frozen=True):
    basic: ActionCard
    advanced: ActionCard


class HeroCard(Card, frozen=True, kw_only=True):
    title: Text
    health: tuple[Positive, Positive, Positive]
    """In parties of two, three and four."""
    ready: ActionKind
    """The action that bears the ready symbol."""
    actions: dict[ActionKind, ActionPair]


class EnemyCard(Card, frozen=True, kw_only=True):
    tier: Tier
    rank: Rank = "standard"
    health: Positive | BySize
    attack: Count
    attack_bonus: Amount = 0
    """Added to its attack."""
    resilience: Amount = 0
    traits: tuple[Trait, ...] = ()
    bar: tuple[Keyword | Effect, ...]
    copies: Positive = 2
    quest_only: bool = False
    """The quest symbol (Q5). Nemeses always have it."""


class LocationCard(Card, frozen=True, kw_only=True):
    tier: Tier
    explore: Positive
    face_up: Count | BySize
    face_down: Count | BySize
    quest_only: bool = False


class ExplorationCard(Card, frozen=True, kw_only=True):
    effects: Effects
    copies: Positive = 1
    quest_only: bool = False


class GearCard(Card, frozen=True, kw_only=True):
    """There is one copy of each."""

    kind: GearKind
    use: Effects = ()
    """Before picking an action, its hero may deplete it for this."""
    legendary: bool = False
    """Bears the quest symbol (Q5)."""


class Stage(Value, frozen=True, kw_only=True):
    """A stretch of a quest with an enemy deck of its own. Most quests have one."""

    tier: Tier | None = None
    """Of what is added at random, if not the quest's."""
    enemies: dict[str, Positive] = {}
    standard: Count = 0
    elite: Count = 0
    """How many of each rank are added at random."""
    locations: tuple[str, ...]
    """In order. `random` stands for one of the tier."""
    begins: Effects = ()
    """Before its first location is revealed."""


class Goal(Value, frozen=True):
    when: Checks = ()
    at_once: bool = False
    """Otherwise it is checked at the end of the round (Q55)."""
    by_hand: Text = ""
    """A whole sentence that says what else it takes. The players declare when that is so (Q69)."""


class Counter(Value, frozen=True):
    name: Text
    icon: str
    start: Count | BySize = 0


class Peril(Value, frozen=True):
    track: tuple[Colour | Literal["plain"], ...] = ()
    """The marker starts on the first space."""
    effects: dict[Colour, Effects] = {}


class Aftermath(Value, frozen=True):
    story: Text = ""
    effects: Effects = ()
    """Resolved at the start of the supply phase (Q56)."""


class Outfit(Value, frozen=True):
    """What each hero is dealt at random when the quest is played outside a campaign."""

    advanced: Annotated[int, Meta(ge=0, le=4)] = 0
    capacity: Positive = 1
    gear: Count = 0


class QuestCard(Card, frozen=True, kw_only=True):
    """A quest sheet. Its `flavour` is the one-line summary for the lobby."""

    tier: Tier | None = None
    story: Text = ""
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    nemeses: tuple[str, ...] = ()
    """The quest's own nemesis, or several of which one is drawn when it is summoned."""
    open_lair: bool = False
    """Its nemesis can be targeted in the lair (Q39)."""
    add_exploration: tuple[str, ...] = ()
    remove_exploration: tuple[str, ...] = ()
    counter: Counter | None = None
    peril: Peril = Peril()
    victory: Goal
    defeat: tuple[Goal, ...] = ()
    reward: Aftermath = Aftermath()
    penalty: Aftermath = Aftermath()
    outfit: Outfit = Outfit()
    tutorial: bool = False
    """Lowest health, no nemesis or treasure symbols (Q64, Q65), and coaching."""


class CampaignCard(Value, frozen=True):
    name: Text
    story: Text
    quests: Annotated[tuple[str, ...], Meta(min_length=1)]


class Level(Value, frozen=True):
    health_percent: Annotated[int, Meta(ge=25, le=400)] = 100
    extra_face_down: Count = 0
    """More enemies in the shadows of every location."""


class DiceFaces(Value, frozen=True):
    white: Annotated[tuple[WhiteFace, ...], Meta(min_length=2, max_length=20)]
    black: Annotated[tuple[BlackFace, ...], Meta(min_length=2, max_length=20)]


class Pack(Value, frozen=True, kw_only=True, dict=True):
    dice: DiceFaces
    difficulties: dict[Difficulty, Level] = {}
    heroes: dict[Id, HeroCard] = {}
    enemies: dict[Id, EnemyCard] = {}
    locations: dict[Id, LocationCard] = {}
    exploration: dict[Id, ExplorationCard] = {}
    gear: dict[Id, GearCard] = {}
    quests: dict[Id, QuestCard] = {}
    campaigns: dict[Id, CampaignCard] = {}

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every card by its id, action cards by `action_id`."""
        return {
            **self.heroes,
            **dict(self._action_cards()),
            **self.enemies,
            **self.locations,
            **self.exploration,
            **self.gear,
            **self.quests,
        }

    @cached_property
    def lasting(self) -> dict[str, Text]:
        """The cards that can be applied by hand whenever they are in play, each with its text (Q68, Q69)."""
        goals = [(id, goal) for id, quest in self.quests.items() for goal in (*quest.defeat, quest.victory)]
        texts = [(id, goal.by_hand) for id, goal in goals] + [(id, card.by_hand) for id, card in self.cards.items()]
        return {id: text for id, text in texts if text}

    def name(self, id: str) -> Text:
        return self.cards[id].name

    def action(self, hero: str, kind: ActionKind, advanced: bool) -> ActionCard:
        pair = self.heroes[hero].actions[kind]
        return pair.advanced if advanced else pair.basic

    def _action_cards(self) -> Iterator[tuple[str, ActionCard]]:
        for hero, card in self.heroes.items():
            for kind in filter(card.actions.__contains__, ACTION_KINDS):
                for advanced in (False, True):
                    yield action_id(hero, kind, advanced), self.action(hero, kind, advanced)


def action_id(hero: str, kind: ActionKind, advanced: bool) -> str:
    return f"{hero}.{kind}.{'advanced' if advanced else 'basic'}"
