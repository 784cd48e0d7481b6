"""People's packs, on top of the rules service. Pages and the API both go through it.

A pack is kept however faulty or half done it is. Only a sound one can be played.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from app.kernel.errors import Refusal
from app.kernel.words import say
from app.packs.checking import Verdict, check
from app.packs.cover import NAME_LENGTH
from app.packs.faults import FaultyPack
from app.packs.layering import Base
from app.packs.merging import Merged
from app.shelf.folder import offered_in
from app.shelf.keys import MOST_PACKS, Keys, no_shelf, shelf_is_full
from app.shelf.pack import Label, Pack, Source, name_of, read_upload
from app.store import packs
from app.store.database import AnyRow, Unit
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.keys import Key, new_id
from app.tables.limits import clean_line, is_id
from app.tables.service import Service

T = TypeVar("T")

REMEMBERED_PACKS = 16
MOST_BYTES_STORED = 512 * 2**20
"""Of all packs on a server together, compressed."""


class Stale(Conflict):
    def __init__(self) -> None:
        super().__init__(say("This pack has been changed meanwhile, perhaps in another tab. Nothing was saved."))


class Packs:
    def __init__(self, service: Service, folder: Path | None = None) -> None:
        self._database = service.database
        self.bases = {id: Base(edition.game, edition.content) for id, edition in service.library.editions.items()}
        self.keys = Keys(service)
        self.offered = {pack.id: pack for pack in offered_in(self.bases, folder)} if folder else {}
        """The operator's, from that folder, which everybody may play and nobody change."""
        self._latest: OrderedDict[str, Pack] = OrderedDict()
        # One pack at a time bounds the memory that they take.
        self._one_file = asyncio.Semaphore()

    async def of(self, key: Key | None) -> list[Label]:
        """Theirs, the latest change first, and then the operator's."""
        shelf_id = await self.keys.shelf_id(key) if key else None
        rows = await self._database.read(lambda unit: packs.labels_on(unit, shelf_id)) if shelf_id else ()
        theirs = [Label(row.id, row.version, row.name, row.game, row.sound, editable=True) for row in rows]
        return [*theirs, *(pack.label for pack in self.offered.values())]

    async def open(self, key: Key | None, id: str) -> Pack:
        """One of theirs or of the operator's."""
        if id in self.offered:
            return self.offered[id]
        if not is_id(id) or (label := await self._database.read(lambda unit: packs.label(unit, id))) is None:
            raise no_such_pack()
        if key is None:
            raise no_shelf()
        if await self.keys.shelf_id(key) != label.shelf_id:
            raise Forbidden(say("This pack is private. If it is yours, open the link to your packs first."))
        version, known = label.version, self._latest.get(id)
        return self._remember(known) if known and known.version == version else await self.load(id)

    async def load(self, id: str) -> Pack:
        """Checks nobody's rights."""
        row = await self._row(id)
        source = Source.unpacked(row.source)
        try:
            verdict = await self._off_the_loop(lambda: source.judged(self.bases))
        except FaultyPack as unreadable:
            # A later release may be stricter. The pack can then still be downloaded, replaced and deleted.
            verdict = check(self.bases, Merged(source.file, {"game": row.game}, list(unreadable.faults)))
        earlier = Source.unpacked(row.earlier).file if row.earlier else None
        return self._remember(Pack(id, row.version, source, verdict, earlier_file=earlier))

    async def judge(self, data: Mapping[str, Any]) -> Verdict:
        """What saving this would give, without saving it. Raises `FaultyPack` past the limits of size."""
        return (await self._written(data))[1]

    async def create(self, key: Key, name: str, game_id: str | None = None, *, stands_alone: bool = False) -> Pack:
        """A pack without cards of its own."""
        cover: dict[str, Any] = {"name": clean_name(name), "game": game_id or next(iter(self.bases))}
        source, verdict = await self._written(cover | ({"stands_alone": True} if stands_alone else {}))
        if cover["game"] not in self.bases:
            raise FaultyPack(verdict.faults)
        return await self._add(key, source, verdict)

    async def copy(self, key: Key, pack: Pack, name: str) -> Pack:
        pack.need_whole()
        return await self._add(key, *await self._written(pack.data() | {"name": clean_name(name)}))

    async def upload(self, key: Key, file: str, content: bytes) -> Pack:
        """A new pack, faults and all. Raises `FaultyPack` for a file that cannot even be read."""
        return await self._add(key, *await self._off_the_loop(lambda: read_upload(self.bases, file, content)))

    async def save(self, pack: Pack, version: int, data: Mapping[str, Any]) -> Pack:
        """`version` is the one that the change was made to. Raises `Stale`, or `FaultyPack` past the limits of size."""
        pack.need_whole()
        return await self._store(pack, version, *await self._written(data))

    async def replace(self, pack: Pack, version: int, file: str, content: bytes) -> Pack:
        """By a newer file. What was there can be brought back, and a sound pack never gives way to a faulty file."""
        source, verdict = await self._off_the_loop(lambda: read_upload(self.bases, file, content))
        if verdict.faults and not pack.faults:
            raise FaultyPack(verdict.faults)
        if verdict.base.game is not pack.game:
            raise Conflict(say("That file is for another game. Upload it as a new pack."))
        if source == pack.source:
            return pack
        return await self._store(pack, version, source, verdict, earlier=pack.source)

    async def bring_back(self, pack: Pack, version: int) -> Pack:
        """Swaps the pack with what the latest upload replaced, so that this too can be taken back."""
        if (earlier := (await self._row(need_editable(pack).id)).earlier) is None:
            raise Conflict(say("This pack has no earlier file."))
        source = Source.unpacked(earlier)
        verdict = await self._off_the_loop(lambda: source.judged(self.bases))
        return await self._store(pack, version, source, verdict, earlier=pack.source)

    async def delete(self, pack: Pack) -> None:
        """Tables and campaigns have copies of their own."""
        await self._database.write(lambda unit: packs.delete_pack(unit, need_editable(pack).id))
        self._latest.pop(pack.id, None)

    async def _add(self, key: Key, source: Source, verdict: Verdict) -> Pack:
        pack, columns = Pack(new_id(), 1, source, verdict), _columns(source, verdict)

        async def work(unit: Unit) -> None:
            shelf_id = await self.keys.locked_shelf(unit, key)
            if await packs.count_on(unit, shelf_id) >= MOST_PACKS:
                raise shelf_is_full()
            if await packs.bytes_stored(unit) >= MOST_BYTES_STORED:
                raise Conflict(say("This server has no room for more packs. Tell whoever runs it."))
            await packs.add_pack(unit, id=pack.id, shelf_id=shelf_id, **columns)

        await self._database.write(work)
        return self._remember(pack)

    async def _store(
        self, pack: Pack, version: int, source: Source, verdict: Verdict, earlier: Source | None = None
    ) -> Pack:
        columns = _columns(source, verdict) | ({"earlier": earlier.packed} if earlier else {})
        if version != need_editable(pack).version:
            raise Stale
        if not await self._database.write(lambda unit: packs.update_pack(unit, pack.id, version, **columns)):
            raise Stale
        earlier_file = earlier.file if earlier else pack.earlier_file
        return self._remember(
            replace(pack, version=version + 1, source=source, verdict=verdict, earlier_file=earlier_file)
        )

    async def _row(self, id: str) -> AnyRow:
        if (row := await self._database.read(lambda unit: packs.pack(unit, id))) is None:
            raise no_such_pack()
        return row

    async def _written(self, data: Mapping[str, Any]) -> tuple[Source, Verdict]:
        """Through its text, so that a form's pack meets the same limits as a file's and its faults have lines."""

        def work() -> tuple[Source, Verdict]:
            source = Source.of(data)
            return source, source.judged(self.bases)

        return await self._off_the_loop(work)

    async def _off_the_loop(self, work: Callable[[], T]) -> T:
        async with self._one_file:
            return await asyncio.to_thread(work)

    def _remember(self, pack: Pack) -> Pack:
        self._latest[pack.id] = pack
        self._latest.move_to_end(pack.id)
        if len(self._latest) > REMEMBERED_PACKS:
            self._latest.popitem(last=False)
        return pack


def clean_name(name: str) -> str:
    if not (line := clean_line(name, NAME_LENGTH)):
        raise Refusal(say("Please give the pack a name."))
    return line


def need_editable(pack: Pack) -> Pack:
    if not pack.editable:
        raise Forbidden(say("This pack belongs to the server. Make a copy of your own to change it."))
    return pack


def no_such_pack() -> Missing:
    return Missing(say("There is no such pack. It may have been deleted."))


def _columns(source: Source, verdict: Verdict) -> dict[str, Any]:
    name, game = name_of(source, verdict), verdict.base.game.id
    return {"name": name, "game": game, "sound": not verdict.faults, "source": source.packed}
