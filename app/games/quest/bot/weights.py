"""The bot's tastes: what it pays for things, in wounds on a healthy hero."""

from dataclasses import dataclass


@dataclass(slots=True)
class Weights:
    wound: float = 0.75
    fall: float = 29.0
    """Losing one hero of four."""
    caution: float = 2.4
    """How many points of health it takes to make a fall markedly less likely."""
    progress: float = 0.95
    finish: float = 1.5
    """Finishing a location, beyond the progress that it takes."""
    haste: float = 1.1
    """How steeply the goal's price rises as time runs short."""
    discovery: float = 0.3
    """An ordinary exploration card."""
    goal_wound: float = 2.4
    """A wound on the nemesis that the quest is about."""
    race: float = 40.0
    """All the points of a counter that wins the quest."""
    hurdle: float = 12.0
    """All the points of a counter that brings the nemesis within reach."""
    bulwark: float = 1.5
    """A point of a counter that loses the quest, when about one is left for each round."""
    siege: float = 50.0
    """All the points of such a counter, where holding out is what wins."""
    lifetime: float = 1.25
    """The rounds for which an enemy lives on if it is not defeated now."""
    queue: float = 0.15
    """And longer by this for each enemy in play."""
    aloof: float = 1.75
    """And this many times as long if it keeps to the shadows."""
    toil: float = 0.6
    """Each point of health of an enemy that has to be defeated sooner or later."""
    partial: float = 0.7
    """Wounds that do not defeat an enemy, against their share of defeating it."""
    black_die: float = 0.3
    """The share of an enemy's attack that gets through in one activation."""
    token: float = 1.3
    keep: float = 0.63
    """A token kept for later, against the usual price of a success on that card."""
    persistence: float = 0.76
    """How much of what an action is worth now it will still be worth later in the cycle."""
    patience: float = 0.9
    """How much a strong ready card counts for later."""
    usual_attack: float = 1.7
    usual_foe: float = 1.4
    """Scales the usual prices of effects on enemies."""
    usual_rest: float = 0.5
    ailment: float = 2.3
    hoarding: float = 1.35
    """Gear is used when it gives at least this much of what it usually does."""
    gear: float = 0.7
    """How much gear that is found in a quest counts."""
    breather: float = 0.44
    """The share of the party's health that must be lost before it stays to rest."""
    crowd: float = 0.075
    """An enemy that would come along counts as this much of that share, and one left behind against it."""
    pace: float = 4.5
    """The progress, or the wounds on a nemesis, that a party manages in a round."""
    last_call: float = 1.4
    """How much more it is worth to finish a location when nobody else can before the party would travel."""
    trick: float = 0.95
    """The usual price of a success that comes from being Empowered, or from a boost."""


WEIGHTS = Weights()
VICTORY = 100.0
ACTIVATIONS = 4
"""In a round, whatever the party's size (Q10)."""
ROUNDS = 10
"""In a usual quest."""
