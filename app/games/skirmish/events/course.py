"""The course of a game: setting up, rounds, points and the end."""

from typing import Literal

from app.kernel.events import Audience, Line
from app.kernel.words import join, say, say_n

from ..content.cards import Pack
from ..content.playing_cards import Card, card_name
from ..state import Earned, Ending, Outcome, Place
from ..text.names import DECIDERS, ENDINGS, FEATS, gang_name, place_name, zone_name
from .base import GangEvent, SkirmishEvent

_ENDING_RULES: dict[Ending, str] = {
    "one_able": "S18",
    "one_able_of_two": "S26",
    "one_left": "S18",
    "loot_settled": "S34",
    "goal": "S11",
    "ended": "S17",
    "conceded": "S17",
}


class Mustered(GangEvent, frozen=True):
    figures: tuple[str, ...]

    def line(self, content: Pack) -> Line:
        names = join(content.figures[kind].name for kind in self.figures)
        return self.told(say("{gang} brings {figures}.", gang=gang_name(self.seat), figures=names), "S1")


class LaidOut(SkirmishEvent, frozen=True):
    flaws: int

    def line(self, content: Pack) -> Line:
        if not self.flaws:
            return Line(say("The field is laid out, and it is fair."), "S14", "phase")
        text = say_n("The field is laid out, with {n} flaw.", "The field is laid out, with {n} flaws.", self.flaws)
        return Line(text, "S14", "bad")


class TargetPicked(SkirmishEvent, frozen=True):
    scenario: str
    target: Place
    attackers: tuple[int, ...]

    def line(self, content: Pack) -> Line:
        name = place_name(content, self.scenario, self.target)
        return Line(say("Your secret target: {target}.", target=name), "S37", "story")

    def seen_by(self) -> Audience:
        return frozenset(self.attackers)


class CardsShown(SkirmishEvent, frozen=True):
    purpose: Literal["zones", "initiative", "tie"]
    cards: dict[int, Card]
    """By seat."""

    def line(self, content: Pack) -> Line:
        each = (say("{name}: {text}", name=gang_name(seat), text=card_name(card)) for seat, card in self.cards.items())
        cards = join(each, ", ")
        if self.purpose == "zones":
            return Line(say("Drawn for the zones: {cards}.", cards=cards), "S16")
        if self.purpose == "initiative":
            return Line(say("Played for the initiative: {cards}.", cards=cards), "S3")
        return Line(say("An exact tie is drawn again: {cards}.", cards=cards), "S2")


class ZonePicked(GangEvent, frozen=True):
    zone: int

    def line(self, content: Pack) -> Line:
        return self.told(say("{gang} starts in {zone}.", gang=gang_name(self.seat), zone=zone_name(self.zone)), "S16")


class Reshuffled(GangEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("{gang} shuffles its discards into a new deck.", gang=gang_name(self.seat)), "S2")


class RoundBegun(SkirmishEvent, frozen=True):
    round: int

    def line(self, content: Pack) -> Line:
        return Line(say("Round {number}", number=self.round), "S3", "round")


class EventBegun(SkirmishEvent, frozen=True):
    scenario: str
    index: int

    def line(self, content: Pack) -> Line:
        return Line(content.scenarios[self.scenario].events[self.index].name, "S8", "story")


class StayedPut(GangEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("The rest of {gang} stays put.", gang=gang_name(self.seat)), "S3")


class TruceBroken(SkirmishEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return Line(say("The raid begins: the defenders may now attack."), "S40", "story")


class Scored(GangEvent, frozen=True):
    earned: Earned

    def line(self, content: Pack) -> Line:
        points, feat, gang = self.earned.points, FEATS[self.earned.feat], gang_name(self.seat)
        reason = say("prevented: {feat}", feat=feat) if self.earned.prevented else feat
        text = say_n(
            "{gang} scores {n} point ({why}).", "{gang} scores {n} points ({why}).", points, gang=gang, why=reason
        )
        return self.told(text, "S10", "good", f"+{points}")


class DroppedOut(GangEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        text = say("{gang} has nobody able and drops out. It keeps its points.", gang=gang_name(self.seat))
        return self.told(text, "S18", "bad")


class Conceded(GangEvent, frozen=True):
    heir: int | None = None

    def line(self, content: Pack) -> Line:
        if self.heir is None:
            return self.told(say("{gang} gives up and leaves the field.", gang=gang_name(self.seat)), "S17", "bad")
        text = say(
            "{gang} gives up, and {heir} takes over its figures.", gang=gang_name(self.seat), heir=gang_name(self.heir)
        )
        return self.told(text, "S17", "bad")


class GameOver(SkirmishEvent, frozen=True):
    outcome: Outcome

    def line(self, content: Pack) -> Line:
        outcome, verdict = self.outcome, say("It is a draw.")
        if outcome.winners:
            winners, why = join(map(gang_name, outcome.winners)), DECIDERS[outcome.decided_by]
            verdict = say("Victory for {winners}, decided by {why}.", winners=winners, why=why)
        return Line(join([ENDINGS[outcome.ending], verdict], " "), _ENDING_RULES.get(outcome.ending, "S12"), "round")
