"""What makes a deck legal (D2), for the lobby, the deck builder and the pack's own decks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.kernel.lists import Counts, Flaw, Listable, ReadyList, Tally, Verdict
from app.kernel.words import Words, say, say_as, say_n

from .cards import Card, Format, Hero, Kind, Pack, Playable

SMALLEST_DECK: dict[Format, int] = {"full": 60, "short": 30}
LARGEST_DECK = 200
MOST_COPIES = 4

SECTIONS: dict[Kind, Words] = {
    "hero": say_as("duel", "Heroes"),
    "ally": say_as("duel", "Allies"),
    "ability": say_as("duel", "Abilities"),
    "weapon": say_as("duel", "Weapons"),
    "armour": say_as("duel cards", "Armour"),
    "item": say_as("duel", "Items"),
    "quest": say_as("duel", "Quests"),
}


def format_of(scenario: str) -> Format:
    return "short" if scenario == "short" else "full"


def fits(card: Card, hero: Hero) -> bool:
    return card.class_ in (None, hero.class_) and card.faction in (None, hero.faction)


@dataclass(frozen=True)
class DeckRules:
    pack: Pack

    @property
    def name(self) -> Words:
        return say_as("duel", "Deck")

    @property
    def plural(self) -> Words:
        return say_as("duel", "Decks")

    @cached_property
    def listables(self) -> Mapping[str, Listable]:
        pack = self.pack
        return {
            id: self._listable(id, pack.cards[id])
            for kind in SECTIONS
            for id in pack.by_cost(id for id, card in pack.cards.items() if card.kind == kind)
            if not pack.is_token(id)
        }

    def ready(self, scenario: str, options: Mapping[str, str]) -> Sequence[ReadyList]:
        return [
            ReadyList(id, deck.name, deck.summary, self.pack.heroes[deck.hero].icon, deck.listed(format_of(scenario)))
            for id, deck in self.pack.decks.items()
        ]

    def judge(self, cards: Counts, scenario: str, options: Mapping[str, str]) -> Verdict:
        pack, least = self.pack, SMALLEST_DECK[format_of(scenario)]
        heroes = [id for id in cards if id in pack.heroes]
        others = {id: copies for id, copies in cards.items() if id not in pack.heroes}
        hero = pack.heroes[heroes[0]] if heroes else None
        size = sum(others.values())
        flaws = [Flaw(reason, "D2") for reason in _size_flaws(size, least)]
        if sum(cards[id] for id in heroes) != 1:
            flaws.insert(0, Flaw(say("A deck has exactly one hero."), "D2", heroes))
        for id, copies in others.items():
            flaws += (Flaw(reason, "D2", [id]) for reason in self._entry_flaws(pack.cards[id], copies, hero))
        unfit = (id for id, card in pack.cards.items() if hero and id not in pack.heroes and not fits(card, hero))
        return Verdict(flaws, [Tally(say_as("duel", "Cards"), size, least)], frozenset(unfit))

    def _listable(self, id: str, card: Card) -> Listable:
        traits: list[Words] = []
        if card.class_:
            traits.append(self.pack.classes[card.class_].name)
        if card.faction:
            traits.append(self.pack.factions[card.faction].name)
        if not isinstance(card, Playable):
            sole = isinstance(card, Hero)
            return Listable(id, card.name, SECTIONS[card.kind], 1 if sole else MOST_COPIES, None, traits, sole)
        if card.instant:
            traits.append(say_as("duel", "Instant"))
        return Listable(id, card.name, SECTIONS[card.kind], MOST_COPIES, card.cost, traits)

    def _entry_flaws(self, card: Card, copies: int, hero: Hero | None) -> Iterator[Words]:
        if copies > MOST_COPIES:
            yield say("A deck holds {card} at most {most} times, not {n}.", card=card.name, most=MOST_COPIES, n=copies)
        if hero and card.class_ and card.class_ != hero.class_:
            needed = self.pack.classes[card.class_].name
            yield say("{card} is only for the class {name}.", card=card.name, name=needed)
        if hero and card.faction and card.faction != hero.faction:
            faction = self.pack.factions[card.faction].name
            yield say("{card} is only for the faction {faction}.", card=card.name, faction=faction)


def _size_flaws(size: int, least: int) -> Iterator[Words]:
    if size < least:
        yield say_n(
            "The deck is {n} card short of {least}.",
            "The deck is {n} cards short of {least}.",
            least - size,
            least=least,
        )
    if size > LARGEST_DECK:
        yield say("A deck holds at most {most} cards.", most=LARGEST_DECK)
