"""What is stored of a game: the table, which everybody sees, and the secrets.

A figure is just its kind: "leader", "ship", "warrior", or the id of a monster's card. A place is a province or a fjord.
"""

from typing import Literal, TypeAlias

from app.kernel.records import Record, Value

from .content.cards import Reward
from .content.vocabulary import Stat

Phase: TypeAlias = Literal["draft", "actions", "discard", "quests", "doom", "return"]
GlorySource: TypeAlias = Literal["battle", "pillage", "quest", "doom", "cards", "stats"]
Ending: TypeAlias = Literal["glory", "ended", "conceded"]

LEADER, SHIP, WARRIOR = "leader", "ship", "warrior"
BASE_STRENGTH = {LEADER: 3, SHIP: 2, WARRIOR: 1}
FIGURES = (LEADER, SHIP, *(WARRIOR,) * 8)

TRACKS: dict[Stat, tuple[int, ...]] = {
    "rage": (6, 7, 8, 9, 12, 12),
    "axes": (3, 4, 5, 6, 8, 8),
    "horns": (4, 5, 6, 7, 10, 10),
}
LEGEND_GLORY = (0, 0, 0, 10, 10, 20)
"""What each step of a track is worth at the end."""
LAST_STEP = len(LEGEND_GLORY) - 1
DOOM_GLORY = {1: 2, 2: 3, 3: 4}
PILLAGE_GLORY = 5
QUEST_DEAD = 4


class Clan(Record):
    id: str
    reserve: list[str]
    steps: dict[Stat, int]
    """On each track, from 0 to `LAST_STEP`."""
    rage: int = 0
    """What is left to spend in this age."""
    forces: dict[str, list[str]] = {}
    """The figures on the board, by place. No list is empty."""
    dead: list[str] = []
    upgrades: list[str] = []
    glory: dict[GlorySource, int] = {}
    """Glory that a card steals counts against "cards"."""
    quests_committed: int = 0
    """They lie face down, and everybody can count them."""
    conceded: bool = False

    def stat(self, stat: Stat) -> int:
        return TRACKS[stat][self.steps[stat]]

    @property
    def score(self) -> int:
        return sum(self.glory.values())

    @property
    def on_board(self) -> int:
        return sum(map(len, self.forces.values()))


class Actor(Value, frozen=True):
    """Who does something, for events, which are read without the state."""

    seat: int
    clan: str


class Side(Value, frozen=True):
    """One clan's part in a battle, as the cards were shown or, once it is over, as it was decided."""

    seat: int
    figures: tuple[str, ...]
    strength: int
    """Of the figures, with the bonuses of upgrades."""
    card: str | None = None
    boost: int = 0
    """What the card adds."""
    silenced: bool = False
    """Another card has taken this one's text away."""

    @property
    def total(self) -> int:
        return self.strength + self.boost


class Battle(Record):
    province: str
    pillager: int
    stage: Literal["call", "cards", "shown", "over"]
    sides: list[Side] = []
    """From the pillager on. Empty during the call, and without cards until they are shown."""
    winner: int | None = None
    """None in a battle that is over: a tie."""
    called: list[int] = []
    """Who has heard the call since the last figure answered it."""


class Table(Record):
    clans: list[Clan]
    """By seat. The next seat is to the left."""
    first_game: bool = False
    first_player: int = 0
    age: int = 1
    phase: Phase = "draft"
    turn: int | None = None
    """Whose action it is."""
    rewards: dict[str, Reward] = {}
    pillaged: list[str] = []
    destroyed: list[str] = []
    dooms: list[str] = []
    """The province that falls in each of the three ages."""
    battle: Battle | None = None
    """The pillage that is under way."""
    last_battle: Battle | None = None
    discards: list[str] = []
    """Cards that have left the game face up."""
    ending: Ending | None = None


class Hand(Record):
    cards: list[str] = []
    draft: list[str] = []
    """The cards to pick from."""
    aside: list[str] = []
    """The card kept from the last age, until the draft is over."""
    quests: list[str] = []
    played: list[str] = []
    """The card that lies face down for a battle."""

    @property
    def piles(self) -> tuple[list[str], ...]:
        return self.cards, self.draft, self.aside, self.quests, self.played


class Secrets(Record):
    hands: list[Hand]
    unseen: list[str] = []
    """Cards that have left the game face down, or were never dealt."""


class State(Record):
    table: Table
    secrets: Secrets
