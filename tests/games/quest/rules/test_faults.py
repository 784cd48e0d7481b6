"""Every fault of a pack and every invariant of a state can fire."""

import pytest
from msgspec.structs import replace

from app.games.quest.content import effects as fx
from app.games.quest.content.cards import CampaignCard
from app.games.quest.content.vocabulary import AtLeast, Passive
from app.games.quest.game import QUEST
from app.games.quest.state import Slot
from app.kernel.words import render

from ..small_cards import action, discovery, enemy, gear, hero, location, nemesis, on, pack_of, quest
from ..staging import position


def with_cards(*cards, **more):
    return pack_of(
        *cards, location("hall"), enemy("rat"), nemesis(), quest(), **{"warden": hero(), "scout": hero(), **more}
    )


def doing(effect):
    return with_cards(discovery("moss", effect))


def staged(**stage):
    return with_cards(quest(nemeses=["boss"], stages=[{"locations": ["hall"], **stage}]))


def without_actions():
    pack = with_cards()
    return replace(pack, heroes={**pack.heroes, "scout": replace(pack.heroes["scout"], actions={})})


def with_campaign():
    pack = with_cards()
    return replace(pack, campaigns={"saga": CampaignCard("Saga", "", ("erand",))})


MOSS, STAGE = "exploration/moss/effects/0", "quests/errand/stages/0"
FAULTS = [
    (with_cards(gear("rat")), "gear/rat", "is taken"),
    (with_cards(gear("random")), "gear/random", "is taken"),
    (with_cards(dice={"white": ["critical"] * 2, "black": ["blank"] * 2}), "dice/white", "a third"),
    (with_cards(dice={"white": ["critical", "blank"], "black": ["blank"] * 2}), "dice/white", "a third"),
    (without_actions(), "heroes/scout/actions", "all four"),
    (pack_of(location("hall"), quest(), warden=hero()), "heroes", "two heroes"),
    (with_campaign(), "campaigns/saga/quests", "Did you mean “errand”?"),
    (doing(fx.Spawn(card="rats")), f"{MOSS}/card", "Did you mean “rat”?"),
    (doing(fx.Spawn(card="boss")), f"{MOSS}/card", "no “boss”"),
    (doing(fx.May((fx.Grant(cards=("rat",)),))), f"{MOSS}/effects/0/cards", "no “rat”"),
    (doing(fx.ToPool(("hall",))), f"{MOSS}/cards", "no “hall”"),
    (doing(fx.Choose((fx.Branch("Go"),))), MOSS, "two branches"),
    (doing(fx.Choose((fx.Branch("Go"), fx.Branch({"en": "Go"})))), MOSS, "different labels"),
    (doing(fx.Deplete()), MOSS, "Only gear"),
    (doing(fx.ExhaustEnemy()), MOSS, "no enemy"),
    (with_cards(discovery("moss", passives=[Passive()])), "exploration/moss/passives", "does not stay"),
    (with_cards(discovery("moss", triggers=[on("kill")])), "exploration/moss/triggers/0/at", "never comes"),
    (with_cards(gear("axe", triggers=[on("attacks")])), "gear/axe/triggers/0/at", "never comes"),
    (with_cards(quest(reward={"effects": [fx.Heal()]})), "quests/errand/reward/effects/0", "supply phase"),
    (
        with_cards(quest(penalty={"effects": [fx.If((AtLeast(1, "counter"),), ())]})),
        "quests/errand/penalty/effects/0/when",
        "only knows",
    ),
    (with_cards(quest(nemeses=["rat"])), "quests/errand/nemeses", "no “rat”"),
    (with_cards(quest(add_exploration=["x"])), "quests/errand/add_exploration", "no “x”"),
    (with_cards(quest(remove_exploration=["x"])), "quests/errand/remove_exploration", "no “x”"),
    (with_cards(quest(peril={"track": ["red"]})), "quests/errand/peril/track", "no effects"),
    (staged(enemies={"x": 1}), f"{STAGE}/enemies", "no “x”"),
    (staged(enemies={"boss": 1}), f"{STAGE}/enemies", "own nemesis"),
    (staged(locations=["x"]), f"{STAGE}/locations", "no “x”"),
    (staged(locations=[]), f"{STAGE}/locations", "at least one"),
    (staged(locations=["hall", "random"]), f"{STAGE}/locations", "too few locations"),
    (staged(standard=2, enemies={"rat": 1}), f"{STAGE}/standard", "too few enemies"),
    (staged(elite=1), f"{STAGE}/elite", "too few enemies"),
]


