"""Turns, hands and resources, from the first draw to the end."""

from app.kernel.events import Audience, Line
from app.kernel.words import Words, join, say, say_n

from ..content.cards import Pack
from ..state import Ending, Named
from ..text.names import deck_subject, discard_subject, name_of, resources_subject
from .base import Deed, DuelEvent


class ChoseOrder(Deed, frozen=True):
    starts: bool

    def line(self, content: Pack) -> Line:
        if self.starts:
            return self.told(say("{hero} wins the toss and goes first.", hero=self.who(content)), "D3")
        return self.told(say("{hero} wins the toss and goes second.", hero=self.who(content)), "D3")


class ChoseHand(Deed, frozen=True):
    redrew: bool

    def line(self, content: Pack) -> Line:
        if self.redrew:
            return self.told(say("{hero} shuffles the hand back and draws anew.", hero=self.who(content)), "D3")
        return self.told(say("{hero} keeps the opening hand.", hero=self.who(content)), "D3")


class TurnBegan(Deed, frozen=True):
    turn: int

    def line(self, content: Pack) -> Line:
        return self.told(say("Turn {n}: {hero}", n=self.turn, hero=self.who(content)), "D4", tone="round")


class Drew(Deed, frozen=True):
    cards: int

    def line(self, content: Pack) -> Line:
        text = say_n("{hero} draws {n} card.", "{hero} draws {n} cards.", self.cards, hero=self.who(content))
        return self.told(text, None, deck_subject(self.hero.id))


class SawDrawnCards(Deed, frozen=True):
    """What was drawn."""

    cards: tuple[str, ...]
    rule: str | None

    def line(self, content: Pack) -> Line:
        cards = join(map(content.name, self.cards))
        return self.told(say("{hero} draws {cards}.", hero=self.who(content), cards=cards), self.rule)

    def seen_by(self) -> Audience:
        return frozenset({self.hero.id})


class PlacedResource(Deed, frozen=True):
    quest: str | None = None
    """None for a card face down."""

    def line(self, content: Pack) -> Line:
        hero = self.who(content)
        if self.quest:
            text = say("{hero} places the quest {card} as a resource.", hero=hero, card=content.name(self.quest))
        else:
            text = say("{hero} places a resource face down.", hero=hero)
        return self.told(text, "D6", resources_subject(self.hero.id))


class GainedResource(Deed, frozen=True):
    def line(self, content: Pack) -> Line:
        text = say("{hero} makes the top card of the deck a resource.", hero=self.who(content))
        return self.told(text, "D6", resources_subject(self.hero.id))


class Discarded(Deed, frozen=True):
    card: str
    rule: str | None

    def line(self, content: Pack) -> Line:
        text = say("{hero} discards {card}.", hero=self.who(content), card=content.name(self.card))
        return self.told(text, self.rule, discard_subject(self.hero.id))


class Recovered(Deed, frozen=True):
    card: str

    def line(self, content: Pack) -> Line:
        text = say("{hero} takes {card} from the discard pile.", hero=self.who(content), card=content.name(self.card))
        return self.told(text, None, discard_subject(self.hero.id))


class Ended(DuelEvent, frozen=True):
    ending: Ending
    loser: Named | None = None

    def line(self, content: Pack) -> Line:
        hero = name_of(content, self.loser) if self.loser else say("A player")
        texts: dict[Ending, Words] = {
            "destroyed": say("{hero} is destroyed and loses the duel.", hero=hero),
            "deck_empty": say("{hero} has to draw from an empty deck and loses the duel.", hero=hero),
            "conceded": say("{hero} concedes the duel.", hero=hero),
            "both_lost": say("Both lose at the same moment: the duel is a draw."),
            "endless": say("Effects set each other off without end: the duel is a draw."),
            "ended": say("The duel ends by agreement, without a winner."),
        }
        return Line(texts[self.ending], "D14" if self.ending == "endless" else "D5", "story")
