"""A map and plain cards for rules tests, so that rebalancing the core pack breaks none of them."""

from app.games.clans.content.cards import BattleCard, Fjord, Map, Named, Pack, Province, QuestCard, UpgradeCard

RING = ("one", "two", "three", "four", "five", "six", "seven", "eight")
MAP = Map(
    centre=Named(name="Centre", icon="sun"),
    regions={id: Named(name=id, icon="sun") for id in "abc"},
    ring=tuple(
        Province(id=id, name=id, icon="sun", region=region, villages=villages)
        for id, region, villages in zip(RING, "aabbbcca", (4, 5, 5, 4, 3, 3, 5, 3), strict=True)
    ),
    fjords=tuple(Fjord(f"fjord{at + 1}{at + 2}", f"Fjord {at}", RING[at : at + 2]) for at in (0, 2, 4, 6)),
    rewards=("rage", "rage", "axes", "horns", "glory", "rage", "axes", "horns"),
)


def battle(strength, **text):
    return BattleCard, {"strength": strength, **text}


def upgrade(slot, strength, **text):
    return UpgradeCard, {"slot": slot, "strength": strength, **text}


def quest(goal, glory, **more):
    return QuestCard, {"goal": goal, "glory": glory, **more}


PLAIN = {
    **{f"plus{strength}": battle(strength) for strength in range(7)},
    **{f"custom{number}": upgrade("clan", 1) for number in range(4)},
    "troll": upgrade("monster", 2),
    "giant": upgrade("monster", 4),
    "wyrm": upgrade("monster", 3),
    "veterans": upgrade("warrior", 2),
    "champions": upgrade("warrior", 3),
    "jarl": upgrade("leader", 4),
    "longship": upgrade("ship", 3),
    "rule_a": quest("region", 5, region="a"),
    "rule_centre": quest("centre", 6),
    "die": quest("dead", 6),
}


def small_pack(**cards):
    """The first age has the plain cards and these. The later ones have cards that differ only in their ids."""
    later = {f"age{age}_{number}": battle(1, age=age, copies=(2,)) for age in (2, 3) for number in range(34)}
    sections = {BattleCard: {}, QuestCard: {}, UpgradeCard: {}}
    for id, (kind, fields) in (PLAIN | later | cards).items():
        copies = (2,) if fields.get("slot") == "monster" else (2, 2, 2)
        sections[kind][id] = kind(**{"name": id, "icon": "sun", "age": 1, "copies": copies} | fields)
    clans = {id: Named(name=id, icon="sun") for id in ("red", "blue", "green", "white")}
    return Pack(
        map=MAP, clans=clans, battles=sections[BattleCard], quests=sections[QuestCard], upgrades=sections[UpgradeCard]
    )
