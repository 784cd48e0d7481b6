"""What can be read off the table. Bots and scenes get a `Board`; the rules get an `Isle`, which has the secrets too."""

from collections.abc import Iterable

from app.kernel.words import Text

from .content.cards import CENTRE, Pack, QuestCard
from .content.vocabulary import Power
from .state import BASE_STRENGTH, LEADER, QUEST_DEAD, Actor, Secrets, Table

BOUNDLESS = 99
"""Room for more figures than there are."""


class Board:
    def __init__(self, pack: Pack, table: Table) -> None:
        self.pack = pack
        self.map = pack.map
        self.table = table
        self.clans = table.clans

    def actor(self, seat: int) -> Actor:
        return Actor(seat, self.clans[seat].id)

    def name(self, seat: int) -> Text:
        return self.pack.clans[self.clans[seat].id].name

    def seats_from(self, first: int) -> list[int]:
        """Everybody who is still in the game, to the left from this seat."""
        count = len(self.clans)
        return [at % count for at in range(first, first + count) if not self.clans[at % count].conceded]

    @property
    def seats(self) -> list[int]:
        return self.seats_from(self.table.first_player)

    def left_of(self, seat: int) -> int:
        return self.seats_from(seat + 1)[0]

    @property
    def standing(self) -> list[str]:
        return [province for province in self.map.neighbours if province not in self.table.destroyed]

    @property
    def unpillaged(self) -> list[str]:
        return [province for province in self.standing if province not in self.table.pillaged]

    @property
    def open_fjords(self) -> list[str]:
        destroyed = self.table.destroyed
        return [id for id, (one, other) in self.map.shores.items() if one not in destroyed or other not in destroyed]

    @property
    def doomed(self) -> str:
        return self.table.dooms[self.table.age - 1]

    def room(self, province: str) -> int:
        """How many more figures fit in."""
        if province == CENTRE:
            return BOUNDLESS
        room = self.map.outer[province].villages
        for clan in self.clans:
            room -= len(clan.forces.get(province, ()))
        return room

    def spare_horns(self, seat: int) -> int:
        clan = self.clans[seat]
        return clan.stat("horns") - clan.on_board

    def present(self, seat: int, province: str) -> tuple[str, ...]:
        """A clan's figures in a province and its fjord (C18)."""
        forces = self.clans[seat].forces
        return (*forces.get(province, ()), *forces.get(self.map.fjord_of.get(province, ""), ()))

    def rivals(self, seat: int, province: str) -> list[int]:
        return [other for other in self.seats_from(seat) if other != seat and self.present(other, province)]

    def upgrade_of(self, seat: int, figure: str) -> str | None:
        """The card that says what this figure is, if there is one."""
        if figure not in BASE_STRENGTH:
            return figure
        for card in self.clans[seat].upgrades:
            if self.pack.upgrades[card].slot == figure:
                return card
        return None

    def in_slot(self, seat: int, slot: str) -> list[str]:
        return [card for card in self.clans[seat].upgrades if self.pack.upgrades[card].slot == slot]

    def in_force(self, seat: int, figures: Iterable[str]) -> list[str]:
        """The upgrades of the clan and of these figures, each once."""
        slots = {"clan", *figures}
        return [id for id in self.clans[seat].upgrades if id in slots or self.pack.upgrades[id].slot in slots]

    def can(self, seat: int, figure: str, power: Power) -> bool:
        card = self.upgrade_of(seat, figure)
        return card is not None and power in self.pack.upgrades[card].powers

    def strength(self, seat: int, figure: str) -> int:
        card = self.upgrade_of(seat, figure)
        return BASE_STRENGTH[figure] if card is None else self.pack.upgrades[card].strength

    def might(self, seat: int, province: str) -> int:
        """A clan's strength in a province, without what counts only in battle."""
        return sum(self.strength(seat, figure) for figure in self.present(seat, province))

    def ruler(self, province: str) -> int | None:
        """C33: who alone is the strongest."""
        mights = {seat: self.might(seat, province) for seat in self.seats if self.present(seat, province)}
        strongest = [seat for seat, might in mights.items() if might == max(mights.values())]
        return strongest[0] if len(strongest) == 1 else None

    def quest_provinces(self, quest: QuestCard) -> list[str]:
        """Where a quest can be fulfilled."""
        if quest.goal == "region":
            return [id for id in self.standing if id != CENTRE and self.map.outer[id].region == quest.region]
        return [CENTRE] if quest.goal == "centre" else []

    def is_hopeless(self, quest: QuestCard) -> bool:
        return quest.goal == "region" and not self.quest_provinces(quest)

    def fulfils(self, seat: int, quest: QuestCard) -> bool:
        if quest.goal == "dead":
            return len(self.clans[seat].dead) >= QUEST_DEAD
        return any(self.ruler(province) == seat for province in self.quest_provinces(quest))

    def invasion_cost(self, seat: int, figure: str) -> int:
        return 0 if figure == LEADER or self.can(seat, figure, "invades_free") else self.strength(seat, figure)

    def upgrade_cost(self, seat: int, card: str) -> int:
        upgrades = self.pack.upgrades
        discount = sum("cheaper_upgrades" in upgrades[id].powers for id in self.clans[seat].upgrades)
        return max(0, upgrades[card].strength - discount)


class Isle(Board):
    def __init__(self, pack: Pack, table: Table, secrets: Secrets) -> None:
        super().__init__(pack, table)
        self.secrets = secrets
        self.hands = secrets.hands
