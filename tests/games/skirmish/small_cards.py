"""Figures and terrain with round numbers, under the core pack's scenarios and any that a test writes."""

import msgspec

from app.games.skirmish.content.cards import Pack
from app.games.skirmish.game import SKIRMISH
from app.packs.reading import builtin_content

CORE = builtin_content(SKIRMISH)


def named(name, **more):
    return {"name": name, "icon": "meeple", **more}


def profile(name, **more):
    return named(name, **{"shooting": 2, "melee": 2, "toughness": 2, "weapon": "gun", "cost": 10, "most": 24} | more)


TRAITS = ("scatter", "piercing", "sighted", "brutal")
DATA = {
    "weapons": {
        "gun": named("Gun", range=30),
        "club": named("Club", melee=1),
        **{trait: named(trait, range=30, traits=[trait]) for trait in TRAITS},
    },
    "figures": {
        "grunt": profile("Grunt"),
        "brawler": profile("Brawler", weapon="club", melee=4, toughness=5),
        "giant": profile("Giant", base=40),
        **{f"boss{level}": profile(f"Boss {level}", leader=level) for level in (1, 2, 3)},
        **{trait: profile(trait, weapon=trait) for trait in TRAITS},
    },
    "terrain": {
        "house": named("House", width=10, depth=6, bulk="tall"),
        "fence": named("Fence", width=10, depth=2, bulk="low"),
        "bush": named("Bush", width=10, depth=6, bulk="loose"),
    },
    "gangs": {
        "many": named("Many", figures=["boss1", *["grunt"] * 23]),
        "few": named("Few", figures=["boss3", "grunt"]),
    },
    "scenarios": {id: msgspec.to_builtins(one) for id, one in CORE.scenarios.items() if id != "rescue"},
}


def data_with(**scenario):
    """With a scenario "own" of these parts."""
    return DATA | {"scenarios": {"own": named("Own", **scenario)}}


def pack_with(**scenario):
    return msgspec.convert(data_with(**scenario), Pack)


SMALL = msgspec.convert(DATA, Pack)
