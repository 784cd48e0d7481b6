"""Who plays whom, from the lobby on."""

import asyncio

import pytest

from app.campaigns import entries as e
from app.games.quest.rules.handover import Party
from app.tables.errors import Conflict
from app.tables.records import BOT
from tests.campaigns.fellowship import Fellowship

pytestmark = pytest.mark.anyio


def owners(table):
    return {seat.role.id: seat.owner.name if seat.owner else BOT for seat in table.seat_infos}


async def test_the_lobby_fills_the_first_entry_and_wants_two_to_four_heroes(server):
    group = await Fellowship.of_heroes(server, ash="Ada")
    lineup = group.campaigns.lineup
    with pytest.raises(Conflict, match="needs 1 more hero"):
        await group.go_on()
    for card in ("birch", "cedar", "dale"):
        await lineup.recruit(group.ada, card, BOT)
    with pytest.raises(Conflict, match="4 heroes at most"):
        await lineup.recruit(group.ada, "elm", BOT)
    await lineup.put_back(group.ada, "Birch")
    assert len((await group.campaign()).journal) == 1
    assert owners(await group.go_on()) == {"ash": "Ada", "cedar": BOT, "dale": BOT}


async def test_two_people_who_race_for_a_hero_do_not_both_get_it(server):
    group = await Fellowship.found(server, "Ada", "Bo")
    picks = [group.campaigns.lineup.recruit(one, "ash", one.player_id) for one in group.members.values()]
    outcomes = await asyncio.gather(*picks, return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["Conflict", "NoneType"]


async def test_a_hero_handed_over_at_the_table_stays_so_but_one_that_was_lent_goes_back(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo", cedar="Ada")
    visit = await group.visit(group.ada, await group.go_on())
    await group.service.seating.hand_over(visit, 0, group.bo.player_id)
    await group.finish((await group.service.seating.lend(visit, 2, group.bo.player_id)).table)
    await group.service.people.rename(group.bo, "Bodo")
    table = await group.go_on()
    assert owners(table) == {"ash": "Bodo", "birch": "Bodo", "cedar": "Ada"}
    assert not any(seat.lent for seat in table.seat_infos)


async def test_a_hero_changes_hands_with_all_that_they_have(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
    await group.play_next()
    earned = Party.from_handover((await group.play_next()).result.handover).members[0]
    await group.campaigns.lineup.hand_over(group.ada, "Ash", group.bo.player_id)
    table = await group.go_on()
    kept = Party.from_handover(table.setup.handover).members[0]
    assert owners(table)["ash"] == "Bo"
    assert (set(kept.gear), kept.capacity, kept.advanced) == (set(earned.gear), earned.capacity, earned.advanced)


async def test_whoever_sits_out_or_joins_late_keeps_their_gear_and_catches_up(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada", cedar="Bo")
    await group.record(e.Changes(changes=(e.Gains("Cedar", e.Gear("Sword", "weapon")),)))
    await group.campaigns.lineup.sit_out(group.bo, "Cedar")
    for _ in range(4):
        party = Party.from_handover((await group.play_next()).setup.handover)
        assert ([member.hero for member in party.members], party.reserved) == (["ash", "birch"], ("sword",))
    await group.campaigns.lineup.sit_out(group.bo, "Cedar", False)
    await group.campaigns.lineup.recruit(group.bo, "dale", group.bo.player_id)
    catching_up = await group.play_next()
    party = Party.from_handover(catching_up.setup.handover)
    assert (catching_up.setup.scenario, party.played, party.members[2].gear) == ("supply", None, ("sword",))
    assert [member.supply_rounds for member in party.members] == [0, 0, 2, 2]
    missed = [[played.quest for played in member.missed] for member in party.members]
    assert missed == [[], [], ["q1", "q2"], ["q1", "q2"]]
    for hero in (await group.sheet()).party:
        assert len(hero.advanced) + hero.capacity - 1 >= 2
    assert (await group.go_on()).setup.scenario == "q3"


async def test_once_it_has_begun_the_one_link_needs_a_knock(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
    table = await group.go_on()
    returning = await group.at_the_door()
    with pytest.raises(Conflict, match="Knock"):
        await group.service.people.join(returning, "Mallory")
    await group.service.people.knock(returning, "Bo")
    doorkeeper = await group.visit(group.ada, table)
    await group.service.people.admit(doorkeeper, doorkeeper.group.knocks[0].id)
    assert (await group.visit(returning, table)).audience == {1}
