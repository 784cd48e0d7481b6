"""Rules and powers that the vocabulary can spell, but that could never work as they read."""

from collections.abc import Iterator, Sequence

from app.games.common.faults import Path, same_names
from app.kernel.game import Fault
from app.kernel.words import join, say

from . import vocabulary as fx
from .cards import Attack, Body
from .vocabulary import AS_ATTACKER, AS_DEFENDER, Moment, Power, Rule

_IN_AN_ATTACK = (*AS_ATTACKER, *AS_DEFENDER)
_BEFORE_ROLLING: tuple[Moment, ...] = ("targeting", "targeted")
_MODIFYING: tuple[Moment, ...] = ("attack_roll", "defence_roll", "their_defence_roll", "their_attack_roll")
_COMPARED: tuple[Moment, ...] = ("hitting", "being_hit", "after_attacking", "after_attacked")
_ONLY_AT: dict[type, tuple[Moment, ...]] = {
    fx.AddDice: _BEFORE_ROLLING,
    fx.RemoveDice: _BEFORE_ROLLING,
    fx.CountBlanks: _BEFORE_ROLLING,
    fx.TakeCover: ("targeted",),
    fx.Reroll: _MODIFYING,
    fx.ChangeDie: _MODIFYING,
    fx.Sharpen: ("hitting",),
    fx.Soften: ("being_hit",),
}


def body_faults(body: Body, path: Path) -> Iterator[Fault]:
    for side, at in ((body, path), (body.injured, (*path, "injured"))):
        yield from _of_twins(side.attacks or (), (*at, "attacks"))
        for number, attack in enumerate(side.attacks or ()):
            yield from _of_attack(attack, (*at, "attacks", number, "rules"))
        yield from all_power_faults(side.powers or (), (*at, "powers"))


def all_power_faults(powers: Sequence[Power], path: Path) -> Iterator[Fault]:
    yield from _of_twins(powers, path)
    for at, power in enumerate(powers):
        yield from power_faults(power, (*path, at))


def _of_twins(things: Sequence[Attack | Power], path: Path) -> Iterator[Fault]:
    """Options are told apart by their names, and so are named effects (X1)."""
    return same_names(((*path, at, "name"), one.name) for at, one in enumerate(things))


def _of_attack(attack: Attack, path: Path) -> Iterator[Fault]:
    for at, rule in enumerate(attack.rules):
        if rule.when not in AS_ATTACKER:
            yield _only_at(AS_ATTACKER, (*path, at, "when"))
        else:
            yield from _of_rule(rule, (*path, at))


def power_faults(power: Power, path: Path, played_once: bool = False) -> Iterator[Fault]:
    if (power.when is None) != (power.use in ("active", "action")):
        yield Fault((*path, "use"), say("Reactive and innate powers have a moment (“when”), and no others do."))
    elif power.use == "innate" and power.cost:
        yield Fault((*path, "cost"), say("An innate power is free."))
    elif power.use == "active" and not (power.cost or power.once_a or played_once):
        yield Fault((*path, "use"), say("This could be used without end. Give it a cost, or a limit (“once_a”)."))
    else:
        yield from _of_rule(power, path)


def mission_faults(rules: Sequence[Rule], path: Path, has_tokens: bool) -> Iterator[Fault]:
    for at, rule in enumerate(rules):
        if rule.when is None:
            yield Fault((*path, at), say("This rule needs a moment (“when”)."))
        elif not has_tokens and any(isinstance(one, fx.Shove) and one.direction != "any" for one in rule.effects):
            yield Fault((*path, at), say("There is no token here to move toward or away from."))
        else:
            yield from _of_rule(rule, (*path, at))


def _of_rule(rule: Rule, path: Path) -> Iterator[Fault]:
    if rule.element and rule.when not in _IN_AN_ATTACK:
        yield _only_at(_IN_AN_ATTACK, (*path, "element"))
    if rule.if_damage and rule.when not in _COMPARED:
        yield _only_at(_COMPARED, (*path, "if_damage"))
    if rule.needs and rule.when not in _COMPARED:
        yield _only_at(_COMPARED, (*path, "needs"))
    for at, effect in enumerate(rule.effects):
        yield from _of_effect(rule, effect, (*path, "effects", at))


def _of_effect(rule: Rule, effect: fx.Effect, path: Path) -> Iterator[Fault]:
    moments = _ONLY_AT.get(type(effect))
    if isinstance(effect, fx.Gain) and effect.power == "damage":
        moments = ("after_attacking", "after_attacked")
    has_target = rule.when in _IN_AN_ATTACK or (isinstance(rule, Power) and rule.target is not None)
    if moments and rule.when not in moments:
        yield _only_at(moments, path)
    elif isinstance(effect, fx.Aimed) and effect.to == "target" and not has_target:
        yield Fault(path, say("Nobody is the target here. Say whom it affects (“to”)."))
    elif rule.when in _MODIFYING and isinstance(effect, fx.Throw | fx.Hurl | fx.Hurt):
        yield Fault(path, say("Nothing can be thrown or damaged while dice are being modified."))
    elif isinstance(effect, fx.ExtraAction) and rule.when in ("power_phase", "activation_end", "cleanup"):
        yield Fault(path, say("At this moment nobody could take an extra action."))
    elif rule.needs and isinstance(effect, fx.Sharpen | fx.Soften) and not rule.optional:
        # The odds that players are shown count successes, not symbols.
        yield Fault(path, say("Damage that hangs on symbols is dealt after the attack (“hurt”)."))


def _only_at(moments: Sequence[Moment], path: Path) -> Fault:
    return Fault(path, say("This can be done only at {moments}.", moments=join(moments, "or")))
