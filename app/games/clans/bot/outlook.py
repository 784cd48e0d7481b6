"""One clan's reading of the map: what its figures achieve where they stand, and would achieve elsewhere."""

from functools import cached_property
from math import exp

from ..board import Board
from ..content.cards import Pack, QuestCard
from ..state import DOOM_GLORY, SHIP
from ..view import View
from .worth import quest_prize, reward_worth

_PRESENCE = 0.3
"""A point of strength anywhere, since it can answer calls."""


def likely(lead: float, spread: float) -> float:
    """The chance of coming out ahead with this lead, when the unknown is about as large as `spread`."""
    return 1 / (1 + exp(max(-30, min(30, -lead / spread))))


class Outlook:
    def __init__(self, pack: Pack, view: View, seat: int) -> None:
        self.board = Board(pack, view.table)
        self.seat = seat
        self.clan = view.table.clans[seat]
        self.hand = view.hands[seat]
        self.backs = view.backs
        self._known: dict[tuple[str, int], float] = {}

    @cached_property
    def mights(self) -> dict[str, tuple[int, int]]:
        """In every standing province: this clan's strength, and the strongest rival's."""
        board = self.board
        mights = {province: [0] * len(board.clans) for province in board.map.neighbours}
        for seat, clan in enumerate(board.clans):
            for place, figures in clan.forces.items():
                strength = sum(board.strength(seat, figure) for figure in figures)
                for province in board.map.shores.get(place, (place,)):
                    mights[province][seat] += strength
        return {province: (mights[province].pop(self.seat), max(mights[province])) for province in board.standing}

    @cached_property
    def quests(self) -> list[QuestCard]:
        """Those that are committed, or still can be."""
        quests = self.board.pack.quests
        return [
            quests[card] for card in self.hand.quests + (self.hand.cards if self.clan.rage else []) if card in quests
        ]

    @cached_property
    def best_boost(self) -> int:
        battles = self.board.pack.battles
        return max((battles[card].strength for card in self.hand.cards if card in battles), default=0)

    @cached_property
    def _quest_stakes(self) -> dict[str, float]:
        """What ruling each province would add to the quests, given the others that could fulfil them."""
        stakes = dict.fromkeys(self.mights, 0.0)
        for quest in self.quests:
            chances = {one: self._rules(one, self.mights[one][0]) for one in self.board.quest_provinces(quest)}
            for province in chances:
                elsewhere = max((chance for other, chance in chances.items() if other != province), default=0)
                stakes[province] += quest_prize(quest) * (1 - elsewhere)
        return stakes

    def expected_boost(self, rival: int) -> float:
        cards = self.backs[rival].cards + self.backs[rival].played
        return (self.board.table.age + 1.5) * min(1, cards / 3)

    def gain(self, place: str, strength: int, figures: int) -> float:
        """Of having this much more in a place; negative numbers take it away."""
        board = self.board
        provinces = [one for one in board.map.shores.get(place, (place,)) if one in self.mights]
        drowned = DOOM_GLORY[board.table.age] * figures * 0.8 if board.doomed in provinces else 0
        held = sum(
            self._held(one, self.mights[one][0] + strength) - self._held(one, self.mights[one][0]) for one in provinces
        )
        return held + drowned + _PRESENCE * strength

    def moving_gain(self, figures: list[str], origin: str, target: str) -> float:
        strength = sum(self.board.strength(self.seat, figure) for figure in figures)
        return self.gain(target, strength, len(figures)) + self.gain(origin, -strength, -len(figures))

    def landing_gain(self, figure: str, place: str) -> float:
        return self.gain(place, self.board.strength(self.seat, figure), 1) - (0.5 if figure == SHIP else 0)

    def _held(self, province: str, might: int) -> float:
        """What this much strength in a province promises."""
        if might <= 0:
            return 0
        if (province, might) not in self._known:
            worth = self._quest_stakes[province] * self._rules(province, might)
            if province not in self.board.table.pillaged and self.clan.rage > 1:
                rival = self.mights[province][1]
                near = max(self.mights[one][1] for one in self.board.map.neighbours[province] if one in self.mights)
                threat = rival + near / 2 + (self.board.table.age + 1 if rival or near else 0)
                worth += (
                    0.6 * reward_worth(self.board, self.seat, province) * likely(might + self.best_boost - threat, 2)
                )
            self._known[province, might] = worth
        return self._known[province, might]

    def _rules(self, province: str, might: int) -> float:
        """The chance of being the strongest there when quests are scored."""
        return likely(might - self.mights[province][1] - 0.5, 1.2) if might > 0 else 0
