"""All that is stored of a duel. `Table` is public; whatever is hidden from somebody is in a seat's `Secrets`."""

from typing import Literal, TypeAlias

from app.kernel.lists import Counts
from app.kernel.records import Record, Value

from .content.cards import Format
from .content.vocabulary import Change

SEATS = (0, 1)

Phase: TypeAlias = Literal["set_up", "start", "action", "end", "wrap_up"]
CombatStep: TypeAlias = Literal["attack", "protect", "defend", "damage"]
LinkKind: TypeAlias = Literal["card", "power", "trigger", "proposal"]
Ending: TypeAlias = Literal["destroyed", "deck_empty", "conceded", "both_lost", "endless", "ended"]


class Named(Value, frozen=True):
    """A card in play, as events and links remember it."""

    id: int
    card: str
    copy: int = 1


class Piece(Record):
    """A card in play. A hero's id is its seat; any other card gets a new id each time it arrives."""

    id: int
    card: str
    seat: int
    copy: int = 1
    """Tells it from others of its name on the table."""
    exhausted: bool = False
    damage: int = 0
    fresh: bool = False
    """An ally that has arrived since its controller's latest turn began (D8)."""
    turned_over: bool = False
    """A hero whose power is spent (D10)."""
    host: int | None = None
    boosts: tuple[Change, ...] = ()
    """Until the turn ends."""

    @property
    def named(self) -> Named:
        return Named(self.id, self.card, self.copy)


class Resource(Record):
    id: int
    quest: str | None = None
    """None while it is face down."""
    exhausted: bool = False


class Link(Value, frozen=True):
    id: int
    seat: int
    kind: LinkKind
    source: Named
    """Whose power or trigger it is, or the proposed attacker. For a card being played, the id is the link's own."""
    index: int = 0
    """Which of the card's powers or triggers."""
    targets: tuple[Named | None, ...] = ()
    """In the order of the card's text: pieces, or links by their ids. For a proposal, the defender.
    None stands for one that turned out illegal as the link resolved."""
    host: int | None = None
    """What the source was attached to."""


class Strike(Value, frozen=True):
    seat: int
    weapon: Named
    attack: int


class Combat(Record):
    attacker: int
    defender: int
    step: CombatStep = "attack"
    protected: int | None = None
    """The proposed defender, if a protector has taken its place."""
    strikes: tuple[Strike, ...] = ()


class Side(Record):
    resources: list[Resource] = []
    discard: list[str] = []
    """The newest last."""
    overdrawn: bool = False
    """It had to draw from an empty deck (D5)."""


class Table(Record):
    scenario: Format
    sides: list[Side]
    pieces: dict[int, Piece] = {}
    """In the order of their arrival. The heroes are missing until both seats have a deck."""
    turn: int = 0
    active: int = 0
    """The turn player."""
    phase: Phase = "set_up"
    resource_placed: bool = False
    """In this turn (D6)."""
    chain: list[Link] = []
    """The newest last."""
    waiting_triggers: list[Link] = []
    """Set off, and not yet on the chain (D14)."""
    recent_links: list[Link] = []
    """The last few cards, powers and triggers, the newest last. Most resolve before the opponent can read them."""
    combat: Combat | None = None
    priority: int | None = None
    links_this_turn: int = 0
    """Counted to notice an endless loop."""
    last_id: int = max(SEATS)
    ending: Ending | None = None
    winner: int | None = None


class Secrets(Record):
    """What one seat keeps from the other."""

    deck_list: Counts = {}
    """With the hero. Empty until the seat has chosen a deck."""
    deck: list[str] = []
    """The top card last. Its order is hidden from its owner too."""
    hand: list[str] = []
    face_down: list[str] = []
    keeps_passing: bool = False
    """Until something happens."""
    opponent_acted: bool = False
    """Since this seat last had priority."""


class State(Record):
    table: Table
    secrets: list[Secrets]
    """By seat."""
