"""The core pack with all its variety taken out: two figures a side that shoot far and can throw, on an open field."""

from msgspec.structs import replace

from app.games.crisis.content import vocabulary as fx
from app.games.crisis.content.cards import Attack, Battlefield, Character, Defence, Placed, Tactic, Terrain
from app.games.crisis.game import CRISIS
from app.packs.reading import builtin_content

CORE = builtin_content(CRISIS)
BRAWLERS = list(CORE.characters)
TOKENS = ((18, 16.5), (18, 19.5))

_SHOT = Attack(name="Shot", element="physical", range=5, strength=5)
_HEAVE = fx.Power(name="Heave", use="active", target=fx.Target("enemy", 5), effects=(fx.Throw(),), once_a="turn")
_BODY = {"threat": 8, "stamina": 20, "speed": "long", "defence": Defence(2, 2, 2), "attacks": (_SHOT,)}
_TERRAIN = {
    "hedge": Terrain(name="Hedge", icon="torch", size=2, width=4, depth=1, look="green"),
    "tower": Terrain(name="Tower", icon="torch", size=5, width=3, depth=3, look="roof"),
}
_FLANKS = tuple(Placed("hedge", (x, y)) for x in (3, 33) for y in range(11, 27, 3))

PLAIN_PACK = replace(
    CORE,
    measures=replace(CORE.measures, ranges=(1, 3, 8, 9, 10)),
    characters={
        id: Character(name=f"Brawler {number}", icon=one.icon, alter_ego=id, powers=(_HEAVE,), **_BODY)
        for number, (id, one) in enumerate(CORE.characters.items())
    },
    tactics={
        id: Tactic(name=one.name, icon=one.icon, use="active", cost=10, effects=(fx.Heal(),))
        for id, one in CORE.tactics.items()
    },
    crises={
        id: replace(one, threat=16, spots=TOKENS, scoring="secured", most_held=None, rules=())
        for id, one in CORE.crises.items()
    },
    terrain=_TERRAIN,
    battlefields={"plain": Battlefield(name="Plain", icon="torch", pieces=_FLANKS)},
    rosters={id: replace(one, shards={}) for id, one in CORE.rosters.items()},
)
