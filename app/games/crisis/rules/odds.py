"""Exact chances of an attack's damage, with all that happens by itself and nothing that a player may choose."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import TypeAlias

from app.kernel.decisions import Point
from app.kernel.errors import Refusal
from app.kernel.words import say

from ..board import Board
from ..content import vocabulary as fx
from ..content.pack import Pack
from ..content.profiles import Weapon
from ..state import Figure
from .cues import is_used_up
from .dice import DIE, MOST_DICE, final_pool, softened, succeeding

Spread: TypeAlias = dict[tuple[int, int], float]
"""The chance of each number of successes, with each number of misses that can be modified."""
Tweak: TypeAlias = fx.Reroll | fx.ChangeDie


@dataclass(frozen=True, slots=True)
class Pool:
    dice: int
    attacking: bool
    luckless: bool = False
    blanks_count: bool = False
    own: tuple[Tweak, ...] = ()
    theirs: tuple[Tweak, ...] = ()


@dataclass(frozen=True, slots=True)
class Odds:
    chances: tuple[float, ...]
    """Of exactly 0, 1, 2… damage, however much stamina is left."""

    def at_least(self, damage: int) -> float:
        return sum(self.chances[max(damage, 0) :])

    @property
    def mean(self) -> float:
        return sum(damage * chance for damage, chance in enumerate(self.chances))

    def mean_up_to(self, stamina: int) -> float:
        return sum(min(damage, stamina) * chance for damage, chance in enumerate(self.chances))


def _combined(one: Spread, other: Spread) -> Spread:
    both: Spread = defaultdict(float)
    for (hits, misses), chance in one.items():
        for (more_hits, more_misses), further in other.items():
            both[hits + more_hits, misses + more_misses] += chance * further
    return both


@lru_cache(maxsize=512)
def _rolled(dice: int, good: tuple[fx.Face, ...], criticals_add: bool) -> Spread:
    if dice != 1:
        return (
            _combined(_rolled(dice - 1, good, criticals_add), _rolled(1, good, criticals_add)) if dice else {(0, 0): 1}
        )
    spread: Spread = defaultdict(float)
    for face in DIE:
        shown = {(int(face in good), int(face not in good and face != "failure")): 1 / len(DIE)}
        if face == "critical" and criticals_add:
            shown = _combined(shown, _rolled(1, good, False))
        for outcome, chance in shown.items():
            spread[outcome] += chance
    return spread


def _improved(spread: Spread, tweak: Tweak, good: tuple[fx.Face, ...]) -> Spread:
    after: Spread = defaultdict(float)
    for (hits, misses), chance in spread.items():
        taken = min(misses, tweak.dice if isinstance(tweak, fx.Reroll) else 1)
        anew = _rolled(taken, good, False) if isinstance(tweak, fx.Reroll) else {(taken, 0): 1}
        for (won, missed), further in anew.items():
            after[hits + won, misses - taken + missed] += chance * further
    return after


def _spoilt(spread: Spread, tweak: Tweak, good: tuple[fx.Face, ...]) -> Spread:
    """Nobody improves a roll after this, so its misses no longer matter."""
    after: Spread = defaultdict(float)
    share = sum(face in good for face in DIE) / len(DIE) if isinstance(tweak, fx.Reroll) else 0
    for (hits, _), chance in spread.items():
        taken = min(hits, tweak.dice if isinstance(tweak, fx.Reroll) else 1)
        for kept in range(taken + 1):
            after[hits - taken + kept, 0] += chance * comb(taken, kept) * share**kept * (1 - share) ** (taken - kept)
    return after


@lru_cache(maxsize=1024)
def _successes(pool: Pool) -> dict[int, float]:
    good = succeeding(pool.attacking, pool.blanks_count)
    spread = _rolled(pool.dice, good, not pool.luckless)
    for tweak in pool.own:
        spread = _improved(spread, tweak, good)
    for tweak in pool.theirs:
        spread = _spoilt(spread, tweak, good)
    totals: dict[int, float] = defaultdict(float)
    for (hits, _), chance in spread.items():
        totals[hits] += chance
    return totals


@lru_cache(maxsize=4096)
def pool_odds(attack: Pool, defence: Pool, shifts: tuple[tuple[fx.Sharpen | fx.Soften, bool], ...] = ()) -> Odds:
    """`shifts` change the damage in turn, each only if there is any or regardless."""
    chances: dict[int, float] = defaultdict(float)
    for hits, chance in _successes(attack).items():
        for blocks, further in _successes(defence).items():
            damage = max(hits - blocks, 0)
            for shift, if_damage in shifts:
                if damage or not if_damage:
                    damage = softened(damage, shift) if isinstance(shift, fx.Soften) else damage + shift.damage
            chances[damage] += chance * further
    return Odds(tuple(chances[damage] for damage in range(max(chances) + 1)))


def dice_odds(pack: Pack, query: Mapping[str, str]) -> dict[str, object]:
    for name in ("attack", "defence"):
        if query.get(name, "") not in map(str, range(1, MOST_DICE + 1)):
            raise Refusal(say("“{name}” must be a whole number from 1 to {most}.", name=name, most=MOST_DICE))
    odds = pool_odds(Pool(int(query["attack"]), attacking=True), Pool(int(query["defence"]), attacking=False))
    return {"at_least": [odds.at_least(damage) for damage in range(1, len(odds.chances))], "mean": odds.mean}


def attack_odds(board: Board, attacker: Figure, weapon: Weapon, defender: Figure, at: Point | None = None) -> Odds:
    """`at` is where the attacker would stand, for the sake of cover."""
    attack, source = weapon.attack, board.base(attacker)
    due = _Due(board, attacker, weapon, defender)
    cover = any(isinstance(effect, fx.TakeCover) for effect in due.effects("targeted")) or board.in_cover(
        source.moved(at or source.at), board.base(defender), board.profile(defender).size
    )
    shifts = tuple(
        (effect, rule.if_damage)
        for rule in due.rules("hitting", "being_hit")
        for effect in rule.effects
        if isinstance(effect, fx.Sharpen | fx.Soften)
    )
    guard = board.profile(defender).defence.against(attack.element)
    return pool_odds(due.pool(attacker, attack.strength), due.pool(defender, guard, cover), shifts)


class _Due:
    """The rules that will apply in an attack whatever the players choose, in the order in which they do."""

    def __init__(self, board: Board, attacker: Figure, weapon: Weapon, defender: Figure) -> None:
        self.board, self.attacker = board, attacker
        parties = ((attacker, fx.AS_ATTACKER), (defender, fx.AS_DEFENDER))
        own = [(ability, party) for party in parties for ability in (*weapon.rules, *board.powers(party[0]))]
        mission = [(ability, party) for party in parties for ability in board.mission_rules(party[0])]
        due = [
            ((figure.id, ability.rule.when, ability.title), (of_the_mission, ability.rule))
            for of_the_mission, some in enumerate((own, mission))
            for ability, (figure, moments) in some
            if ability.rule.when in moments
            and ability.rule.element in (None, weapon.attack.element)
            and not (ability.rule.optional or is_used_up(board, figure, ability))
        ]
        first_of_its_name: dict[object, tuple[int, fx.Rule]] = {}  # X1
        for name, found in due:
            first_of_its_name.setdefault(name, found)
        self.found = list(first_of_its_name.values())

    def rules(self, *moments: fx.Moment) -> list[fx.Rule]:
        found = [(last, rule) for last, rule in self.found if rule.when in moments]
        found.sort(key=lambda one: (one[0], any(isinstance(effect, fx.ChangeDie) for effect in one[1].effects)))
        return [rule for _, rule in found]

    def effects(self, moment: fx.Moment) -> list[fx.Effect]:
        return [effect for rule in self.rules(moment) for effect in rule.effects]

    def pool(self, figure: Figure, dice: int, cover: bool = False) -> Pool:
        attacking = figure is self.attacker
        mine, others = (fx.AS_ATTACKER, fx.AS_DEFENDER) if attacking else (fx.AS_DEFENDER, fx.AS_ATTACKER)
        before = self.effects(mine[0])
        dice += sum(one.dice for one in before if isinstance(one, fx.AddDice))
        dice -= sum(one.dice for one in self.effects(others[0]) if isinstance(one, fx.RemoveDice))
        own = [one for one in self.effects(mine[1]) if isinstance(one, Tweak)]
        theirs = [one for one in self.effects(others[2]) if isinstance(one, Tweak)]
        return Pool(
            final_pool(figure, dice, attacking),
            attacking,
            "luckless" in figure.conditions,
            any(isinstance(one, fx.CountBlanks) for one in before),
            (*own, fx.ChangeDie()) if cover else tuple(own),
            () if self.board.has(figure, "unshakable") else tuple(theirs),
        )
