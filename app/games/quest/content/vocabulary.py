"""The words that cards are written in. A card's text and its behaviour both come from these.

"You" is the hero whose card or turn it is; with no such hero, the leader (Q8).
"""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from app.kernel.records import Value

ActionKind: TypeAlias = Literal["attack", "explore", "rest", "aid"]
Condition: TypeAlias = Literal["empowered", "bleeding", "sickened"]

ACTION_KINDS: tuple[ActionKind, ...] = get_args(ActionKind)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Signed: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]
Dice: TypeAlias = Annotated[int, Meta(ge=1, le=12)]
# Not a tuple of three types: in a union with a bounded int, that crashes msgspec 0.23.
BySize: TypeAlias = Annotated[tuple[Count, ...], Meta(min_length=3, max_length=3)]
"""One number each for parties of two, three and four."""

Measure: TypeAlias = Literal[
    # The table
    "round",
    "counter",  # the quest's own counter
    "progress",
    "enemies",  # in play, outside a lair
    "shadows",  # enemies in the shadows
    # You
    "wounds",
    "health_left",
    "engaged",  # enemies engaged with you
    "tokens",
    "gear",
    "exhausted_cards",
    # Your action, once it is rolled
    "successes",
    "defence",  # not yet used up
    "criticals",
    "kills",
    "suffered",
    # The enemy whose card this is
    "own_wounds",
]

Fact: TypeAlias = Literal[
    "explored",
    "last_location",
    "nemesis_in_play",  # these three are about the quest's own nemesis
    "nemesis_in_lair",
    "nemesis_defeated",
    "hero_fallen",
    "leader",  # these four are about you
    "empowered",
    "bleeding",
    "sickened",
    "in_shadows",  # the enemy whose card this is
]


class Per(Value, frozen=True):
    """`times` for each of something, but no more than `most`."""

    per: Measure
    times: Count = 1
    most: Count | None = None


Amount: TypeAlias = Count | BySize | Per


class AtLeast(Value, frozen=True, tag_field="is", tag="at_least"):
    n: Count | BySize
    of: Measure


class AtMost(Value, frozen=True, tag_field="is", tag="at_most"):
    n: Count | BySize
    of: Measure


class Not(Value, frozen=True, tag_field="is", tag="not"):
    fact: Fact


Check: TypeAlias = Fact | Not | AtLeast | AtMost
Checks: TypeAlias = tuple[Check, ...]
"""All must hold."""

Who: TypeAlias = Literal[
    "you",
    "leader",
    "most_wounded",
    "aided",  # the hero picked for this Aid action
    "any",  # your choice
    "other",  # your choice, but not you
    "each",
    "each_other",
]

Foe: TypeAlias = Literal[
    "self",  # the enemy whose card this is
    "target",  # each target of this Attack action
    "nemesis",  # the quest's own
    "engaged",  # your choice, of those engaged with you
    "shadow",  # your choice, of those in the shadows
    "engaged_elsewhere",  # your choice, of those engaged with other heroes
    "any",
    "each_engaged",
    "each_shadow",
    "each",
    "each_other",  # but not the enemy whose card this is
]

Ban: TypeAlias = Literal["heal", "progress", "travel", "ranged", "spend_tokens"]


class Passive(Value, frozen=True):
    """A standing change to rolls, or a ban.

    On a hero, an action or gear it is for that hero; on a location or a quest for everybody; on an enemy for the hero
    it is engaged with, unless `everybody` is set.
    """

    action: ActionKind | None = None
    when: Checks = ()
    dice: Signed = 0
    successes: Signed = 0
    defence: Signed = 0
    targets: Count = 0
    pierce: Count = 0
    """Resilience that an attack ignores."""
    ranged: bool = False
    cannot: tuple[Ban, ...] = ()
    everybody: bool = False


Moment: TypeAlias = Literal[
    # For every card in play
    "round_start",
    "location_phase",
    "arrive",  # a location has been revealed, and its enemies spawned
    "explored",  # progress reaches the location's value for the first time
    "hero_falls",
    # For your own cards, the location, the quest, and enemies engaged with you
    "rolled",  # your action's dice have fallen, and do not count yet
    "after_action",
    "kill",  # you defeat an enemy
    # For every enemy in play, and the location and the quest
    "nemesis_symbol",
    # For the one enemy concerned
    "appears",  # it enters play face up, or is turned up
    "engages",
    "attacks",  # because of a black die
    "wounded",  # by an Attack action, and it survives
    "defeated",
]
OWN_MOMENTS: tuple[Moment, ...] = ("appears", "engages", "attacks", "wounded", "defeated")
"""Those that only enemies have."""


def action_kind(name: str) -> ActionKind:
    """The kind that an option's id stands for."""
    return next(kind for kind in ACTION_KINDS if kind == name)
