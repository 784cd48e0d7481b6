"""An attack or a dodge, with its dice as they lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.games.common.printing import Printable, Same
from app.kernel.words import Words, say_as

from ..board import Board
from ..content.pack import Pack
from ..content.vocabulary import Face as DieFace
from ..rules.dice import DODGED_DAMAGE, succeeding
from ..state import Actor, Clash, Roll, Stage
from ..text.names import FACE_ICONS, FACES
from .faces import Face, faces_of

STAGES: dict[Stage, Words] = {
    "targeted": say_as("crisis step", "Target"),
    "rolled": say_as("crisis step", "Roll"),
    "compared": say_as("crisis step", "Compare"),
    "done": say_as("crisis step", "Damage"),
}


class ShownDie(NamedTuple):
    face: DieFace
    name: Words
    icons: Sequence[str]
    counts: bool
    added: bool
    """By a critical."""


class Pool(NamedTuple):
    """A `Roll`, fit to be part of a key."""

    actor: Actor
    attacking: bool
    size: int
    faces: tuple[DieFace, ...]
    blanks_count: bool
    cover: bool

    @property
    def dice(self) -> list[ShownDie]:
        good = succeeding(self.attacking, self.blanks_count)
        return [
            ShownDie(one, FACES[one], FACE_ICONS[one], one in good, n >= self.size) for n, one in enumerate(self.faces)
        ]

    @property
    def successes(self) -> int:
        return sum(die.counts for die in self.dice)


@dataclass(frozen=True, eq=False)
class Fight(Printable):
    pack: Pack
    weapon: str | None
    attack: Pool | None
    defence: Pool
    stage: Stage
    damage: int
    stages = STAGES

    @property
    def title(self) -> Words:
        return self.pack.weapons[self.weapon].attack.name if self.weapon else say_as("crisis", "Dodge")

    @property
    def force(self) -> int:
        """What the defender's successes are taken from."""
        return self.attack.successes if self.attack else DODGED_DAMAGE

    def face(self, pool: Pool) -> Face:
        return faces_of(self.pack)[pool.actor.body]


def fight_of(board: Board, clash: Clash) -> Fight:
    def pool(roll: Roll, attacking: bool) -> Pool:
        actor = board.figures[roll.figure].actor
        return Pool(actor, attacking, roll.pool, tuple(roll.faces), roll.blanks_count, roll.cover)

    attack = pool(clash.attacker, True) if clash.attacker else None
    return _fight(Same(board.pack), clash.weapon, attack, pool(clash.defender, False), clash.stage, clash.damage)


@lru_cache(maxsize=256)
def _fight(
    pack: Same[Pack], weapon: str | None, attack: Pool | None, defence: Pool, stage: Stage, damage: int
) -> Fight:
    return Fight(pack.value, weapon, attack, defence, stage, damage)
