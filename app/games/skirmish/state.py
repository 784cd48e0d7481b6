"""All that is stored. `Table` is public, and whatever is hidden from anybody is in `Secrets`."""

from typing import Literal, TypeAlias

from app.games.field.zones import Zone
from app.kernel.decisions import Point
from app.kernel.records import Record, Value

from .content.playing_cards import Card
from .content.vocabulary import End, Feat, Side, TieBreak

Phase: TypeAlias = Literal["muster", "layout", "deployment", "initiative", "activations", "over"]
Status: TypeAlias = Literal["waiting", "able", "down", "out", "escaped"]
"""`waiting` is not deployed yet, and `down` is incapacitated."""
PlaceKind: TypeAlias = Literal["marker", "site", "target", "exit", "captive", "civilian"]
"""Captives and civilians only start at their places: in play they are things."""
ThingKind: TypeAlias = Literal["main_loot", "small_loot", "captive", "civilian"]
Find: TypeAlias = Literal["main_loot", "small_loot", "nothing"]
Modifier: TypeAlias = Literal["skill", "weapon", "aim", "long_range", "scatter", "toughness", "cover"]
Harm: TypeAlias = Literal["none", "down", "out"]
Ending: TypeAlias = End | Literal["rounds", "idle", "goal", "hopeless", "deserted", "ended", "conceded"]
Decider: TypeAlias = TieBreak | Literal["points", "goal", "otherwise", "last", "draw"]


class Terms(Value, frozen=True):
    """The scenario's numbers, as agreed before the start (S13). Lengths are centimetres."""

    width: int
    height: int
    points: int
    rounds: int | None
    idle_rounds: int
    markers: int = 0
    marker_reach: int = 0
    marker_points: int | None = None
    """Instead of the scenario's."""
    sites: int = 0
    targets: int = 0
    exits: int = 0
    civilians: int = 0
    arranged: bool = False


class Placed(Value, frozen=True, gc=False):
    """A piece of terrain on the field."""

    number: int
    terrain: str
    at: Point
    turn: int = 0
    """In degrees."""

    @property
    def id(self) -> str:
        return str(self.number)


class Place(Value, frozen=True, gc=False):
    kind: PlaceKind
    number: int
    """From 1, within its kind."""
    at: Point

    @property
    def id(self) -> str:
        return f"{self.kind}{self.number}"


class Layout(Value, frozen=True, cache_hash=True):
    width: int
    height: int
    zones: tuple[Zone, ...] = ()
    """Those that can be picked. With sides they are the attackers' approaches."""
    town: Zone | None = None
    """Where the defenders deploy."""
    pieces: tuple[Placed, ...] = ()
    places: tuple[Place, ...] = ()

    @property
    def middle(self) -> Point:
        return self.width // 2, self.height // 2


class Who(Value, frozen=True, gc=False):
    """A figure, as an event names it."""

    seat: int
    id: str
    kind: str


class Figure(Record, gc=False):
    id: str
    """Its gang's letter and a number, such as "b2"."""
    seat: int
    kind: str
    status: Status = "waiting"
    at: Point | None = None
    """Only while it is on the field."""
    acted: bool = False
    aiming: bool = False

    @property
    def who(self) -> Who:
        return Who(self.seat, self.id, self.kind)


class Thing(Record, gc=False):
    """Loot or a person. It lies somewhere, or is with a figure, or has been secured by a seat."""

    id: str
    kind: ThingKind
    at: Point | None = None
    carrier: str | None = None
    secured_by: int | None = None


class Earned(Value, frozen=True, gc=False):
    round: int
    feat: Feat
    points: int
    prevented: bool = False


class Gang(Record):
    team: int
    """Allies have the same."""
    limit: int
    side: Side | None = None
    zone: int | None = None
    placed_unasked: bool = False
    """Until the next round begins, its figures are deployed without asking."""
    discards: list[Card] = []
    initiative: Card | None = None
    feats: dict[Feat, int] = {}
    earned: list[Earned] = []
    markers_reached: list[str] = []
    dropped_out: bool = False
    conceded: bool = False

    @property
    def score(self) -> int:
        return sum(one.points for one in self.earned)


class Activation(Record):
    figure: str
    ap: int


class Clash(Record):
    """An attack. It stays on the table until the next."""

    attacker: Who
    defender: Who
    shot: bool
    attack: dict[Modifier, int]
    defence: dict[Modifier, int]
    large_win: int
    """By so much or more the defender is out."""
    cards: tuple[Card, Card] | None = None
    """The attacker's and the defender's, once they are shown."""
    from_hand: tuple[bool, bool] = (False, False)
    harm: Harm | None = None

    @property
    def edge(self) -> int:
        return sum(self.attack.values()) - sum(self.defence.values())


class Recovery(Value, frozen=True, gc=False):
    who: Who
    card: Card
    passed: bool


class Outcome(Value, frozen=True):
    ending: Ending
    winners: tuple[int, ...]
    """None in a draw."""
    decided_by: Decider


class Table(Record):
    scenario: str
    terms: Terms
    gangs: list[Gang]
    """By seat."""
    layout: Layout
    phase: Phase = "muster"
    round: int = 0
    order: list[int] = []
    """The seats in the order of picking zones, and later of this round's initiative."""
    figures: list[Figure] = []
    things: list[Thing] = []
    searched: dict[str, Find] = {}
    """By the sites' ids."""
    truce: bool = False
    """While it holds, the defenders may not attack."""
    target: str | None = None
    """Once a task has shown it."""
    robbers: list[str] = []
    """The figure that did each task."""
    last_progress: int = 0
    """A round."""
    activation: Activation | None = None
    clash: Clash | None = None
    recoveries: list[Recovery] = []
    """The tests at the end of the last round. They take the place of the last attack."""
    outcome: Outcome | None = None


class Secrets(Record):
    decks: list[list[Card]]
    hands: list[list[Card]]
    chosen: dict[int, Card] = {}
    """The hand card that a seat is about to play. It stays in the hand until all have chosen."""
    rosters: dict[int, list[str]] = {}
    """The kinds of figure that each seat brings, until all have chosen."""
    finds: dict[str, Find] = {}
    target: str | None = None


class State(Record):
    table: Table
    secrets: Secrets
