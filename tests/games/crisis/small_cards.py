"""Cards for tests, as a pack file would spell them. A card is named by its id, and a base is one inch wide."""

import msgspec
from msgspec.structs import replace

from app.games.crisis.content.pack import Pack
from app.games.crisis.game import CRISIS

CRITICAL, WILD, HIT, BLOCK, BLANK, FAILURE = "critical", "wild", "hit", "block", "blank", "failure"

MEASURES = {
    "ranges": [1, 3, 6, 8, 10],
    "moves": {"short": 3.25, "medium": 5, "long": 7.25},
    "bases": {"small": 35, "medium": 50, "large": 65},
}


def attack(name="Jab", **more):
    return {"name": name, "element": "physical", "range": 3, "strength": 5, **more}


def defence(physical=3, energy=3, mystic=3):
    return {"physical": physical, "energy": energy, "mystic": mystic}


def body(**more):
    return {"stamina": 6, "defence": defence(), "attacks": [attack()], **more}


def character(**more):
    return body(**{"threat": 3, **more})


def do(verb, **more):
    return {"do": verb, **more}


def rule(when, *effects, **more):
    return {"when": when, "effects": list(effects), **more}


def active(name, *effects, **more):
    return {"name": name, "use": "active", "effects": list(effects), "cost": 1, **more}


def reactive(name, when, *effects, **more):
    return {"name": name, "use": "reactive", **rule(when, *effects, **more)}


def innate(name, when, *effects, **more):
    return {"name": name, "use": "innate", **rule(when, *effects, **more)}


def enemy_within(range):
    return {"side": "enemy", "range": range}


def _crisis(spots, **more):
    return {"threat": 17, "spots": [list(spot) for spot in spots], **more}


def sites(*spots, **more):
    return _crisis(spots, type="secure", token="site", scoring="secured", **more)


def switches(*spots, **more):
    return _crisis(spots, type="secure", token="switch", scoring="controlled", **more)


def assets(*spots, **more):
    return _crisis(spots, type="extraction", token="asset", scoring="held", **more)


def plain_pack(**sections):
    data = {"measures": MEASURES}
    for section, cards in sections.items():
        data[section] = {id: {"name": id, "icon": "anvil", **card} for id, card in cards.items()}
    for id, card in data.get("characters", {}).items():
        card.setdefault("alter_ego", id)
    return msgspec.convert(data, Pack)


def small_pack(**sections):
    """Its cards are legal. It need not have a whole battlefield or roster."""
    pack = plain_pack(**sections)
    pack = replace(pack, measures=replace(pack.measures, bases={"small": 25.4, "medium": 50.8, "large": 76.2}))
    faults = [fault for fault in CRISIS.faults(pack) if fault.path and fault.path[0] != "battlefields"]
    assert not faults, faults
    return pack
