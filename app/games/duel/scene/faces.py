"""What is printed on each card. It needs no table."""

from dataclasses import dataclass

from app.games.common.printing import Printable, once_per_pack
from app.kernel.catalogue import Listing
from app.kernel.words import Words, join, say_as

from ..content.cards import Ability, Ally, Armour, Banner, Card, Equipment, Hero, Kind, Pack, Playable, Weapon
from ..text.cards import KEYWORDS, KINDS, Term, card_text

HUES = 6


@dataclass(frozen=True, eq=False)
class Face(Printable):
    id: str
    kind: Kind
    name: Words
    icon: str
    caption: Words
    """The line that says what sort of card it is."""
    hue: str
    """Its class's, or else its faction's."""
    banners: tuple[Banner, ...]
    keywords: tuple[Term, ...]
    text: tuple[Words, ...]
    flavour: Words
    numbers: dict[str, int]
    """Those that it has of cost, attack, health, strike and defence."""
    instant: bool
    terms: tuple[str, ...]
    """Keys of the glossary."""


@once_per_pack
def faces_of(pack: Pack) -> dict[str, Face]:
    return {id: _face(pack, id, card) for id, card in pack.cards.items()}


def catalogue_of(pack: Pack) -> list[Listing]:
    return [Listing(id, KINDS[face.kind], face.name, _searchable(face), face) for id, face in faces_of(pack).items()]


def _searchable(face: Face) -> list[Words]:
    banners, keywords = (banner.name for banner in face.banners), (term.name for term in face.keywords)
    return [face.caption, *banners, *keywords, *face.text]


def _face(pack: Pack, id: str, card: Card) -> Face:
    keywords = card.keywords if isinstance(card, Ally) else ()
    marks = _marks(card)
    banners = (pack.classes.get(card.class_ or ""), pack.factions.get(card.faction or ""))
    return Face(
        id=id,
        kind=card.kind,
        name=card.name,
        icon=card.icon,
        caption=card.title if isinstance(card, Hero) and card.title else _caption(pack, card, marks),
        hue=_hue(pack, card),
        banners=tuple(banner for banner in banners if banner),
        keywords=tuple(KEYWORDS[keyword] for keyword in keywords),
        text=tuple(card_text(pack, id)),
        flavour=card.flavour,
        numbers=_numbers(card),
        instant="instant" in marks,
        terms=(*keywords, *marks, card.kind),
    )


MARKS: dict[str, Words] = {
    "instant": say_as("duel", "Instant"),
    "unique": say_as("duel", "Unique"),
    "attachment": say_as("duel", "Attachment"),
    "token": say_as("duel", "Token"),
}


def _marks(card: Card) -> list[str]:
    applies = {
        "instant": isinstance(card, Playable) and card.instant,
        "unique": isinstance(card, Playable) and card.unique,
        "attachment": isinstance(card, Ability) and card.attach is not None,
        "token": isinstance(card, Ally) and card.token,
    }
    return [mark for mark in MARKS if applies[mark]]


def _caption(pack: Pack, card: Card, marks: list[str]) -> Words:
    slot = [pack.slots[card.slot].name] if isinstance(card, Equipment) else []
    return join([KINDS[card.kind], *slot, *(MARKS[mark] for mark in marks)], " · ")


def _hue(pack: Pack, card: Card) -> str:
    if card.class_:
        return f"class-{list(pack.classes).index(card.class_) % HUES}"
    return f"faction-{list(pack.factions).index(card.faction) % 2}" if card.faction else "neutral"


def _numbers(card: Card) -> dict[str, int]:
    match card:
        case Hero():
            return {"health": card.health}
        case Ally():
            return {"attack": card.attack, "health": card.health} | ({} if card.token else {"cost": card.cost})
        case Weapon():
            return {"cost": card.cost, "attack": card.attack, "strike": card.strike_cost}
        case Armour():
            return {"cost": card.cost, "defence": card.defence}
    return {"cost": card.cost} if isinstance(card, Playable) else {}
