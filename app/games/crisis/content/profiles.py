"""Cards as play needs them: one side at a time, and with a key for each attack, power and rule.

Keys are stored in steps and events, and are part of options' ids: `gaff.healthy.attack0.rule1`, `short_cut.rule0`.
"""

from dataclasses import dataclass

from app.kernel.words import Text, render

from .cards import Attack, Body, Defence, Injured, Measures, thousandths
from .vocabulary import Power, Rule, Speed

MILLIMETRES_TO_THE_INCH = 25.4


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """A rule or a power."""

    key: str
    card: str
    name: Text
    rule: Rule

    @property
    def title(self) -> str:
        """What tells named effects apart (X1). A rule that only borrows its card's name is one of a kind."""
        return render(self.name) if isinstance(self.rule, Power) else self.key


@dataclass(frozen=True, slots=True, eq=False)
class Weapon:
    """An attack."""

    key: str
    attack: Attack
    rules: tuple[Ability, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    """One side of a body's card (X2)."""

    body: Body
    stamina: int
    speed: Speed
    size: int
    radius: int
    defence: Defence
    weapons: tuple[Weapon, ...]
    powers: tuple[Ability, ...]


def profile_of(id: str, body: Body, injured: bool, measures: Measures) -> Profile:
    side, prefix = (body.injured, f"{id}.injured") if injured else (Injured(), f"{id}.healthy")
    weapons = tuple(
        Weapon(f"{prefix}.attack{n}", attack, abilities_of(id, f"{prefix}.attack{n}.rule", attack.name, attack.rules))
        for n, attack in enumerate(side.attacks or body.attacks)
    )
    return Profile(
        body,
        side.stamina or body.stamina,
        side.speed or body.speed,
        side.size or body.size,
        thousandths(measures.bases[body.base] / MILLIMETRES_TO_THE_INCH / 2),
        side.defence or body.defence,
        weapons,
        abilities_of(id, f"{prefix}.power", body.name, body.powers if side.powers is None else side.powers),
    )


def abilities_of(card: str, prefix: str, name: Text, rules: tuple[Rule, ...]) -> tuple[Ability, ...]:
    """A rule without a name of its own goes by `name`."""
    return tuple(
        Ability(f"{prefix}{n}", card, rule.name if isinstance(rule, Power) else name, rule)
        for n, rule in enumerate(rules)
    )
