"""Labels for numbers, conditions, targets and standing changes."""

from collections.abc import Mapping

from app.games.common.faults import Path
from app.games.common.labels import Choice, Label
from app.kernel.words import Words, say, say_as

from ...text.names import ACTIONS
from ..vocabulary import AtLeast, AtMost, Not, Passive, Per

Choices = Mapping[str, Choice | Words]


def on_an_enemy(path: Path) -> bool:
    return path[0] == "enemies"


def on_an_action(path: Path) -> bool:
    return path[0] == "heroes" and path[2:3] == ("actions",)


def in_a_quest(path: Path) -> bool:
    """As opposed to the supply phase after it."""
    return not (path[0] == "quests" and path[2:3] in (("reward",), ("penalty",)))


BY_SIZE: Choices = {
    "number": say("a fixed number"),
    "list": say("by party size"),
    "0": say("2 heroes"),
    "1": say("3 heroes"),
    "2": say("4 heroes"),
}
AMOUNTS: Choices = {**BY_SIZE, "per": say("for each…")}
ANY_ACTION: Choices = {"none": say("Any action"), **{str(kind): name for kind, name in ACTIONS.items()}}

_TABLE, _YOU, _ROLL = say_as("card form", "The table"), say_as("card form", "You"), say("Your action, once rolled")
_ENEMY, _NEMESIS = say("This enemy"), say("The quest's nemesis")

MEASURES: Choices = {
    "engaged": Choice(say("Enemies engaged with you"), group=_YOU),
    "wounds": Choice(say("Your wounds"), group=_YOU),
    "health_left": Choice(say("Health you have left"), group=_YOU),
    "tokens": Choice(say("Your success tokens"), group=_YOU),
    "gear": Choice(say("Pieces of your gear"), group=_YOU),
    "exhausted_cards": Choice(say("Your exhausted action cards"), group=_YOU),
    "successes": Choice(say_as("card form", "Successes"), group=_ROLL),
    "defence": Choice(say("Unused defence"), group=_ROLL),
    "criticals": Choice(say_as("card form", "Criticals"), group=_ROLL),
    "kills": Choice(say("Enemies you defeated"), group=_ROLL),
    "suffered": Choice(say("Wounds you suffered"), group=_ROLL),
    "round": Choice(say("Rounds played"), group=_TABLE),
    "counter": Choice(say("The quest's counter"), group=_TABLE),
    "progress": Choice(say("Progress on the location"), group=_TABLE),
    "enemies": Choice(say("Enemies in play"), group=_TABLE),
    "shadows": Choice(say("Enemies in the shadows"), group=_TABLE),
    "own_wounds": Choice(say("Wounds on this enemy"), group=_ENEMY, suits=on_an_enemy),
}
FACTS: Choices = {
    "explored": Choice(say("The location is explored"), group=_TABLE, suits=in_a_quest),
    "last_location": Choice(say("This is the last location"), group=_TABLE, suits=in_a_quest),
    "hero_fallen": Choice(say("A hero has fallen"), group=_TABLE, suits=in_a_quest),
    "nemesis_defeated": Choice(say("The nemesis is defeated"), group=_NEMESIS),
    "nemesis_in_play": Choice(say("The nemesis is in play"), group=_NEMESIS, suits=in_a_quest),
    "nemesis_in_lair": Choice(say("The nemesis is in the lair"), group=_NEMESIS, suits=in_a_quest),
    "leader": Choice(say("You are the leader"), group=_YOU),
    "empowered": Choice(say("You are Empowered"), group=_YOU, suits=in_a_quest),
    "bleeding": Choice(say("You are Bleeding"), group=_YOU, suits=in_a_quest),
    "sickened": Choice(say("You are Sickened"), group=_YOU, suits=in_a_quest),
    "in_shadows": Choice(say("This enemy is in the shadows"), group=_ENEMY, suits=on_an_enemy),
}
CHECKS: Choices = {
    "at_least": say("At least so many…"),
    "at_most": say("At most so many…"),
    **FACTS,
    "not": say("It is not true that…"),
}

_CHOSEN, _SEVERAL = say("Your choice"), say("Several at once")

HEROES: Choices = {
    "you": say_as("card form", "You"),
    "leader": say("The leader"),
    "most_wounded": say("The most wounded hero"),
    "aided": say("The hero you aid"),
    "any": Choice(say("Any one hero"), group=_CHOSEN),
    "other": Choice(say("One other hero"), group=_CHOSEN),
    "each": Choice(say("Each hero"), group=_SEVERAL),
    "each_other": Choice(say("Each other hero"), group=_SEVERAL),
}
ENEMIES: Choices = {
    "self": Choice(_ENEMY, suits=on_an_enemy),
    "engaged": Choice(say("One engaged with you"), group=_CHOSEN),
    "shadow": Choice(say("One in the shadows"), group=_CHOSEN),
    "engaged_elsewhere": Choice(say("One engaged with another hero"), group=_CHOSEN),
    "any": Choice(say("Any one enemy"), group=_CHOSEN),
    "target": say("The target of your attack"),
    "nemesis": _NEMESIS,
    "each_engaged": Choice(say("Each engaged with you"), group=_SEVERAL),
    "each_shadow": Choice(say("Each in the shadows"), group=_SEVERAL),
    "each": Choice(say("Each enemy"), group=_SEVERAL),
    "each_other": Choice(say("Each other enemy"), group=_SEVERAL),
}
BANS: Choices = {
    "heal": say("Healing"),
    "progress": say("Making progress"),
    "travel": say("Travelling"),
    "ranged": say("Ranged attacks"),
    "spend_tokens": say("Spending tokens"),
}


def conditions(name: Words) -> Label:
    return Label(name, choices=CHECKS, add=say("Add a condition"))


ONLY_IF = conditions(say("Only if"))
_COUNTED = {"n": Label(say("How many"), choices=BY_SIZE), "of": Label(say("Of what"), choices=MEASURES)}

VOCABULARY_LABELS: Mapping[type, Mapping[str, Label]] = {
    Per: {
        "per": Label(say("For each of"), choices=MEASURES),
        "times": Label(say("So many each")),
        "most": Label(say("In all at most"), choices={"none": say("no limit")}),
    },
    AtLeast: _COUNTED,
    AtMost: _COUNTED,
    Not: {"fact": Label(say("What is not true"), choices=FACTS)},
    Passive: {
        "action": Label(say("During"), choices=ANY_ACTION),
        "dice": Label(say("Dice ±")),
        "successes": Label(say("Successes ±")),
        "defence": Label(say("Defence ±")),
        "targets": Label(say("More targets")),
        "pierce": Label(say("Resilience ignored")),
        "ranged": Label(say("Attacks are ranged")),
        "when": ONLY_IF,
        "cannot": Label(say("Forbids"), choices=BANS, look="ticks", rare=True),
        "everybody": Label(
            say("For all heroes"), say("On an enemy: not only for the hero it is engaged with."), rare=True
        ),
    },
}
