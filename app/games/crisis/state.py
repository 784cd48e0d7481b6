"""All that changes during a game. Lengths are in thousandths of an inch, from the table's north-west corner."""

from typing import Literal, TypeAlias, get_args

from app.kernel.decisions import Point
from app.kernel.records import Record, Value

from .content.cards import INCH, TABLE_INCHES
from .content.vocabulary import Condition, Face

SEATS = (0, 1)
TABLE = TABLE_INCHES * INCH
ROUNDS = 6
WINNING_SCORE = 16
MOST_POWER = 10
ACTIONS = 2

Edge: TypeAlias = Literal["south", "west", "north", "east"]
Phase: TypeAlias = Literal["rosters", "terrain", "mission", "squads", "deployment", "power", "activation", "cleanup"]
Ending: TypeAlias = Literal["points", "rounds", "wiped_out", "stalemate", "deadlock", "conceded", "ended"]
Stage: TypeAlias = Literal["targeted", "rolled", "compared", "done"]


def edge_named(option: str) -> Edge:
    edges: tuple[Edge, ...] = get_args(Edge)
    return next(edge for edge in edges if edge == option)


class Actor(Value, frozen=True):
    """A figure as an event names it."""

    id: int
    seat: int
    body: str


class Figure(Record):
    id: int
    """Its place in `Table.figures`."""
    seat: int
    card: str
    """A character or a grunt."""
    at: Point | None = None
    """None before it is deployed and after it is knocked out."""
    form: str | None = None
    """While it is transformed."""
    shard: str | None = None
    injured: bool = False
    damage: int = 0
    power: int = 0
    conditions: list[Condition] = []
    activated: bool = False
    dazed: bool = False
    out: bool = False

    @property
    def body(self) -> str:
        return self.form or self.card

    @property
    def standing(self) -> bool:
        """On the table and not dazed: only such a figure does anything, or has anything done to it (X46)."""
        return self.at is not None and not self.dazed

    @property
    def actor(self) -> Actor:
        return Actor(self.id, self.seat, self.body)


class Token(Record):
    id: int
    """Its place in `Table.tokens`."""
    crisis: str
    number: int
    """Among those of its crisis, from 1."""
    at: Point | None
    """None while it is held."""
    holder: int | None = None
    """A figure."""
    controller: int | None = None
    """A seat."""


class Piece(Value, frozen=True):
    """A piece of terrain."""

    id: int
    terrain: str
    at: Point
    angle: int = 0
    """In degrees, clockwise."""


class Earned(Value, frozen=True):
    round: int
    crisis: str
    points: int


class Side(Record):
    roster: list[str] = []
    """The ids of a list. Empty until both have one."""
    edge: Edge | None = None
    affiliation: str | None = None
    leader: int | None = None
    """The figure whose leadership the squad follows."""
    tactics: list[str] = []
    """Those still to be played."""
    played: list[str] = []
    score: int = 0
    earned: list[Earned] = []


class Use(Value, frozen=True):
    """Of a power that works only once a turn or round."""

    seat: int
    figure: int | None
    """None for a leadership, whose limit is the whole squad's."""
    title: str
    """The power's, so that both sides of a card share the limit."""


class Activation(Record):
    figure: int
    actions: int = ACTIONS
    """Those left."""
    acted: bool = False
    """Whether it has spent one."""
    choices: int = 0
    """Its actions, powers, cards and interactions so far."""
    interacted: list[int] = []
    """Tokens."""


class Roll(Record):
    """One party's dice in an attack or a dodge."""

    figure: int
    pool: int
    faces: list[Face] = []
    """The first roll, and behind it the dice that its criticals added, as they now lie."""
    blanks_count: bool = False
    cover: bool = False


class Clash(Record):
    """One attack on one target (X35), or a dodge (X45), which has no attacker."""

    defender: Roll
    attacker: Roll | None = None
    weapon: str | None = None
    stage: Stage = "targeted"
    unpaid: int = 0
    """The attack's cost, until it is paid."""
    lapsed: bool = False
    """It could not be paid for after all."""
    damage: int = 0
    """Once compared, what is about to be dealt. Once done, what was."""


class Table(Record):
    """What everybody knows."""

    battlefield: str
    pieces: list[Piece]
    sides: list[Side]
    phase: Phase = "rosters"
    round: int = 0
    priority: int = 0
    turn: int | None = None
    """The seat whose turn it is, in the activation phase."""
    may_pass: bool = False
    last_to_activate: int | None = None
    one_shot: str | None = None
    crises: list[str] = []
    offered: list[str] = []
    """The two crises that are turned up for a player to pick from."""
    threat_limit: int = 0
    figures: list[Figure] = []
    tokens: list[Token] = []
    activation: Activation | None = None
    attack: Clash | None = None
    """The one under way, or the last until somebody does something else."""
    dodge: Clash | None = None
    used_this_turn: list[Use] = []
    used_this_round: list[Use] = []
    effects_under_way: int = 0
    """One may set off another before it is through."""
    quiet_rounds: int = 0
    """Extra rounds in a row in which nobody has scored."""
    ending: Ending | None = None
    winner: int | None = None


class Plan(Record):
    """What one player has chosen and not yet shown."""

    roster: list[str] = []
    squad: list[str] = []
    affiliation: str | None = None
    tactics: list[str] = []
    leader: int | None = None


class Secrets(Record):
    plans: dict[int, Plan] = {}
    """By seat."""
    crisis_decks: list[list[str]] = []
    """For each seat that has shuffled its crises, those still face down."""


class State(Record):
    table: Table
    secrets: Secrets
