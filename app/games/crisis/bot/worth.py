"""What cards are worth whatever the position, in victory points."""

from functools import lru_cache

from ..content import vocabulary as fx
from ..content.profiles import Profile
from ..content.vocabulary import Condition, Rule

DAMAGE = 0.2
POWER = 0.06
ATTACK_DIE, DEFENCE_DIE = 0.56, 0.42
"""The successes that one die brings on average, with what its critical adds."""
USUAL_DEFENCE = 3
CROWD = 1.7
"""How many an effect on all allies or all enemies tends to reach."""

CONDITION_HARM: dict[Condition, float] = {
    "gashed": 0.3,
    "luckless": 0.1,
    "brittle": 0.2,
    "dazzled": 0.2,
    "numb": 0.1,
    "leaking": 0.12,
    "muddled": 0.08,
    "mired": 0.12,
    "winded": 0.35,
    "damped": 0.12,
}

_FLAT: dict[type[fx.Effect], float] = {
    fx.Cure: 0.15,
    fx.Push: 0.25,
    fx.Throw: 0.45,
    fx.Advance: 0.2,
    fx.Place: 0.2,
    fx.Hurl: 0.35,
    fx.ExtraAction: 0.45,
    fx.Transform: 0.1,
    fx.TakeCover: 0.15,
    fx.CountBlanks: 0.2,
    fx.ChangeDie: DAMAGE,
}


def effect_worth(effect: fx.Effect) -> float:
    match effect:
        case fx.Gain() | fx.Drain():
            return POWER * (2 if effect.power == "damage" else effect.power)
        case fx.Hurt() | fx.Heal() | fx.Sharpen() | fx.Soften():
            return DAMAGE * (1.5 if effect.damage == "half" else effect.damage)
        case fx.Inflict():
            return CONDITION_HARM[effect.condition]
        case fx.AddDice() | fx.RemoveDice() | fx.Reroll():
            return DAMAGE * effect.dice * 0.45
    return _FLAT[type(effect)]


def likelihood(rule: Rule) -> float:
    """Roughly how often the roll lets a rule of an attack take effect."""
    chance = 0.7 if rule.if_damage else 1.0
    for symbol in rule.needs:
        chance *= 0.75 if symbol == "hit" else 0.5
    return chance


def rule_worth(rule: Rule) -> float:
    """Of one use, less its cost."""
    worth = sum(
        effect_worth(effect) * (CROWD if isinstance(effect, fx.Aimed) and effect.to in ("allies", "enemies") else 1)
        for effect in rule.effects
    )
    return likelihood(rule) * worth - (POWER * rule.cost if isinstance(rule, fx.Power) else 0)


def usual_damage(strength: int, defence: int = USUAL_DEFENCE) -> float:
    return max(ATTACK_DIE * strength - DEFENCE_DIE * defence, 0.2 * strength)


@lru_cache(maxsize=256)
def might(profile: Profile) -> float:
    """What a figure brings to a fight: its attacks and powers, and how long it lasts."""
    attack = max(
        DAMAGE * usual_damage(one.strength) * (0.8 + 0.1 * one.range)
        + sum(map(rule_worth, one.rules))
        - POWER * one.cost
        for one in (weapon.attack for weapon in profile.weapons)
    )
    powers = sum(max(rule_worth(ability.rule), 0) for ability in profile.powers)
    defence = (profile.defence.physical + profile.defence.energy + profile.defence.mystic) / 3
    return 2 * attack + 0.5 * powers + 0.05 * profile.stamina * defence
