"""Keeping packs: whose they are, that nothing is lost, and that nothing unused stays."""

import asyncio
import json
import logging
import tracemalloc
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from app.kernel.errors import Refusal
from app.packs import reading
from app.packs.faults import FaultyPack
from app.packs.layering import Base
from app.shelf import service
from app.shelf.pack import name_of, read_upload
from app.shelf.service import Stale
from app.store import contents, schema
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.keys import Bearer, Browser, new_secret
from tests.shelf.conftest import shelves
from tests.support.packs import EXAMPLE, edited, judged
from tests.support.toy_game import TOY, TOY_CONTENT

pytestmark = pytest.mark.anyio

JOKER = b"# Mine.\nname: Jokers\ncards: {joker: 9}\n"


def test_a_packs_name_keeps_its_joined_emoji_and_loses_what_would_steer_a_terminal():
    text = json.dumps({"name": "Lab\u00a0👨\u200d🔬\x1b[0m", "cards": {"joker": 9}})
    source, verdict = read_upload({"toy": Base(TOY, TOY_CONTENT)}, "lab.json", text.encode())
    assert name_of(source, verdict) == "Lab 👨\u200d🔬\ufffd[0m"


async def names_of(packs, key):
    return {label.name for label in await packs.of(key)}


async def test_of_two_saves_from_one_version_one_is_stored_and_every_process_sees_it(database_url, ada):
    async with shelves(database_url) as here, shelves(database_url) as there:
        # Both are this browser's first, so they race to make its shelf as well.
        pack, _ = await asyncio.gather(here.create(ada, "Mine", "toy"), there.create(ada, "Other", "toy"))
        assert await names_of(there, ada) == {"Mine", "Other"}
        same = await there.open(ada, pack.id)
        saves = here.save(pack, 1, {"cards": {"a": 1}}), there.save(same, 1, {"cards": {"b": "half done"}})
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
        (saved,) = [outcome for outcome in outcomes if not isinstance(outcome, Stale)]
        assert [(await packs.open(ada, pack.id)).data() for packs in (here, there)] == [saved.data()] * 2


async def test_a_faulty_pack_is_kept_with_the_lines_of_its_download_and_cannot_be_played(packs, ada):
    pack = await packs.create(ada, "Mine", "toy")
    await packs.save(pack, 1, pack.data() | {"cards": {"ace": 1, "joker": "wild"}})
    pack = await packs.load(pack.id)
    assert pack.as_file().splitlines()[pack.faults[0].line - 1] == "  joker: wild"
    assert [label.sound for label in await packs.of(ada)] == [False]
    with pytest.raises(Conflict, match="has faults"):
        pack.edition_for("toy")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_a_download_is_the_upload_however_that_was_saved(packs, ada, encoding):
    text = "# Größe – 5 €\nname: Joker für alle\ncards: {joker: 9}\n"
    pack = await packs.upload(ada, "C:\\Packs\\joker.yaml", text.replace("\n", "\r\n").encode(encoding))
    assert ((await packs.load(pack.id)).as_file(), pack.name, pack.source.file) == (
        text,
        "Joker für alle",
        "joker.yaml",
    )


async def test_json_downloads_as_yaml_that_uploads_as_the_same_pack(packs, ada):
    first = await packs.upload(ada, "mill.json", json.dumps(judged(EXAMPLE).data).encode())
    second = await packs.upload(ada, "download.yaml", first.as_file().encode())
    assert "\n  mill_hag:\n    name: Mill Hag\n" in first.as_file()
    assert (second.name, second.edition.hash, second.as_file()) == (first.name, first.edition.hash, first.as_file())


