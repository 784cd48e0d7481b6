"""What makes a deck legal (D2)."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.kernel.words import Words, say, say_n

from .cards import Ally, Card, DeckList, Format, Hero, Pack

SMALLEST_DECK: dict[Format, int] = {"full": 60, "short": 30}
LARGEST_DECK = 200
MOST_COPIES = 4


@dataclass(frozen=True)
class Flaw:
    reason: Words
    card: str | None = None
    """The entry that is at fault, unless it is the deck as a whole."""


def belongs_in_decks(card: Card) -> bool:
    return not isinstance(card, Hero) and not (isinstance(card, Ally) and card.token)


def fits(card: Card, hero: Hero) -> bool:
    return belongs_in_decks(card) and card.calling in (None, hero.calling) and card.faction in (None, hero.faction)


def deck_flaws(pack: Pack, deck: DeckList, format: Format) -> Iterator[Flaw]:
    hero = pack.heroes.get(deck.hero)
    if hero is None:
        yield Flaw(say("A deck needs one hero."))
    size, least = sum(deck.cards.values()), SMALLEST_DECK[format]
    if size < least:
        missing = least - size
        yield Flaw(say_n("{n} card is missing to {least}.", "{n} cards are missing to {least}.", missing, least=least))
    if size > LARGEST_DECK:
        yield Flaw(say("A deck holds at most {most} cards.", most=LARGEST_DECK))
    for id, copies in deck.cards.items():
        yield from (Flaw(reason, id) for reason in _entry_flaws(pack, id, copies, hero))


def _entry_flaws(pack: Pack, id: str, copies: int, hero: Hero | None) -> Iterator[Words]:
    card = pack.cards.get(id)
    if card is None:
        yield say("There is no card “{id}”.", id=id)
    elif not belongs_in_decks(card):
        yield say("{card} cannot be shuffled into a deck.", card=card.name)
    else:
        if not 1 <= copies <= MOST_COPIES:
            yield say("A deck may hold 1 to {most} of {card}, not {n}.", card=card.name, most=MOST_COPIES, n=copies)
        if hero and card.calling and card.calling != hero.calling:
            yield say(
                "{card} is only for the class {calling}.", card=card.name, calling=pack.callings[card.calling].name
            )
        if hero and card.faction and card.faction != hero.faction:
            yield say(
                "{card} is only for the faction {faction}.", card=card.name, faction=pack.factions[card.faction].name
            )
