"""The course of a quest: rounds, locations, peril, and its end."""

from typing import Literal

from app.kernel.events import Line
from app.kernel.words import Words, join, say, say_n

from ..content.cards import Colour, Pack
from ..state import Ending, Phase
from ..text.amounts import Reader
from ..text.cards import sheet_text
from ..text.names import COLOURS, COUNTER, LOCATION, PERIL, PHASES, hero_subject
from .base import Caused, QuestEvent

ENDINGS: dict[Ending, Words] = {
    "victory": say("The quest is won!"),
    "fallen": say("Every hero has fallen. The quest is lost."),
    "failed": say("It is too late. The quest is lost."),
    "gave_up": say("The party gives up. The quest is lost."),
    "supplied": say("The party is rested and ready."),
}


class StoryTold(QuestEvent, frozen=True):
    quest: str
    part: Literal["story", "reward", "penalty"]

    def line(self, content: Pack) -> Line:
        quest = content.quests[self.quest]
        if self.part == "story":
            return Line(quest.story, tone="story")
        return Line((quest.reward if self.part == "reward" else quest.penalty).story, "Q56", "story")


class Briefed(QuestEvent, frozen=True):
    """The sheet's goals and rules, of which the table has room for only the first."""

    quest: str
    party_size: int

    def line(self, content: Pack) -> Line:
        quest = content.quests[self.quest]
        return Line(join(sheet_text(Reader(content, self.party_size, quest), quest), " "), "Q55")


class RoundBegan(QuestEvent, frozen=True):
    round: int
    leader: str

    def line(self, content: Pack) -> Line:
        text = say("Round {round} · {hero} leads", round=self.round, hero=content.name(self.leader))
        return Line(text, "Q9", "round", subject=hero_subject(self.leader))


class PhaseBegan(QuestEvent, frozen=True):
    phase: Phase

    def line(self, content: Pack) -> Line:
        rule = {"enemy": "Q32", "location": "Q41", "peril": "Q44", "supply": "Q56"}.get(self.phase, "Q9")
        return Line(PHASES[self.phase], rule, "phase")


class Arrived(QuestEvent, frozen=True):
    location: str

    def line(self, content: Pack) -> Line:
        return Line(say("A new location: {place}.", place=content.name(self.location)), "Q42", "turn", subject=LOCATION)


class Travelled(QuestEvent, frozen=True):
    left_behind: int

    def line(self, content: Pack) -> Line:
        if not self.left_behind:
            return Line(say("The party travels on."), "Q43", "good")
        text = say_n(
            "The party travels on and leaves {n} enemy behind in the shadows.",
            "The party travels on and leaves {n} enemies behind in the shadows.",
            self.left_behind,
        )
        return Line(text, "Q43", "good")


class Stayed(QuestEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return Line(say("The party stays for another round."), "Q41")


class ProgressChanged(Caused, frozen=True):
    change: int
    total: int
    need: int

    def line(self, content: Pack) -> Line:
        total, n = min(self.total, self.need), abs(self.change)
        if self.change > 0:
            text = say("{n} progress, now {total} of {need}.", n=n, total=total, need=self.need)
        else:
            text = say("{n} progress is lost, now {total} of {need}.", n=n, total=total, need=self.need)
        if self.total > self.need:
            text = say("{progress} That leaves {n} to spare.", progress=text, n=self.total - self.need)
        if self.change > 0:
            return self.told(content, text, "Q24", "good", LOCATION, f"+{n}")
        return self.told(content, text, "Q24", "bad", LOCATION, f"−{n}")


class PerilRose(Caused, frozen=True):
    colour: Colour | Literal["plain"]
    stayed: bool = False

    def line(self, content: Pack) -> Line:
        if self.colour == "plain":
            return self.told(content, say("Peril rises. Nothing happens yet."), "Q44", "plain", PERIL, None)
        colour = COLOURS[self.colour]
        if self.stayed:
            text = say("Peril is at its height, and strikes again: {colour}.", colour=colour)
            return self.told(content, text, "Q45", "bad", PERIL, "!")
        return self.told(content, say("Peril rises and strikes: {colour}.", colour=colour), "Q44", "bad", PERIL, "!")


class PerilFell(Caused, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(content, say("The peril marker moves back one space."), "Q44", "good", PERIL, "−1")


class CounterChanged(Caused, frozen=True):
    quest: str
    change: int
    total: int

    def line(self, content: Pack) -> Line:
        counter = content.quests[self.quest].counter
        mark = f"{self.change:+}".replace("-", "−")
        name = counter.name if counter else ""
        text = say("{counter} {change}, now {total}.", counter=name, change=mark, total=self.total)
        return self.told(content, text, "Q8", "plain", COUNTER, mark)


class AddedToPool(Caused, frozen=True):
    card: str

    def line(self, content: Pack) -> Line:
        text = say("{card} joins the campaign pool.", card=content.name(self.card))
        return self.told(content, text, "Q5", "plain", None, None)


class Barred(Caused, frozen=True):
    """Something did not happen, because a card says that it cannot."""

    ban: Literal["heal", "progress", "travel"]

    def line(self, content: Pack) -> Line:
        text = {
            "heal": say("No wounds can be healed."),
            "progress": say("No progress can be made."),
            "travel": say("The party cannot travel."),
        }[self.ban]
        return self.told(content, text, "Q8", "bad", None, None)


class Lapsed(QuestEvent, frozen=True):
    """Something did not happen, because a pile is empty or the tutorial leaves it out."""

    why: Literal["no_enemy", "no_exploration", "no_gear", "tutorial_nemesis", "tutorial_treasure"]

    def line(self, content: Pack) -> Line:
        text, rule = {
            "no_enemy": (say("No further enemy can appear."), "Q46"),
            "no_exploration": (say("There is no exploration card to draw."), "Q46"),
            "no_gear": (say("There is no gear left to find."), "Q46"),
            "tutorial_nemesis": (say("The nemesis symbol does nothing in the tutorial."), "Q65"),
            "tutorial_treasure": (say("There is no treasure in the tutorial."), "Q65"),
        }[self.why]
        return Line(text, rule)


class Ended(QuestEvent, frozen=True):
    ending: Ending

    def line(self, content: Pack) -> Line:
        if self.ending == "supplied":
            return Line(ENDINGS[self.ending], "Q61", "good")
        return Line(ENDINGS[self.ending], "Q55", "good" if self.ending == "victory" else "bad")
