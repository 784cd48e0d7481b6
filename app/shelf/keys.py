"""Whose shelf it is. There are no accounts: browsers and one private link open it."""

from dataclasses import dataclass

from app.kernel.words import say
from app.store import packs, unused
from app.store.database import Unit
from app.tables.errors import Conflict, Missing, Unidentified
from app.tables.keys import Bearer, Browser, Key, new_id
from app.tables.service import Service

MOST_PACKS = 30
"""On one shelf."""


@dataclass(frozen=True)
class Invitation:
    """What following a shelf's link would do."""

    theirs: int
    mine: int
    """Packs on that shelf, and those that this browser would bring along."""
    known: bool
    """This browser opens it already."""


class Keys:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._database = service.database

    async def token(self, key: Key) -> str | None:
        """For the private link, and for the API. None for somebody who has never had a pack."""
        shelf = await self._database.read(lambda unit: packs.shelf_open_to(unit, key.hash))
        return self._token(shelf.id, shelf.link_serial) if shelf else None

    async def token_of(self, shelf_id: str) -> str | None:
        """Checks nobody's rights."""
        shelf = await self._database.read(lambda unit: packs.shelf(unit, shelf_id))
        return self._token(shelf.id, shelf.link_serial) if shelf else None

    async def shelf_id(self, key: Key) -> str | None:
        """Of the shelf that this key opens, which now counts as visited."""
        if (shelf := await self._database.read(lambda unit: packs.shelf_open_to(unit, key.hash))) is None:
            return None
        if unused.is_due(shelf.seen_at):
            await self._database.write(lambda unit: unused.note_shelf(unit, shelf.id))
        return str(shelf.id)

    async def new_shelf(self) -> str:
        """Gives its token."""
        return self._token(await self._database.write(self._found), 0)

    async def locked_shelf(self, unit: Unit, key: Key) -> str:
        """The id of this key's shelf. A browser that has none gets one."""
        shelf = await packs.shelf_open_to(unit, key.hash)
        if shelf is not None and await packs.lock_shelf(unit, shelf.id):
            return str(shelf.id)
        if not isinstance(key, Browser):
            raise no_shelf()
        id = await self._found(unit)
        if await packs.add_key(unit, id, key.hash):
            return id
        await packs.delete_shelf(unit, id)  # Another tab was quicker.
        return await self.locked_shelf(unit, key)

    async def invitation(self, browser: Browser, token: str) -> Invitation:
        async def work(unit: Unit) -> Invitation:
            theirs, mine = await self._behind(unit, token), await packs.shelf_open_to(unit, browser.hash)
            brought = await packs.count_on(unit, mine.id) if mine else 0
            return Invitation(await packs.count_on(unit, theirs), brought, mine is not None and mine.id == theirs)

        return await self._database.read(work)

    async def enter(self, browser: Browser, token: str) -> None:
        """A browser has one shelf, so the packs that it had move to this one, and its earlier link ends."""

        async def work(unit: Unit) -> None:
            theirs, mine = await self._behind(unit, token), await packs.shelf_open_to(unit, browser.hash)
            for id in sorted({theirs, mine.id if mine else theirs}):
                await packs.lock_shelf(unit, id)
            # While this waited, the link may have been replaced or either shelf merged into another.
            await self._behind(unit, token)
            if (now := await packs.shelf_open_to(unit, browser.hash)) is None or mine is None or now.id != mine.id:
                mine = None
            if mine is not None and mine.id != theirs:
                if await packs.count_on(unit, mine.id) + await packs.count_on(unit, theirs) > MOST_PACKS:
                    raise shelf_is_full()
                await packs.move_packs(unit, mine.id, theirs)
                await packs.delete_shelf(unit, mine.id)
            await packs.add_key(unit, theirs, browser.hash)

        await self._database.write(work)

    async def reissue(self, browser: Browser) -> None:
        """The old link ends, and every other browser is shut out."""

        async def work(unit: Unit) -> None:
            if (shelf := await packs.shelf_open_to(unit, browser.hash)) is not None:
                serial = await packs.drop_keys(unit, shelf.id)
                for key in (browser, Bearer(self._token(shelf.id, serial))):
                    await packs.add_key(unit, shelf.id, key.hash)

        await self._database.write(work)

    async def _found(self, unit: Unit) -> str:
        await packs.add_shelf(unit, id := new_id())
        await packs.add_key(unit, id, Bearer(self._token(id, 0)).hash)
        return id

    async def _behind(self, unit: Unit, token: str) -> str:
        if (shelf := await packs.shelf_open_to(unit, Bearer(token).hash)) is None:
            raise Missing(say("This link opens no packs. It may be cut short, or have been replaced by a new one."))
        return str(shelf.id)

    def _token(self, shelf_id: str, serial: int) -> str:
        return self._service.signer.token("shelf", shelf_id, serial)


def no_shelf() -> Unidentified:
    return Unidentified(say("This takes the token of a shelf of packs."))


def shelf_is_full() -> Conflict:
    return Conflict(say("You can keep {limit} packs. Download one and delete it to make room.", limit=MOST_PACKS))