async def test_a_refused_file_changes_nothing_and_a_replaced_one_can_be_brought_back(packs, ada):
    pack = await packs.upload(ada, "a.yaml", JOKER)
    refused = [(1, b"cards: ["), (1, b"cards: {joker: wild}"), (1, b"game: quest"), (7, b"cards: {joker: 1}")]
    for version, content in refused:
        with pytest.raises(Refusal):
            await packs.replace(pack, version, "b.yaml", content)
    assert (await packs.load(pack.id)).version == 1
    newer = await packs.replace(pack, 1, "b.yaml", b"cards: {joker: 1}")
    assert (newer.name, newer.content.cards["joker"], newer.earlier_file) == ("b", 1, "a.yaml")
    assert await packs.replace(newer, 2, "b.yaml", b"cards: {joker: 1}") is newer
    back = await packs.bring_back(newer, 2)
    assert back.as_file().encode() == JOKER
    assert (await packs.bring_back(back, 3)).source == newer.source


LAUGHS = "a: &a [x, x]\n" + "".join(
    f"{new}: &{new} [{f'*{old}, ' * 9}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"#" * (2**21 + 1), "2 MB"), (b"[" * 100_000, "32 levels"), (LAUGHS.encode(), "aliases"), (b"\x89PNG\0", "text")],
    ids=["size", "depth", "aliases", "picture"],
)
async def test_a_file_past_the_limits_is_refused_in_little_memory_and_leaves_no_shelf(packs, ada, content, cause):
    tracemalloc.start()
    try:
        with pytest.raises(FaultyPack, match=cause):
            await packs.upload(ada, "big.yaml", content)
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()
    assert await packs.keys.token(ada) is None


async def test_a_file_that_would_outgrow_the_limit_once_stored_is_refused(packs, ada):
    with pytest.raises(FaultyPack, match="2 MB"):
        await packs.upload(ada, "euros.yaml", JOKER + ("#" + "€" * 2**20).encode("cp1252"))


async def test_a_stored_pack_that_can_no_longer_be_read_still_opens_and_downloads(packs, ada, monkeypatch):
    pack = await packs.upload(ada, "a.yaml", JOKER)
    monkeypatch.setattr(reading, "PACK_LIMITS", replace(reading.PACK_LIMITS, max_depth=1))
    pack = await packs.load(pack.id)
    assert (len(pack.faults), pack.game.id, pack.as_file().encode()) == (1, "toy", JOKER)


async def test_a_shelf_and_a_server_hold_only_so_much(packs, ada, bo, monkeypatch):
    monkeypatch.setattr(service, "MOST_PACKS", 1)
    await packs.upload(ada, "a.yaml", JOKER)
    with pytest.raises(Conflict, match="Download one and delete it"):
        await packs.create(ada, "More", "toy")
    monkeypatch.setattr(service, "MOST_BYTES_STORED", 10)
    with pytest.raises(Conflict, match="no room"):
        await packs.create(bo, "More", "toy")


async def test_the_private_link_joins_two_devices_and_a_new_link_shuts_the_other_out(database_url, ada):
    async with shelves(database_url) as packs:
        phone, pack = Browser(new_secret()), await packs.create(ada, "Desk", "toy")
        await packs.create(phone, "Phone", "toy")
        with pytest.raises(Forbidden):
            await packs.open(phone, pack.id)
        token, phones_token = await packs.keys.token(ada), await packs.keys.token(phone)
        await packs.keys.enter(phone, token)
        for key in (ada, phone, Bearer(token)):
            assert await names_of(packs, key) == {"Desk", "Phone"}
        assert await names_of(packs, Bearer(phones_token)) == await names_of(packs, Browser(token)) == set()

        await packs.keys.reissue(ada)
        assert await names_of(packs, phone) == set()
        assert await names_of(packs, Bearer(await packs.keys.token(ada))) == {"Desk", "Phone"}
        with pytest.raises(Missing):
            await packs.keys.enter(phone, token)


async def stored_contents(packs):
    count = select(func.count()).select_from(schema.contents)
    return (await packs.service.database.read(lambda unit: unit.first(count)))[0]


