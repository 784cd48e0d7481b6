"""Each adjustment by hand changes what it names, and nothing else on the table."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from app.games.quest.content import effects as fx

from ..small_cards import discovery, enemy, gear, hero, location, nemesis
from .test_by_hand import LOCATION, RAT, SCOUT, SPAWN, THE_QUEST, WARDEN, paused, pick

pytestmark = pytest.mark.rule("Q67")

BOSS, HIDDEN, GEAR, DECKS = "enemy:2:0", "enemy:3:0", "gear:0:0", "decks:0:0"


def busy_table(*choices):
    warden = hero(
        wounds=3,
        conditions=["bleeding"],
        exhausted=["aid"],
        tokens={"rest": 2},
        gear=[gear("rope"), gear("flask")],
        depleted=["flask"],
        capacity=3,
        engaged=[enemy("rat", health=6, wounds=2, attack=2)],
    )
    return paused(
        *choices,
        warden=warden,
        scout=hero(engaged=[nemesis(exhausted=True)]),
        face_down=[enemy("bat")],
        enemy_deck=[enemy("wolf")],
        exploration=[discovery("moss")],
        gear_deck=[gear("sword")],
        gear_discards=[gear("cloak")],
        locations=[location("hall"), location("crypt")],
        sheet={
            "peril": {"track": ["plain", "plain", "red"], "effects": {"red": [fx.Wound()]}},
            "counter": {"name": "Gate", "icon": "shield"},
        },
        progress=5,
        counter=5,
        peril=1,
    )


def facts(game):
    """The table by paths such as "warden.actions.aid.tokens", without what is only kept for the result page."""
    table = asdict(game.table)
    table |= {one.card: one for one in table.pop("heroes")}
    table |= {one.card or game.secrets.face_down[one.id]: one for one in table.pop("enemies")}
    return dict(_flattened(table))


def _flattened(record):
    for name, value in (asdict(record) if isinstance(record, Struct) else record).items():
        if name in ("tally", "history"):
            continue
        if isinstance(value, Struct | dict):
            yield from ((f"{name}.{path}", inner) for path, inner in _flattened(value))
        else:
            yield name, list(value) if isinstance(value, list) else value


# The clicks that lead to a menu, those of the adjustment, what changes, and the events that are logged.
ADJUSTMENTS = [
    *(([WARDEN], [f"wound:{n}"], {"warden.wounds": 3 + n}, "Wounded") for n in (1, 2, 3)),
    *(([WARDEN], [f"heal:{n}"], {"warden.wounds": 3 - n}, "Healed") for n in (1, 2)),
    ([SCOUT], ["gain_token", "aid:1"], {"scout.actions.aid.tokens": 1}, "TokensChanged"),
    ([WARDEN], ["lose_token"], {"warden.actions.rest.tokens": 1}, "TokensChanged"),
    ([WARDEN], ["empowered"], {"warden.conditions": ["bleeding", "empowered"]}, "ConditionChanged"),
    ([WARDEN], ["end:bleeding"], {"warden.conditions": []}, "ConditionChanged"),
    ([WARDEN], ["exhausted:attack"], {"warden.actions.attack.exhausted": True}, "ActionCardChanged"),
    ([WARDEN], ["readied:aid"], {"warden.actions.aid.exhausted": False}, "ActionCardChanged"),
    ([SCOUT, "next_roll:1:0"], ["dice:1", "dice:1"], {"scout.next_roll.dice": 2}, "Boosted Boosted"),
    ([WARDEN, GEAR], ["deplete:rope"], {"warden.depleted": ["flask", "rope"]}, "GearChanged"),
    ([WARDEN, GEAR], ["restore:flask"], {"warden.depleted": []}, "GearChanged"),
    ([WARDEN, GEAR], ["discard:rope"], {"warden.gear": ["flask"], "gear_discards": ["cloak", "rope"]}, "GearChanged"),
    ([WARDEN, GEAR], ["give:rope:1"], {"warden.gear": ["flask"], "scout.gear": ["rope"]}, "Traded"),
    ([WARDEN, GEAR], ["draw", "equip:sword"], {"warden.gear": ["rope", "flask", "sword"]}, "GearChanged GearChanged"),
    (
        [WARDEN, GEAR],
        ["treasure", "cloak", "equip:cloak"],
        {"warden.gear": ["rope", "flask", "cloak"], "gear_discards": []},
        "GearChanged GearChanged",
    ),
    (
        [WARDEN, GEAR, "named_gear:0:0"],
        ["take:cloak", "equip:cloak"],
        {"warden.gear": ["rope", "flask", "cloak"], "gear_discards": []},
        "GearChanged GearChanged",
    ),
    ([WARDEN, GEAR], ["train", "rest"], {"warden.actions.rest.advanced": True}, "ActionCardChanged"),
    ([WARDEN, GEAR], ["capacity:1"], {"warden.capacity": 4}, "CapacityRose"),
    ([WARDEN, GEAR], ["capacity:-1"], {"warden.capacity": 2}, "CapacityFell"),
    *(([RAT], [f"wound:{n}"], {"rat.wounds": 2 + n}, "Damaged") for n in (1, 2, 3)),
    ([RAT], ["heal:1"], {"rat.wounds": 1}, "Mended"),
    ([RAT], ["exhaust"], {"rat.exhausted": True}, "EnemyChanged"),
    ([RAT], ["inflict"], {"warden.wounds": 5}, "Wounded"),
    ([RAT], ["engage:1"], {"rat.seat": 1}, "Engaged"),
    ([RAT], ["shadows"], {"rat.seat": None}, "EnemyChanged"),
    ([RAT], ["defeat"], {"rat.id": None, "enemy_discards": ["rat"]}, "Damaged EnemyChanged"),
    ([RAT], ["discard"], {"rat.id": None, "enemy_discards": ["rat"]}, "EnemyChanged"),
    ([BOSS], ["ready"], {"boss.exhausted": False}, "EnemyChanged"),
    ([BOSS], ["lair"], {"boss.seat": None, "boss.in_lair": True}, "EnemyChanged"),
    ([HIDDEN], ["turn_up"], {"bat.card": "bat"}, "EnemyChanged"),
    ([SPAWN], ["shadows"], {"wolf.id": 4, "spawned": 4}, "Spawned"),
    *(([LOCATION], [f"progress:{n}"], {"progress": 5 + n}, "ProgressChanged") for n in (1, 2, 3, -1, -2, -3)),
    (
        [LOCATION],
        ["travel"],
        {"location": "crypt", "visited": ["hall", "crypt"], "progress": 0, "bat.id": None},
        "Travelled Arrived",
    ),
    ([THE_QUEST], ["peril:1"], {"peril": 2, "warden.wounds": 4}, "PerilRose Wounded"),
    ([THE_QUEST], ["peril:-1"], {"peril": 0}, "PerilFell"),
    ([THE_QUEST], ["count:1"], {"counter": 6}, "CounterChanged"),
    ([THE_QUEST], ["count:-1"], {"counter": 4}, "CounterChanged"),
    ([THE_QUEST], ["pausing:on"], {"pausing": True}, "PausingChanged"),
    ([THE_QUEST, "pausing:on"], ["pausing:off"], {"pausing": False}, "PausingChanged"),
    ([THE_QUEST], ["win"], {"ending": "victory", "turns": []}, "OutcomeDeclared Ended"),
    ([DECKS], ["explore:0"], {"exploration_discards": ["moss"]}, "ExplorationDrawn"),
    ([DECKS, "gear_deck:0:0"], ["discarded"], {"gear_discards": ["cloak", "sword"]}, "DeckChanged"),
    ([DECKS, "gear_deck:0:0"], ["shuffled"], {"gear_discards": []}, "DeckChanged"),
    ([DECKS, "exploration_deck:0:0"], ["seen"], {}, "DeckChanged"),
]


@pytest.mark.parametrize(
    ("menu", "clicks", "changes", "logged"), ADJUSTMENTS, ids=[" ".join(row[0] + row[1]) for row in ADJUSTMENTS]
)
def test_an_adjustment_does_that_and_no_more_and_is_logged(menu, clicks, changes, logged):
    game = busy_table(*menu)
    before, earlier = facts(game), len(game.events)
    after = facts(pick(game, *clicks))
    # Of an enemy that comes or goes, its id stands for the rest.
    compared = (before.keys() & after.keys()) | {path for path in before | after if path.endswith(".id")}
    assert {path: after.get(path) for path in compared if before.get(path) != after.get(path)} == changes
    assert " ".join(type(event).__name__ for event in game.events[earlier:]) == logged
