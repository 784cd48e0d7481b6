"""Small cards for tests, so that rebalancing a pack breaks none. Every field of a pack's card can be given by name."""

from dataclasses import dataclass, field

import msgspec

from app.games.quest.content.cards import Pack
from app.games.quest.content.vocabulary import ACTION_KINDS, AtLeast

SUCCESS, GUARDED, DOUBLE, CRITICAL, DEFENCE = "success", "success_defence", "double", "critical", "defence"
ATTACK, NEMESIS, BLANK = "attack", "nemesis", "blank"

DICE = {
    "white": [SUCCESS, SUCCESS, GUARDED, DOUBLE, CRITICAL, DEFENCE],
    "black": [ATTACK, ATTACK, ATTACK, NEMESIS, BLANK, BLANK],
}
NEVER = {"when": [AtLeast(99, "round")]}


@dataclass
class Piece:
    """A card: its section of the pack, what is printed on it, and the state that it starts in."""

    section: str
    id: str | None
    printed: dict
    state: dict = field(default_factory=dict)


def scoring(successes):
    """The faces by which one white die scores so many successes."""
    return [CRITICAL] * (successes - 1) + [SUCCESS] if successes else [BLANK]


def on(moment, *effects, **more):
    """A trigger."""
    return {"at": moment, "effects": effects, **more}


def action(dice=1, **printed):
    return {"dice": dice, **printed}


def hero(health=10, ready="rest", passives=(), triggers=(), **more):
    """`attack=action(...)` and so on print the basic cards; the advanced ones have one more die.

    The rest is state: `engaged` and `gear` (cards), `exhausted` and `advanced` (kinds of action), `tokens` (by kind),
    and the fields of `Hero`.
    """
    actions = {}
    for kind in ACTION_KINDS:
        basic = {"name": f"Plain {kind}", "icon": "shield", **more.pop(kind, action())}
        actions[kind] = {"basic": basic, "advanced": {**basic, "name": f"Fine {kind}", "dice": basic["dice"] + 1}}
    printed = {"title": "Tester", "health": [health] * 3 if isinstance(health, int) else health, "ready": ready}
    return Piece("heroes", None, {**printed, "actions": actions, "passives": passives, "triggers": triggers}, more)


def enemy(id=None, *, health=3, attack=1, bar=(), tier=1, wounds=0, exhausted=False, **printed):
    printed = {"health": health, "attack": attack, "bar": bar, "tier": tier, **printed}
    return Piece("enemies", id, printed, {"wounds": wounds, "exhausted": exhausted})


def nemesis(id="boss", **more):
    """The first one in play is the quest's own."""
    return enemy(id, **{"rank": "nemesis", "health": 8, **more})


def location(id=None, *, explore=20, face_up=0, face_down=0, tier=1, **printed):
    return Piece(
        "locations", id, {"explore": explore, "face_up": face_up, "face_down": face_down, "tier": tier} | printed
    )


def discovery(id=None, *effects, **printed):
    """An exploration card."""
    return Piece("exploration", id, {"effects": effects, **printed})


def gear(id=None, kind="accessory", **printed):
    return Piece("gear", id, {"kind": kind, **printed})


def quest(id="errand", **printed):
    """Unless told otherwise it cannot be won, has no peril track, and leads to the location `hall`."""
    return Piece("quests", id, {"tier": 1, "victory": NEVER, "stages": [{"locations": ["hall"]}], **printed})


def pack_of(*pieces, difficulties=None, dice=DICE, **heroes):
    """Cards without an id get one. Each is named after its id; of two with the same id, the first counts."""
    for id, piece in heroes.items():
        piece.id = id
    sections = {}
    for piece in (*heroes.values(), *pieces):
        section = sections.setdefault(piece.section, {})
        piece.id = piece.id or f"{piece.section}_{len(section) + 1}"
        section.setdefault(piece.id, {"name": piece.id.capitalize(), "icon": "shield", **piece.printed})
    return msgspec.json.decode(
        msgspec.json.encode({"dice": dice, "difficulties": difficulties or {}, **sections}), type=Pack
    )
