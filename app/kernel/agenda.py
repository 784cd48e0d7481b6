"""What is half done, as data: lanes of small steps, each of which runs, pushes more steps or asks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision
from app.kernel.events import Event
from app.kernel.records import Record, Tagged
from app.kernel.setups import Setting
from app.kernel.words import Words

B = TypeVar("B")
K = TypeVar("K")
T = TypeVar("T")


class Step(Tagged, Generic[B], frozen=True):
    def run(self, move: "Move[B]") -> None:
        raise NotImplementedError


class Question(Tagged, Generic[B], frozen=True):
    def ask(self, board: B) -> Decision:
        """Called whenever somebody looks, so it changes nothing. Without options the question lapses."""
        raise NotImplementedError

    def vet(self, board: B, answer: Answer) -> None:
        """Refuses points that are not allowed, before anything has changed."""

    def resolve(self, move: "Move[B]", answer: Answer) -> None:
        raise NotImplementedError


class Lane(Record, Generic[T]):
    """Steps that happen one after another, the next one last. Several lanes let several seats decide at once."""

    id: int
    steps: list[T]
    parent: int | None = None
    """The lane that waits until this one is empty."""
    asked: int = 0
    """Numbers the open question, to tell it from an equal one before it. 0 while none is open."""


class Agenda(Record, Generic[T]):
    lanes: list[Lane[T]]
    serial: int = 0

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def free_lanes(self) -> list[Lane[T]]:
        waiting = {lane.parent for lane in self.lanes}
        return [lane for lane in self.lanes if lane.id not in waiting]


class Move(Generic[B]):
    """What the rules may do between one answer and the next open decision.

    Whatever shows somebody something new goes through here and marks the move as revealing, so no rule has to
    remember to bar an undo.
    """

    def __init__(
        self, board: B, agenda: Agenda[Any], chance: Chance, preferences: Mapping[int, Mapping[str, str]] | None = None
    ) -> None:
        self.board = board
        self.events: list[Event[Any]] = []
        self.revealing = False
        self.mover: int | None = None
        """The seat whose answer began this move: the only one that could take it back."""
        self.runaways: list[Words] = []
        """For each endless effect that the rules have stopped, a sentence that names its card."""
        self._agenda = agenda
        self._chance = chance
        self._preferences = preferences or {}
        self._lane: Lane[Any] = Lane(0, [])
        self._floor = 0

    def enter(self, lane: Lane[Any]) -> None:
        """For the kernel: what follows is scheduled in this lane."""
        self._lane, self._floor = lane, len(lane.steps)

    def then(self, *steps: Step[B] | Question[B]) -> None:
        """Do these next, in order: after what this step has scheduled so far, before all that was waiting."""
        self._lane.steps[self._floor : self._floor] = reversed(steps)

    def together(self, *lanes: Sequence[Step[B] | Question[B]]) -> None:
        """Run these side by side. The current lane goes on when all are through."""
        for steps in lanes:
            self._agenda.lanes.append(Lane(self._agenda.next_serial(), list(reversed(steps)), self._lane.id))

    def finish(self) -> None:
        """The game is over: nothing that was waiting happens."""
        self._agenda.lanes.clear()

    def tell(self, event: Event[Any]) -> None:
        self.events.append(event)

    def preference(self, seat: int, setting: Setting) -> str:
        """Only a move can ask, so changing a preference alters no view and no open decision."""
        chosen = self._preferences.get(seat, {}).get(setting.id, setting.default)
        return chosen if chosen in setting.choices else setting.default

    def prefers(self, seat: int, switch: Setting) -> bool:
        return self.preference(seat, switch) == "on"

    def roll(self, faces: Sequence[T]) -> T:
        self.revealing = True
        return self._chance.roll(faces)

    def pick(self, items: Sequence[T]) -> T:
        self.revealing = True
        return self._chance.pick(items)

    def shuffled(self, cards: Iterable[T]) -> list[T]:
        return self._chance.shuffled(cards)

    def draw(self, deck: list[T]) -> T:
        """Take the top card, which is the last of the list, and look at it."""
        self.revealing = True
        return deck.pop()

    def uncover(self, hidden: dict[K, T], key: K) -> T:
        """Take something out of hiding."""
        self.revealing = True
        return hidden.pop(key)
