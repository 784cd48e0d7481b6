"""Campaigns played online through the service."""

import asyncio

import pytest

from app.campaigns import entries as e
from app.campaigns import homecoming
from app.campaigns.outings import MovedOn
from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Party
from app.kernel.bots import best_bot, random_bot
from app.kernel.errors import Refusal
from app.kernel.events import PUBLIC
from app.packs.reading import builtin_content
from app.tables.errors import Conflict
from tests.campaigns.fellowship import Fellowship, serving
from tests.campaigns.small_pack import small_pack

pytestmark = pytest.mark.anyio


def on_the_sheet(outlook):
    card = outlook.matcher.card
    heroes = {
        card("hero", hero.name): (
            sorted(card("gear", gear.name) for gear in hero.gear),
            hero.capacity,
            set(hero.advanced),
        )
        for hero in outlook.campaign.sheet.party
    }
    return heroes, sorted(card("pool", name) for name in outlook.campaign.sheet.pool)


def in_the_party(handover):
    party = Party.from_handover(handover)
    return {one.hero: (sorted(one.gear), one.capacity, set(one.advanced)) for one in party.members}, sorted(party.pool)


def assert_gear_is_conserved(table):
    """Every card that is in the game is in exactly one place."""
    view, party = table.view(PUBLIC), Party.from_handover(table.setup.handover)
    seen = [card for hero in view.table.heroes for card in (*hero.gear, *hero.offered)]
    seen += [*view.table.gear_discards, *party.reserved]
    brought = {*party.pool, *view.table.pool, *party.reserved, *(card for one in party.members for card in one.gear)}
    assert len(seen) == len(set(seen))
    in_the_game = {id for id, card in table.content.gear.items() if not card.legendary or id in brought}
    # A reward reaches the pool after that supply phase's deck was built.
    late = (set(view.table.pool) - set(party.pool)) & set(table.content.gear)
    assert len(seen) + view.decks.gear == len(in_the_game - late)


@pytest.mark.rule("Q56", "Q62")
@pytest.mark.parametrize(
    ("kind", "outcomes", "bot"),
    [
        ("sqlite", ("lost", "won", "lost", "lost", "won"), best_bot(QUEST)),
        ("postgresql", ("won", "won", "lost"), random_bot),
    ],
)
async def test_bots_play_a_whole_campaign_with_a_reload_at_every_decision(new_database, kind, outcomes, bot):
    async with serving(new_database(kind), small_pack(*outcomes)) as server:
        group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo", cedar="Ada")
        await group.record(e.Changes(changes=(e.Gains("Ash", e.Gear("Sword", "weapon")),)))
        scenarios = []
        while not (before := await group.outlook()).over:
            table = await group.go_on()
            assert in_the_party(table.setup.handover) == on_the_sheet(before)
            while table.result is None:
                table = await group.move(table, bot)
                assert_gear_is_conserved(table)
            assert on_the_sheet(await group.outlook()) == in_the_party(table.result.handover)
            scenarios.append(table.setup.scenario)
        assert scenarios == [name for n in range(len(outcomes)) for name in (f"q{n + 1}", "supply")][:-1]
        assert tuple(quest.outcome for quest in before.campaign.sheet.quests) == outcomes
        assert before.won == (outcomes[-1] == "won")
        assert not any(page.breaches for page in before.campaign.pages)


