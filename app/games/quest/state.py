"""The state of a quest: the table, which everybody sees, and the secrets, which nobody does (Q6)."""

from typing import Literal, TypeAlias

from app.kernel.records import Record, Value
from app.kernel.words import Text

from .content.cards import BlackFace, Difficulty, WhiteFace
from .content.vocabulary import ActionKind, Condition
from .rules.handover import Played

Phase: TypeAlias = Literal["set_up", "hero", "enemy", "location", "peril", "supply"]
Ending: TypeAlias = Literal["victory", "fallen", "failed", "gave_up", "supplied"]


class Slot(Record):
    """One of a hero's four action cards."""

    advanced: bool = False
    exhausted: bool = False
    tokens: int = 0


class Tally(Record):
    """A hero's figures, for the result page."""

    wounds_dealt: int = 0
    kills: int = 0
    progress: int = 0
    wounds_suffered: int = 0
    wounds_healed: int = 0
    tokens_given: int = 0


class Bonus(Value, frozen=True):
    """What a hero's next roll gains."""

    dice: int = 0
    successes: int = 0
    defence: int = 0


class Hero(Record):
    seat: int
    card: str
    health: int
    actions: dict[ActionKind, Slot]
    tally: Tally
    wounds: int = 0
    defeated: bool = False
    conditions: list[Condition] = []
    capacity: int = 1
    gear: list[str] = []
    depleted: list[str] = []
    """Those of `gear` that are used up."""
    offered: list[str] = []
    """Gear that they have drawn and not yet decided on."""
    next_roll: Bonus = Bonus()

    @property
    def health_left(self) -> int:
        return max(0, self.health - self.wounds)

    @property
    def tokens(self) -> int:
        return sum(slot.tokens for slot in self.actions.values())


class Enemy(Record):
    id: int
    card: str | None
    """None while it is face down."""
    copy: int = 1
    """Tells it from others in play that look the same."""
    seat: int | None = None
    """Whom it is engaged with."""
    in_lair: bool = False
    exhausted: bool = False
    wounds: int = 0
    conjured: bool = False
    """It came from outside the deck, and does not go to its discards."""

    @property
    def in_shadows(self) -> bool:
        return self.seat is None and not self.in_lair


class NamedEnemy(Value, frozen=True):
    """An enemy as the log names it."""

    id: int
    card: str | None
    copy: int = 0


class Threat(Value, frozen=True):
    """An enemy that a black die may set on the hero, and how hard it hits."""

    enemy: NamedEnemy
    attack: int


class Action(Record):
    """The action that is being resolved."""

    seat: int
    kind: ActionKind
    card: str
    empowered: bool = False
    targets: list[int] = []
    aided: int | None = None
    spent: int = 0
    white: list[WhiteFace] = []
    black: list[BlackFace] = []
    threats: list[Threat] = []
    """The enemies that added a black die."""
    successes: int = 0
    defence: int = 0
    pierce: int = 0
    kills: int = 0
    suffered: int = 0
    unsettled: bool = False
    """It is rolled, and cards may still change the dice."""


class WithinReach(Value, frozen=True):
    """A card that can be applied by hand, although it is not in play or has no lasting rule."""

    card: str
    text: Text
    until: int | None
    """The last round, or None for the rest of the quest."""

    def holds_in(self, round: int) -> bool:
        return self.until is None or round <= self.until


class Options(Value, frozen=True):
    """The table's options."""

    difficulty: Difficulty = "normal"
    slain_strike: bool = False
    auto_enemies: bool = False


class RoundSummary(Value, frozen=True):
    """How things stood at the end of a round, for the chart."""

    wounds: tuple[int, ...]
    progress: int


class Table(Record):
    quest: str | None
    """None in a supply phase that follows no quest."""
    options: Options
    picks: list[str | None]
    """Each seat's hero, once chosen."""
    heroes: list[Hero] = []
    enemies: list[Enemy] = []
    phase: Phase = "set_up"
    round: int = 0
    leader: int = 0
    turns: list[int | None] = []
    """The activations to come in this hero phase. None is the leader's second in a party of three."""
    active: int | None = None
    """The hero who is activating, or activating an enemy."""
    action: Action | None = None
    stage: int = 0
    location: str | None = None
    visited: list[str] = []
    """The locations revealed so far, the active one last."""
    progress: int = 0
    was_explored: bool = False
    """This location has had enough progress before, so its `explored` moment is past."""
    peril: int = 0
    counter: int = 0
    nemesis: str | None = None
    """The quest's own, once summoned."""
    slain_nemeses: list[str] = []
    enemy_discards: list[str] = []
    exploration_discards: list[str] = []
    gear_discards: list[str] = []
    spawned: int = 0
    """How many enemies have entered play. It numbers them."""
    pool: list[str] = []
    reserved: list[str] = []
    """The gear of heroes who sit out, which nobody else may find."""
    played: Played | None = None
    """In a supply phase: the quest that it follows."""
    history: list[RoundSummary] = []
    ending: Ending | None = None
    within_reach: list[WithinReach] = []
    pausing: bool = False
    """The party wants more moments at which to apply cards by hand (Q68)."""


class Secrets(Record):
    """A deck's top card is the last of its list."""

    enemy_deck: list[str] = []
    exploration_deck: list[str] = []
    gear_deck: list[str] = []
    location_deck: list[str] = []
    """The rest of this stage's locations."""
    face_down: dict[int, str] = {}
    unseen_discards: list[str] = []
    """Enemies that left play face down."""
    dealt: dict[str, int] = {}
    """How many of each enemy, exploration and gear card are in this game, to check that none is lost."""
    repeats: dict[str, int] = {}
    """How often each card, and each line of it, has taken effect in this activation or phase."""
    stopped: list[str] = []
    """The cards that did so too often (Q70)."""


class State(Record):
    table: Table
    secrets: Secrets
