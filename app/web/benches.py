"""Lists of cards as the builder and the lobby show them: judged for one scenario of one edition."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.kernel.catalogue import Listing
from app.kernel.lists import Counts, Listable, ListRules, ReadyList, Verdict, by_section
from app.kernel.setups import Amount
from app.kernel.words import Words, render, say
from app.tables import bringing
from app.tables.kept_lists import KeptList
from app.tables.library import Edition
from app.tables.records import Brought, Seat
from app.tables.table import Table
from app.tables.visit import Visit
from app.web.readers import Reader

DEAREST_BAR = 7
"""A cost curve's last bar holds all that costs this much or more."""


@dataclass(frozen=True)
class Choice:
    """A list on a tile."""

    id: str
    name: Words
    icon: str
    summary: Words
    cards: Counts
    verdict: Verdict
    ready: bool = False
    gone: bool = False
    """A seat brings it, but it has been changed or deleted since."""

    def is_brought_by(self, seat: Seat | None) -> bool:
        brought = seat.brings if seat else None
        return brought is not None and (brought.id, brought.cards) == (self.id, None if self.ready else self.cards)


@dataclass(frozen=True)
class Bench:
    edition: Edition
    scenario: str
    options: Mapping[str, str]

    @classmethod
    def at(cls, table: Table, seat: Seat | None) -> "Bench":
        return cls(table.edition, table.setup.scenario, table.terms_of(seat))

    @property
    def rules(self) -> ListRules:
        return self.edition.offer.list_rules()

    @cached_property
    def listings(self) -> Mapping[str, Listing]:
        return {listing.id: listing for listing in self.edition.game.catalogue(self.edition.content)}

    @property
    def traits(self) -> Sequence[Words]:
        return list({render(one): one for card in self.rules.listables.values() for one in card.traits}.values())

    @property
    def limits(self) -> list[Amount]:
        settings = self.edition.offer.settings_for(self.scenario)
        return [setting for setting in settings if isinstance(setting, Amount) and setting.limits_lists]

    @property
    def ready(self) -> list[Choice]:
        return [self._ready(one) for one in self.rules.ready(self.scenario, self.options)]

    def judge(self, cards: Counts) -> Verdict:
        return self.edition.offer.judge(cards, self.scenario, self.options)

    def sections(self, cards: Counts | None = None) -> list[tuple[Words, list[Listable]]]:
        return by_section(self.rules, cards)

    def curve(self, cards: Counts) -> dict[int, int]:
        """How many cards there are at each cost. Empty where costs run too high to be a curve, as points do."""
        costs = {id: card.cost for id, card in self.rules.listables.items() if card.cost is not None}
        if not costs or max(costs.values()) > 2 * DEAREST_BAR:
            return {}
        counted = Counter(min(costs[id], DEAREST_BAR) for id in Counter(cards).elements() if id in costs)
        return {cost: counted[cost] for cost in range(min(*costs.values(), DEAREST_BAR), DEAREST_BAR + 1)}

    def own(self, id: str, name: str, cards: Counts) -> Choice:
        """It goes by its sole card, such as a hero, where it has one."""
        listables = self.rules.listables
        head = next((listables[id] for id in cards if id in listables and listables[id].sole), None)
        role = self.edition.role(head.id) if head else None
        icon, summary = role.icon if role else "quill-ink", head.name if head else ""
        return Choice(id, name or say("Unnamed"), icon, summary, cards, self.judge(cards))

    def kept(self, kept: KeptList) -> Choice:
        return self.own(kept.id, kept.draft.name, kept.draft.cards)

    def _ready(self, ready: ReadyList) -> Choice:
        return Choice(ready.id, ready.name, ready.icon, ready.summary, ready.cards, self.judge(ready.cards), ready=True)


@dataclass(frozen=True)
class Armoury:
    """What one visitor can choose from in a lobby."""

    visit: Visit
    kept: Sequence[KeptList]

    @classmethod
    async def of(cls, reader: Reader, visit: Visit) -> "Armoury | None":
        table = visit.table
        if table.status != "lobby" or table.edition.offer.lists is None:
            return None
        return cls(visit, await reader.service.kept_lists.all(reader.browser, table.game.id) if visit.player else ())

    @property
    def seats(self) -> list[Seat]:
        """Those that the visitor chooses for."""
        return [seat for seat in self.visit.table.seats if bringing.chooses_for(self.visit, seat)]

    def offered_to(self, seat: Seat | None) -> list[Choice]:
        bench = Bench.at(self.visit.table, seat)
        return [*map(bench.kept, self.kept), *bench.ready]

    def choices_for(self, seat: Seat | None) -> list[Choice]:
        """With what the seat brings, even if that has since been changed or deleted."""
        brought = seat.brings if seat and seat.brings else Brought()
        offered = self.offered_to(seat)
        if brought.cards is None or any(choice.is_brought_by(seat) for choice in offered):
            return offered
        own = Bench.at(self.visit.table, seat).own(brought.id, brought.name, brought.cards)
        return [replace(own, gone=True), *offered]

    def standing(self, seat: Seat) -> Words:
        """All that everybody may know of a seat's list."""
        if bringing.cards_of(self.visit.table, seat) is None:
            return say("Chooses when the game begins")
        return say("Has to choose again") if self.is_stuck(seat) else say("Has chosen")

    def is_stuck(self, seat: Seat) -> bool:
        return bool(bringing.flaws_of(self.visit.table, seat))
