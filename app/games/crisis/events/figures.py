"""What figures use, gain, suffer and bump into."""

from typing import Literal, TypeAlias

from app.kernel.decisions import Point
from app.kernel.events import Line
from app.kernel.words import say

from ..content.pack import Pack
from ..content.vocabulary import Condition
from ..state import Actor, Piece
from ..text.names import CONDITIONS, piece_name, piece_subject
from .base import CrisisEvent, FigureEvent, because

Motion: TypeAlias = Literal["advance", "climb", "place", "push", "throw"]
Cause: TypeAlias = Literal["attack", "ability", "collision", "dodge", "gashed"]
"""Of damage."""

_RULES: dict[Cause, str] = {"attack": "X43", "ability": "X43", "collision": "X44", "dodge": "X45", "gashed": "X48"}


class AbilityUsed(FigureEvent, frozen=True):
    ability: str
    by_choice: bool

    def line(self, pack: Pack) -> Line:
        who, ability = self.who(pack), pack.abilities[self.ability]
        if ability.card in pack.tactics:
            return self.told(say("{who} plays {card}.", who=who, card=ability.name), "X8")
        if not self.by_choice:
            return self.told(say("{power} takes effect for {who}.", who=who, power=ability.name), "X6")
        return self.told(say("{who} uses {power}.", who=who, power=ability.name), "X6")


class PowerChanged(FigureEvent, frozen=True):
    amount: int
    ability: str

    def line(self, pack: Pack) -> Line:
        if self.amount > 0:
            text = say("{who} gains {amount} power.", who=self.who(pack), amount=self.amount)
        else:
            text = say("{who} loses {amount} power.", who=self.who(pack), amount=-self.amount)
        return self.told(because(pack, self.ability, text), "X5")


class ShardCharged(FigureEvent, frozen=True):
    shard: str

    def line(self, pack: Pack) -> Line:
        text = say("{who} gains {amount} power.", who=self.who(pack), amount=1)
        return self.told(say("{cause}: {what}", cause=pack.name(self.shard), what=text), "X51")


class PowerLeaked(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        text = say("{who} loses {amount} power.", who=self.who(pack), amount=1)
        return self.told(say("{cause}: {what}", cause=CONDITIONS["leaking"].name, what=text), "X48")


class Harmed(FigureEvent, frozen=True):
    damage: int
    power: int
    cause: Cause
    ability: str | None = None

    def line(self, pack: Pack) -> Line:
        who = self.who(pack)
        text = say("{who} suffers {damage} damage.", who=who, damage=self.damage)
        if self.power:
            text = say(
                "{who} suffers {damage} damage and gains {power} power.", who=who, damage=self.damage, power=self.power
            )
        if self.cause == "gashed":
            text = say("{cause}: {what}", cause=CONDITIONS["gashed"].name, what=text)
        return self.told(because(pack, self.ability, text), _RULES[self.cause], "bad", f"−{self.damage}")


class Unharmed(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{who} suffers no damage.", who=self.who(pack)), "X38", mark="0")


class Healed(FigureEvent, frozen=True):
    damage: int
    ability: str | None = None

    def line(self, pack: Pack) -> Line:
        text = say("{who} heals {damage} damage.", who=self.who(pack), damage=self.damage)
        return self.told(because(pack, self.ability, text), "X6" if self.ability else "X49", "good", f"+{self.damage}")


class ConditionChanged(FigureEvent, frozen=True):
    condition: Condition
    how: Literal["gained", "resisted", "lost"]
    ability: str | None = None

    def line(self, pack: Pack) -> Line:
        who, condition = self.who(pack), CONDITIONS[self.condition].name
        if self.how == "resisted":
            return self.told(say("{who} is immune to “{condition}”.", who=who, condition=condition), "X49")
        if self.how == "gained":
            text = say("{who} gets the condition “{condition}”.", who=who, condition=condition)
            return self.told(because(pack, self.ability, text), "X48", "bad")
        text = say("{who} is rid of “{condition}”.", who=who, condition=condition)
        return self.told(because(pack, self.ability, text), "X48", "good")


class Fell(FigureEvent, frozen=True):
    how: Literal["dazed", "knocked_out", "deserted"]

    def line(self, pack: Pack) -> Line:
        who = self.who(pack)
        if self.how == "dazed":
            return self.told(say("{who} is dazed.", who=who), "X46", "bad")
        if self.how == "deserted":
            return self.told(say("With nobody left to follow, {who} leaves the table.", who=who), "X50", "bad")
        return self.told(say("{who} is knocked out.", who=who), "X47", "bad")


class GotUp(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{who} gets up, injured.", who=self.who(pack)), "X25")


class Transformed(FigureEvent, frozen=True):
    into: str

    def line(self, pack: Pack) -> Line:
        return self.told(say("{who} becomes {form}.", who=self.who(pack), form=pack.name(self.into)), "X52")


class Moved(FigureEvent, frozen=True):
    how: Motion
    origin: Point
    to: Point

    def line(self, pack: Pack) -> Line:
        who = self.who(pack)
        text, rule = {
            "advance": (say("{who} advances.", who=who), "X27"),
            "climb": (say("{who} climbs.", who=who), "X29"),
            "place": (say("{who} is placed.", who=who), "X31"),
            "push": (say("{who} is pushed.", who=who), "X31"),
            "throw": (say("{who} is thrown.", who=who), "X30"),
        }[self.how]
        return self.told(text, rule)


class TerrainThrown(FigureEvent, frozen=True):
    piece: Piece

    def line(self, pack: Pack) -> Line:
        piece = piece_name(pack, self.piece.terrain, self.piece.id)
        return self.told(say("{who} throws {piece}.", who=self.who(pack), piece=piece), "X42")


class Collided(FigureEvent, frozen=True):
    """With a figure or with terrain."""

    struck: Actor | None = None
    piece: Piece | None = None

    def line(self, pack: Pack) -> Line:
        if self.piece:
            obstacle = piece_name(pack, self.piece.terrain, self.piece.id)
        else:
            obstacle = pack.name(self.struck.body) if self.struck else ""
        return self.told(say("{who} crashes into {obstacle}.", who=self.who(pack), obstacle=obstacle), "X44")


class TerrainDestroyed(CrisisEvent, frozen=True):
    piece: Piece

    def line(self, pack: Pack) -> Line:
        text = say("{piece} is destroyed.", piece=piece_name(pack, self.piece.terrain, self.piece.id))
        return Line(text, "X41", subject=piece_subject(self.piece.id))
