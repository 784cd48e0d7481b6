"""A pillage, step by step."""

from app.kernel.events import Line
from app.kernel.words import join, say

from ..content.cards import Pack, Reward
from ..state import Actor, Side
from ..text.names import REWARD_NAMES, figure_name, figure_names, place_subject, reward_subject
from .base import ClansEvent, Deed, because


class PillageBegan(Deed, frozen=True):
    province: str

    def line(self, pack: Pack) -> Line:
        text = say("{clan} sets out to pillage {place}.", clan=self.clan(pack), place=pack.map.names[self.province])
        return self.told(text, "C22", place_subject(self.province), "turn")


class CallAnswered(Deed, frozen=True):
    figure: str
    origin: str
    province: str

    def line(self, pack: Pack) -> Line:
        origin, figure = pack.map.names[self.origin], figure_name(pack, self.figure)
        text = say(
            "{clan} answers the call from {origin}: {figure}.", clan=self.clan(pack), origin=origin, figure=figure
        )
        return self.told(text, "C23", place_subject(self.province))


class BattleBegan(ClansEvent, frozen=True):
    province: str
    strengths: tuple[tuple[Actor, int], ...]

    def line(self, pack: Pack) -> Line:
        sides = join(
            say("{clan} with strength {strength}", clan=pack.clans[actor.clan].name, strength=strength)
            for actor, strength in self.strengths
        )
        text = say("Battle for {place}: {sides}.", place=pack.map.names[self.province], sides=sides)
        return Line(text, "C25", subject=place_subject(self.province))


class CardShown(Deed, frozen=True):
    card: str
    silenced: bool

    def line(self, pack: Pack) -> Line:
        clan, card = self.clan(pack), pack.name(self.card)
        if self.silenced:
            return self.told(say("{clan} shows {card}, whose text does not count.", clan=clan, card=card), "C25")
        return self.told(say("{clan} shows {card}.", clan=clan, card=card), "C25")


class SideTotalled(Deed, frozen=True):
    side: Side

    def line(self, pack: Pack) -> Line:
        text = say(
            "{clan}: strength {strength} + card {boost} = {total}.",
            clan=self.clan(pack),
            strength=self.side.strength,
            boost=self.side.boost,
            total=self.side.total,
        )
        return self.told(text, "C26")


class BattleWon(Deed, frozen=True):
    province: str

    def line(self, pack: Pack) -> Line:
        text = say("{clan} wins the battle for {place}.", clan=self.clan(pack), place=pack.map.names[self.province])
        return self.told(text, "C26", place_subject(self.province), "good")


class BattleTied(ClansEvent, frozen=True):
    province: str

    def line(self, pack: Pack) -> Line:
        text = say("The battle for {place} is tied, so everybody loses.", place=pack.map.names[self.province])
        return Line(text, "C27", "bad", subject=place_subject(self.province))


class FiguresDied(Deed, frozen=True):
    figures: tuple[str, ...]
    province: str
    rule: str | None
    cause: str | None = None

    def line(self, pack: Pack) -> Line:
        text = say("{clan} loses {figures}.", clan=self.clan(pack), figures=figure_names(pack, self.figures))
        mark = f"−{len(self.figures)}"
        return self.told(because(pack, self.cause, text), self.rule, place_subject(self.province), "bad", mark)


class RewardTaken(Deed, frozen=True):
    province: str
    reward: Reward
    unopposed: bool

    def line(self, pack: Pack) -> Line:
        place, reward = pack.map.names[self.province], REWARD_NAMES[self.reward]
        text = say("{clan} pillages {place} and takes {reward}.", clan=self.clan(pack), place=place, reward=reward)
        if self.reward == "glory":  # The next line counts it, and it must not seem to be given twice.
            text = say("{clan} pillages {place}.", clan=self.clan(pack), place=place)
        return self.told(text, "C24" if self.unopposed else "C28", reward_subject(self.province), "good")
