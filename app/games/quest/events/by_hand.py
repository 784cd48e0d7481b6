"""What only happens when a card is resolved by hand, or has to be stopped."""

from typing import Literal, TypeAlias

from app.kernel.events import Die, Line
from app.kernel.words import Text, Words, join, say, say_n

from ..content.cards import BlackFace, Pack, WhiteFace
from ..rules.dice import successes_in
from ..text.names import BLACK_FACES, WHITE_FACES
from .base import Caused, HeroEvent, QuestEvent

Deck: TypeAlias = Literal["enemy", "exploration", "gear"]
DeckChange: TypeAlias = Literal["seen", "discarded", "buried", "shuffled"]

DECKS: dict[Deck, Words] = {
    "enemy": say("Enemy deck"),
    "exploration": say("Exploration deck"),
    "gear": say("Gear deck"),
}


class ByHandBegan(QuestEvent, frozen=True):
    card: str
    text: Text
    subject: str

    def line(self, content: Pack) -> Line:
        text = say("“{card}” is resolved by hand: {text}", card=content.name(self.card), text=self.text)
        return Line(text, "Q67", "turn", subject=self.subject)


class LastingRuleBegan(QuestEvent, frozen=True):
    card: str

    def line(self, content: Pack) -> Line:
        card = content.cards[self.card]
        return Line(say("“{card}” holds from now on: {text}", card=card.name, text=card.by_hand), "Q68")


class NothingAdjusted(Caused, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(content, say("Nothing is changed."), "Q67", "plain", None, None)


class PausingChanged(QuestEvent, frozen=True):
    on: bool

    def line(self, content: Pack) -> Line:
        if self.on:
            return Line(say("Play now pauses after each roll, each enemy and each round."), "Q68")
        return Line(say("Play no longer pauses."), "Q68")


class OutcomeDeclared(Caused, frozen=True):
    hero: str

    def line(self, content: Pack) -> Line:
        text = say("{hero} declares that this decides the quest.", hero=content.name(self.hero))
        return self.told(content, text, "Q69", "plain", None, None)


class Revived(HeroEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.about(content, say("{hero} stands again.", hero=content.name(self.hero)), "Q67", "good", "+1")


class RemovedFromPool(Caused, frozen=True):
    card: str

    def line(self, content: Pack) -> Line:
        text = say("{card} leaves the campaign pool.", card=content.name(self.card))
        return self.told(content, text, "Q5", "plain", None, None)


class DeckChanged(Caused, frozen=True):
    deck: Deck
    change: DeckChange
    card: str | None = None

    def line(self, content: Pack) -> Line:
        deck, card = DECKS[self.deck], content.name(self.card) if self.card else ""
        text = {
            "seen": say("{deck}: the top card is “{card}”.", deck=deck, card=card),
            "discarded": say("{deck}: the top card, “{card}”, is discarded.", deck=deck, card=card),
            "buried": say("{deck}: the top card goes underneath.", deck=deck),
            "shuffled": say("{deck}: the discards are shuffled in.", deck=deck),
        }[self.change]
        return self.told(content, text, "Q67", "plain", None, None)


class RolledByHand(Caused, frozen=True):
    white: tuple[WhiteFace, ...]
    black: tuple[BlackFace, ...]

    def line(self, content: Pack) -> Line:
        successes = say_n("{n} success", "{n} successes", successes_in(self.white))
        result = successes if self.white else join(BLACK_FACES[face].name for face in self.black)
        line = self.told(content, say("{result}.", result=result), "Q16", "plain", None, None)
        line.dice = _dice(self.white, self.black)
        return line


class RollChanged(Caused, frozen=True):
    white: tuple[WhiteFace, ...]
    black: tuple[BlackFace, ...]
    successes: int
    defence: int

    def line(self, content: Pack) -> Line:
        result = join([say_n("{n} success", "{n} successes", self.successes), say("{n} defence", n=self.defence)])
        line = self.told(content, say("The roll now has {result}.", result=result), "Q67", "plain", None, None)
        line.dice = _dice(self.white, self.black)
        return line


class RunawayStopped(QuestEvent, frozen=True):
    card: str

    def reason(self, content: Pack) -> Words:
        return say("“{card}” takes effect again and again without end, so it is stopped.", card=content.name(self.card))

    def line(self, content: Pack) -> Line:
        return Line(self.reason(content), "Q70", "bad")


def _dice(white: tuple[WhiteFace, ...], black: tuple[BlackFace, ...]) -> tuple[Die, ...]:
    return (*(WHITE_FACES[face] for face in white), *(BLACK_FACES[face] for face in black))
