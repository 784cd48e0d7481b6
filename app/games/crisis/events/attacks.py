"""An attack or a dodge, die by die."""

from typing import Literal

from app.kernel.events import Line
from app.kernel.words import say, say_n

from ..content.pack import Pack
from ..content.vocabulary import Face
from ..state import Actor
from .base import FigureEvent, because, dice_of


class Attacked(FigureEvent, frozen=True):
    weapon: str
    target: Actor

    def line(self, pack: Pack) -> Line:
        attack, target = pack.weapons[self.weapon].attack, pack.name(self.target.body)
        text = say("{who} attacks {target} with {attack}.", who=self.who(pack), target=target, attack=attack.name)
        return self.told(text, "X34" if attack.shape == "single" else "X40")


class AttackLapsed(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("The attack of {who} comes to nothing.", who=self.who(pack)), "X35")


class Rolled(FigureEvent, frozen=True):
    purpose: Literal["attack", "defence", "dodge"]
    faces: tuple[Face, ...]

    def line(self, pack: Pack) -> Line:
        who, dice = self.who(pack), dice_of(self.faces, self.purpose == "attack")
        if self.purpose == "attack":
            return self.told(say("{who} rolls to attack.", who=who), "X35", dice=dice)
        if self.purpose == "defence":
            return self.told(say("{who} rolls to defend.", who=who), "X35", dice=dice)
        return self.told(say("{who} rolls to dodge.", who=who), "X45", dice=dice)


class CriticalsAdded(FigureEvent, frozen=True):
    attacking: bool
    faces: tuple[Face, ...]

    def line(self, pack: Pack) -> Line:
        text = say_n(
            "{who} adds {n} die for a critical.",
            "{who} adds {n} dice for criticals.",
            len(self.faces),
            who=self.who(pack),
        )
        return self.told(text, "X36", dice=dice_of(self.faces, self.attacking))


class DiceModified(FigureEvent, frozen=True):
    """`figure` is whose dice they are, and `faces` what the modified ones now show."""

    how: Literal["rerolled", "changed", "cover"]
    attacking: bool
    faces: tuple[Face, ...]
    ability: str | None = None

    def line(self, pack: Pack) -> Line:
        who, dice = self.who(pack), dice_of(self.faces, self.attacking)
        if self.how == "cover":
            return self.told(say("{who} is in cover and turns a die to a block.", who=who), "X39", dice=dice)
        if self.how == "changed":
            text = say("A die of {who} is changed.", who=who)
        else:
            text = say_n("{n} die of {who} is rerolled.", "{n} dice of {who} are rerolled.", len(dice), who=who)
        return self.told(because(pack, self.ability, text), "X37", dice=dice)


class Compared(FigureEvent, frozen=True):
    attack: int
    """Its successes, or the damage that is being dodged."""
    defence: int

    def line(self, pack: Pack) -> Line:
        return self.told(say("Successes: {hits} against {blocks}.", hits=self.attack, blocks=self.defence), "X38")
