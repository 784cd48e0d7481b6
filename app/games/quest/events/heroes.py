"""What heroes do, and what happens to them."""

from typing import Literal

from app.kernel.events import Line
from app.kernel.words import Text, Words, join, say, say_n

from ..content.cards import BlackFace, Pack, WhiteFace
from ..content.vocabulary import ActionKind, Condition
from ..state import Bonus
from ..text.amounts import Reader
from ..text.effects import sentences
from ..text.names import ACTIONS, BLACK_FACES, CONDITIONS, WHITE_FACES, action_subject, card_subject
from ..text.passives import roll_changes
from .base import HeroEvent


class Acted(HeroEvent, frozen=True):
    action: ActionKind
    card: str

    def line(self, content: Pack) -> Line:
        hero, card = content.name(self.hero), content.name(self.card)
        text = say("{hero} · {action}: {card}", hero=hero, action=ACTIONS[self.action], card=card)
        return Line(text, "Q12", "turn", subject=action_subject(self.hero, self.action))


class Rolled(HeroEvent, frozen=True):
    white: tuple[WhiteFace, ...]
    black: tuple[BlackFace, ...]
    successes: int
    defence: int
    spent: int = 0
    helps: tuple[str, ...] = ()
    """The cards that changed the roll."""
    empowered: bool = False
    sickened: bool = False

    def line(self, content: Pack) -> Line:
        parts: list[Words] = [say_n("{n} success", "{n} successes", self.successes)]
        if self.defence:
            parts.append(say("{n} defence", n=self.defence))
        reasons: list[Words] = [
            say("{hero}'s ability", hero=content.name(card)) if card in content.heroes else content.name(card)
            for card in self.helps
        ]
        if self.spent:
            reasons.append(say_n("{n} token", "{n} tokens", self.spent))
        reasons += [CONDITIONS["empowered"]] * self.empowered + [CONDITIONS["sickened"]] * self.sickened
        result, counting = join(parts), join(reasons, ", ")
        if reasons:
            text = say("{result} (with: {reasons}).", result=result, reasons=counting)
        else:
            text = say("{result}.", result=result)
        line = self.about(content, text, "Q18" if "critical" in self.white else "Q15")
        line.dice = (*(WHITE_FACES[face] for face in self.white), *(BLACK_FACES[face] for face in self.black))
        return line


class TrialRolled(HeroEvent, frozen=True):
    white: tuple[WhiteFace, ...]
    successes: int
    need: int

    def line(self, content: Pack) -> Line:
        hero, passed = content.name(self.hero), self.successes >= self.need
        if passed:
            text = say("{hero} rolls {n}, needing {need}, and succeeds.", hero=hero, n=self.successes, need=self.need)
        else:
            text = say("{hero} rolls {n}, needing {need}, and fails.", hero=hero, n=self.successes, need=self.need)
        line = self.about(content, text, "Q16", "good" if passed else "bad")
        line.dice = tuple(WHITE_FACES[face] for face in self.white)
        return line


class Chose(HeroEvent, frozen=True):
    label: Text

    def line(self, content: Pack) -> Line:
        return self.about(
            content, say("{hero} chooses “{label}”.", hero=content.name(self.hero), label=self.label), "Q8"
        )


class Wounded(HeroEvent, frozen=True):
    amount: int
    prevented: int = 0

    def line(self, content: Pack) -> Line:
        hero = content.name(self.hero)
        if not self.amount:
            text = say_n(
                "{hero}'s defence stops {n} wound.", "{hero}'s defence stops {n} wounds.", self.prevented, hero=hero
            )
            return self.about(content, text, "Q20", "good", "0")
        text = say_n("{hero} suffers {n} wound.", "{hero} suffers {n} wounds.", self.amount, hero=hero)
        if self.prevented:
            text = say("{wounds} Defence stops {n} more.", wounds=text, n=self.prevented)
        return self.about(content, text, "Q47", "bad", f"−{self.amount}")


