"""All that a card can do. Nothing here brings the dead back within an age, so no pack can make an age endless."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.kernel.records import Value

Stat: TypeAlias = Literal["rage", "axes", "horns"]
STATS: tuple[Stat, ...] = ("rage", "axes", "horns")

Amount: TypeAlias = Annotated[int, Meta(ge=1, le=20)]

Moment: TypeAlias = Literal[
    "action_phase",  # one begins
    "invade",  # this figure has invaded
    "reveal",  # the battle cards are shown
    "won",
    "lost",
    "reward",  # you have taken a province's reward
    "quest",  # you have fulfilled one
    "doom",  # it has taken figures of yours
    "return",  # the dead are about to come back
]
Measure: TypeAlias = Literal[
    "own",  # your figures there
    "rivals",  # the other clans' figures there
    "dead",  # your dead
    "provinces",  # in which you have a figure
    "quests",  # that you have committed
]
Condition: TypeAlias = Literal["attacking", "defending", "centre", "doomed", "alone", "outnumbered"]
Power: TypeAlias = Literal[
    "enters_centre",  # the figure may invade the centre
    "invades_free",
    "roams",  # the figure answers a call to battle from any province
    "wins_ties",
    "silences",  # the other battle cards have no text
    "cheaper_upgrades",  # upgrades cost 1 less
]


class Effect(Value, frozen=True):
    at: Moment
    do: Literal[
        "glory",
        "rage",  # current rage, not the stat
        "steal",  # glory, from the battle's winner
        "drain",  # rage, from each rival there
        "slay",  # warriors, of each rival there
        "muster",  # warriors, from your reserve to there
        "raise",  # a stat of your choice
    ]
    amount: Amount = 1
    per: Measure | None = None


class Bonus(Value, frozen=True):
    """Strength that counts only in battle."""

    amount: Amount = 1
    per: Measure | None = None
    when: Condition | None = None
