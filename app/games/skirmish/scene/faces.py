"""What is printed on the cards: of figures, of weapons and of scenarios."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from app.games.common.legends import Sign
from app.games.common.printing import Printable, once_per_pack
from app.kernel.catalogue import Listing
from app.kernel.words import Words, say, say_as

from ..content.cards import Pack, Profile, Weapon
from ..text.cards import figure_text, weapon_text
from .signs import MELEE, SHOOTING, TOUGHNESS

Kind: TypeAlias = Literal["leader", "figure", "weapon"]


class Stat(NamedTuple):
    sign: Sign
    value: int


@dataclass(frozen=True, eq=False)
class Face(Printable):
    id: str
    kind: Kind
    caption: Words
    name: Words
    icon: str
    flavour: Words
    weapon: Weapon
    text: Sequence[Words]
    stats: Sequence[Stat] = ()
    cost: int | None = None
    leader: int = 0
    radius: int = 0


@once_per_pack
def faces_of(pack: Pack) -> Mapping[str, Face]:
    """Of the kinds of figure."""
    return {id: _figure(pack, id, profile) for id, profile in pack.figures.items()}


def _figure(pack: Pack, id: str, it: Profile) -> Face:
    caption = say("Leader, level {level}", level=it.leader) if it.leader else say_as("skirmish", "Figure")
    weapon = pack.weapons[it.weapon]
    kind: Kind = "leader" if it.leader else "figure"
    stats = Stat(SHOOTING, it.shooting), Stat(MELEE, it.melee), Stat(TOUGHNESS, it.toughness)
    text = weapon_text(weapon)
    return Face(id, kind, caption, it.name, it.icon, it.flavour, weapon, text, stats, it.cost, it.leader, it.radius)


def catalogue_of(pack: Pack) -> list[Listing]:
    kinds = {"leader": say_as("skirmish", "Leader"), "figure": say_as("skirmish", "Figure")}
    faces = sorted(faces_of(pack).values(), key=lambda face: not face.leader)
    listings = [
        Listing(face.id, kinds[face.kind], face.name, [*figure_text(pack, face.id), face.flavour], face)
        for face in faces
    ]
    for id, weapon in pack.weapons.items():
        kind, text = say_as("skirmish", "Weapon"), weapon_text(weapon)
        face = Face(f"weapon-{id}", "weapon", kind, weapon.name, weapon.icon, weapon.flavour, weapon, text)
        listings.append(Listing(face.id, kind, weapon.name, [*text, weapon.flavour], face))
    return listings
