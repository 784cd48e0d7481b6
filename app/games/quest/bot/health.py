"""What heroes' health is worth: little while there is plenty, a great deal when a fall is near."""

from math import exp

from ..board import Board
from ..rules.modifiers import attack_of
from ..state import Hero
from .weights import ACTIVATIONS, WEIGHTS

UNKNOWN_ATTACK = 2


class Health:
    def __init__(self, board: Board, rounds_left: float) -> None:
        # Health that is left when time runs out buys nothing.
        self._wound = WEIGHTS.wound * min(1.0, (rounds_left + 1) / 3)
        self._fall = WEIGHTS.fall * ACTIVATIONS / max(2, len(board.table.heroes))
        standing = board.standing()
        most_wounds = max((hero.wounds for hero in standing), default=0)
        self.incoming = [float("bleeding" in hero.conditions) for hero in board.table.heroes]
        """By seat, the wounds that the next enemy phase is likely to bring."""
        for enemy in board.table.enemies:
            if not enemy.exhausted and not enemy.in_lair:
                card = board.enemy_card(enemy)
                blow = attack_of(board, enemy) * card.bar.count("inflict") if card else UNKNOWN_ATTACK
                victims = standing if enemy.seat is None else [board.hero(enemy.seat)]
                if card and "hunt" in card.bar:
                    victims = [hero for hero in standing if hero.wounds == most_wounds]
                for hero in victims:
                    self.incoming[hero.seat] += blow / len(victims)
        self._now = [self._worth(hero.seat, hero.health_left) for hero in board.table.heroes]
        self._prices = {hero.seat: self.pain(hero, 2) / 2 for hero in standing}
        self._average = sum(self._prices.values()) / max(1, len(standing))

    def pain(self, hero: Hero, wounds: float) -> float:
        return self._now[hero.seat] - self._worth(hero.seat, hero.health_left - wounds) if wounds > 0 else 0.0

    def relief(self, hero: Hero, healed: float) -> float:
        return self._worth(hero.seat, hero.health_left + min(healed, hero.wounds)) - self._now[hero.seat]

    def price(self, seat: int | None) -> float:
        """Of one wound on this hero, or on any."""
        return self._average if seat is None else self._prices.get(seat, self._average)

    def in_danger(self, hero: Hero) -> bool:
        return hero.health_left <= self.incoming[hero.seat] + 2

    def _worth(self, seat: int, left: float) -> float:
        if left <= 0:
            return -self._fall
        margin = (left - self.incoming[seat]) / WEIGHTS.caution
        return self._wound * left - self._fall * 0.85 / (1 + exp(min(margin, 30)))
