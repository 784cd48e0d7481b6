"""What things are called, and the subjects by which options and log lines point at them."""

from app.games.common.legends import Sign
from app.kernel.words import Words, say, say_as

from ..content.cards import Pack
from ..content.playing_cards import Card
from ..content.vocabulary import Feat, Side
from ..state import Decider, Ending, Modifier, Phase, Place, Placed, PlaceKind, Status, ThingKind, Who

LETTERS = "abcdef"


def figure_subject(id: str) -> str:
    return f"figure-{id}"


def place_subject(id: str) -> str:
    return f"place-{id}"


def thing_subject(id: str) -> str:
    return f"thing-{id}"


def piece_subject(id: str) -> str:
    return f"piece-{id}"


def zone_subject(index: int) -> str:
    return f"zone-{index}"


def gang_subject(seat: int) -> str:
    return f"gang-{seat}"


def ready_subject(id: str, limit: int) -> str:
    return f"ready-{id}-{limit}"


def card_subject(seat: int, card: Card) -> str:
    return f"card-{seat}-{card}"


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def gang_name(seat: int) -> Words:
    return say("Gang {letter}", letter=LETTERS[seat].upper())


def figure_name(pack: Pack, who: Who) -> Words:
    return say_as("skirmish", "{name} {tag}", name=pack.figures[who.kind].name, tag=who.id.upper())


def zone_name(index: int) -> Words:
    return say_as("skirmish", "Zone {number}", number=index + 1)


def piece_name(pack: Pack, placed: Placed) -> Words:
    return say_as("skirmish", "{name} {tag}", name=pack.terrain[placed.terrain].name, tag=placed.number)


def place_name(pack: Pack, scenario: str, place: Place) -> Words:
    targets = pack.scenarios[scenario].targets
    if place.kind == "target" and targets is not None:
        return targets.places[place.number - 1].name
    return say_as("skirmish", "{name} {tag}", name=PLACES[place.kind].name, tag=place.number)


PLACES: dict[PlaceKind, Sign] = {
    "marker": Sign(say_as("skirmish", "Marker"), icon="flying-flag"),
    "site": Sign(say_as("skirmish", "Search site"), icon="magnifying-glass"),
    "target": Sign(say_as("skirmish", "Target"), icon="locked-chest"),
    "exit": Sign(say_as("skirmish", "Exit"), icon="exit-door"),
    "captive": Sign(say_as("skirmish", "Captive"), icon="manacles"),
    "civilian": Sign(say_as("skirmish", "Civilian"), icon="farmer"),
}
THINGS: dict[ThingKind, Sign] = {
    "main_loot": Sign(say_as("skirmish", "Main loot"), icon="open-treasure-chest"),
    "small_loot": Sign(say_as("skirmish", "Small loot"), icon="swap-bag"),
    "captive": PLACES["captive"],
    "civilian": PLACES["civilian"],
}
SIDE_NAMES: dict[Side, Words] = {
    "attackers": say_as("skirmish", "Attackers"),
    "defenders": say_as("skirmish", "Defenders"),
}
PHASES: dict[Phase, Words] = {
    "muster": say_as("skirmish", "Gangs"),
    "layout": say_as("skirmish", "Terrain"),
    "deployment": say_as("skirmish", "Deployment"),
    "initiative": say_as("skirmish", "Initiative"),
    "activations": say_as("skirmish", "Activations"),
    "over": say_as("skirmish", "Game over"),
}
STATUSES: dict[Status, Words] = {
    "waiting": say_as("skirmish", "not deployed"),
    "able": say_as("skirmish", "able"),
    "down": say_as("skirmish", "incapacitated"),
    "out": say_as("skirmish", "out"),
    "escaped": say_as("skirmish", "escaped"),
}
MODIFIERS: dict[Modifier, Words] = {
    "skill": say_as("skirmish", "skill"),
    "weapon": say_as("skirmish", "weapon"),
    "aim": say_as("skirmish", "aim"),
    "long_range": say_as("skirmish", "long range"),
    "scatter": say_as("skirmish", "short range"),
    "toughness": say_as("skirmish", "toughness"),
    "cover": say_as("skirmish", "cover"),
}
FEATS: dict[Feat, Words] = {
    "figure_out": say("a figure put out"),
    "leader_out": say("a leader put out"),
    "marker_held": say("a marker controlled"),
    "marker_reached": say("a marker reached"),
    "site_searched": say("a site searched"),
    "loot_found": say("loot found"),
    "loot_picked_up": say("loot picked up"),
    "main_loot_secured": say("the main loot secured"),
    "small_loot_secured": say("small loot secured"),
    "captive_rescued": say("a captive rescued"),
    "task_done": say("a task done at the target"),
    "figure_escaped": say("a figure brought off the field"),
    "round_survived": say("a round survived"),
    "foes_down": say("no enemy left able"),
}
DECIDERS: dict[Decider, Words] = {
    "points": say("the most points"),
    "goal": say("the scenario's goal"),
    "otherwise": say("holding out to the end"),
    "last": say("being the last in the game"),
    "draw": say("a draw"),
    "able_leader": say("an able leader"),
    "able_figures": say("the most able figures"),
    "figures_left": say("the most figures left"),
    "markers_held": say("the most markers at the end"),
    "main_loot_secured": say("the main loot"),
    "small_loot_secured": say("the most small loot"),
}
ENDINGS: dict[Ending, Words] = {
    "one_able": say("Only one gang has able figures."),
    "one_able_of_two": say("One of the two has no able figure."),
    "one_left": say("Only one gang has figures left."),
    "loot_settled": say("No more loot can be secured."),
    "rounds": say("The last round has been played."),
    "idle": say("Nothing has happened for too long."),
    "goal": say("A goal has been met."),
    "hopeless": say("The others can no longer meet their goal."),
    "deserted": say("Nobody is left on the field."),
    "ended": say("The players have agreed to stop."),
    "conceded": say("All others have given up."),
}
