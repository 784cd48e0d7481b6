"""What happens to cards in play."""

from typing import Literal, TypeAlias

from app.kernel.events import Line
from app.kernel.words import Words, say, say_as

from ..content.cards import Pack
from ..content.vocabulary import Change
from ..text.cards import change_text
from .base import PieceEvent

Fate: TypeAlias = Literal["arrived", "destroyed", "exhausted", "readied", "sent_back"]


class Befell(PieceEvent, frozen=True):
    fate: Fate
    rule: str | None = None

    def line(self, content: Pack) -> Line:
        card = self.name(content)
        texts: dict[Fate, Words] = {
            "arrived": say("{card} enters play.", card=card),
            "destroyed": say_as("duel", "{card} is destroyed.", card=card),
            "exhausted": say_as("duel", "{card} is exhausted.", card=card),
            "readied": say_as("duel", "{card} is ready again.", card=card),
            "sent_back": say("{card} leaves play for its owner's hand.", card=card),
        }
        return self.told(content, texts[self.fate], self.rule, "bad" if self.fate == "destroyed" else "plain")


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


class Prevented(PieceEvent, frozen=True):
    """The piece is the armour."""

    amount: int

    def line(self, content: Pack) -> Line:
        return self.told(content, say("{card} prevents {n} damage.", card=self.name(content), n=self.amount), "D27")


class Boosted(PieceEvent, frozen=True):
    by: Change

    def line(self, content: Pack) -> Line:
        text = say("{card} gets {change} this turn.", card=self.name(content), change=change_text(self.by))
        return self.told(content, text, None)
