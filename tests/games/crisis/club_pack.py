"""A small pack with a whole roster, and the way through the set-up with it."""

from app.games.crisis.game import CRISIS
from app.kernel.setups import Setup
from app.kernel.words import render

from .small_cards import (
    BLANK,
    HIT,
    active,
    assets,
    body,
    character,
    do,
    innate,
    rule,
    sites,
    small_pack,
)
from .staging import Game

WINS, LOSES = [HIT] * 5, [BLANK] * 5
PEOPLE = ["boss", "chief", "pal", "ann", "bob", "twin", "parent", "other_parent", "bearer", "late"]
CARDS = [f"card{n}" for n in range(8)] + ["club_card", "guild_card"]
SECURE, EXTRACTION = [f"secure{n}" for n in range(5)], [f"extraction{n}" for n in range(5)]
ROSTER = dict.fromkeys([*PEOPLE, "ruby-bearer", *CARDS, *SECURE, *EXTRACTION], 1)


def leading(name):
    return character(affiliations=["club"], leadership=innate(name, "targeted", do("add_dice"), affiliation="club"))


PACK = small_pack(
    affiliations={"club": {}, "guild": {}},
    characters={
        "boss": leading("Lead"),
        "chief": leading("Rule"),
        "pal": character(affiliations=["club"]),
        "ann": character(threat=6, form="beast"),
        "bob": character(threat=5),
        "twin": character(alter_ego="bob"),
        "parent": character(grunt="pet"),
        "other_parent": character(grunt="imp"),
        "bearer": character(shards=["ruby", "jade"]),
        "late": character(keywords=["latecomer"], shards=["ruby"]),
        "bob_again": character(name="bob", alter_ego="bob"),
        "namesake": character(name="bob"),
    },
    forms={"beast": body()},
    grunts={"pet": body(), "imp": body()},
    shards={"ruby": {"threat": 2}, "jade": {"threat": 1}},
    tactics={id: active(id, do("heal"), affiliation=id.removesuffix("_card") if "_" in id else None) for id in CARDS},
    crises={id: sites((10, 12), threat=14) for id in SECURE} | {id: assets((20, 6), threat=18) for id in EXTRACTION},
    one_shots={"dust": {"threat": -2, "rules": [rule("power_phase", do("gain"))]}},
    terrain={"car": {"size": 2, "width": 4, "depth": 2}, "tower": {"size": 6, "width": 2, "depth": 2}},
    battlefields={
        "yard": {"pieces": [{"terrain": "car", "at": [20, 20]}, {"terrain": "tower", "at": [10, 12]}]},
    },
)
OFFER = CRISIS.offer(PACK)


def start(scenario="full", dice=WINS + LOSES, seed="set-up", **options):
    setup = OFFER.complete(Setup(scenario, (None, None), options, lists=(ROSTER, ROSTER)))
    return Game.starting(PACK, *CRISIS.set_up(PACK, setup), dice, seed)


def at_the_mission(**more):
    return start(**more).choose("The terrain is fine as it is", "The terrain is fine as it is")


def at_the_squads(edge="South", **more):
    game = at_the_mission(**more).choose("Secure")
    for _ in range(3):
        game.choose(game.options[0])
    return game.choose(edge)


def asked(game, seat):
    return next(decision for decision in game.match.decisions if decision.seat == seat)


def offered(game, seat):
    return [render(option.label) for option in asked(game, seat).options]


def pick(game, seat, *labels):
    for label in labels:
        game.answer(asked(game, seat), [label])
    return game


def field(game, seat, *squad, cards=()):
    pick(game, seat, *squad)
    pick(game, seat, next(label for label in offered(game, seat) if label.startswith("Field it")))
    return game.answer(asked(game, seat), cards)


def deploy_all(game):
    while game.table.phase == "deployment" and "leads" not in game.prompt:
        game.choose(game.options[0])
    return game