@pytest.mark.parametrize(("pack", "path", "cause"), FAULTS, ids=[f"{path}: {cause}" for _, path, cause in FAULTS])
def test_a_fault_is_named_with_its_place_and_alone(pack, path, cause):
    (fault,) = QUEST.faults(pack)
    assert "/".join(map(str, fault.path)) == path
    assert cause in render(fault.cause)


def test_an_action_card_cannot_wait_for_a_moment_outside_its_action():
    pack = with_cards(warden=hero(aid=action(triggers=[on("explored"), on("round_start")])))
    assert [fault.path[-4:] for fault in QUEST.faults(pack)] == [
        (one, "triggers", 1, "at") for one in ("basic", "advanced")
    ]


# Which record is spoilt, how, and what the check then says.
SPOILT = [
    ("table", {"location": "x"}, "no card 'x'"),
    ("table", {"pool": ["x"]}, "no card 'x'"),
    ("table", {"gear_discards": ["rat"]}, "no card 'rat'"),
    ("secrets", {"enemy_deck": ["rope"]}, "no card 'rope'"),
    ("table", {"quest": None}, "no quest"),
    ("table", {"picks": ["scout", "warden"]}, "not those of the seats"),
    ("table", {"leader": 2}, "a seat is named"),
    ("rat", {"seat": 2}, "a seat is named"),
    ("table", {"peril": 1}, "off its track"),
    ("table", {"stage": 1}, "no such stage"),
    ("warden", {"actions": {"aid": Slot()}}, "four action cards"),
    ("warden", {"wounds": 10}, "wounds that do not fit"),
    ("warden", {"wounds": -1}, "wounds that do not fit"),
    ("warden", {"wounds": 10, "defeated": True}, "more enemies, tokens or conditions"),
    ("boss", {"seat": 0}, "more enemies, tokens or conditions"),
    ("slot", {"tokens": 3}, "number of tokens"),
    ("warden", {"conditions": ["bleeding"] * 2}, "a condition twice"),
    ("warden", {"capacity": 0}, "gear that they cannot"),
    ("warden", {"depleted": ["lamp"]}, "gear that they cannot"),
    ("rat", {"id": 2}, "the same id"),
    ("secrets", {"face_down": {9: "bat"}}, "face-down enemies are not"),
    ("bat", {"wounds": 1}, "should have been turned up"),
    ("rat", {"wounds": 3}, "wounds that it cannot have"),
    ("rat", {"in_lair": True, "seat": None}, "cannot be in the lair"),
    ("secrets", {"gear_deck": []}, "lamp was dealt 1 times and is there 0 times"),
    ("table", {"enemy_discards": ["rat"]}, "rat was dealt 1 times and is there 2 times"),
]


@pytest.mark.parametrize(("record", "changes", "message"), SPOILT, ids=[row[2] for row in SPOILT])
def test_a_spoilt_state_breaks_an_invariant(record, changes, message):
    warden = hero(engaged=[enemy("rat"), enemy(), enemy()], gear=[gear("rope")])
    game = position(warden=warden, face_down=[enemy("bat")], shadows=[nemesis()], gear_deck=[gear("lamp")])
    records = {"table": game.table, "secrets": game.secrets, "warden": game.hero("warden")}
    target = {**records, "slot": records["warden"].actions["aid"]}.get(record) or game.enemy(record)
    for name, value in changes.items():
        setattr(target, name, value)
    (broken,) = QUEST.check(game.board)
    assert message in broken
