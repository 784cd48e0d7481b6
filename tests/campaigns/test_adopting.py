"""A campaign with a pack of its own, and moving it to a newer version."""

import pytest
from msgspec.structs import replace

from app.campaigns import entries as e
from app.campaigns import files
from app.campaigns.campaign import Origin, OwnPack
from app.games.quest.game import QUEST
from app.kernel.errors import Refusal
from app.kernel.words import render
from app.store import contents
from app.tables.errors import Conflict, Forbidden
from app.tables.library import Edition
from tests.campaigns.fellowship import Fellowship, serving
from tests.campaigns.small_pack import small_pack

pytestmark = pytest.mark.anyio

FIRST = small_pack("lost", "won")
PARTY = e.Start(heroes=(e.Hero("Ash", gear=(e.Gear("Sword", "weapon"),)), e.Hero("Birch")), pool=("Crown",))


def own(content):
    return OwnPack(Origin("0123456789abcdef", "Mine"), Edition.of(QUEST, content))


def without(cards, id):
    return {other: card for other, card in cards.items() if other != id}


async def adopt(group, pack, member=None):
    proposal = group.campaigns.adopting.propose(await group.campaign(), pack)
    await group.campaigns.adopting.adopt(member or group.host, pack, proposal.after.hash)


@pytest.fixture
async def group(server):
    group = await Fellowship.found(server, "Ada", "Bo", start=PARTY)
    await adopt(group, own(FIRST))
    return group


async def is_stored(group, content):
    hash = own(content).edition.hash
    return await group.service.database.read(lambda unit: contents.content(unit, hash)) is not None


async def test_a_newer_version_shows_its_changes_and_a_renamed_card_is_still_carried(group):
    gear = without(FIRST.gear, "crown") | {"sword": replace(FIRST.gear["sword"], name="Sabre")}
    newer = replace(
        FIRST, gear=gear | {"oar": replace(gear["axe"], name="Oar")}, dice=replace(FIRST.dice, black=("blank",) * 2)
    )
    proposal = group.campaigns.adopting.propose(await group.campaign(), own(newer))
    found = proposal.differences
    assert (found.added, found.changed, found.gone) == ({"gear": ["Oar"]}, {"gear": ["Sabre"]}, {"gear": ["Crown"]})
    assert (found.rules, proposal.stays_at_home, proposal.obstacles) == (["dice"], ["Crown"], [])

    await adopt(group, own(newer))
    table = await group.go_on()
    assert (table.content, table.setup.handover["members"][0]["gear"]) == (newer, ["sword"])
    assert (await group.sheet()).pool == ("Crown",)
    assert (await is_stored(group, FIRST), await is_stored(group, newer)) == (False, True)
    await group.campaigns.delete(group.host)
    assert not await is_stored(group, newer)


async def test_a_pack_that_lacks_the_partys_hero_or_gear_is_refused_by_name(group):
    poorer = own(replace(FIRST, heroes=without(FIRST.heroes, "birch"), gear=without(FIRST.gear, "sword")))
    obstacles = group.campaigns.adopting.propose(await group.campaign(), poorer).obstacles
    assert [render(obstacle) for obstacle in obstacles] == [
        "Ash carries “Sword”, which is not in this pack.",
        "Birch is in the party, but not in this pack.",
    ]
    with pytest.raises(Conflict, match="Birch"):
        await adopt(group, poorer)
    assert (await group.campaign()).edition.content == FIRST


async def test_only_the_host_adopts_only_what_they_saw_and_only_between_quests(group):
    with pytest.raises(Forbidden):
        await adopt(group, None, group.bo)
    with pytest.raises(Conflict, match="changed again"):
        await group.campaigns.adopting.adopt(group.host, None, own(FIRST).edition.hash)
    table = await group.go_on()
    with pytest.raises(Conflict, match="running"):
        await adopt(group, None)
    await group.finish(table)
    # The server's own first quest is won, and this pack's is lost.
    assert [quest.outcome for quest in (await group.sheet()).quests] == ["lost"]
    await adopt(group, None)
    campaign = await group.campaign()
    assert (campaign.details.pack, campaign.edition) == (None, None)


async def test_an_export_takes_the_pack_to_a_server_that_never_had_it(group, new_database):
    file = files.write(await group.campaign())
    async with serving(new_database("sqlite"), small_pack("won")) as (_, there):
        copy = await there.ledger.current((await there.import_file(None, "Cem", file)).group.id)
        assert (copy.edition.content, files.write(copy)) == (FIRST, file)
        with pytest.raises(Refusal, match=r"not sound.*has no “hall”"):
            await there.import_file(None, "Cem", file.replace(b'"hall": {', b'"hull": {'))
