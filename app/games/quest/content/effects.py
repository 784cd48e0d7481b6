"""What a card can make happen. In a pack: `{do: heal, hero: any, amount: 2}`."""

from typing import Literal, TypeAlias

from app.kernel.records import Value, snake_case
from app.kernel.words import Text

from .vocabulary import ActionKind, Amount, Checks, Condition, Count, Dice, Foe, Moment, Who


class BaseEffect(Value, frozen=True, tag_field="do", tag=snake_case):
    pass


class HeroEffect(BaseEffect, frozen=True):
    hero: Who = "you"


class EnemyEffect(BaseEffect, frozen=True):
    enemy: Foe = "self"


class Wound(HeroEffect, frozen=True):
    amount: Amount = 1


class Heal(HeroEffect, frozen=True):
    amount: Amount = 1


class GainTokens(HeroEffect, frozen=True):
    amount: Amount = 1


class LoseTokens(HeroEffect, frozen=True):
    amount: Amount = 1


class Become(HeroEffect, frozen=True):
    condition: Condition = "empowered"


class Cure(HeroEffect, frozen=True):
    """Discard Bleeding and Sickened."""


class ExhaustAction(HeroEffect, frozen=True):
    pass


class ReadyAction(HeroEffect, frozen=True):
    pass


class Boost(HeroEffect, frozen=True):
    """For that hero's next roll. In the lines before a roll, that is this one."""

    dice: Amount = 0
    successes: Amount = 0
    defence: Amount = 0


class Treasure(HeroEffect, frozen=True):
    """The treasure symbol (Q52)."""


class Grant(HeroEffect, frozen=True):
    """Equip one of these gear cards, if nobody has it yet. With none named, a random legendary one."""

    cards: tuple[str, ...] = ()


class LoseGear(HeroEffect, frozen=True):
    pass


class RestoreGear(HeroEffect, frozen=True):
    pass


class Train(HeroEffect, frozen=True):
    """Swap a basic action for its advanced version."""


class GainCapacity(HeroEffect, frozen=True):
    pass


class Damage(EnemyEffect, frozen=True):
    """Wounds dealt directly, past resilience (Q30)."""

    amount: Amount = 1


class Mend(EnemyEffect, frozen=True):
    amount: Amount = 1


class ExhaustEnemy(EnemyEffect, frozen=True):
    """Exhaust the enemy: it adds no black die, and misses its next activation."""


class ReadyEnemy(EnemyEffect, frozen=True):
    """Ready the enemy."""


class Engage(EnemyEffect, frozen=True):
    """It engages you. On a hero's own cards that is by choice, on all others it is forced (Q38)."""


class ToShadows(EnemyEffect, frozen=True):
    """It goes to the shadows."""


class TurnUp(EnemyEffect, frozen=True):
    """Turn it face up."""


class EnemyInflicts(EnemyEffect, frozen=True):
    """It inflicts, as in Q35."""


class Banish(EnemyEffect, frozen=True):
    """Discard it undefeated. Never a nemesis."""


class ToLair(EnemyEffect, frozen=True):
    """A nemesis returns to its lair."""


class Spawn(BaseEffect, frozen=True):
    where: Literal["engaged", "shadows", "face_down"] = "face_down"
    amount: Amount = 1
    card: str | None = None
    """A named enemy from outside the deck, instead of the deck's top card."""


class Summon(BaseEffect, frozen=True):
    """The quest's nemesis enters play, unless it has done so before."""

    where: Literal["engaged", "shadows", "lair"] = "shadows"


class GainProgress(BaseEffect, frozen=True):
    amount: Amount = 1


class LoseProgress(BaseEffect, frozen=True):
    amount: Amount = 1


class DrawExploration(BaseEffect, frozen=True):
    pass


class RaisePeril(BaseEffect, frozen=True):
    """The peril marker moves on one space, which fires."""


class LowerPeril(BaseEffect, frozen=True):
    """The peril marker moves back one space, which does not fire."""


class CountUp(BaseEffect, frozen=True):
    amount: Amount = 1


class CountDown(BaseEffect, frozen=True):
    amount: Amount = 1


class Deplete(BaseEffect, frozen=True):
    """The gear that this stands on is used up (Q54)."""


class ToPool(BaseEffect, frozen=True):
    """The cards join the campaign pool. A nemesis does so only if it was not defeated."""

    cards: tuple[str, ...]


class LoseQuest(BaseEffect, frozen=True):
    """The quest is lost."""


class ByHand(BaseEffect, frozen=True):
    """What no other effect can say. Play pauses, and "you" adjust the table as the text says (Q67)."""

    text: Text


class If(BaseEffect, frozen=True):
    when: Checks
    then: "Effects"
    otherwise: "Effects" = ()


class May(BaseEffect, frozen=True):
    """Offered only if all its harms can be suffered and it would do some good."""

    effects: "Effects"


class Branch(Value, frozen=True):
    label: Text
    effects: "Effects" = ()


class Choose(BaseEffect, frozen=True):
    """You pick one of the branches that `May` would offer; if there is none, the last one happens."""

    branches: tuple[Branch, ...]


class Trial(BaseEffect, frozen=True):
    """Roll white dice for at least `need` successes."""

    dice: Dice
    need: Count
    then: "Effects" = ()
    otherwise: "Effects" = ()


class EachHero(BaseEffect, frozen=True):
    """Every standing hero in turn resolves these as "you"."""

    effects: "Effects"


Effect: TypeAlias = (
    Wound | Heal | GainTokens | LoseTokens | Become | Cure | ExhaustAction | ReadyAction | Boost
    | Treasure | Grant | LoseGear | RestoreGear | Train | GainCapacity
    | Damage | Mend | ExhaustEnemy | ReadyEnemy | Engage | ToShadows | TurnUp | EnemyInflicts | Banish | ToLair
    | Spawn | Summon | GainProgress | LoseProgress | DrawExploration | RaisePeril | LowerPeril | CountUp | CountDown
    | Deplete | ToPool | LoseQuest | ByHand | If | May | Choose | Trial | EachHero
)  # fmt: skip
Effects: TypeAlias = tuple[Effect, ...]


class Trigger(Value, frozen=True):
    at: Moment
    effects: Effects
    action: ActionKind | None = None
    """Only during this kind of action."""
    when: Checks = ()


def is_harm(effect: Effect) -> bool:
    """Whether it is a price that a hero pays."""
    if isinstance(effect, Become):
        return effect.condition != "empowered"
    return isinstance(
        effect, Wound | LoseTokens | ExhaustAction | LoseGear | Deplete | LoseProgress | RaisePeril | Spawn
    )
