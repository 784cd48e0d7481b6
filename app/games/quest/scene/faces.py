"""What is printed on each card. It needs no table, and never changes during a quest."""

from dataclasses import dataclass, field
from functools import lru_cache

from app.games.common.printing import Printable, Same
from app.kernel.words import Words, join, say

from ..content.cards import (
    ActionCard,
    Card,
    Colour,
    EnemyCard,
    GearCard,
    HeroCard,
    LocationCard,
    Pack,
    QuestCard,
    action_id,
)
from ..content.vocabulary import ACTION_KINDS, Per, action_kind
from ..text.amounts import Reader
from ..text.cards import card_text, sheet_text
from ..text.effects import sentences
from ..text.names import ACTIONS, COLOURS, GEAR_KINDS, KEYWORDS, RANKS, TRAITS

HERO_HUES = 6


@dataclass(frozen=True, eq=False)
class Face(Printable):
    id: str
    kind: str
    """hero, action, enemy, face-down, location, exploration, gear or quest."""
    name: Words
    icon: str
    caption: Words | None = None
    """The line that says what sort of card it is."""
    styles: tuple[str, ...] = ()
    """What else decides its look: rank, kind of action, advanced, ready symbol, legendary, a hero's colour."""
    text: tuple[Words, ...] = ()
    flavour: Words = ""
    story: Words = ""
    numbers: dict[str, str] = field(default_factory=dict)
    """As printed: without a party, "3/2/2" for two, three and four heroes."""
    bar: tuple[tuple[str, Words], ...] = ()
    peril: tuple[tuple[Colour, Words], ...] = ()
    """What each colour of a quest's track does."""
    terms: tuple[str, ...] = ()
    """Keys of the glossary."""

    @property
    def omens(self) -> list[tuple[str, Words]]:
        return [(key, say("{colour}: {effects}", colour=COLOURS[key], effects=effects)) for key, effects in self.peril]


class Faces(dict[str | None, Face]):
    """Faces by card id, made when first asked for. None is the back of an enemy card."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader

    def __missing__(self, id: str | None) -> Face:
        face = self[id] = _back() if id is None else _face(self.reader, id)
        return face

    def actions(self, hero: str, advanced: bool = False) -> list[Face]:
        return [self[action_id(hero, kind, advanced)] for kind in ACTION_KINDS]


def faces_of(pack: Pack, size: int | None = None, quest: str | None = None) -> Faces:
    """For a party of this size on this quest, or for nobody in particular."""
    return _faces(Same(pack), size, quest)


@lru_cache(maxsize=64)
def _faces(same: Same[Pack], size: int | None, quest: str | None) -> Faces:
    return Faces(Reader(same.value, size, same.value.quests[quest] if quest else None))


def _back() -> Face:
    return Face("", "face-down", say("Face-down enemy"), icon="evil-eyes", terms=("hidden",))


def _face(reader: Reader, id: str) -> Face:
    card = reader.pack.cards[id]
    match card:
        case HeroCard():
            health = {"health": reader.number(card.health)[1]}
            hue = f"hue-{list(reader.pack.heroes).index(id) % HERO_HUES}"
            return _plain(reader, id, card, "hero", card.title, styles=(hue,), numbers=health, terms=("health",))
        case ActionCard():
            return _action(reader, id, card)
        case EnemyCard():
            return _enemy(reader, id, card)
        case LocationCard():
            amounts = {"explore": card.explore, "face_up": card.face_up, "face_down": card.face_down}
            numbers = {name: reader.number(amount)[1] for name, amount in amounts.items()}
            return _plain(reader, id, card, "location", say("Location"), numbers=numbers, terms=("progress", "spawn"))
        case GearCard():
            kind = GEAR_KINDS[card.kind]
            caption = join([kind, say("Legendary")], " · ") if card.legendary else kind
            return _plain(reader, id, card, "gear", caption, styles=("legendary",) * card.legendary, terms=("gear",))
        case QuestCard():
            return _quest(Reader(reader.pack, reader.size, card), id, card)
    return _plain(reader, id, card, "exploration", say("Exploration"))


def _plain(
    reader: Reader,
    id: str,
    card: Card,
    kind: str,
    caption: Words | None,
    *,
    styles: tuple[str, ...] = (),
    numbers: dict[str, str] | None = None,
    terms: tuple[str, ...] = (),
    bar: tuple[tuple[str, Words], ...] = (),
    first: tuple[Words, ...] = (),
) -> Face:
    text = (*first, *card_text(reader, card))
    terms += ("ranged",) * any(passive.ranged for passive in card.passives)
    return Face(
        id, kind, card.name, card.icon, caption, styles, text, card.flavour, numbers=numbers or {}, bar=bar, terms=terms
    )


def _action(reader: Reader, id: str, card: ActionCard) -> Face:
    hero, name, level = id.split(".")
    kind = action_kind(name)
    ready = ("ready",) * (reader.pack.heroes[hero].ready == kind)
    styles = (kind, *ready, *("advanced",) * (level == "advanced"))
    numbers = {"dice": str(card.dice)}
    return _plain(
        reader, id, card, "action", ACTIONS[kind], styles=styles, numbers=numbers, terms=(kind, "dice", *ready)
    )


def _enemy(reader: Reader, id: str, card: EnemyCard) -> Face:
    bonus = 0 if isinstance(card.attack_bonus, Per) else card.attack_bonus
    attack = card.attack + bonus if isinstance(bonus, int) else tuple(card.attack + more for more in bonus)
    numbers = {"attack": reader.number(attack)[1], "health": reader.number(card.health)[1]}
    if card.resilience and not isinstance(card.resilience, Per):
        numbers["resilience"] = reader.number(card.resilience)[1]
    special = say("Special")
    bar = tuple((step, KEYWORDS[step]) if isinstance(step, str) else ("special", special) for step in card.bar)
    effects = [sentences(reader, (step,)) for step in card.bar if not isinstance(step, str)]
    labels = [RANKS[card.rank]] * (card.rank != "standard") + [TRAITS[trait] for trait in card.traits]
    terms = [*card.traits, "bar", *(step for step in card.bar if isinstance(step, str))]
    terms += ["bleeding"] * ("bleed" in terms) + ["sickened"] * ("sicken" in terms) + ["numbers"]
    terms += ["resilience"] * bool(card.resilience) + ["nemesis"] * (card.rank == "nemesis")
    return _plain(
        reader,
        id,
        card,
        "enemy",
        join(labels, " · ") if labels else None,
        styles=(card.rank,) * (card.rank != "standard"),
        numbers=numbers,
        terms=tuple(dict.fromkeys(terms)),
        bar=bar,
        first=tuple(say("Special: {effects}", effects=effect) for effect in effects),
    )


def _quest(reader: Reader, id: str, card: QuestCard) -> Face:
    peril = tuple((colour, sentences(reader, effects)) for colour, effects in card.peril.effects.items())
    text, terms = tuple(sheet_text(reader, card)), ("peril",) * bool(card.peril.track)
    return Face(
        id, "quest", card.name, card.icon, say("Quest"), (), text, card.flavour, card.story, peril=peril, terms=terms
    )
