"""The icons and short names that only the table uses."""

from app.games.common.legends import Sign
from app.kernel.words import Words, say, say_as

from ..content.cards import Bulk
from ..content.vocabulary import Feat, Side
from ..state import Status
from ..text.names import FEATS, PLACES, SIDE_NAMES, THINGS

SHOOTING = Sign(say_as("skirmish", "Shooting"), icon="crosshair")
MELEE = Sign(say_as("skirmish", "Melee"), icon="fist")
TOUGHNESS = Sign(say_as("skirmish", "Toughness"), icon="shield")
LEADER = Sign(say_as("skirmish", "Leader"), icon="crown")
AIMING = Sign(say_as("skirmish", "aiming"), icon="crosshair")
CONTESTED = Sign(say_as("skirmish", "contested"), icon="crossed-swords")
TRUCE = Sign(say_as("skirmish", "Truce"), icon="peace-dove")
ALARM = Sign(say_as("skirmish", "Alarm"), icon="ringing-bell")
HIDDEN_TARGET = Sign(say("Target not shown yet"), icon="spy")

SIDES: dict[Side, Sign] = {
    "attackers": Sign(SIDE_NAMES["attackers"], icon="robber"),
    "defenders": Sign(SIDE_NAMES["defenders"], icon="guards"),
}
_DOWN, _OUT = Sign(FEATS["foes_down"], icon="knockout"), Sign(FEATS["figure_out"], icon="death-skull")
STATUS_ICONS: dict[Status, str] = {"down": _DOWN.icon, "out": _OUT.icon, "escaped": PLACES["exit"].icon}
FEAT_SIGNS: dict[Feat, Sign] = {
    "figure_out": _OUT,
    "leader_out": Sign(FEATS["leader_out"], icon="crowned-skull"),
    "marker_held": Sign(FEATS["marker_held"], PLACES["marker"].icon),
    "marker_reached": Sign(FEATS["marker_reached"], icon="footprint"),
    "site_searched": Sign(FEATS["site_searched"], PLACES["site"].icon),
    "loot_found": Sign(FEATS["loot_found"], THINGS["small_loot"].icon),
    "loot_picked_up": Sign(FEATS["loot_picked_up"], THINGS["small_loot"].icon),
    "main_loot_secured": Sign(FEATS["main_loot_secured"], THINGS["main_loot"].icon),
    "small_loot_secured": Sign(FEATS["small_loot_secured"], THINGS["small_loot"].icon),
    "captive_rescued": Sign(FEATS["captive_rescued"], THINGS["captive"].icon),
    "task_done": Sign(FEATS["task_done"], icon="lockpicks"),
    "figure_escaped": Sign(FEATS["figure_escaped"], PLACES["exit"].icon),
    "round_survived": Sign(FEATS["round_survived"], icon="sands-of-time"),
    "foes_down": _DOWN,
}
BULKS: dict[Bulk, Words] = {
    "tall": say_as("skirmish", "blocks the way and the view"),
    "low": say_as("skirmish", "blocks the way and gives cover"),
    "loose": say_as("skirmish", "gives cover and can be walked through"),
}
