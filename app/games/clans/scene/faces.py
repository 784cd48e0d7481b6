"""What is printed on cards and figures. It needs no table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.games.common.legends import Sign
from app.games.common.printing import Printable, once_per_pack
from app.kernel.catalogue import Listing
from app.kernel.words import Words, say

from ..content.cards import BattleCard, Pack, QuestCard, Reward, UpgradeCard
from ..state import GlorySource
from ..text.cards import card_text, kind_name
from ..text.names import GLORY_NAMES, REWARD_NAMES, SLOT_NAMES, STAT_NAMES, card_subject

SLOT_SIGNS = {
    "leader": Sign(SLOT_NAMES["leader"], icon="viking-helmet"),
    "warrior": Sign(SLOT_NAMES["warrior"], icon="axe-sword"),
    "ship": Sign(SLOT_NAMES["ship"], icon="drakkar"),
    "monster": Sign(SLOT_NAMES["monster"], icon="monster-grasp"),
    "clan": Sign(SLOT_NAMES["clan"], icon="vertical-banner"),
}
STAT_SIGNS = {
    "rage": Sign(STAT_NAMES["rage"], icon="flame"),
    "axes": Sign(STAT_NAMES["axes"], icon="battle-axe"),
    "horns": Sign(STAT_NAMES["horns"], icon="bull-horns"),
}
REWARD_SIGNS: dict[Reward, Sign] = {
    "rage": Sign(REWARD_NAMES["rage"], STAT_SIGNS["rage"].icon),
    "axes": Sign(REWARD_NAMES["axes"], STAT_SIGNS["axes"].icon),
    "horns": Sign(REWARD_NAMES["horns"], STAT_SIGNS["horns"].icon),
    "glory": Sign(REWARD_NAMES["glory"], icon="laurels"),
    "all": Sign(REWARD_NAMES["all"], icon="triquetra"),
}
GLORY_SIGNS: dict[GlorySource, Sign] = {
    "battle": Sign(GLORY_NAMES["battle"], icon="crossed-axes"),
    "pillage": Sign(GLORY_NAMES["pillage"], icon="torch"),
    "quest": Sign(GLORY_NAMES["quest"], icon="tied-scroll"),
    "doom": Sign(GLORY_NAMES["doom"], icon="big-wave"),
    "cards": Sign(GLORY_NAMES["cards"], icon="card-pick"),
    "stats": Sign(GLORY_NAMES["stats"], icon="upgrade"),
}


@dataclass(frozen=True, eq=False)
class Face(Printable):
    id: str
    kind: str
    """battle, quest, or an upgrade's slot."""
    caption: Words
    name: Words
    icon: str
    age: int
    number: str
    """The one in the corner."""
    meaning: Words
    """That number in words."""
    text: tuple[Words, ...]
    flavour: Words
    note: str
    """A key of the glossary."""

    @property
    def subject(self) -> str:
        return card_subject(self.id)


@once_per_pack
def faces_of(pack: Pack) -> Mapping[str, Face]:
    return {id: _face(pack, id) for id in pack.cards}


def catalogue_of(pack: Pack) -> Sequence[Listing]:
    faces = sorted(faces_of(pack).values(), key=lambda face: face.age)
    return [Listing(face.id, face.caption, face.name, face.text, face) for face in faces]


def _face(pack: Pack, id: str) -> Face:
    card = pack.cards[id]
    if isinstance(card, QuestCard):
        kind, number, meaning, note = "quest", str(card.glory), say("{amount} glory", amount=card.glory), "quest"
    elif isinstance(card, UpgradeCard):
        kind, number, meaning = card.slot, str(card.strength), say("Costs {n} rage", n=card.strength)
        note = "clan" if card.slot == "clan" else "figure"
    else:
        assert isinstance(card, BattleCard)
        kind, number, meaning, note = (
            "battle",
            f"+{card.strength}",
            say("Adds {n} in battle", n=card.strength),
            "battle",
        )
    text = tuple(card_text(pack, id))
    return Face(id, kind, kind_name(card), card.name, card.icon, card.age, number, meaning, text, card.flavour, note)
