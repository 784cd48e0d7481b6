"""The core pack, and what `pack check` finds in others."""

from collections import Counter
from itertools import product
from typing import get_args

import msgspec
import pytest

from app.games.clans.content.vocabulary import Bonus, Effect, Measure, Moment, Power
from app.games.clans.game import CLANS
from app.games.clans.text.cards import card_text
from app.kernel.words import render
from app.packs.checking import check
from app.packs.faults import FaultyPack
from app.packs.layering import Base
from app.packs.reading import builtin_content, merge_files, read_pack_files
from tests.support.server import ROOT

from .small_cards import battle, quest, small_pack, upgrade

PACK = builtin_content(CLANS)


@pytest.mark.rule("C6", "C32")
@pytest.mark.parametrize(("age", "region", "other"), [(1, 5, 6), (2, 7, 8), (3, 9, 11)])
def test_each_age_has_its_34_cards(age, region, other):
    deck = PACK.deck(age, 4)
    assert [len(PACK.deck(age, seats)) for seats in (4, 3, 2)] == [34, 26, 20]
    kinds = Counter(
        "battle" if id in PACK.battles else "quest" if id in PACK.quests else PACK.upgrades[id].slot for id in deck
    )
    assert kinds == {"battle": 13, "quest": 9, "clan": 6, "monster": 3, "leader": 1, "warrior": 1, "ship": 1}
    assert all(PACK.battles[id].strength <= 6 for id in deck if id in PACK.battles)
    paid = {(PACK.quests[id].goal, PACK.quests[id].glory) for id in deck if id in PACK.quests}
    assert paid == {("region", region), ("centre", other), ("dead", other)}


@pytest.mark.rule("C4", "C7")
def test_the_map_and_its_tokens():
    ring = list(PACK.map.outer)
    assert [province.villages for province in PACK.map.ring] == [4, 5, 5, 4, 3, 3, 5, 3]
    assert [list(PACK.map.regions).index(province.region) for province in PACK.map.ring] == [0, 0, 1, 1, 1, 2, 2, 0]
    assert [tuple(map(ring.index, fjord.between)) for fjord in PACK.map.fjords] == [(0, 1), (2, 3), (4, 5), (6, 7)]
    assert Counter(PACK.map.rewards) == {"rage": 3, "axes": 2, "horns": 2, "glory": 1}


def test_nine_monsters_and_eighteen_clan_upgrades_all_have_different_texts():
    for slot, count in (("monster", 9), ("clan", 18)):
        cards = [card for card in PACK.upgrades.values() if card.slot == slot]
        assert len({(card.bonus, card.powers, card.effects) for card in cards}) == count


@pytest.mark.parametrize("age", [1, 2, 3])
def test_even_two_players_can_lose_on_purpose_in_every_age(age):
    cards = [PACK.battles[id] for id in PACK.deck(age, 2) if id in PACK.battles]
    assert sum(any(effect.at == "lost" for effect in card.effects) for card in cards) >= 2


def test_the_manuals_example_adds_its_card():
    example = (ROOT / "docs" / "clans.md").read_text(encoding="utf-8").split("```yaml")[1].split("```")[0]
    verdict = check({"clans": Base(CLANS, PACK)}, merge_files({"laugh.yaml": example.encode()}))
    assert [verdict.content.deck(2, seats).count("last_laugh") for seats in (2, 3, 4)] == [1, 1, 2]


def test_every_card_and_place_has_a_name_in_both_languages():
    names = [*(card.name for card in PACK.cards.values()), *PACK.map.names.values()]
    assert {tuple(name) for name in names} == {("en", "de")}


def test_every_card_that_passes_the_check_has_a_text():
    doings = get_args(Effect.__annotations__["do"])
    texts = [{"effects": (Effect(at, do, 2, per),)} for at, do, per in product(get_args(Moment), doings, (None, "own"))]
    texts += [{"powers": (power,)} for power in get_args(Power)] + [
        {"bonus": Bonus(1, per)} for per in get_args(Measure)
    ]
    slots = ("warrior", "leader", "ship", "monster", "clan")
    cards = [card for text in texts for card in (battle(1, **text), *(upgrade(slot, 1, **text) for slot in slots))]
    pack = small_pack(**{f"card{number}": card for number, card in enumerate(cards)})
    sound = {f"card{number}" for number in range(len(cards))} - {
        fault.path[1] for fault in CLANS.faults(pack) if fault.path
    }
    assert len(sound) > 200
    for id in sound:
        (text,) = map(render, card_text(pack, id))
        assert text[0] in "+ABCDEFGHIJKLMNOPQRSTUVWXYZ", text


@pytest.mark.parametrize(
    ("card", "path", "cause"),
    [
        (quest("region", 5), ("quests", "odd", "goal"), "names a region"),
        (quest("dead", 5, region="a"), ("quests", "odd", "goal"), "names a region"),
        (quest("region", 5, region="z"), ("quests", "odd", "region"), "no region “z”. There are: a, b and c"),
        (battle(1, name="troll"), ("upgrades", "troll", "name"), "“troll” is taken"),
        (upgrade("monster", 1, copies=(2, 2)), ("upgrades", "odd", "copies"), "only one of each monster"),
        (upgrade("ship", 1, powers=("roams",)), ("upgrades", "odd", "powers", 0), "cannot have this power"),
        (battle(1, effects=(Effect("action_phase", "glory"),)), ("battles", "odd", "effects", 0, "at"), "never comes"),
        (battle(1, effects=(Effect("won", "steal"),)), ("battles", "odd", "effects", 0, "do"), "only at lost"),
        (battle(1, effects=(Effect("reveal", "raise"),)), ("battles", "odd", "effects", 0, "do"), "only at"),
        (upgrade("ship", 1, effects=(Effect("invade", "slay"),)), ("upgrades", "odd", "effects", 0), "a province"),
    ],
)
def test_a_faulty_card_is_named_with_the_cause(card, path, cause):
    (fault,) = CLANS.faults(small_pack(odd=card))
    assert fault.path == path
    assert cause in render(fault.cause)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda pack: pack["clans"].popitem(), "at least 4 clans"),
        (lambda pack: pack["battles"].pop("last_blow") and pack["quests"].clear(), "deck of age 3 has 14 cards"),
        (lambda pack: pack["battles"].update(leader=pack["battles"].pop("boast")), "“leader” is taken"),
        (lambda pack: pack["battles"]["boast"].update(strength=10**9), "12"),
        (lambda pack: pack["map"]["ring"][0].update(region="moon"), "no region “moon”"),
        (lambda pack: pack["map"]["fjords"][0].update(id="gullstack"), "“gullstack” is taken"),
        (lambda pack: pack["map"]["fjords"][0].update(between=["gorsefield", "centre"]), "neighbours on the ring"),
        (lambda pack: pack["map"]["fjords"][0].update(between=["ramsmoor", "gullstack"]), "at most one fjord"),
    ],
)
def test_a_faulty_pack_is_refused(change, cause):
    plain = msgspec.json.decode(msgspec.json.encode(PACK))
    change(plain)
    with pytest.raises(FaultyPack) as refused:
        read_pack_files(CLANS, {"pack.json": msgspec.json.encode(plain)})
    assert any(cause in render(fault.cause) for fault in refused.value.faults)
