"""What enemies do, and what happens to them."""

from typing import Literal

from app.kernel.events import Line, Tone
from app.kernel.words import Words, join, say, say_n

from ..content.cards import Pack
from ..state import Threat
from ..text.names import enemy_name
from .base import EnemyEvent, HeroEvent, QuestEvent


class Spawned(EnemyEvent, frozen=True):
    in_lair: bool = False

    def line(self, content: Pack) -> Line:
        if self.enemy.card is None:
            return self.about(content, say("Something stirs in the shadows."), "Q42", "bad")
        if self.in_lair:
            return self.about(content, say("{enemy} waits in the lair.", enemy=self.name(content)), "Q39", "bad")
        return self.about(content, say("{enemy} appears.", enemy=self.name(content)), "Q42", "bad")


class Engaged(EnemyEvent, frozen=True):
    hero: str
    crowded: bool = False

    def line(self, content: Pack) -> Line:
        enemy, hero = self.name(content), content.name(self.hero)
        if self.crowded:
            text = say("{hero} already faces three enemies: {enemy} strikes and falls back.", enemy=enemy, hero=hero)
            return self.about(content, text, "Q38", "bad")
        return self.about(content, say("{enemy} engages {hero}.", enemy=enemy, hero=hero), "Q34")


class Activated(EnemyEvent, frozen=True):
    hero: str

    def line(self, content: Pack) -> Line:
        text = say("{hero} activates: {enemy}", enemy=self.name(content), hero=content.name(self.hero))
        return self.about(content, text, "Q33", "turn")


class EnemyChanged(EnemyEvent, frozen=True):
    change: Literal["turned_up", "retreated", "to_lair", "exhausted", "readied", "banished", "defeated"]

    def line(self, content: Pack) -> Line:
        enemy = self.name(content)
        lines: dict[str, tuple[Words, str, Tone]] = {
            "turned_up": (say("A face-down enemy is turned up: {enemy}.", enemy=enemy), "Q37", "plain"),
            "retreated": (say("{enemy} goes to the shadows.", enemy=enemy), "Q34", "plain"),
            "to_lair": (say("{enemy} returns to the lair.", enemy=enemy), "Q39", "plain"),
            "exhausted": (say("{enemy} is exhausted.", enemy=enemy), "Q15", "good"),
            "readied": (say("{enemy} is ready again.", enemy=enemy), "Q36", "bad"),
            "banished": (say("{enemy} leaves play.", enemy=enemy), "Q43", "plain"),
            "defeated": (say("{enemy} is defeated.", enemy=enemy), "Q47", "good"),
        }
        return self.about(content, *lines[self.change])


class Damaged(EnemyEvent, frozen=True):
    amount: int
    ignored: int = 0

    def line(self, content: Pack) -> Line:
        text = say_n("{enemy} suffers {n} wound.", "{enemy} suffers {n} wounds.", self.amount, enemy=self.name(content))
        if self.ignored:
            text = say("{wounds} Resilience stops {n}.", wounds=text, n=self.ignored)
        rule = "Q30" if self.ignored or self.cause else "Q27"
        return self.about(content, text, rule, "good" if self.amount else "plain", f"−{self.amount}")


class Mended(EnemyEvent, frozen=True):
    amount: int

    def line(self, content: Pack) -> Line:
        text = say_n("{enemy} heals {n} wound.", "{enemy} heals {n} wounds.", self.amount, enemy=self.name(content))
        return self.about(content, text, "Q47", "bad", f"+{self.amount}")


class Attacked(HeroEvent, frozen=True):
    attackers: tuple[Threat, ...]

    def line(self, content: Pack) -> Line:
        named = [(enemy_name(content, threat.enemy), threat.attack) for threat in self.attackers]
        enemies = join(say("{enemy} ({attack})", enemy=name, attack=attack) for name, attack in named)
        text = say_n("{enemies} attacks.", "{enemies} attack.", len(named), enemies=enemies)
        return self.about(content, text, "Q19", "bad")


class NemesisStirred(QuestEvent, frozen=True):
    def line(self, content: Pack) -> Line:
        return Line(say("The nemesis symbol takes effect."), "Q21", "bad")
