"""Recording, correcting and striking, by several people at once."""

import asyncio

import pytest

from app.campaigns import entries as e
from app.campaigns import folding, limits
from app.campaigns.editing import Outdated, Warned
from app.kernel.errors import Refusal
from app.tables.errors import Conflict, Forbidden, Missing
from tests.campaigns.fellowship import Fellowship, serving

pytestmark = pytest.mark.anyio

AXE = e.Gear("Axe", "weapon")
GATE = e.Quest(name="The Gate", outcome="won", changes=(e.Gains("Ash", AXE),))
TWO = e.Start(heroes=(e.Hero("Ash"), e.Hero("Birch")))


def noted(notes):
    return e.Quest(name="The Gate", outcome="won", notes=notes)


@pytest.fixture
async def group(server):
    return await Fellowship.found(server, "Ada", "Bo", start=TWO, online=False)


async def test_a_campaign_is_tracked_on_a_server_without_the_game(new_database):
    async with serving(new_database("sqlite"), None) as server:
        group = await Fellowship.found(server, "Ada", start=TWO, online=False)
        await group.record(GATE)
        assert (await group.sheet()).heroes["Ash"].gear == (AXE,)
        assert [stop.name for stop in (await group.outlook()).trail] == ["The Gate"]
        with pytest.raises(Conflict, match="can only track"):
            await group.go_on()


async def test_a_breach_records_nothing_until_its_writer_insists(group):
    greedy = e.Changes(changes=(e.Gains("Ash", AXE), e.Gains("Ash", e.Gear("Bow", "weapon"))))
    with pytest.raises(Warned, match="capacity of 1"):
        await group.record(greedy)
    assert len((await group.campaign()).journal) == 1
    await group.record(greedy, insist=True)
    assert len((await group.sheet()).heroes["Ash"].gear) == 2


async def test_a_correction_carries_through_later_entries_and_keeps_who_and_when(group):
    await group.record(GATE)
    await group.record(e.Changes(changes=(e.Gives("Ash", "Axe", "Birch"),)))
    shield = e.Gear("Axe", "armour")
    await group.campaigns.editing.correct(
        group.bo, 2, 1, e.Quest(name="Gate", outcome="lost", changes=(e.Gains("Ash", shield),))
    )
    campaign = await group.campaign()
    assert (campaign.sheet.heroes["Birch"].gear, campaign.sheet.wins) == ((shield,), 0)
    old, new = campaign.page(2).revisions
    assert (old.by, old.entry, new.by) == ("Ada", GATE, "Bo")
    assert old.at.tzinfo is not None


async def test_a_correction_warns_of_what_it_breaks_further_on(group):
    await group.record(GATE)
    await group.record(e.Changes(changes=(e.Loses("Ash", "Axe"),)))
    with pytest.raises(Warned, match="In entry 3: Ash does not have “Axe”"):
        await group.campaigns.editing.correct(group.bo, 2, 1, noted(""))


async def test_a_struck_entry_does_not_count_until_it_is_restored(group):
    await group.record(GATE)
    await group.campaigns.editing.strike(group.bo, 2, 1)
    assert ((await group.sheet()).quests, (await group.sheet()).heroes["Ash"].gear) == ((), ())
    await group.campaigns.editing.strike(group.ada, 2, 2, struck=False)
    campaign = await group.campaign()
    assert campaign.sheet.heroes["Ash"].gear == (AXE,)
    assert [(one.by, one.struck) for one in campaign.page(2).revisions] == [
        ("Ada", False),
        ("Bo", True),
        ("Ada", False),
    ]


async def test_of_two_corrections_at_once_exactly_one_is_kept_and_the_other_is_told(database_url):
    async with serving(database_url, None) as server:
        group = await Fellowship.found(server, "Ada", "Bo", start=TWO)
        await group.record(noted("first"))
        edits = [group.campaigns.editing.correct(one, 2, 1, noted(name)) for name, one in group.members.items()]
        outcomes = await asyncio.gather(*edits, return_exceptions=True)
        assert sorted(type(outcome).__name__ for outcome in outcomes) == ["NoneType", "Outdated"]
        assert (await group.campaign()).page(2).entry.notes == ["Ada", "Bo"][outcomes.index(None)]


async def test_a_stale_tab_can_neither_strike_nor_rename(group):
    await group.record(noted("first"))
    await group.campaigns.editing.correct(group.bo, 2, 1, noted("second"))
    with pytest.raises(Outdated, match="Bo has changed"):
        await group.campaigns.editing.strike(group.ada, 2, 1)
    await group.campaigns.editing.rename(group.bo, "Newer", was="The Saga")
    with pytest.raises(Conflict, match="Newer"):
        await group.campaigns.editing.rename(group.ada, "Older", was="The Saga")


async def test_the_second_person_to_record_the_same_evening_is_warned(group):
    await group.campaigns.editing.record(group.bo, noted("by Bo"), seen=1)
    with pytest.raises(Warned, match="Bo has just recorded"):
        await group.record(noted("by Ada"), seen=1)
    assert await group.record(e.Changes(notes="Something else"), seen=1) == 3


async def test_nobody_but_a_table_can_say_that_something_was_played_online(group):
    await group.record(e.Quest(name="Gate", outcome="won", online=e.Online("abc", (), 3)))
    assert (await group.campaign()).page(2).entry.online is None


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (e.Quest(name="  ", outcome="won"), r"length >= 1 - at `\$.name`"),
        (e.Quest(name="x" * 81, outcome="won"), "longer than 80"),
        (e.Quest(name="a\x00b", outcome="won"), r"U\+0000"),
        (noted("x" * 4001), "4000 characters"),
        (e.Changes(), "nothing to record"),
        (e.Start(heroes=(e.Hero("Ash"), e.Hero("Ash"))), "called Ash"),
    ],
)
async def test_a_bad_entry_is_refused_with_its_cause(group, entry, cause):
    with pytest.raises(Refusal, match=cause):
        await group.record(entry, insist=True)
    assert len((await group.campaign()).journal) == 1


async def test_a_full_journal_says_so(group, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 1)
    with pytest.raises(Conflict, match="Start a new campaign"):
        await group.record(GATE)


async def test_only_players_write_and_only_the_host_deletes(group):
    with pytest.raises(Forbidden):
        await group.campaigns.editing.record(await group.at_the_door(), GATE)
    with pytest.raises(Forbidden):
        await group.campaigns.delete(group.bo)
    await group.campaigns.delete(group.ada)
    with pytest.raises(Missing, match="no such campaign"):
        await group.campaigns.member(group.ada.key, group.id)


async def test_the_journal_is_folded_again_only_when_it_has_changed(group, monkeypatch):
    folded, after = [], folding.after
    monkeypatch.setattr(folding, "after", lambda sheet, entry: folded.append(entry) or after(sheet, entry))
    await group.sheet()
    await group.service.talk.chat(group.bo, "This changes the group, but not the campaign.")
    await group.sheet()
    assert len(folded) == 1
    await group.record(GATE)
    assert (await group.sheet()).wins == 1