@pytest.mark.rule("Q56")
async def test_the_reward_or_penalty_resolves_before_anybody_goes_to_town(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada")
    await group.play_next()
    supply = await group.go_on()
    assert supply.view(PUBLIC).table.pool == ["crown"]
    assert supply.waiting_for == (0, 1)
    await group.finish(supply)
    await group.play_next()
    assert "boss" in (await group.go_on()).view(PUBLIC).table.pool


async def test_the_built_in_campaign_runs_to_its_end_for_a_party_that_always_gives_up(new_database):
    pack = builtin_content(QUEST)
    async with serving(new_database("sqlite"), pack) as server:
        group = await Fellowship.of_heroes(server, brunna="Ada", wren="Ada")
        while not (outlook := await group.outlook()).over:
            table = await group.go_on()
            if not outlook.in_town:
                table = (await group.service.votes.propose(await group.visit(group.ada, table), "give_up")).table
            table = await group.finish(table)
            assert on_the_sheet(await group.outlook()) == in_the_party(table.result.handover)
        assert [stop.card for stop in outlook.trail] == [pack.quests[id] for id in pack.campaigns["five_bells"].quests]
        assert not outlook.won


async def test_the_servers_own_bots_play_their_seats(server):
    group = await Fellowship.of_heroes(server, ash="bot", birch="bot")
    table = await group.go_on()
    async for visit in group.service.feeds.follow(await group.visit(group.ada, table)):
        if visit and visit.table.result:
            break
    assert (await group.sheet()).wins == 1


@pytest.mark.rule("Q63")
async def test_a_campaign_is_taken_up_again_in_mid_quest_in_mid_supply_and_in_between(new_database):
    url, pack = new_database("sqlite"), small_pack("won", "won")
    async with serving(url, pack) as server:
        group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
    for scenario in ("q1", "supply", "q2"):
        async with serving(url, pack) as (group.service, group.campaigns):
            left = await group.move(await group.go_on())
        async with serving(url, pack) as (group.service, group.campaigns):
            found = await group.go_on()
            assert (found.id, found.setup.scenario, found.view(PUBLIC)) == (left.id, scenario, left.view(PUBLIC))
            await group.finish(found)
            won = (await group.outlook()).won
    assert won


async def test_two_people_who_continue_at_once_get_one_table(database_url):
    async with serving(database_url, small_pack("won", "won")) as server:
        group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
        first, second = await asyncio.gather(*(group.campaigns.outings.go_on(one, 1) for one in group.members.values()))
        assert {first, second} == (await group.campaign()).tables == {first}
        await group.finish(await group.go_on())
        with pytest.raises(MovedOn):
            await group.go_on(played=1)


async def test_a_finishing_move_and_its_entry_commit_together_or_not_at_all(server, monkeypatch):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada")
    table = await group.go_on()
    with monkeypatch.context() as broken:
        broken.setattr(homecoming, "entry_for", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await group.finish(table)
    table = await group.go_on()
    assert (table.status, (await group.sheet()).quests) == ("running", ())
    table = await group.finish(table)
    assert [quest.online.table for quest in (await group.sheet()).quests] == [table.id]
    with pytest.raises(Conflict):
        await group.service.undo.undo(await group.visit(group.ada, table), table.version)


async def test_an_entry_has_the_quests_figures_and_keeps_them_when_corrected(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada")
    played = (await group.play_next()).view(PUBLIC).table
    await group.campaigns.editing.correct(group.ada, 2, 1, e.Quest(name="Q1", outcome="won", notes="Close!"))
    online = (await group.campaign()).page(2).entry.online
    assert online.rounds == 1
    assert [(one.hero, one.progress, one.tokens_given) for one in online.heroes] == [
        (name, hero.tally.progress, hero.tally.tokens_given)
        for name, hero in zip(("Ash", "Birch"), played.heroes, strict=True)
    ]
    assert any(one.progress or one.tokens_given for one in online.heroes)


async def test_a_correction_leaves_the_running_table_alone_and_outlasts_it(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada")
    table = await group.go_on()
    await group.record(e.Changes(changes=(e.Capacity("Ash", 4),)))
    assert (await group.finish(table)).view(PUBLIC).table.heroes[0].capacity == 1
    assert (await group.go_on()).view(PUBLIC).table.heroes[0].capacity == 5


async def test_deleting_the_running_table_puts_the_campaign_back_before_it(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada")
    first = await group.go_on()
    await group.service.transfer.delete(await group.visit(group.ada, first))
    second = await group.go_on()
    assert (second.setup.scenario, (await group.campaign()).tables) == ("q1", {second.id})


async def test_options_hold_for_every_table(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Ada")
    await group.campaigns.outings.set_options(group.ada, {"difficulty": "hard"})
    await group.campaigns.outings.set_options(group.ada, {"slain_strike": "on"})
    rules = (await group.go_on()).view(PUBLIC).table.options
    assert (rules.difficulty, rules.slain_strike) == ("hard", True)


async def test_a_second_run_has_the_same_people_and_fresh_heroes(new_database):
    async with serving(new_database("sqlite"), small_pack("won")) as server:
        group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
        await group.play_next()
        await group.record(e.Changes(changes=(e.Learns("Ash", "aid"),)))
        with pytest.raises(Conflict, match="no quest left"):
            await group.go_on()
        for _ in range(2):
            await group.campaigns.lineup.begin_again(group.bo, played=2)
        table, campaign = await group.go_on(), await group.campaign()
        assert (campaign.sheet.run, len(campaign.journal), table.setup.scenario) == (2, 4, "q1")
        assert [seat.owner.name for seat in table.seat_infos] == ["Ada", "Bo"]
        assert in_the_party(table.setup.handover) == ({"ash": ([], 1, set()), "birch": ([], 1, set())}, [])


async def test_nobody_is_asked_to_give_up_a_supply_phase(new_database):
    async with serving(new_database("sqlite"), builtin_content(QUEST)) as server:
        group = await Fellowship.of_heroes(server, brunna="Ada", wren="Bo")
        await group.record(e.Quest(name="[first_bell]", outcome="won"), insist=True)
        town = await group.go_on()
        for motion in ("give_up", "end"):
            with pytest.raises(Refusal, match="cannot be given up"):
                await group.service.votes.propose(await group.visit(group.ada, town), motion)
