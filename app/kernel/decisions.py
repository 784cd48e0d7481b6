"""What a seat is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.kernel.errors import Refusal
from app.kernel.records import Tagged, Value
from app.kernel.words import Words, say, say_n

Point: TypeAlias = tuple[int, int]
"""A place on a field, in thousandths of the game's unit."""


@dataclass(slots=True)
class Option:
    id: str
    label: Words
    detail: Words | None = None
    subject: str | None = None
    """The card or place on the table that lights up for this option."""
    points: tuple[Point, ...] = ()
    """An option that takes points has this many, and these are used when none are sent."""


class Answer(Value, frozen=True):
    options: tuple[str, ...]
    points: tuple[Point, ...] = ()

    @property
    def choice(self) -> str:
        """The option, where exactly one was asked for."""
        return self.options[0]


@dataclass(slots=True)
class Decision:
    seat: int
    prompt: Words
    doing: Words
    """What everybody else reads meanwhile: a whole sentence that gives nothing away."""
    options: Sequence[Option]
    min: int = 1
    max: int = 1
    subject: str | None = None
    """The card that the question is about."""
    opens_turn: bool = False
    """The first question of an action: where taking back the whole action, or a rewind, leads."""
    when_forced: Literal["skip", "ask", "skip_revealing"] = "skip"
    """With nothing to choose: go on unasked; ask, to keep a secret; or go on although that tells others something."""
    key: str = ""
    """Set by the kernel. It stays the same for as long as the decision stays open unchanged."""
    question: Tagged | None = None
    """Set by the kernel: the step that asks, so that bots and aids need not guess from the prompt."""

    @property
    def forced(self) -> bool:
        return len(self.options) <= self.min and not any(option.points for option in self.options)

    def offered(self, id: str) -> Option:
        for option in self.options:
            if option.id == id:
                return option
        raise Refusal(say("That is not one of the options."))

    def accept(self, answer: Answer) -> Answer:
        """The answer with its default points filled in, or a refusal that says what is wrong with it."""
        chosen = [self.offered(choice) for choice in answer.options]
        if len(set(answer.options)) < len(answer.options):
            raise Refusal(say("An option can be chosen only once."))
        if not self.min <= len(answer.options) <= self.max:
            raise Refusal(self._how_many())
        defaults = tuple(point for option in chosen for point in option.points)
        if answer.points:
            refuse_unless_as_many(answer.points, defaults)
        return Answer(answer.options, answer.points or defaults)

    def _how_many(self) -> Words:
        if self.min == self.max:
            return say_n("Choose exactly {n} option.", "Choose exactly {n} options.", self.min)
        return say("Choose from {least} to {most} options.", least=self.min, most=self.max)


def refuse_unless_as_many(points: Sequence[Point], defaults: Sequence[Point]) -> None:
    if len(points) != len(defaults):
        raise Refusal(say_n("This answer takes {n} point.", "This answer takes {n} points.", len(defaults)))
