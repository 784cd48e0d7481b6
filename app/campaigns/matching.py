"""Between the free text on a sheet and the cards of a pack."""

from collections.abc import Mapping
from functools import cached_property
from weakref import WeakKeyDictionary

from app.campaigns import limits
from app.campaigns.campaign import Details, Sort
from app.games.quest.content.cards import CampaignCard, Card, Pack
from app.kernel.errors import Refusal
from app.kernel.words import ENGLISH, Language, Text, render
from app.tables.library import Edition
from app.tables.limits import clean_line


def _key(name: str) -> str:
    """Phones type curly apostrophes where packs have straight ones."""
    return " ".join(name.replace("’", "'").casefold().split())


def _versions(text: Text) -> list[str]:
    return [text] if isinstance(text, str) else list(text.values())


def is_called(printed: Text, name: str) -> bool:
    """In any of its languages."""
    return _key(name) in map(_key, _versions(printed))


class Catalogue:
    """A pack's cards by their names in every language."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.cards: Mapping[Sort, Mapping[str, Card]] = {
            "hero": pack.heroes,
            "gear": pack.gear,
            "pool": {**pack.enemies, **pack.exploration, **pack.gear},
            "quest": pack.quests,
        }

    @property
    def course(self) -> CampaignCard | None:
        """The quests that a campaign goes through online."""
        return next(iter(self.pack.campaigns.values()), None)

    def named(self, sort: Sort, name: str) -> str | None:
        return self._ids.get((sort, _key(name)))

    @cached_property
    def _ids(self) -> Mapping[tuple[Sort, str], str]:
        ids: dict[tuple[Sort, str], str] = {}
        for sort, cards in self.cards.items():
            for id, card in cards.items():
                ids[sort, f"[{id}]"] = id
                for name in _versions(card.name):
                    ids.setdefault((sort, _key(name)), id)
        return ids


_catalogues: WeakKeyDictionary[Edition, Catalogue] = WeakKeyDictionary()


def catalogue_of(edition: Edition) -> Catalogue:
    if edition not in _catalogues:
        _catalogues[edition] = Catalogue(edition.content)
    return _catalogues[edition]


class Matcher:
    """A catalogue, with what one campaign has said about its own names."""

    def __init__(self, catalogue: Catalogue, details: Details) -> None:
        self.catalogue = catalogue
        self._language = Language(details.language, ENGLISH.catalog)
        self._said = {
            (match.sort, _key(match.name)): match.card
            for match in details.matches
            if match.card is None or match.card in catalogue.cards[match.sort]
        }

    def card(self, sort: Sort, name: str) -> str | None:
        return self._said.get((sort, _key(name)), self.catalogue.named(sort, name))

    def is_settled(self, sort: Sort, name: str) -> bool:
        """Whether it is known to be a card, or to stay at home."""
        return (sort, _key(name)) in self._said or self.catalogue.named(sort, name) is not None

    def name(self, sort: Sort, card: str) -> str:
        """How to write a card on the sheet so that it is read back as that card: by its id, if need be."""
        printed = self.catalogue.cards[sort][card].name
        for version in (render(printed, self._language), *_versions(printed)):
            try:
                name = clean_line(version, limits.NAME_LENGTH)
            except Refusal:
                continue
            if name and self.card(sort, name) == card:
                return name
        return f"[{card}]"
