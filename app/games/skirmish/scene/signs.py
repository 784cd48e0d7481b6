"""The icons and short names that only the table uses."""

from app.kernel.words import Words, say, say_as

from ..content.cards import Bulk
from ..content.vocabulary import Feat, Side
from ..state import Status
from ..text.names import FEATS, PLACES, SIDE_NAMES, THINGS, Term

SHOOTING = Term(say_as("skirmish", "Shooting"), icon="crosshair")
MELEE = Term(say_as("skirmish", "Melee"), icon="fist")
TOUGHNESS = Term(say_as("skirmish", "Toughness"), icon="shield")
LEADER = Term(say_as("skirmish", "Leader"), icon="crown")
AIMING = Term(say_as("skirmish", "aiming"), icon="crosshair")
CONTESTED = Term(say_as("skirmish", "contested"), icon="crossed-swords")
TRUCE = Term(say_as("skirmish", "Truce"), icon="peace-dove")
ALARM = Term(say_as("skirmish", "Alarm"), icon="ringing-bell")
HIDDEN_TARGET = Term(say("Target not shown yet"), icon="spy")

SIDES: dict[Side, Term] = {
    "attackers": Term(SIDE_NAMES["attackers"], icon="robber"),
    "defenders": Term(SIDE_NAMES["defenders"], icon="guards"),
}
_DOWN, _OUT = Term(FEATS["foes_down"], icon="knockout"), Term(FEATS["figure_out"], icon="death-skull")
STATUS_ICONS: dict[Status, str] = {"down": _DOWN.icon, "out": _OUT.icon, "escaped": PLACES["exit"].icon}
FEAT_SIGNS: dict[Feat, Term] = {
    "figure_out": _OUT,
    "leader_out": Term(FEATS["leader_out"], icon="crowned-skull"),
    "marker_held": Term(FEATS["marker_held"], PLACES["marker"].icon),
    "marker_reached": Term(FEATS["marker_reached"], icon="footprint"),
    "site_searched": Term(FEATS["site_searched"], PLACES["site"].icon),
    "loot_found": Term(FEATS["loot_found"], THINGS["small"].icon),
    "loot_picked_up": Term(FEATS["loot_picked_up"], THINGS["small"].icon),
    "main_secured": Term(FEATS["main_secured"], THINGS["main"].icon),
    "small_secured": Term(FEATS["small_secured"], THINGS["small"].icon),
    "captive_rescued": Term(FEATS["captive_rescued"], THINGS["captive"].icon),
    "task_done": Term(FEATS["task_done"], icon="lockpicks"),
    "figure_escaped": Term(FEATS["figure_escaped"], PLACES["exit"].icon),
    "round_survived": Term(FEATS["round_survived"], icon="sands-of-time"),
    "foes_down": _DOWN,
}
BULKS: dict[Bulk, Words] = {
    "tall": say_as("skirmish", "blocks the way and the view"),
    "low": say_as("skirmish", "blocks the way and gives cover"),
    "loose": say_as("skirmish", "gives cover and can be walked through"),
}
