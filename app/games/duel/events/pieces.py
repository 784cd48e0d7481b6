"""What happens to cards in play."""

from app.kernel.events import Line
from app.kernel.words import say, say_as

from ..content.cards import Pack
from ..content.vocabulary import Change
from ..state import Named
from ..text.cards import change_text
from ..text.names import name_of, subject_of
from .base import DuelEvent, PieceEvent


class Arrived(PieceEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(content, say("{card} enters play.", card=self.name(content)), None)


class Destroyed(PieceEvent, frozen=True):
    rule: str | None = None

    def line(self, content: Pack) -> Line:
        return self.told(content, say_as("duel", "{card} is destroyed.", card=self.name(content)), self.rule, "bad")


class Exhausted(PieceEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(content, say_as("duel", "{card} is exhausted.", card=self.name(content)), None)


class Readied(PieceEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(content, say_as("duel", "{card} is ready again.", card=self.name(content)), None)


class SentBack(PieceEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(content, say("{card} leaves play for its owner's hand.", card=self.name(content)), None)


class Damaged(PieceEvent, frozen=True):
    amount: int
    rule: str

    def line(self, content: Pack) -> Line:
        text = say_as("duel", "{card} takes {n} damage.", card=self.name(content), n=self.amount)
        return self.told(content, text, self.rule, "bad", f"−{self.amount}")


class Healed(PieceEvent, frozen=True):
    amount: int

    def line(self, content: Pack) -> Line:
        text = say("{card} is healed of {n} damage.", card=self.name(content), n=self.amount)
        return self.told(content, text, "D9", "good", f"+{self.amount}")


class Prevented(DuelEvent, frozen=True):
    armour: Named
    amount: int

    def line(self, content: Pack) -> Line:
        text = say("{card} prevents {n} damage.", card=name_of(content, self.armour), n=self.amount)
        return Line(text, "D27", subject=subject_of(self.armour.id))


class Boosted(PieceEvent, frozen=True):
    by: Change

    def line(self, content: Pack) -> Line:
        text = say("{card} gets {change} this turn.", card=self.name(content), change=change_text(self.by))
        return self.told(content, text, None)
