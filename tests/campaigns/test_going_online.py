"""From a sheet of free text to the pack's cards, and back."""

import pytest
from msgspec.structs import replace

from app.campaigns import entries as e
from app.campaigns.campaign import Details, Match
from app.campaigns.matching import Catalogue, Matcher
from app.campaigns.outings import Unmatched
from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Member, Party, Played
from app.kernel.errors import Refusal
from app.kernel.words import render
from app.packs.reading import builtin_content
from tests.campaigns.fellowship import Fellowship
from tests.campaigns.small_pack import small_pack

pytestmark = pytest.mark.anyio


def weapons(*names):
    return tuple(e.Gear(name, "weapon") for name in names)


async def tracked(server, *heroes, **sheet):
    return await Fellowship.found(server, "Ada", "Bo", start=e.Start(heroes=heroes, **sheet), online=False)


async def test_names_match_in_any_language_and_case_and_the_pack_goes_on_from_there(server):
    heroes = e.Hero("ASH", player="bo", gear=weapons("schwert"), advanced=("aid",)), e.Hero("Birch", player="Cy")
    group = await tracked(server, *heroes, pool=("Boss",), quests=(e.EarlierQuest("q1", "won"),))
    table = await group.go_on()
    members = Member("ash", ("sword",), 1, ("aid",), 0), Member("birch", supply_rounds=0)
    assert (table.setup.scenario, Party.from_handover(table.setup.handover)) == ("q2", Party(members, ("boss",)))
    assert [seat.owner.name for seat in table.seat_infos] == ["Bo", "Ada"]
    await group.finish(table)
    assert [hero.player for hero in (await group.sheet()).party] == ["bo", "Cy"]


async def test_what_the_pack_does_not_know_is_named_and_then_mapped_or_left_at_home(server):
    grim = e.Hero("Grim", gear=weapons("Rusty Blade", "Laser"), capacity=9)
    group = await tracked(server, grim, e.Hero("Birch"), pool=("Pale King",), quests=(e.EarlierQuest("Gate", "won"),))
    with pytest.raises(Unmatched, match="Grim, Rusty Blade, Laser, Pale King and Gate"):
        await group.go_on()
    with pytest.raises(Refusal, match="no card “sword”"):
        await group.campaigns.outings.match(group.ada, [Match("hero", "Grim", "sword")])
    mapped = [Match("hero", "Grim", "ash"), Match("gear", "Rusty Blade", "sword"), Match("quest", "Gate", "q1")]
    await group.campaigns.outings.match(
        group.ada, [*mapped, Match("gear", "Laser", None), Match("pool", "Pale King", None)]
    )
    table = await group.go_on()
    party = Party.from_handover(table.setup.handover)
    assert (table.setup.scenario, party.members[0].gear, party.pool) == ("q2", ("sword",), ())
    await group.service.votes.propose(await group.visit(group.ada, table), "give_up")
    sheet = await group.sheet()
    assert (sheet.heroes["Grim"].gear, sheet.pool, len(sheet.quests)) == (grim.gear, ("Pale King",), 2)


async def test_a_cardboard_quest_gets_its_reward_in_an_online_supply_phase(server):
    group = await tracked(server, e.Hero("Ash"), e.Hero("Birch"))
    await group.record(e.Quest(name="Q1", outcome="lost", changes=(e.Slain("Boss"),)))
    table = await group.play_next()
    assert Party.from_handover(table.setup.handover).played == Played("q1", False, ("boss",))
    assert ((await group.sheet()).pool, (await group.sheet()).supply_due) == ((), False)


async def test_what_the_rules_online_forbid_stays_at_home_and_is_named(server):
    group = await tracked(server, e.Hero("Ash", gear=weapons("Axe", "Bow")), e.Hero("Birch", gear=weapons("Axe")))
    assert [render(words) for words in (await group.outlook()).luggage.left_behind] == [
        "Ash leaves “Bow” at home: it is too much to carry.",
        "Birch leaves “Axe” at home: the pack has only one.",
    ]
    party = Party.from_handover((await group.go_on()).setup.handover)
    assert ([member.gear for member in party.members], party.reserved) == ([("axe",), ()], ("bow",))


async def test_a_hero_at_the_limit_of_capacity_still_gets_through_the_arena(server):
    giant = e.Hero("Ash", capacity=e.MOST_CAPACITY, advanced=("attack", "explore", "rest", "aid"))
    group = await tracked(server, giant, quests=(e.EarlierQuest("Q1", "won"),), supply_due=True)
    await group.play_next()
    sheet = await group.sheet()
    assert (sheet.heroes["Ash"].capacity, sheet.supply_due) == (e.MOST_CAPACITY, False)


async def test_any_quest_can_be_chosen(server):
    group = await tracked(server, e.Hero("Ash"), e.Hero("Birch"))
    assert (await group.go_on(scenario="q3")).setup.scenario == "q3"


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_built_in_card_is_written_under_a_name_that_is_read_back_as_that_card(language):
    matcher = Matcher(Catalogue(builtin_content(QUEST)), Details("Saga", language=language))
    for sort, cards in matcher.catalogue.cards.items():
        assert [matcher.card(sort, matcher.name(sort, id)) for id in cards] == list(cards)


def test_a_card_whose_name_is_taken_or_too_long_is_written_by_its_id():
    pack = small_pack("won")
    pack = replace(pack, gear={**pack.gear, "rope": replace(pack.gear["rope"], name="o" * 200)})
    matcher = Matcher(Catalogue(pack), Details("Saga", matches=(Match("gear", "Axe", "bow"),)))
    assert [matcher.name("gear", id) for id in ("axe", "rope")] == ["[axe]", "[rope]"]
    assert matcher.card("gear", "[axe]") == "axe"
