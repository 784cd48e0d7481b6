"""The words that cards are written in. A card's text and its behaviour both come from these.

The bearer of a rule is the character that it works for: for a leadership each ally, for a tactic card whoever plays it,
for a crisis each character that holds or contests one of its tokens, and for a one-shot card everybody.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.kernel.records import Value, snake_case
from app.kernel.words import Text

Cost: TypeAlias = Annotated[int, Meta(ge=0, le=10)]
Few: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
Range: TypeAlias = Few
Size: TypeAlias = Few
LARGEST = 5

Face: TypeAlias = Literal["critical", "wild", "hit", "block", "blank", "failure"]
Symbol: TypeAlias = Literal["critical", "wild", "hit"]
Speed: TypeAlias = Literal["short", "medium", "long"]
Element: TypeAlias = Literal["physical", "energy", "mystic"]
Direction: TypeAlias = Literal["any", "away", "toward"]

Condition: TypeAlias = Literal[
    "gashed",  # 1 damage as the activation ends
    "luckless",  # criticals add no dice
    "brittle",  # one defence die fewer
    "dazzled",  # one attack die fewer
    "numb",  # no power from attack damage
    "leaking",  # loses 1 power each power phase
    "muddled",  # powers cost 1 more
    "mired",  # advances are short
    "winded",  # the first action must shake this
    "damped",  # each gain of power is at most 1
]
Keyword: TypeAlias = Literal[
    "flying",
    "clinging",  # wall crawling
    "shrouded",  # can be attacked only from within range 3
    "unshakable",  # enemies cannot modify its dice
    "latecomer",  # is deployed at the start of round 2
]

Moment: TypeAlias = Literal[
    "power_phase",
    "cleanup",
    "activation_end",  # the bearer's own
    "interaction",  # the bearer has interacted with a token
    "fall",  # another character within range 3 is dazed or knocked out
    # The steps of an attack, as the attacker and as the defender meet them (X35).
    "targeting",
    "targeted",
    "attack_roll",
    "defence_roll",  # a dodge too
    "their_defence_roll",
    "their_attack_roll",
    "hitting",
    "being_hit",
    "after_attacking",
    "after_attacked",
]
OWN_ROLL: tuple[Moment, ...] = ("attack_roll", "defence_roll")
# Both in the order of the steps: before the roll, own dice, the other's dice, before the damage, after.
AS_ATTACKER: tuple[Moment, ...] = ("targeting", "attack_roll", "their_defence_roll", "hitting", "after_attacking")
AS_DEFENDER: tuple[Moment, ...] = ("targeted", "defence_roll", "their_attack_roll", "being_hit", "after_attacked")

Whom: TypeAlias = Literal[
    "self",
    "target",  # the one chosen, or else the other party to the attack
    "allies",  # all within the effect's `range`, the bearer included
    "enemies",
]


class Effect(Value, frozen=True, kw_only=True, tag_field="do", tag=snake_case):
    pass


class Aimed(Effect, frozen=True, kw_only=True):
    """An effect on characters."""

    to: Whom = "target"
    range: Range = 2
    """For `allies` and `enemies`."""


class Gain(Aimed, frozen=True, kw_only=True):
    to: Whom = "self"
    power: Few | Literal["damage"] = 1
    """`damage` is as much as the attack has dealt."""


class Drain(Aimed, frozen=True, kw_only=True):
    power: Few = 1


class Hurt(Aimed, frozen=True, kw_only=True):
    damage: Few = 1


class Heal(Aimed, frozen=True, kw_only=True):
    to: Whom = "self"
    damage: Few = 1


class Inflict(Aimed, frozen=True, kw_only=True):
    condition: Condition


class Cure(Aimed, frozen=True, kw_only=True):
    """Removes all conditions."""

    to: Whom = "self"


class Shove(Aimed, frozen=True, kw_only=True):
    distance: Speed = "short"
    direction: Direction = "any"
    """As seen from the bearer."""
    size: Size = LARGEST
    """The largest that it moves."""


class Push(Shove, frozen=True, kw_only=True):
    pass


class Throw(Shove, frozen=True, kw_only=True):
    pass


class Advance(Aimed, frozen=True, kw_only=True):
    to: Whom = "self"
    distance: Speed = "short"


class Place(Aimed, frozen=True, kw_only=True):
    to: Whom = "self"
    within: Range


class Hurl(Effect, frozen=True, kw_only=True):
    """Throws a piece of terrain within range."""

    size: Size
    range: Range = 2
    distance: Speed = "medium"


class ExtraAction(Effect, frozen=True, kw_only=True):
    pass


class Transform(Effect, frozen=True, kw_only=True):
    pass


class Modifier(Effect, frozen=True, kw_only=True):
    """An effect on the dice or the damage of an attack or a dodge."""


class AddDice(Modifier, frozen=True, kw_only=True):
    """To the bearer's pool."""

    dice: Few = 1


class RemoveDice(Modifier, frozen=True, kw_only=True):
    """From the other party's pool."""

    dice: Few = 1


class TakeCover(Modifier, frozen=True, kw_only=True):
    pass


class CountBlanks(Modifier, frozen=True, kw_only=True):
    """The bearer's blanks count as successes."""


class Reroll(Modifier, frozen=True, kw_only=True):
    dice: Few = 1


class ChangeDie(Modifier, frozen=True, kw_only=True):
    """Turns one die: the bearer's own to a success, the other party's to a miss."""


class Sharpen(Modifier, frozen=True, kw_only=True):
    damage: Few = 1


class Soften(Modifier, frozen=True, kw_only=True):
    damage: Few | Literal["half"] = 1


AnyEffect: TypeAlias = (
    Gain
    | Drain
    | Hurt
    | Heal
    | Inflict
    | Cure
    | Push
    | Throw
    | Advance
    | Place
    | Hurl
    | ExtraAction
    | Transform
    | AddDice
    | RemoveDice
    | TakeCover
    | CountBlanks
    | Reroll
    | ChangeDie
    | Sharpen
    | Soften
)


class Target(Value, frozen=True):
    """Whom the user of a power chooses. Never the user, and for an enemy only one in sight."""

    side: Literal["ally", "enemy"]
    range: Range


class Rule(Value, frozen=True, kw_only=True):
    """Something that happens by itself: a rule of an attack, a crisis or a one-shot card."""

    when: Moment | None = None
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=4)]
    needs: Annotated[tuple[Symbol, ...], Meta(max_length=3)] = ()
    """The attack roll must show at least these (X38)."""
    if_damage: bool = False
    element: Element | None = None
    """Only in attacks of this type."""

    @property
    def optional(self) -> bool:
        return False


class Power(Rule, frozen=True, kw_only=True):
    name: Text
    use: Literal["active", "action", "reactive", "innate"]
    cost: Cost = 0
    target: Target | None = None
    once_a: Literal["turn", "round"] | None = None
    """For a leadership: once for the whole squad."""

    @property
    def optional(self) -> bool:
        return self.use != "innate"
