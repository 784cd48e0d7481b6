"""Every card of a pack, for the card browser and the checker."""

from collections.abc import Iterator

from app.kernel.catalogue import Listing
from app.kernel.words import Text, Words, join, say, say_as, say_n

from ..content.cards import Card, EnemyCard, ExplorationCard, Goal, HeroCard, LocationCard, Pack, QuestCard, action_id
from ..content.effects import ByHand
from ..content.vocabulary import ACTION_KINDS
from ..content.walking import parts_of
from ..text.amounts import Reader
from ..text.effects import sentences
from .faces import Face, faces_of

_KINDS: dict[str, Words] = {
    "hero": say_as("kind of card", "Hero"),
    "action": say_as("kind of card", "Action"),
    "enemy": say_as("kind of card", "Enemy"),
    "location": say_as("kind of card", "Location"),
    "exploration": say_as("kind of card", "Exploration"),
    "gear": say_as("kind of card", "Gear"),
    "quest": say_as("kind of card", "Quest"),
}


def catalogue_of(pack: Pack) -> list[Listing]:
    """Each hero is followed by their action cards."""
    ids: list[str] = []
    for hero in pack.heroes:
        ids += [hero, *(action_id(hero, kind, advanced) for kind in ACTION_KINDS for advanced in (False, True))]
    ids += [*pack.enemies, *pack.locations, *pack.exploration, *pack.gear, *pack.quests]
    return [_listing(pack, faces_of(pack)[id]) for id in ids if id in pack.cards]


def by_hand_texts(card: Card) -> list[Text]:
    """All that players have to resolve themselves on this card."""
    # A hero's action cards speak for themselves.
    parts = [part for _, part in parts_of(card.triggers if isinstance(card, HeroCard) else card)]
    texts = [
        part.text if isinstance(part, ByHand) else part.by_hand for part in parts if isinstance(part, ByHand | Goal)
    ]
    return [text for text in (card.by_hand, *texts) if text]


def _listing(pack: Pack, face: Face) -> Listing:
    hero = face.id.partition(".")[0]
    lines = [
        say("An action of {hero}.", hero=pack.name(hero)) if face.kind == "action" else None,
        face.caption,
        join([word for _, word in face.bar], " ") if face.bar else None,
        *face.text,
        *(effects for _, effects in face.omens),
        *_aftermath(pack, face.id),
        *_unprinted(pack.cards[face.id]),
        face.flavour,
        face.story,
    ]
    text = [line for line in lines if line]
    return Listing(face.id, _KINDS[face.kind], face.name, text, face, by_hand_texts(pack.cards[face.id]))


def _aftermath(pack: Pack, id: str) -> Iterator[Words]:
    if quest := pack.quests.get(id):
        reader = Reader(pack, quest=quest)
        if quest.reward.effects:
            yield say("After a victory: {effects}", effects=sentences(reader, quest.reward.effects))
        if quest.penalty.effects:
            yield say("After a defeat: {effects}", effects=sentences(reader, quest.penalty.effects))


def _unprinted(card: Card) -> Iterator[Words]:
    """What only matters when the decks are built."""
    if isinstance(card, EnemyCard | LocationCard | QuestCard) and card.tier:
        yield say("Tier {n}", n=card.tier)
    if isinstance(card, ExplorationCard) or (isinstance(card, EnemyCard) and card.rank != "nemesis"):
        yield say_n("There is {n} copy.", "There are {n} copies.", card.copies)
    if isinstance(card, EnemyCard | LocationCard | ExplorationCard) and card.quest_only:
        yield say("It is never added at random.")
