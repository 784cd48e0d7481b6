"""What figures do, and what befalls them."""

from app.kernel.decisions import Point
from app.kernel.events import Line
from app.kernel.words import Number, Words, join, say, say_as

from ..content.cards import Pack
from ..content.playing_cards import Card, card_name, value_of
from ..content.vocabulary import CM
from ..state import Find, Modifier, Place, ThingKind, Who
from ..text.names import MODIFIERS, THINGS, figure_name, place_name, signed
from .base import Deed


class Deployed(Deed, frozen=True):
    reinforcement: bool = False

    def line(self, content: Pack) -> Line:
        if self.reinforcement:
            return self.told(say("{figure} arrives as a reinforcement.", figure=self.name(content)), "S8", "story")
        return self.told(say("{figure} takes up position.", figure=self.name(content)), "S16")


class Activated(Deed, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("{figure} is activated.", figure=self.name(content)), "S3", "turn")


class Walked(Deed, frozen=True):
    path: tuple[Point, ...]
    length: int

    def line(self, content: Pack) -> Line:
        return self.told(say("{figure} moves {cm} cm.", figure=self.name(content), cm=Number(self.length / CM)), "S4")


class Aimed(Deed, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("{figure} takes aim.", figure=self.name(content)), "S5")


class Attacked(Deed, frozen=True):
    defender: Who
    shot: bool

    def line(self, content: Pack) -> Line:
        names = {"figure": self.name(content), "enemy": figure_name(content, self.defender)}
        text = (
            say("{figure} shoots at {enemy}.", **names) if self.shot else say("{figure} sets about {enemy}.", **names)
        )
        return self.told(text, "S5")


class CardTotalled(Deed, frozen=True):
    """One side of an attack."""

    card: Card
    from_hand: bool
    modifiers: dict[Modifier, int]

    def line(self, content: Pack) -> Line:
        card = card_name(self.card)
        parts: list[Words] = [say("{card} from the hand", card=card) if self.from_hand else card]
        for modifier, by in self.modifiers.items():
            parts.append(say_as("skirmish", "{name} {tag}", name=MODIFIERS[modifier], tag=signed(by)))
        total = value_of(self.card) + sum(self.modifiers.values())
        text = say("{figure} has {total} ({parts}).", figure=self.name(content), total=total, parts=join(parts, ", "))
        return self.told(text, "S5")


class Unharmed(Deed, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("{figure} is unharmed.", figure=self.name(content)), "S5")


class Downed(Deed, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("{figure} is incapacitated.", figure=self.name(content)), "S6", "bad", "!")


class PutOut(Deed, frozen=True):
    by: Who

    def line(self, content: Pack) -> Line:
        text = say("{figure} is put out by {enemy}.", figure=self.name(content), enemy=figure_name(content, self.by))
        return self.told(text, "S6", "bad", "✕")


class RecoveryTested(Deed, frozen=True):
    card: Card
    passed: bool

    def line(self, content: Pack) -> Line:
        figure, card = self.name(content), card_name(self.card)
        if self.passed:
            return self.told(say("{figure} flips {card} and recovers.", figure=figure, card=card), "S6", "good")
        return self.told(say("{figure} flips {card} and is out.", figure=figure, card=card), "S6", "bad", "✕")


class Searched(Deed, frozen=True):
    scenario: str
    site: Place
    find: Find

    def line(self, content: Pack) -> Line:
        names = {"figure": self.name(content), "place": place_name(content, self.scenario, self.site)}
        if self.find == "nothing":
            return self.told(say("{figure} searches {place} and finds nothing.", **names), "S29")
        text = say("{figure} searches {place} and finds: {thing}.", thing=THINGS[self.find].name, **names)
        return self.told(text, "S29", "good")


class TaskDone(Deed, frozen=True):
    scenario: str
    target: Place
    done: int
    tasks: int

    def line(self, content: Pack) -> Line:
        place = place_name(content, self.scenario, self.target)
        text = say(
            "{figure} does task {done} of {tasks} at the target: {place}.",
            figure=self.name(content),
            done=self.done,
            tasks=self.tasks,
            place=place,
        )
        return self.told(text, "S41", "story")


class Took(Deed, frozen=True):
    thing: ThingKind

    def line(self, content: Pack) -> Line:
        figure = self.name(content)
        if self.thing == "civilian":
            return self.told(say("{figure} takes a hostage.", figure=figure), "S7")
        return self.told(say("{figure} now has: {thing}.", figure=figure, thing=THINGS[self.thing].name), "S31")


class LeftBehind(Deed, frozen=True):
    thing: ThingKind

    def line(self, content: Pack) -> Line:
        figure, thing = self.name(content), THINGS[self.thing].name
        if self.thing == "civilian":
            return self.told(say("{figure} lets the hostage go.", figure=figure), "S7")
        return self.told(say("{figure} leaves behind: {thing}.", figure=figure, thing=thing), "S31", "bad")


class Escaped(Deed, frozen=True):
    thing: ThingKind | None = None

    def line(self, content: Pack) -> Line:
        if self.thing is None:
            return self.told(say("{figure} leaves the field.", figure=self.name(content)), "S32")
        text = say("{figure} gets away with: {thing}.", figure=self.name(content), thing=THINGS[self.thing].name)
        return self.told(text, "S32", "good")
