"""What effects are worth on an average table: for things that lie ahead, when nobody knows the position."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..board import for_party
from ..content import effects as fx
from ..content.vocabulary import Amount, Checks, Measure, Per
from .weights import VICTORY, WEIGHTS

_MEASURES: dict[Measure, float] = {
    "round": 6,
    "counter": 5,
    "progress": 4,
    "enemies": 3,
    "shadows": 1.3,
    "wounds": 4,
    "health_left": 8,
    "gear": 2,
    "exhausted_cards": 2,
    "successes": 3,
    "kills": 0.7,
    "criticals": 0.5,
    "suffered": 0.5,
}

PRICES: dict[type, float] = {
    fx.Wound: -1.0,
    fx.Heal: 0.8,
    fx.GainTokens: 1.0,
    fx.LoseTokens: -0.6,
    fx.Cure: 0.5,
    fx.ExhaustAction: -1.0,
    fx.ReadyAction: 1.0,
    fx.Treasure: 4.0,
    fx.Grant: 6.0,
    fx.LoseGear: -4.0,
    fx.RestoreGear: 0.7,
    fx.Train: 6.0,
    fx.GainCapacity: 3.0,
    fx.Damage: 1.2,
    fx.Mend: -0.5,
    fx.ExhaustEnemy: 1.5,
    fx.ReadyEnemy: -0.3,
    fx.Engage: -0.2,
    fx.ToShadows: 0.5,
    fx.TurnUp: 0.1,
    fx.EnemyInflicts: -2.0,
    fx.Banish: 4.5,
    fx.ToLair: 0.0,
    fx.Spawn: -4.5,
    fx.Summon: -8.0,
    fx.DrawExploration: 0.3,
    fx.RaisePeril: -7.0,
    fx.LowerPeril: 7.0,
    fx.Deplete: -1.0,
    fx.ToPool: 0.0,
    fx.ByHand: 0.0,
    fx.LoseQuest: -VICTORY,
    fx.GainProgress: 1.2,
    fx.LoseProgress: -1.0,
}
"""For each point of an effect's amount, and each hero or enemy that it touches."""

_ENEMIES_TOUCHED = {"engaged": 0.7, "shadow": 0.6, "engaged_elsewhere": 0.8, "target": 0.6, "nemesis": 0.4, "each": 3.0}


def likelihood(checks: Checks) -> float:
    return 0.4 ** len(checks)


@dataclass(frozen=True, slots=True)
class Usual:
    size: int
    """Of the party."""
    counter: float = 0.0
    """What one more point on the quest's counter is worth."""

    def amount(self, amount: Amount) -> float:
        if not isinstance(amount, Per):
            return for_party(amount, self.size)
        total = amount.times * _MEASURES.get(amount.per, 1.0)
        return total if amount.most is None else min(total, amount.most)

    def worth(self, effects: Iterable[fx.Effect]) -> float:
        return sum(self._one(effect) for effect in effects)

    def triggered(self, triggers: Iterable[fx.Trigger], moment: str) -> float:
        return sum(likelihood(one.when) * self.worth(one.effects) for one in triggers if one.at == moment)

    def _one(self, effect: fx.Effect) -> float:
        match effect:
            case fx.If() | fx.Trial():
                chance = likelihood(effect.when) if isinstance(effect, fx.If) else 0.6
                return chance * self.worth(effect.then) + (1 - chance) * self.worth(effect.otherwise)
            case fx.May():
                return max(0.0, self.worth(effect.effects))
            case fx.Choose():
                return max((self.worth(branch.effects) for branch in effect.branches), default=0.0)
            case fx.EachHero():
                return self.size * self.worth(effect.effects)
        return self._price(effect) * self.amount(getattr(effect, "amount", 1)) * self._touched(effect)

    def _price(self, effect: fx.Effect) -> float:
        match effect:
            case fx.Become():
                return 2 * WEIGHTS.trick if effect.condition == "empowered" else -WEIGHTS.ailment
            case fx.Boost():
                gain = 1.2 * self.amount(effect.dice) + self.amount(effect.successes)
                return WEIGHTS.trick * gain + 0.3 * self.amount(effect.defence)
            case fx.CountUp():
                return self.counter
            case fx.CountDown():
                return -self.counter
        return PRICES[type(effect)] * (WEIGHTS.usual_foe if isinstance(effect, fx.EnemyEffect | fx.Spawn) else 1)

    def _touched(self, effect: fx.Effect) -> float:
        if isinstance(effect, fx.HeroEffect):
            return {"each": self.size, "each_other": self.size - 1}.get(effect.hero, 1)
        if isinstance(effect, fx.EnemyEffect):
            return _ENEMIES_TOUCHED.get(effect.enemy, 1.0)
        return 1.0
