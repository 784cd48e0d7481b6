"""Labels for quest sheets, campaigns, and the pack as a whole."""

from collections.abc import Mapping

from app.games.common.labels import Label
from app.kernel.words import say, say_as

from ...offer import SETTINGS
from ...text.names import BLACK_FACES, COLOURS, WHITE_FACES
from ..cards import Aftermath, CampaignCard, Counter, DiceFaces, Goal, Level, Outfit, Pack, Peril, QuestCard, Stage
from . import picks
from .cards import BY_HAND, ICON, NAME, PASSIVES, TRIGGERS
from .effects import EFFECTS, effects
from .vocabulary import BY_SIZE, Choices, conditions

_STORY = Label(say_as("card form", "Story"), look="long")
_ADD_CARD = say("Add a card")
_COLOURS: Choices = {str(colour): name for colour, name in COLOURS.items()}
_DIFFICULTIES = next(setting for setting in SETTINGS if setting.id == "difficulty").choices

QUEST_LABELS: Mapping[type, Mapping[str, Label]] = {
    QuestCard: {
        "name": NAME,
        "icon": ICON,
        "tier": Label(
            say_as("card form", "Tier"),
            say("Of the enemies and locations that are added at random."),
            {"none": say_as("card form", "none")},
        ),
        "flavour": Label(say("One line for the lobby")),
        "story": _STORY,
        "stages": Label(
            say("Locations and enemies"),
            say("Most quests have one stage. Each further one has an enemy deck of its own."),
            add=say("Add a stage"),
        ),
        "nemeses": Label(
            say("Nemesis"),
            say("It waits for the effect “The nemesis appears”. Of several, one is drawn."),
            cards=picks.nemeses,
            add=say("Add a nemesis"),
        ),
        "victory": Label(say("How it is won")),
        "peril": Label(say("Peril")),
        "triggers": TRIGGERS,
        "reward": Label(say("After a victory"), look="folded"),
        "penalty": Label(say("After a defeat"), look="folded"),
        "defeat": Label(
            say("Further ways to lose"),
            say("The party always loses when every hero has fallen."),
            add=say("Add a way to lose"),
            rare=True,
        ),
        "counter": Label(
            say("The quest's counter"),
            say("For clues, captives or whatever else the quest counts."),
            {"none": say("No counter"), "counter": say("A counter")},
            rare=True,
        ),
        "passives": Label(PASSIVES.name, PASSIVES.help, add=PASSIVES.add, rare=True),
        "add_exploration": Label(say("Exploration cards to add"), cards=picks.exploration, add=_ADD_CARD, rare=True),
        "remove_exploration": Label(
            say("Exploration cards to take out"), cards=picks.exploration, add=_ADD_CARD, rare=True
        ),
        "outfit": Label(
            say("Outside a campaign"), say("What each hero is dealt when this quest is played alone."), rare=True
        ),
        "open_lair": Label(say("The nemesis can be attacked in its lair"), rare=True),
        "tutorial": Label(
            say("A tutorial"), say("Lowest health, no nemesis or treasure symbols, and coaching."), rare=True
        ),
        "by_hand": BY_HAND,
    },
    Stage: {
        "locations": Label(say("Locations, in order"), cards=picks.locations, add=say("Add a location"), fewest=1),
        "standard": Label(say("Random standard enemies")),
        "elite": Label(say("Random elite enemies")),
        "enemies": Label(
            say("Certain enemies"),
            choices={"1": say_as("card form", "Copies")},
            cards=picks.enemies,
            add=say("Add an enemy"),
        ),
        "begins": effects(say("When the stage begins")),
        "tier": Label(say("A tier of its own"), choices={"none": say_as("card form", "none")}, rare=True),
    },
    Goal: {
        "when": conditions(say("If all of these hold")),
        "at_once": Label(say_as("card form", "At once"), say("Otherwise it is checked at the end of each round.")),
        "by_hand": Label(
            say("A goal that the players judge"),
            say("A whole sentence, such as “You win if…”. They declare when it is so."),
            look="long",
            rare=True,
        ),
    },
    Counter: {"name": NAME, "icon": ICON, "start": Label(say("Starts at"), choices=BY_SIZE)},
    Peril: {
        "track": Label(
            say_as("card form", "Track"),
            say("The marker starts on the first space and moves on each round. The last space fires again and again."),
            {"plain": say_as("card form", "Plain"), **_COLOURS},
            look="chips",
        ),
        "effects": Label(say("What the colours do"), choices={**_COLOURS, **EFFECTS}, add=say("Add an effect")),
    },
    Aftermath: {"story": _STORY, "effects": effects(say("In the supply phase"))},
    Outfit: {
        "advanced": Label(say("Advanced actions")),
        "capacity": Label(say("Capacity")),
        "gear": Label(say("Pieces of gear")),
    },
    CampaignCard: {
        "name": NAME,
        "story": _STORY,
        "quests": Label(say("Quests, in order"), cards=picks.quests, add=say("Add a quest")),
    },
    DiceFaces: {
        "white": Label(
            say("Faces of a white die"), choices={str(id): die.name for id, die in WHITE_FACES.items()}, look="chips"
        ),
        "black": Label(
            say("Faces of a black die"), choices={str(id): die.name for id, die in BLACK_FACES.items()}, look="chips"
        ),
    },
    Level: {
        "health_percent": Label(say("Heroes' health, in per cent")),
        "extra_face_down": Label(say("More face-down enemies at each location")),
    },
    Pack: {
        "heroes": Label(say("Heroes")),
        "enemies": Label(say("Enemies")),
        "locations": Label(say("Locations")),
        "exploration": Label(say("Exploration cards")),
        "gear": Label(say("Gear")),
        "quests": Label(say("Quests")),
        "campaigns": Label(say("Campaigns")),
        "dice": Label(say("Dice")),
        "difficulties": Label(say("Difficulty"), choices=_DIFFICULTIES),
    },
}
