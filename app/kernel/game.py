"""The contract between the kernel and a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from app.kernel.agenda import Move, Step
from app.kernel.box import Box
from app.kernel.catalogue import Listing
from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision
from app.kernel.events import Audience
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
    """For `prefer`: all that the seat has set. The kernel keeps them, so a game never gets that control."""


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
    """One idea that a tutorial teaches."""

    title: Words
    text: Words
    rule: str


Bot: TypeAlias = Callable[[C, V, Decision, Chance], Advice]
"""A bot gets its seat's view and chance of its own, and nothing else."""


class Game(Protocol[C, S, B, V]):
    id: str
    name: Words
    box: Box
    cooperative: bool
    one_view: bool
    """Whether no seat ever sees more of the board than a spectator, so that one view does for all."""
    format: int
    """The version of the stored state, steps and events."""
    content_type: type[C]
    state_type: type[S]
    step_type: Any
    event_type: Any
    rulebook: Sequence[Chapter]
    refresher: Sequence[Reminder]
    bots: Mapping[str, Bot[C, V]]
    """Besides `random`, which plays every game."""

    def faults(self, content: C) -> Iterable[Fault]:
        """What is wrong with content that has the right shape."""

    def offer(self, content: C) -> Offer: ...

    def catalogue(self, content: C) -> Sequence[Listing]:
        """Every card, in the order in which the card browser shows them."""

    def set_up(self, content: C, setup: Setup) -> tuple[S, Step[B]]:
        """The bare state and the step that starts the game. May refuse a handover."""

    def board(self, content: C, state: S) -> B: ...

    def control(self, move: Move[B], control: Control) -> None: ...

    def view(self, board: B, audience: Audience) -> V:
        """A copy, as plain data, that later moves leave alone."""

    def laid_open(self, board: B) -> Sequence[Words]:
        """What no seat's view shows, such as the order of a deck: for a replay that all players have opened."""

    def seat_roles(self, board: B) -> Sequence[str | None]:
        """Whom each seat plays, as far as that is chosen."""

    def scene(self, content: C, view: V) -> object:
        """The view, arranged for the game's templates."""

    def foresee(self, content: C, view: V, decision: Decision) -> Mapping[str, Words]:
        """What to expect of the options, by their ids."""

    def coach(self, content: C, view: V, decision: Decision | None) -> Lesson | None:
        """For a tutorial: what to tell somebody who has this decision to make, or none."""

    def odds(self, content: C, query: Mapping[str, str]) -> Mapping[str, object]:
        """The chances of the game's dice, as JSON. Refuses a query that it does not understand."""

    def result(self, board: B) -> Result | None: ...

    def check(self, board: B) -> Iterable[str]:
        """The invariants that this state breaks."""

    def redeal(self, board: B, audience: Audience, chance: Chance) -> None:
        """Shuffle about whatever is hidden from this audience."""

    def upgrade(self, stored: dict[str, Any], format: int) -> dict[str, Any]:
        """A stored match of an older format, in the next one."""
