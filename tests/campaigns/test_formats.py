"""A later release, played by a list of upgrades, opens what this one has stored and exported."""

import json

import pytest
from sqlalchemy import func, select, update

from app.campaigns import files, formats
from app.kernel.errors import Refusal
from app.store import contents, schema
from tests.campaigns.fellowship import Fellowship

pytestmark = pytest.mark.anyio

LATER = formats.Upgrade(
    details=lambda old: old | {"name": old["name"] + " II"},
    revision=lambda old: old | {"by": old["by"] + "!"},
    outing=lambda old: old | {"version": old["version"] + 100},
)


@pytest.fixture
async def group(server):
    """In the middle of its first quest."""
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
    await group.go_on()
    return group


async def reloaded(group):
    group.campaigns.ledger.forget(group.id)
    return await group.campaign()


async def test_stored_rows_are_upgraded_once_as_they_are_read_and_play_goes_on(group, monkeypatch):
    before = await group.campaign()
    monkeypatch.setattr(formats, "UPGRADES", [LATER])
    after = await reloaded(group)
    assert (after.details.name, after.journal[0][0].by) == ("The Saga II", "Ada!")
    assert (after.outing.version, after.sheet) == (before.outing.version + 100, before.sheet)

    await group.play_next()
    assert [revisions[0].by for revisions in (await reloaded(group)).journal] == ["Ada!", ""]
    written = await group.service.database.read(lambda unit: unit.all(select(schema.journal.c.written)))
    assert {json.loads(row.written)["format"] for row in written} == {1, 2}


async def test_an_older_export_is_upgraded_and_a_newer_one_refused(group, monkeypatch):
    old = files.write(await group.campaign())
    with monkeypatch.context() as later:
        later.setattr(formats, "UPGRADES", [LATER])
        file, new = files.read(old), files.write(await reloaded(group))
        assert (file.format, file.details.name, file.journal[0][0].by) == (2, "The Saga II", "Ada!")
        assert files.read(new) == file
        with pytest.raises(Refusal, match="damaged: KeyError 'by'"):
            files.read(old.replace(b'"by"', b'"from"'))
    with pytest.raises(Refusal, match="newer Torchtable"):
        files.read(new)


@pytest.mark.parametrize(("details", "cause"), [('{"format":2}', "newer Torchtable"), ('{"format":1}', "damaged")])
async def test_a_campaign_that_cannot_be_read_says_why_and_is_still_listed(group, details, cause):
    await group.service.database.write(lambda unit: unit.run(update(schema.campaigns).values(details=details)))
    with pytest.raises(Refusal, match=cause):
        await reloaded(group)
    assert [one.id for one in await group.campaigns.of(group.host.key)] == [group.id]


async def test_a_damaged_campaign_exports_whole_and_imports_once_the_file_is_mended(group):
    sound = await group.campaigns.export(group.host)
    spoil = update(schema.journal).values(written=func.replace(schema.journal.c.written, '"by"', '"bye"'))
    for statement in (spoil, update(schema.campaigns).values(version=99)):
        await group.service.database.write(lambda unit, statement=statement: unit.run(statement))
    damaged = await group.campaigns.export(group.host)
    with pytest.raises(Refusal, match=r"unknown field `bye` - at `\$.journal\[0\]\[0\]`"):
        files.read(damaged)
    assert files.read(damaged.replace(b'"bye"', b'"by"')) == files.read(sound)


async def test_a_campaign_from_a_newer_release_is_not_exported_as_if_it_were_of_this_one(group):
    newer = update(schema.campaigns).values(details='{"format":2}', version=99)
    await group.service.database.write(lambda unit: unit.run(newer))
    with pytest.raises(Refusal, match="newer Torchtable"):
        await group.campaigns.export(group.host)


async def test_a_campaign_whose_cards_are_damaged_exports_its_journal(group):
    async def spoil(unit):
        await contents.add_content(unit, "spoilt", b"junk")
        await unit.run(update(schema.campaigns).values(content_hash="spoilt", version=99))

    sound = json.loads(await group.campaigns.export(group.host))
    await group.service.database.write(spoil)
    assert json.loads(await group.campaigns.export(group.host)) == sound | {"content": None}
