"""Numbers and conditions in words."""

from app.kernel.words import Words, join, say, say_n

from ..board import for_party
from ..content.cards import Pack, QuestCard
from ..content.vocabulary import Amount, AtLeast, BySize, Check, Checks, Fact, Measure, Not, Per


class Reader:
    """Whom a text is for: at a table the party's size and the quest are known, in a catalogue they are not."""

    def __init__(self, pack: Pack, size: int | None = None, quest: QuestCard | None = None) -> None:
        self.pack = pack
        self.size = size
        self.quest = quest

    @property
    def counter(self) -> Words:
        return self.quest.counter.name if self.quest and self.quest.counter else say("the quest's counter")

    @property
    def nemesis(self) -> Words:
        known = self.quest is not None and len(self.quest.nemeses) == 1
        return self.pack.name(self.quest.nemeses[0]) if self.quest and known else say("the nemesis")

    def number(self, amount: Amount) -> tuple[int, str]:
        """The number that decides between singular and plural, and how it is printed."""
        if isinstance(amount, Per):
            return amount.times, str(amount.times)
        if isinstance(amount, int) or self.size is not None:
            n = for_party(amount, self.size or 0)
            return n, str(n)
        return max(amount), "/".join(map(str, amount))

    def scaled(self, what: Words, amount: Amount) -> Words:
        """`what`, with the "for each…" that its amount calls for."""
        if not isinstance(amount, Per):
            return what
        if amount.most == amount.times:
            return say("{changes} if {condition}", changes=what, condition=self._at_least(amount.per, 1))
        text = say("{what} {for_each}", what=what, for_each=self._for_each(amount.per))
        return text if amount.most is None else say("{what} (at most {n})", what=text, n=amount.most)

    def checks(self, checks: Checks) -> Words:
        """A statement that can follow "if"."""
        return join(map(self._check, checks))

    def _check(self, check: Check) -> Words:
        if isinstance(check, str):
            return self._fact(check)[0]
        if isinstance(check, Not):
            return self._fact(check.fact)[1]
        if isinstance(check, AtLeast):
            return self._at_least(check.of, check.n)
        return self._none(check.of) if self.number(check.n)[0] == 0 else self._at_most(check.of, check.n)

    def _fact(self, fact: Fact) -> tuple[Words, Words]:
        nemesis = self.nemesis
        return {
            "explored": (say("the location is explored"), say("the location is not yet explored")),
            "last_location": (say("this is the last location"), say("this is not the last location")),
            "nemesis_in_play": (
                say("{nemesis} is in play", nemesis=nemesis),
                say("{nemesis} is not in play", nemesis=nemesis),
            ),
            "nemesis_in_lair": (
                say("{nemesis} is in the lair", nemesis=nemesis),
                say("{nemesis} is not in the lair", nemesis=nemesis),
            ),
            "nemesis_defeated": (
                say("{nemesis} is defeated", nemesis=nemesis),
                say("{nemesis} is undefeated", nemesis=nemesis),
            ),
            "hero_fallen": (say("a hero has fallen"), say("no hero has fallen")),
            "leader": (say("you lead"), say("you do not lead")),
            "empowered": (say("you are Empowered"), say("you are not Empowered")),
            "bleeding": (say("you are Bleeding"), say("you are not Bleeding")),
            "sickened": (say("you are Sickened"), say("you are not Sickened")),
            "in_shadows": (say("it is in the shadows"), say("it is not in the shadows")),
        }[fact]

    def _for_each(self, measure: Measure) -> Words:
        return {
            "round": say("per round played"),
            "counter": say("per point of {counter}", counter=self.counter),
            "progress": say("per progress"),
            "enemies": say("per enemy in play"),
            "shadows": say("per enemy in the shadows"),
            "wounds": say("per wound you have"),
            "health_left": say("per health you have left"),
            "engaged": say("per enemy facing you"),
            "tokens": say("per token you have"),
            "gear": say("per piece of your gear"),
            "exhausted_cards": say("per exhausted card, counting the one played"),
            "successes": say("per success"),
            "defence": say("per unused defence"),
            "criticals": say("per critical"),
            "kills": say("per enemy you defeated"),
            "suffered": say("per wound you suffered"),
            "own_wounds": say("per wound it has"),
        }[measure]

    def _at_least(self, measure: Measure, number: int | BySize) -> Words:
        n, x = self.number(number)
        return {
            "round": say("round {x} is reached", x=x),
            "counter": say("{counter} is at {x} or more", counter=self.counter, x=x),
            "progress": say("there is {x}+ progress", x=x),
            "enemies": say_n("an enemy is in play", "{x}+ enemies are in play", n, x=x),
            "shadows": say_n("an enemy is in the shadows", "{x}+ enemies are in the shadows", n, x=x),
            "wounds": say_n("you are wounded", "you have {x}+ wounds", n, x=x),
            "health_left": say("you have {x}+ health left", x=x),
            "engaged": say_n("you are engaged", "you face {x}+ enemies", n, x=x),
            "tokens": say_n("you have a token", "you have {x}+ tokens", n, x=x),
            "gear": say_n("you carry gear", "you carry {x}+ pieces of gear", n, x=x),
            "exhausted_cards": say("{x}+ of your cards are exhausted, counting the one played", x=x),
            "successes": say_n("you had a success", "you had {x}+ successes", n, x=x),
            "defence": say_n("you have defence left", "you have {x}+ defence left", n, x=x),
            "criticals": say_n("you rolled a critical", "you rolled {x}+ criticals", n, x=x),
            "kills": say_n("you defeated an enemy", "you defeated {x}+ enemies", n, x=x),
            "suffered": say_n("you suffered a wound", "you suffered {x}+ wounds", n, x=x),
            "own_wounds": say_n("it is wounded", "it has {x}+ wounds", n, x=x),
        }[measure]

    def _at_most(self, measure: Measure, number: int | BySize) -> Words:
        n, x = self.number(number)
        return {
            "round": say("it is round {x} or earlier", x=x),
            "counter": say("{counter} is at {x} or less", counter=self.counter, x=x),
            "progress": say("there is at most {x} progress", x=x),
            "enemies": say_n("at most {x} enemy is in play", "at most {x} enemies are in play", n, x=x),
            "shadows": say_n("at most {x} enemy is in the shadows", "at most {x} enemies are in the shadows", n, x=x),
            "wounds": say_n("you have at most {x} wound", "you have at most {x} wounds", n, x=x),
            "health_left": say("you have at most {x} health left", x=x),
            "engaged": say_n("you face at most {x} enemy", "you face at most {x} enemies", n, x=x),
            "tokens": say_n("you have at most {x} token", "you have at most {x} tokens", n, x=x),
            "gear": say_n("you carry at most {x} piece of gear", "you carry at most {x} pieces of gear", n, x=x),
            "exhausted_cards": say("at most {x} of your cards are exhausted", x=x),
            "successes": say_n("you had at most {x} success", "you had at most {x} successes", n, x=x),
            "defence": say("you have at most {x} defence left", x=x),
            "criticals": say_n("you rolled at most {x} critical", "you rolled at most {x} criticals", n, x=x),
            "kills": say_n("you defeated at most {x} enemy", "you defeated at most {x} enemies", n, x=x),
            "suffered": say_n("you suffered at most {x} wound", "you suffered at most {x} wounds", n, x=x),
            "own_wounds": say_n("it has at most {x} wound", "it has at most {x} wounds", n, x=x),
        }[measure]

    def _none(self, measure: Measure) -> Words:
        return {
            "round": say("the first round has not begun"),
            "counter": say("{counter} is at 0", counter=self.counter),
            "progress": say("there is no progress"),
            "enemies": say("no enemy is left"),
            "shadows": say("the shadows are empty"),
            "wounds": say("you are unwounded"),
            "health_left": say("you have no health left"),
            "engaged": say("you are not engaged"),
            "tokens": say("you have no tokens"),
            "gear": say("you carry no gear"),
            "exhausted_cards": say("all your cards are ready"),
            "successes": say("you had no success"),
            "defence": say("you have no defence left"),
            "criticals": say("you rolled no critical"),
            "kills": say("you defeated no enemy"),
            "suffered": say("you suffered no wound"),
            "own_wounds": say("it is unwounded"),
        }[measure]
