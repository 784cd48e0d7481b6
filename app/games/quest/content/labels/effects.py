"""Labels for effects, and for the moments that set them off."""

from collections.abc import Mapping

from app.games.common.faults import Path
from app.games.common.labels import Choice, Label
from app.kernel.words import Words, say, say_as

from ...text.cards import MOMENTS
from ...text.names import CONDITIONS
from .. import effects as fx
from . import picks
from .vocabulary import (
    AMOUNTS,
    ANY_ACTION,
    ENEMIES,
    HEROES,
    ONLY_IF,
    Choices,
    conditions,
    in_a_quest,
    on_an_action,
    on_an_enemy,
)

_GEAR, _FLOW = say("Gear and growth"), say("Conditions, choices and rolls")


def _hero(name: Words, help: Words | None = None) -> Choice:
    return Choice(name, help, say("To a hero"), in_a_quest)


def _enemy(name: Words, help: Words | None = None) -> Choice:
    return Choice(name, help, say("To an enemy"), in_a_quest)


def _quest(name: Words, help: Words | None = None) -> Choice:
    return Choice(name, help, say("To the quest"), in_a_quest)


EFFECTS: Choices = {
    "wound": _hero(say("Suffer wounds")),
    "heal": _hero(say("Heal wounds")),
    "gain_tokens": _hero(say("Gain success tokens")),
    "lose_tokens": _hero(say("Lose success tokens")),
    "become": _hero(say("Become Empowered, Bleeding or Sickened")),
    "cure": _hero(say("Discard Bleeding and Sickened")),
    "exhaust_action": _hero(say("Exhaust an action card"), say("Never the one with the ready symbol.")),
    "ready_action": _hero(say("Ready an action card")),
    "boost": _hero(say("Improve the next roll"), say("Before an action's roll, that is this very roll.")),
    "damage": _enemy(say("Wound an enemy"), say("Resilience does not help against it.")),
    "mend": _enemy(say("Heal an enemy")),
    "exhaust_enemy": _enemy(say("Exhaust an enemy"), say("It adds no black die, and misses its next activation.")),
    "ready_enemy": _enemy(say("Ready an enemy")),
    "engage": _enemy(say("An enemy engages you")),
    "to_shadows": _enemy(say("An enemy goes to the shadows")),
    "turn_up": _enemy(say("Turn an enemy face up")),
    "enemy_inflicts": _enemy(say("An enemy inflicts its attack")),
    "banish": _enemy(say("Discard an enemy"), say("It does not count as defeated. Never a nemesis.")),
    "to_lair": _enemy(say("A nemesis returns to its lair")),
    "spawn": _quest(say("Spawn enemies")),
    "summon": _quest(say("The nemesis appears"), say("The quest's own, unless it has appeared before.")),
    "gain_progress": _quest(say("Gain progress")),
    "lose_progress": _quest(say("Lose progress")),
    "draw_exploration": _quest(say("Draw an exploration card")),
    "raise_peril": _quest(say("Peril rises"), say("The marker moves on one space, which fires.")),
    "lower_peril": _quest(say("Peril moves back"), say("The marker moves back one space, which does not fire.")),
    "count_up": _quest(say("Raise the quest's counter")),
    "count_down": _quest(say("Lower the quest's counter")),
    "lose_quest": _quest(say("The quest is lost")),
    "treasure": Choice(say("Take a treasure"), say("The top gear card, or any from the gear discards."), _GEAR),
    "grant": Choice(say("Receive certain gear"), None, _GEAR),
    "lose_gear": Choice(say("Discard a piece of gear"), None, _GEAR),
    "restore_gear": Choice(say("Restore depleted gear"), None, _GEAR, in_a_quest),
    "deplete": Choice(say("Deplete this gear"), None, _GEAR, lambda path: path[0] == "gear"),
    "train": Choice(say("Learn an advanced action"), None, _GEAR),
    "gain_capacity": Choice(say("Gain 1 capacity"), None, _GEAR),
    "to_pool": Choice(say("Add cards to the campaign pool"), say("They are shuffled into later quests."), _GEAR),
    "if": Choice(say("If… then…"), None, _FLOW),
    "may": Choice(say("You may…"), say("Offered only if its price can be paid and it would do some good."), _FLOW),
    "choose": Choice(say("Choose one…"), say("If no option is possible, the last one happens."), _FLOW),
    "trial": Choice(say("Roll a test…"), None, _FLOW),
    "each_hero": Choice(say("Each hero in turn…"), say("Each of them counts as “you” for these effects."), _FLOW),
    "by_hand": Choice(
        say("Anything else: resolve by hand"),
        say("Play pauses and shows your text, and the players adjust the table themselves."),
    ),
}