class Bled(HeroEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.about(content, say("{hero} is Bleeding.", hero=content.name(self.hero)), "Q51", "bad")


class Healed(HeroEvent, frozen=True):
    amount: int

    def line(self, content: Pack) -> Line:
        text = say_n("{hero} heals {n} wound.", "{hero} heals {n} wounds.", self.amount, hero=content.name(self.hero))
        return self.about(content, text, "Q25", "good", f"+{self.amount}")


class Fell(HeroEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.about(content, say("{hero} has fallen.", hero=content.name(self.hero)), "Q48", "bad")


class TokensChanged(HeroEvent, frozen=True):
    change: int
    surplus: int = 0

    def line(self, content: Pack) -> Line:
        hero, n = content.name(self.hero), abs(self.change)
        if not n:
            return self.about(content, say("{hero} has no room for more success tokens.", hero=hero), "Q26")
        if self.change > 0:
            text = say_n("{hero} gains {n} success token.", "{hero} gains {n} success tokens.", n, hero=hero)
            if self.surplus:
                text = say("{tokens} There is no room for {n} more.", tokens=text, n=self.surplus)
            return self.about(content, text, "Q26", "good")
        text = say_n("{hero} loses {n} success token.", "{hero} loses {n} success tokens.", n, hero=hero)
        return self.about(content, text, "Q17", "bad")


class ConditionChanged(HeroEvent, frozen=True):
    condition: Condition
    gained: bool

    def line(self, content: Pack) -> Line:
        hero, condition = content.name(self.hero), CONDITIONS[self.condition]
        if self.gained:
            text = say("{hero} is now {condition}.", hero=hero, condition=condition)
        else:
            text = say("{hero} is no longer {condition}.", hero=hero, condition=condition)
        return self.about(content, text, "Q51", "good" if self.gained == (self.condition == "empowered") else "bad")


class ActionCardChanged(HeroEvent, frozen=True):
    action: ActionKind
    change: Literal["exhausted", "readied", "trained"]

    def line(self, content: Pack) -> Line:
        hero, action = content.name(self.hero), ACTIONS[self.action]
        subject = action_subject(self.hero, self.action)
        if self.change == "exhausted":
            text = say("{hero} has to exhaust {action}.", hero=hero, action=action)
            return self.told(content, text, "Q14", "bad", subject, None)
        if self.change == "readied":
            text = say("{hero} readies {action}.", hero=hero, action=action)
            return self.told(content, text, "Q12", "good", subject, None)
        text = say("{hero} learns the advanced {action}.", hero=hero, action=action)
        return self.told(content, text, "Q58", "good", subject, None)


class AllReadied(HeroEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.about(content, say("{hero} readies all action cards.", hero=content.name(self.hero)), "Q13")


class Boosted(HeroEvent, frozen=True):
    bonus: Bonus

    def line(self, content: Pack) -> Line:
        changes = roll_changes(self.bonus.dice, self.bonus.successes, self.bonus.defence)
        text = say("{hero} gains {changes} for the next roll.", hero=content.name(self.hero), changes=join(changes))
        return self.about(content, text, "Q15", "good")


class ExplorationDrawn(HeroEvent, frozen=True):
    card: str
    quest: str
    party_size: int

    def line(self, content: Pack) -> Line:
        card = content.exploration[self.card]
        reader = Reader(content, self.party_size, content.quests[self.quest])
        hero, effects = content.name(self.hero), sentences(reader, card.effects)
        if card.by_hand and not card.effects:
            effects = ""
        text = say("{hero} draws “{card}”. {effects}", hero=hero, card=card.name, effects=effects)
        return self.told(content, text, "Q24", "plain", card_subject(self.card), None)


class GearChanged(HeroEvent, frozen=True):
    card: str
    change: Literal["found", "equipped", "discarded", "depleted", "restored"]

    def line(self, content: Pack) -> Line:
        hero, gear = content.name(self.hero), content.name(self.card)
        text, rule = {
            "found": (say("{hero} finds “{gear}”.", hero=hero, gear=gear), "Q52"),
            "equipped": (say("{hero} equips “{gear}”.", hero=hero, gear=gear), "Q53"),
            "discarded": (say("{hero} discards “{gear}”.", hero=hero, gear=gear), "Q53"),
            "depleted": (say("{hero} uses up “{gear}”.", hero=hero, gear=gear), "Q54"),
            "restored": (say("{hero} can use “{gear}” again.", hero=hero, gear=gear), "Q54"),
        }[self.change]
        return self.told(content, text, rule, "plain", card_subject(self.card), None)


class CapacityRose(HeroEvent, frozen=True):
    capacity: int

    def line(self, content: Pack) -> Line:
        text = say("{hero} can now carry {n} pieces of gear.", hero=content.name(self.hero), n=self.capacity)
        return self.about(content, text, "Q60", "good")


class CapacityFell(HeroEvent, frozen=True):
    capacity: int

    def line(self, content: Pack) -> Line:
        text = say("The capacity of {hero} falls to {n}.", hero=content.name(self.hero), n=self.capacity)
        return self.about(content, text, "Q53", "bad")


class SwapDeclined(HeroEvent, frozen=True):
    card: str

    def line(self, content: Pack) -> Line:
        text = say("{hero} would rather keep “{gear}”.", hero=content.name(self.hero), gear=content.name(self.card))
        return self.about(content, text, "Q61")


class Traded(HeroEvent, frozen=True):
    card: str
    to: str

    def line(self, content: Pack) -> Line:
        hero, gear, other = content.name(self.hero), content.name(self.card), content.name(self.to)
        return self.about(content, say("{hero} hands “{gear}” to {other}.", hero=hero, gear=gear, other=other), "Q61")
