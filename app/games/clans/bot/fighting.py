"""Whether to pillage, whether to answer a call, and which card to play."""

from dataclasses import dataclass

from ..rules.occasions import Occasion
from ..rules.pillaging import within_call
from ..rules.strengths import boost_of, strength_on
from ..state import QUEST_DEAD, WARRIOR
from .outlook import Outlook, likely
from .worth import battle_card_worth, card_worth, quest_prize, reward_worth, text_worth


@dataclass(frozen=True)
class Prospect:
    worth: float
    chance: float
    """Of winning."""


class Fight:
    """A battle as it would be if each clan brought these figures."""

    def __init__(self, outlook: Outlook, province: str, pillager: int, figures: dict[int, list[str]]) -> None:
        self.outlook, self.province, self.pillager = outlook, province, pillager
        self.figures = {seat: some for seat, some in figures.items() if some}
        self.rivals = [seat for seat in self.figures if seat != outlook.seat]
        self.occasion = self._occasion(outlook.seat)
        board = outlook.board
        self.strength = strength_on(board, self.occasion, pillager)
        self.threats = {seat: strength_on(board, self._occasion(seat), pillager) for seat in self.rivals}
        self.upgrades = board.in_force(outlook.seat, self.occasion.own)
        self.reward = reward_worth(board, outlook.seat, province) if pillager == outlook.seat else 0

    def best(self) -> Prospect:
        if not self.occasion.own:
            return Prospect(-self._conceded(), 0)
        if not self.rivals:
            return Prospect(self.reward, 1)
        cards: list[str | None] = [card for card in self.outlook.hand.cards if card in self.outlook.board.pack.battles]
        return max((self.with_card(card) for card in cards or [None]), key=lambda prospect: prospect.worth)

    def with_card(self, card: str | None) -> Prospect:
        outlook, board = self.outlook, self.outlook.board
        texts = [*self.upgrades, card] if card is not None and card in board.pack.battles else self.upgrades
        total = self.strength + boost_of(board, card, self.occasion, self.pillager)
        effects = [effect for text in texts for effect in board.pack.strength_cards[text].effects]
        slain = sum(effect.amount for effect in effects if (effect.at, effect.do) == ("reveal", "slay"))
        chance = 1.0
        for rival, threat in self.threats.items():
            boost = outlook.expected_boost(rival)
            lead = total - threat - boost + min(slain, self.figures[rival].count(WARRIOR)) - 0.5
            chance *= likely(lead, 0.15 + boost / 3)
        won = (
            self.reward + outlook.clan.stat("axes") + text_worth(board, texts, "won", self.occasion) - self._price(card)
        )
        lost = text_worth(board, texts, "lost", self.occasion) + self._dying() - self._conceded()
        return Prospect(chance * won + (1 - chance) * lost, chance)

    def _price(self, card: str | None) -> float:
        """The winner's card is gone."""
        board = self.outlook.board
        if card is None:
            return 0
        if card in board.pack.battles:
            return 0.25 * battle_card_worth(board.pack.battles[card])
        return max(0, card_worth(board, self.outlook.seat, card, [])) * (0.8 if self.outlook.clan.rage else 0.1)

    def _dying(self) -> float:
        outlook, count = self.outlook, len(self.occasion.own)
        missing = QUEST_DEAD - len(outlook.clan.dead)
        wanted = sum(quest_prize(quest) for quest in outlook.quests if quest.goal == "dead") if missing > 0 else 0
        return 0.7 * wanted * min(1, count / max(1, missing)) - 0.7 * self.strength

    def _conceded(self) -> float:
        """What a rival gains matters less, the more rivals there are."""
        board = self.outlook.board
        gains = reward_worth(board, self.pillager, self.province) / 2 if self.pillager != self.outlook.seat else 0
        if self.rivals and len(self.figures) > 1:
            gains += max(board.clans[rival].stat("axes") for rival in self.rivals)
        return gains / (len(board.seats) - 1)

    def _occasion(self, seat: int) -> Occasion:
        others = {other: len(some) for other, some in self.figures.items() if other != seat}
        return Occasion(seat, self.province, tuple(self.figures.get(seat, ())), tuple(others), sum(others.values()))


def as_it_stands(outlook: Outlook, province: str, pillager: int) -> Fight:
    board = outlook.board
    return Fight(outlook, province, pillager, {seat: list(board.present(seat, province)) for seat in board.seats})


def after_the_call(outlook: Outlook, province: str, pillager: int, caller: int, *, joining: bool = True) -> Fight:
    """From `caller` on, all send their strongest. A rival who is not there yet comes only with a fair chance."""
    board = outlook.board
    figures = {seat: list(board.present(seat, province)) for seat in board.seats_from(caller)}
    near = {}
    for seat, there in figures.items():
        in_reach = sorted((board.strength(seat, figure), figure) for _, figure in within_call(board, seat, province))
        if seat == outlook.seat:
            near[seat] = in_reach if joining else []
        elif there or sum(strength for strength, _ in in_reach) + 1 >= board.might(pillager, province):
            near[seat] = in_reach
    room = board.room(province)
    while room and any(near.values()):
        for seat, waiting in near.items():
            if room and waiting:
                figures[seat].append(waiting.pop()[1])
                room -= 1
    return Fight(outlook, province, pillager, figures)