def _between_actions(path: Path) -> bool:
    return not on_an_action(path)


_OWN = say("This enemy")

_MOMENTS: Choices = {
    "appears": Choice(MOMENTS["appears"], say("It enters play face up, or is turned up."), _OWN, on_an_enemy),
    "engages": Choice(MOMENTS["engages"], None, _OWN, on_an_enemy),
    "attacks": Choice(MOMENTS["attacks"], say("Because of a black die."), _OWN, on_an_enemy),
    "wounded": Choice(MOMENTS["wounded"], say("Only if it survives."), _OWN, on_an_enemy),
    "defeated": Choice(MOMENTS["defeated"], None, _OWN, on_an_enemy),
    "after_action": MOMENTS["after_action"],
    "rolled": Choice(MOMENTS["rolled"], say("Before the dice count.")),
    "kill": MOMENTS["kill"],
    "nemesis_symbol": Choice(MOMENTS["nemesis_symbol"], say("When a black die shows it.")),
    "round_start": Choice(MOMENTS["round_start"], say("At its start."), suits=_between_actions),
    "location_phase": Choice(MOMENTS["location_phase"], suits=_between_actions),
    "arrive": Choice(MOMENTS["arrive"], say("At a new location, after its enemies spawn."), suits=_between_actions),
    "explored": Choice(MOMENTS["explored"], say("When the location first has enough progress.")),
    "hero_falls": MOMENTS["hero_falls"],
}
_PLACES: Choices = {
    "face_down": say("Face down in the shadows"),
    "shadows": say("Face up in the shadows"),
    "engaged": say("Engaged with you"),
    "lair": say("In its lair"),
}


def effects(name: Words, help: Words | None = None) -> Label:
    return Label(name, help, EFFECTS, add=say("Add an effect"))


_AMOUNT = {"amount": Label(say("How many"), choices=AMOUNTS)}
_WHERE = Label(say_as("card form", "Where"), choices=_PLACES)
_THEN, _OTHERWISE = effects(say_as("card form", "Then")), effects(say_as("card form", "Otherwise"))
_COUNTING = (fx.Wound, fx.Heal, fx.GainTokens, fx.LoseTokens, fx.Damage, fx.Mend, fx.GainProgress, fx.LoseProgress)

EFFECT_LABELS: Mapping[type, Mapping[str, Label]] = {
    fx.HeroEffect: {"hero": Label(say("Which hero"), choices=HEROES)},
    fx.EnemyEffect: {"enemy": Label(say("Which enemy"), choices=ENEMIES)},
    **dict.fromkeys((*_COUNTING, fx.CountUp, fx.CountDown), _AMOUNT),
    fx.Become: {
        "condition": Label(say_as("card form", "Becomes"), choices={str(id): name for id, name in CONDITIONS.items()})
    },
    fx.Boost: {
        "dice": Label(say("More dice"), choices=AMOUNTS),
        "successes": Label(say("More successes"), choices=AMOUNTS),
        "defence": Label(say("More defence"), choices=AMOUNTS),
    },
    fx.Grant: {
        "cards": Label(
            say("One of these"),
            say("With none listed, a random legendary one."),
            cards=picks.gear,
            add=say("Add a card"),
        )
    },
    fx.Spawn: {
        "card": Label(say("Which enemy"), choices={"none": say("The top of the deck")}, cards=picks.lesser_enemies),
        "where": _WHERE,
        **_AMOUNT,
    },
    fx.Summon: {"where": _WHERE},
    fx.ToPool: {"cards": Label(say("Which cards"), cards=picks.for_the_pool, add=say("Add a card"))},
    fx.ByHand: {"text": Label(say("What the card says"), look="long", needed=True)},
    fx.If: {"when": conditions(say("If all of these hold")), "then": _THEN, "otherwise": _OTHERWISE},
    fx.May: {"effects": effects(say("If you wish"))},
    fx.Choose: {"branches": Label(say_as("card form", "Options"), add=say("Add an option"), fewest=2)},
    fx.Branch: {"label": Label(say("On its button"), needed=True), "effects": _THEN},
    fx.Trial: {
        "dice": Label(say("White dice"), start=2),
        "need": Label(say("Successes needed"), start=2),
        "then": effects(say("If it succeeds")),
        "otherwise": effects(say("If it fails")),
    },
    fx.EachHero: {"effects": effects(say("For each hero"))},
    fx.Trigger: {
        "at": Label(say_as("card form", "When"), choices=_MOMENTS),
        "action": Label(say("During"), choices=ANY_ACTION),
        "when": ONLY_IF,
        "effects": _THEN,
    },
}
