"""The contract between the kernel and a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from app.kernel.agenda import Move, Step
from app.kernel.box import Box
from app.kernel.catalogue import Listing
from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.events import Audience
from app.kernel.previews import Preview
from app.kernel.records import Value
from app.kernel.rulebook import Chapter, Reminder
from app.kernel.setups import Offer, Setup
from app.kernel.words import Words

C = TypeVar("C")  # content: the cards, from packs
S = TypeVar("S")  # state: what is stored
B = TypeVar("B")  # board: content and state together, as the rules like to have them
V = TypeVar("V")  # view: what an audience may know


class Control(Value, frozen=True):
    """Something that a table does outside any decision."""

    name: Literal["concede", "end", "prefer"]
    seat: int | None = None
    preferences: dict[str, str] = {}
    """For `prefer`: all that the seat has set."""


class Result(Value, frozen=True):
    winners: tuple[int, ...]
    ending: str
    """How it came about, in a word of the game's own."""
    handover: dict[str, Any] | None = None
    """What this game passes on to the next, in the game's own format."""


@dataclass(frozen=True)
class Fault:
    """Something wrong with a pack, and the keys and indices that lead to it."""

    path: tuple[str | int, ...]
    cause: Words
    missing: str | None = None
    """The id of a card that is named there and does not exist, if that is the fault."""


@dataclass(frozen=True)
class Advice:
    answer: Answer
    reason: Words | None = None


@dataclass(frozen=True)
class Lesson:
    """One idea that a coach teaches."""

    title: Words
    text: Words
    rule: str


Bot: TypeAlias = Callable[[C, V, Decision, Chance], Advice]
"""A bot gets its seat's view and chance of its own, and nothing else."""


Plain: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Upgrade:
    """From one format of a game to the next, on decoded JSON. `dict` leaves its part as it is."""

    match: Callable[[Plain], Plain] = dict
    """The state and the steps on the agenda."""
    event: Callable[[Plain], Plain] = dict
    pack: Callable[[Plain], Plain] = dict
    """A table's whole content, or somebody's pack: the few sections that it has, beside its cover's fields."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[C, S, B, V]):
    """All that the rest of the program knows of a game. Each fills one in with its own types and functions."""

    id: str
    name: Words
    box: Box
    rulebook: Sequence[Chapter]
    refresher: Sequence[Reminder]
    cooperative: bool = False
    one_view: bool = False
    """Whether no seat ever sees more of the board than a spectator, so that one view does for all."""

    # What is stored
    content_type: type[C]
    state_type: type[S]
    step_type: Any
    event_type: Any
    upgrades: Sequence[Upgrade] = ()
    """The first leads from format 1 to 2."""

    # Before a game
    faults: Callable[[C], Iterable[Fault]]
    """What is wrong with content that has the right shape."""
    catalogue: Callable[[C], Sequence[Listing]]
    """Every card, in the order in which the card browser shows them."""
    offer: Callable[[C], Offer]
    set_up: Callable[[C, Setup], tuple[S, Step[B]]]
    """The bare state and the step that starts the game. May refuse a handover."""

    # The rules. All else that happens is a step or a question on the agenda.
    board: Callable[[C, S], B]
    concede: Callable[[Move[B], int], None]
    end_early: Callable[[Move[B]], None]
    result: Callable[[B], Result | None]
    check: Callable[[B], Iterable[str]]
    """The invariants that this state breaks."""

    # Who knows what
    view: Callable[[B, Audience], V]
    """A copy, as plain data, that later moves leave alone."""
    laid_open: Callable[[B], Sequence[Words]]
    """What no seat's view shows, such as the order of a deck: for a replay that all players have opened."""
    redeal: Callable[[B, Audience, Chance], None]
    """Shuffles about whatever is hidden from this audience."""
    seat_roles: Callable[[B], Sequence[str | None]]
    """Whom each seat plays, as far as that is chosen."""

    # What is made from a view
    scene: Callable[[C, V], object]
    """The view, arranged for the game's templates."""
    foresee: Callable[[C, V, Decision], Mapping[str, Words]]
    """What to expect of the options, by their ids."""
    bots: Mapping[str, Bot[C, V]]
    """Besides `random`, which plays every game."""

    # What not every game has
    coach: Callable[[C, V, Decision | None], Lesson | None] | None = None
    """What to tell a newcomer who has this decision to make, or none. Called only for those who want lessons."""
    odds: Callable[[C, Mapping[str, str]], Mapping[str, object]] | None = None
    """The chances of the game's dice, as JSON. Refuses a query that it does not understand."""
    preview: Callable[[C, V, Decision, Option, Sequence[Point]], Preview] | None = None
    """With as many points as the option takes, what it would do. With none, what it has to offer."""
    departed: Callable[[V], frozenset[int]] | None = None
    """The seats that have left a game which goes on, from the public view. Ending early needs no word from them."""

    @property
    def format(self) -> int:
        """The version of the stored states, steps, events and packs."""
        return len(self.upgrades) + 1
