"""Names to offer while somebody types: first those from the journal, then the pack's."""

from dataclasses import dataclass, field

from app.campaigns.campaign import Campaign
from app.campaigns.matching import Catalogue
from app.campaigns.sheet import Sheet
from app.games.quest.content.cards import GearKind
from app.kernel.words import Language, render


@dataclass
class Suggestions:
    heroes: dict[str, None] = field(default_factory=dict)
    players: dict[str, None] = field(default_factory=dict)
    gear: dict[str, GearKind] = field(default_factory=dict)
    pool: dict[str, None] = field(default_factory=dict)
    quests: dict[str, None] = field(default_factory=dict)

    def kind_of(self, name: str) -> GearKind | None:
        return next((kind for known, kind in self.gear.items() if known.casefold() == name.casefold()), None)

    def add_sheet(self, sheet: Sheet) -> None:
        for hero in sheet.heroes.values():
            self.heroes[hero.name] = None
            self.gear |= {gear.name: gear.kind for gear in hero.gear}
            if hero.player:
                self.players[hero.player] = None
        self.pool |= dict.fromkeys((*sheet.pool, *sheet.slain))

    def add_pack(self, catalogue: Catalogue, language: Language) -> None:
        pack = catalogue.pack
        self.heroes |= {render(card.name, language): None for card in pack.heroes.values()}
        self.quests |= {render(card.name, language): None for card in pack.quests.values()}
        for card in pack.gear.values():
            self.gear.setdefault(render(card.name, language), card.kind)
        rare = [
            *(card for card in pack.enemies.values() if card.quest_only or card.rank == "nemesis"),
            *(card for card in pack.exploration.values() if card.quest_only),
            *(card for card in pack.gear.values() if card.legendary),
        ]
        self.pool |= {render(card.name, language): None for card in rare}


def suggestions_for(campaign: Campaign | None, catalogue: Catalogue | None, language: Language) -> Suggestions:
    found = Suggestions()
    pages = campaign.standing if campaign else ()
    for page in pages:
        found.add_sheet(page.after)
    for run in {page.after.run: page.after for page in pages}.values():
        found.quests |= {quest.name: None for quest in run.quests}
    if catalogue:
        found.add_pack(catalogue, language)
    return found
