"""The columns of each sheet, and the example rows of its template."""

from app.games.common.sheets import Choice, Column, Prose, Sheet, Tick, Whole
from app.kernel.words import Words, join, say, say_as

from ...rules.decks import RANDOM
from ...rules.supply import SUPPLY
from ...text.cards import MOMENTS
from ...text.names import ACTIONS, GEAR_KINDS, KEYWORDS, RANKS, TRAITS
from .. import effects as fx
from ..vocabulary import Moment
from .phrasebook import wording
from .rows import SPECIAL, enemy_from, gear_from, location_from

_BY_SIZE = say("One number, or three for parties of two, three and four, like 3|4|4.")
_EFFECT = say("What happens then, in your own words.")
_BONUS = say("A bonus to rolls, or with a minus a penalty.")
_YES = say_as("cell", "yes")
_RANKS = {"standard": say_as("rank", "Standard"), "elite": RANKS["elite"], "nemesis": RANKS["nemesis"]}
_STEPS: dict[str, Words] = dict([*KEYWORDS.items(), (SPECIAL, say("Special"))])

_NAME = Column("name", say("Name"), Prose(), say("A card of the same name is replaced."), required=True)
_TIER = Column("tier", say_as("column", "Tier"), Whole(1, 3), say("1 to 3. If empty, 1."))
_QUEST_ONLY = Column("quest_only", say_as("column", "Quest only"), Tick(), say("Yes, if it is never added at random."))
_LAST = (
    Column("by_hand", say_as("column", "Lasting rule"), Prose(), say("Any other text. You apply it by hand.")),
    Column("flavour", say_as("column", "Flavour"), Prose(), say("A line of story, without effect.")),
    Column("icon", say_as("column", "Picture"), Prose(), say("An icon's name. You can also pick one later.")),
)


def _moments(*moments: Moment) -> list[Column]:
    return [Column(moment, MOMENTS[moment], Prose(), _EFFECT) for moment in moments]


def _bar(*steps: str) -> Words:
    return join((_STEPS[step] for step in steps), ", ")


ENEMIES = Sheet(
    "enemies",
    say("Enemies"),
    (
        _NAME,
        _TIER,
        Column("rank", say_as("column", "Rank"), Choice(_RANKS), say("If empty, the first.")),
        Column("health", say_as("column", "Health"), Whole(1, 99, 3), _BY_SIZE, required=True),
        Column("attack", say_as("column", "Attack"), Whole(0, 99), say("The wounds that it deals."), required=True),
        Column("resilience", say("Resilience"), Whole(0, 99, 3), say("The wounds of an attack that it ignores.")),
        Column("traits", say_as("column", "Traits"), Choice(TRAITS, several=True), say("With commas between them.")),
        Column(
            "bar",
            say_as("column", "Bar"),
            Choice(_STEPS, several=True),
            say("In order, with commas. If this and the next cell are empty, it advances and inflicts."),
        ),
        Column("activated", say_as("column", "When activated"), Prose(), say("The special step of its bar.")),
        *_moments("appears", "engages", "attacks", "defeated", "nemesis_symbol"),
        Column("copies", say_as("column", "Copies"), Whole(1, 99), say("How many there are. If empty, 2.")),
        _QUEST_ONLY,
        *_LAST,
    ),
    (
        {
            "name": say("Gutter Newt"),
            **{"tier": 1, "rank": _RANKS["standard"], "health": 2, "attack": 1, "copies": 3},
            "bar": _bar("advance", "inflict"),
            "defeated": wording(fx.GainProgress()),
            "icon": "claw-slashes",
        },
        {
            "name": say("Mirror Widow"),
            **{"tier": 2, "rank": _RANKS["elite"], "health": "5|6|6", "attack": 2, "resilience": 1, "copies": 1},
            "traits": TRAITS["guard"],
            "bar": _bar("advance", SPECIAL, "retreat"),
            "activated": say("You and the next hero swap your wounds."),
            "icon": "evil-eyes",
        },
    ),
    enemy_from,
    reserved_ids=(RANDOM, SUPPLY),
    icon="evil-eyes",
)

LOCATIONS = Sheet(
    "locations",
    say_as("sheet", "Locations"),
    (
        _NAME,
        _TIER,
        Column("explore", say_as("column", "Progress needed"), Whole(1, 99), say("To explore it."), required=True),
        Column("face_up", say_as("column", "Enemies face up"), Whole(0, 99, 3), _BY_SIZE),
        Column("face_down", say_as("column", "Enemies face down"), Whole(0, 99, 3), _BY_SIZE),
        *_moments("arrive", "location_phase", "explored"),
        _QUEST_ONLY,
        *_LAST,
    ),
    (
        {
            "name": say("Dripping Stair"),
            **{"tier": 1, "explore": 6, "face_up": "1|2|2", "face_down": 1},
            "location_phase": wording(fx.Wound("leader")),
        },
        {
            "name": say("Hall of Whispers"),
            **{"tier": 2, "explore": 9, "face_up": 2, "face_down": 2},
            "by_hand": say("Whoever rests here draws an exploration card afterwards."),
        },
    ),
    location_from,
    reserved_ids=(RANDOM, SUPPLY),
    icon="boot-prints",
)

GEAR = Sheet(
    "gear",
    say("Gear"),
    (
        _NAME,
        Column(
            "kind", say_as("column", "Kind"), Choice(GEAR_KINDS), say("It limits what a hero carries."), required=True
        ),
        Column("action", say_as("column", "Bonus to"), Choice(ACTIONS), say("If empty, to every action.")),
        Column("dice", say_as("column", "Dice"), Whole(-12, 12), _BONUS),
        Column("successes", say_as("column", "Successes"), Whole(-99, 99), _BONUS),
        Column("defence", say_as("column", "Defence"), Whole(-99, 99), _BONUS),
        Column("ranged", say_as("column", "Ranged"), Tick(), say("Yes, if attacks reach any enemy.")),
        Column("use", say_as("column", "Use once"), Prose(), say("What happens when it is used up.")),
        *_moments("rolled", "after_action", "kill"),
        Column("legendary", say("Legendary"), Tick(), say("Yes, if it is only ever a reward.")),
        *_LAST,
    ),
    (
        {
            "name": say("Ash Sling"),
            "kind": GEAR_KINDS["weapon"],
            "action": ACTIONS["attack"],
            "dice": 1,
            "ranged": _YES,
        },
        {
            "name": say("Tin Hourglass"),
            "kind": GEAR_KINDS["accessory"],
            "use": say("Look at the top card of the enemy deck. You may put it underneath."),
            "icon": "hourglass",
        },
    ),
    gear_from,
    reserved_ids=(RANDOM, SUPPLY),
    icon="anvil",
)

SHEETS = (ENEMIES, LOCATIONS, GEAR)
