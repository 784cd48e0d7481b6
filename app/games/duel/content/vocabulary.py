"""The words that cards are written in. A card's text and its behaviour both come from these.

"You" is whoever controls the card. A character is a hero or an ally.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.records import Value, snake_case

Count: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Signed: TypeAlias = Annotated[int, Meta(ge=-30, le=30)]
Few: TypeAlias = Annotated[int, Meta(ge=1, le=5)]

Keyword: TypeAlias = Literal[
    "protector",
    "eager",  # attacks on arrival
    "submerged",  # cannot be chosen as defender
    "slippery",  # cannot be protected against
    "outranging",  # takes no damage back when attacking
    "warded",  # cannot be targeted
]
Ban: TypeAlias = Literal["attack", "protect", "ready", "heal"]

Measure: TypeAlias = Literal["allies", "opposing_allies", "equipment", "discarded_allies"]

Moment: TypeAlias = Literal[
    "arrival",  # these three are about the card itself
    "destruction",
    "attack",  # for equipment and ongoing abilities: your hero attacks. For an attachment: its host does
    "turn_start",  # of your own turn
    "turn_end",
    "ally_arrival",  # another ally of yours
    "ally_destruction",
    "ability_played",  # by you
    "hero_healed",  # yours
]

Group: TypeAlias = Literal[
    "self",
    "host",
    "same",  # the target of the line before
    "your_hero",
    "opposing_hero",
    "your_allies",
    "your_other_allies",
    "opposing_allies",
    "all_allies",
    "your_weapons",
]

Aim: TypeAlias = Literal[
    "character",
    "ally",
    "your_ally",
    "opposing_ally",
    "exhausted_ally",
    "equipment",
    "ability_in_play",
    "card_on_chain",
]


class Target(Value, frozen=True):
    """Chosen when the link is added (D15)."""

    target: Aim
    max_cost: Count | None = None


class Per(Value, frozen=True):
    per: Measure


Amount: TypeAlias = Positive | Per


class Need(Value, frozen=True):
    at_least: Positive
    of: Measure


class Change(Value, frozen=True):
    attack: Signed = 0
    health: Signed = 0
    keywords: tuple[Keyword, ...] = ()
    cannot: tuple[Ban, ...] = ()


class Aura(Change, frozen=True, kw_only=True):
    """A change that lasts as long as its card is in play."""

    to: Group


class BaseEffect(Value, frozen=True, tag_field="do", tag=snake_case):
    pass


class Aimed(BaseEffect, frozen=True):
    """An effect on cards in play or on the chain."""

    to: Group | Target


class Damage(Aimed, frozen=True):
    amount: Amount


class Heal(Aimed, frozen=True):
    amount: Amount


class Destroy(Aimed, frozen=True):
    pass


class Exhaust(Aimed, frozen=True):
    pass


class Ready(Aimed, frozen=True):
    pass


class SendBack(Aimed, frozen=True):
    """To its owner's hand."""


class Cancel(Aimed, frozen=True):
    """Off the chain, into the discard pile."""


class Boost(Aimed, frozen=True):
    """Until the turn ends."""

    by: Change


class Draw(BaseEffect, frozen=True):
    cards: Few = 1


class OpponentDiscards(BaseEffect, frozen=True):
    """Cards of their choice."""

    cards: Few = 1


class Summon(BaseEffect, frozen=True):
    token: Id
    copies: Few = 1


class RecoverAlly(BaseEffect, frozen=True):
    """From your discard pile into your hand."""


class GainResource(BaseEffect, frozen=True):
    """The top card of your deck becomes an exhausted face-down resource."""


Effect: TypeAlias = (Damage | Heal | Destroy | Exhaust | Ready | SendBack | Cancel | Boost) | (
    Draw | OpponentDiscards | Summon | RecoverAlly | GainResource
)
Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=5)]


class Power(Value, frozen=True):
    """A paid power (D12), or a quest's reward (D17)."""

    effects: Effects
    cost: Count = 0
    exhaust: bool = False
    """Its card exhausts as part of the cost."""
    sacrifice: bool = False
    """Its card is destroyed as part of the cost."""
    needs: Need | None = None


class Trigger(Value, frozen=True):
    at: Moment
    effects: Effects
