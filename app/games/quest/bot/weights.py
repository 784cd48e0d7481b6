"""The bot's tastes: what it pays for things, in wounds on a healthy hero."""

from dataclasses import dataclass


@dataclass(slots=True)
class Weights:
    wound: float = 0.6
    fall: float = 26.0
    """Losing one hero of four."""
    caution: float = 2.4
    """How many points of health it takes to make a fall markedly less likely."""
    progress: float = 1.5
    finish: float = 1.5
    """Finishing a location, beyond the progress that it takes."""
    haste: float = 0.7
    """How steeply the goal's price rises as time runs short."""
    discovery: float = 0.3
    """An ordinary exploration card."""
    goal_wound: float = 1.8
    """A wound on the nemesis that the quest is about."""
    race: float = 45.0
    """All the points of a counter that wins the quest."""
    hurdle: float = 12.0
    """All the points of a counter that brings the nemesis within reach."""
    bulwark: float = 6.0
    """How dear the last points are of a counter that loses the quest."""
    lifetime: float = 1.4
    """The rounds for which an enemy lives on if it is not defeated now."""
    toil: float = 0.5
    """Each point of health of an enemy that has to be defeated sooner or later."""
    partial: float = 0.7
    """Wounds that do not defeat an enemy, against their share of defeating it."""
    black_die: float = 0.3
    """The share of an enemy's attack that gets through in one activation."""
    token: float = 1.0
    keep: float = 0.8
    """A token kept for later, against the usual price of a success on that card."""
    persistence: float = 0.45
    """How much of what an action is worth now it will still be worth later in the cycle."""
    patience: float = 0.9
    """How much a strong ready card counts for later."""
    usual_attack: float = 1.3
    usual_rest: float = 0.8
    ailment: float = 2.0
    hoarding: float = 1.0
    """Gear is used when it gives at least this much of what it usually does."""
    gear: float = 0.6
    """How much gear that is found in a quest counts."""
    breather: float = 0.5
    """The share of the party's health that must be lost before it stays to rest."""


WEIGHTS = Weights()
VICTORY = 100.0
ACTIVATIONS = 4
"""In a round, whatever the party's size (Q10)."""
ROUNDS = 10
"""In a usual quest."""
