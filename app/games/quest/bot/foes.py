"""What enemies cost the party, and so what it is worth to wound, stun or move them."""

from functools import cached_property

from ..board import Board
from ..content.cards import EnemyCard, Keyword
from ..rules.modifiers import attack_of, resilience_of
from ..state import Enemy
from .aims import Aims
from .health import Health
from .usual import Usual
from .weights import ACTIVATIONS, VICTORY, WEIGHTS

UNSEEN = 0.8
"""Wounds that would defeat an average enemy may be too few for the one that lies face down, or too many."""

_KEYWORD_COSTS = {"daze": 0.8, "bleed": 1.2, "sicken": 1.2}
_COMES_CLOSE = {"advance": True, "hunt": True, "retreat": False}


class Foes:
    def __init__(self, board: Board, aims: Aims, health: Health, usual: Usual) -> None:
        self.board, self.aims, self.health, self.usual = board, aims, health, usual
        self._lifetime = min(WEIGHTS.lifetime + WEIGHTS.queue * len(board.table.enemies), aims.rounds_left + 0.3)
        self._nemesis = board.nemesis
        self._left: dict[int, int] = {}
        self._burdens: dict[tuple[int, int | None, bool], float] = {}

    def card(self, enemy: Enemy) -> EnemyCard:
        return self.board.enemy_card(enemy) or self._unknown

    def left(self, enemy: Enemy) -> int:
        if enemy.id not in self._left:
            self._left[enemy.id] = max(1, self.board.sized(self.card(enemy).health) - enemy.wounds)
        return self._left[enemy.id]

    def attack(self, enemy: Enemy) -> int:
        return attack_of(self.board, enemy) if enemy.card else self._unknown.attack

    def armour(self, enemy: Enemy, pierce: int) -> int:
        return max(0, resilience_of(self.board, enemy) - pierce) if enemy.card else 0

    def is_quarry(self, enemy: Enemy) -> bool:
        """Whether the quest is won by defeating it."""
        return enemy is self._nemesis and "nemesis_defeated" in self.board.quest.victory.when

    def comes_close(self, enemy: Enemy) -> bool:
        """Whether its bar takes it from the shadows to a hero."""
        return self._bar(self.card(enemy), engaged=False)[0]

    def burden(self, enemy: Enemy) -> float:
        return self.burden_if(enemy, enemy.seat, enemy.exhausted)

    def burden_if(self, enemy: Enemy, seat: int | None, exhausted: bool) -> float:
        """All that it will cost from here on, were it with this hero (or in the shadows), and ready or not."""
        key = (enemy.id, seat, exhausted)
        if key not in self._burdens:
            self._burdens[key] = self._burden(enemy, self.card(enemy), seat, exhausted)
        return self._burdens[key]

    def wounding(self, enemy: Enemy, wounds: float) -> float:
        left, quarry = self.left(enemy), self.is_quarry(enemy)
        # What it does when defeated only comes sooner, if it has to be defeated anyway.
        whole = max(0.1, self.burden(enemy) + self.usual.triggered(self.card(enemy).triggers, "defeated") / 2)
        if wounds >= left:
            return whole * (1 if enemy.card else UNSEEN) + VICTORY * quarry
        if enemy.in_lair and not self.aims.quarry:
            return 0.0
        return max(0.0, wounds) * (WEIGHTS.partial * whole / left + self.aims.quarry * quarry)

    def newcomer(self, card: str | None, seat: int | None) -> float:
        """The burden of an enemy that is yet to be spawned."""
        enemy = Enemy(-1, card, seat=seat)
        self._left.pop(enemy.id, None)
        return self._burden(enemy, self.card(enemy), seat, exhausted=False)

    def _burden(self, enemy: Enemy, card: EnemyCard, seat: int | None, exhausted: bool) -> float:
        table, aims = self.board.table, self.aims
        attack, price = self.attack(enemy), self.health.price(seat)
        close, extras = self._bar(card, seat is not None)
        blow = card.bar.count("inflict") * attack
        hindrance = sum(0.5 * len(one.cannot) - 0.4 * (one.dice + one.successes) for one in card.passives)
        dice = attack * WEIGHTS.black_die
        now = aims.toll
        if not exhausted:
            now += blow * price + extras + (dice * price * table.turns.count(seat) if seat is not None else 0)
        life, toil = self._lifetime, WEIGHTS.toil * self.left(enemy)
        follows = (seat is not None if exhausted else close) or card.rank == "nemesis" or "relentless" in card.traits
        if not close:
            # Few can reach it, so it is likely to stay for longer.
            life = min(life * WEIGHTS.aloof, aims.rounds_left + 0.3)
        if aims.clear:
            toil *= 2
        elif not follows and self._rounds_here < life:
            life, toil = self._rounds_here, 0.0
        turns = ACTIVATIONS / len(table.heroes)
        # By later rounds the wounded will have rested, or the enemy moved on.
        later_price = (price + self.health.price(None) + 1) / 3
        each_round = (blow + dice * turns * close) * later_price + extras + hindrance + aims.toll
        return max(0.1, now + life * each_round + toil)

    def _bar(self, card: EnemyCard, engaged: bool) -> tuple[bool, float]:
        """Whether it ends its activation engaged, and what its bar costs besides its blows."""
        extras = 0.0
        for entry in card.bar:
            if isinstance(entry, str):
                engaged = _COMES_CLOSE.get(entry, engaged)
                extras += _KEYWORD_COSTS.get(entry, 0.0)
            else:
                extras += abs(self.usual.worth((entry,))) if getattr(entry, "enemy", None) != "self" else 0.0
        return engaged, extras

    @cached_property
    def _rounds_here(self) -> float:
        """After this one, until the party leaves the shadows behind."""
        board = self.board
        if board.location is None or not self.aims.onward or not board.locations_left:
            return self.aims.rounds_left + 1
        missing = board.location.explore - board.table.progress
        return max(0.0, missing / WEIGHTS.pace - len(board.table.turns) / ACTIVATIONS)

    @cached_property
    def _unknown(self) -> EnemyCard:
        """Stands in for a face-down enemy: the average of its tier."""
        board = self.board
        tier = board.quest.stages[board.table.stage].tier or board.quest.tier if board.table.quest else None
        ordinary = [card for card in board.pack.enemies.values() if card.rank != "nemesis"]
        peers = [card for card in ordinary if card.tier == tier] or ordinary
        count = max(1, sum(card.copies for card in peers))
        health = sum(board.sized(card.health) * card.copies for card in peers) / count
        attack = sum(card.attack * card.copies for card in peers) / count
        bar: tuple[Keyword, ...] = ("advance", "inflict")
        return EnemyCard(name="", icon="", tier=1, health=max(1, round(health)), attack=round(attack), bar=bar)