async def test_a_table_keeps_its_cards_and_they_go_with_the_last_table_that_has_them(database_url, ada):
    async with shelves(database_url) as packs:
        pack, tables = await packs.upload(ada, "a.yaml", JOKER), packs.service
        first, second = [await tables.lobby.open(ada, "Ada", "toy", edition=pack.edition) for _ in range(2)]
        await packs.delete(await packs.replace(pack, 1, "a.yaml", b"cards: {joker: 1}"))
        await tables.transfer.delete(first)
        async with shelves(database_url) as restarted:
            assert (await restarted.service.keeper.current(second.table.id)).content.cards["joker"] == 9
        await tables.transfer.delete(second)
        assert await stored_contents(packs) == 0


async def test_cards_that_a_new_table_is_about_to_use_are_not_swept_away(new_database):
    async with shelves(new_database("postgresql")) as packs:
        database, held, swept = packs.service.database, asyncio.Event(), asyncio.Event()

        async def open_a_table(unit):
            await contents.add_content(unit, "hash", b"cards")
            held.set()
            await swept.wait()
            return await contents.content(unit, "hash")

        await packs.service.housekeeping.stop()
        await database.write(lambda unit: contents.add_content(unit, "hash", b"cards"))
        opening = asyncio.create_task(database.write(open_a_table))
        await held.wait()
        await database.write(contents.drop_unused)
        swept.set()
        assert await opening == b"cards"
        await database.write(contents.drop_unused)
        assert await stored_contents(packs) == 0


async def test_the_operators_folder_is_for_everybody_and_a_faulty_pack_in_it_is_skipped(
    new_database, tmp_path, ada, caplog
):
    (tmp_path / "split").mkdir()
    files = {
        "jokers.yaml": JOKER,
        "notes.txt": b"[",
        "split/a.yaml": b"cards: {a: 1}",
        "split/b.json": b'{"game":"toy"}',
    }
    files["bad.yaml"] = edited(EXAMPLE, "[mill_hag]", '["hag\\nERROR forged"]').encode()
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with caplog.at_level(logging.WARNING):
        async with shelves(new_database("sqlite"), tmp_path) as packs:
            assert await names_of(packs, None) == {"Jokers", "split"}
            pack = await packs.open(None, (await packs.of(None))[0].id)
            with pytest.raises(Forbidden):
                await packs.save(pack, 1, {"name": "Mine now"})
            assert (await packs.copy(ada, pack, "Mine now")).content == pack.content
            assert service.Packs(packs.service, tmp_path / "nowhere").offered == {}
    skipped, unreadable = caplog.messages
    assert ("bad.yaml:" in skipped, "\n" in skipped, "cannot be read" in unreadable) == (True, False, True)


@pytest.mark.parametrize(
    ("file", "text"), [("a.yaml", "cards: {x: 1}\ncards: {y: 2}\n"), ("a.json", '{"cards": {"x": 1, "x": 2}}')]
)
async def test_a_file_that_says_something_twice_is_never_written_afresh_without_one_of_them(packs, ada, file, text):
    pack = await packs.upload(ada, file, text.encode())
    with pytest.raises(Conflict, match="would be lost"):
        await packs.save(pack, 1, pack.data() | {"name": "Renamed"})
    with pytest.raises(Conflict, match="would be lost"):
        await packs.copy(ada, pack, "Copy")
    assert (await packs.load(pack.id)).as_file() == text


async def test_two_browsers_that_follow_each_others_links_at_once_lose_no_pack(database_url, ada, bo):
    async with shelves(database_url) as packs:
        await packs.create(ada, "Hers", "toy")
        await packs.create(bo, "His", "toy")
        hers, his = await packs.keys.token(ada), await packs.keys.token(bo)
        outcomes = await asyncio.gather(packs.keys.enter(ada, his), packs.keys.enter(bo, hers), return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {type(None), Missing}
        assert await names_of(packs, ada) == await names_of(packs, bo) == {"Hers", "His"}
