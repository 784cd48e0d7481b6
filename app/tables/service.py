"""The rules service, put together. Pages, the API and bots all go through it."""

import secrets
from collections.abc import Mapping
from typing import Self

from app.kernel.match import AnyGame
from app.store import groups
from app.store.database import Database
from app.tables.access import Access
from app.tables.bots import Bots
from app.tables.chores import Chore
from app.tables.feeds import Feeds
from app.tables.history import History
from app.tables.housekeeping import Housekeeping
from app.tables.keeper import Keeper
from app.tables.kept_lists import KeptLists
from app.tables.keys import Signer
from app.tables.library import Library
from app.tables.links import Links
from app.tables.lobby import Lobby
from app.tables.notices import Notices
from app.tables.opening import Opening
from app.tables.people import People
from app.tables.play import Play
from app.tables.presence import Presence
from app.tables.replay import Replay
from app.tables.seating import Seating
from app.tables.talk import Talk
from app.tables.thinking import Thinker
from app.tables.transfer import Transfer
from app.tables.tuning import Tuning
from app.tables.undo import Undo
from app.tables.votes import Votes


class Service:
    """Use it with `async with`, which migrates the database and runs the background work."""

    def __init__(
        self,
        database_url: str,
        games: Mapping[str, AnyGame],
        contents: Mapping[str, object],
        tuning: Tuning | None = None,
    ) -> None:
        self.tuning = tuning or Tuning()
        self.database = Database(database_url)
        self.library = Library(games, contents)
        self.signer = Signer()
        self.keeper = Keeper(self.database, self.library, self.tuning)
        self._thinker = Thinker()

        self.links = Links(self.signer)
        self.presence = Presence(self.keeper)
        self.access = Access(self.keeper, self.presence)
        self.people = People(self.keeper, self.links)
        self.opening = Opening(self.keeper, self.people, self.links)
        self.lobby = Lobby(self.keeper, self.people)
        self.kept_lists = KeptLists(self.database)
        self.play = Play(self.keeper, self.presence, self._thinker)
        self.undo = Undo(self.keeper)
        self.seating = Seating(self.keeper)
        self.votes = Votes(self.keeper)
        self.talk = Talk(self.keeper)
        self.feeds = Feeds(self.keeper, self.access, self.presence)
        self.history = History(self.keeper)
        self.replay = Replay(self.keeper, self.signer)
        self.transfer = Transfer(self.keeper, self.people, self.opening)
        self.notices = Notices(self.keeper)
        self.housekeeping = Housekeeping(self.keeper)

        self._bots = Bots(self.keeper, self.play, self._thinker)
        self._noting = Chore(self._write_signs)
        # After a restart, everybody first gets the time to come back.
        self._sweeping = Chore(self._sweep, first_after=self.tuning.away_after)

    async def open(self) -> None:
        """Migrate and get ready, without any background work."""
        await self.database.open(self.tuning.backups)
        self.signer.key = await self.database.write(
            lambda unit: groups.server_key(unit, "links", secrets.token_bytes(32))
        )

    async def close(self) -> None:
        self.end_streams()
        await self.housekeeping.stop()
        await self._sweeping.stop()
        await self._noting.stop()
        await self._bots.stop()
        await self.notices.stop()
        self._thinker.close()
        await self.database.close()

    def end_streams(self) -> None:
        """Open streams would keep a server from shutting down."""
        self.feeds.end_all()

    async def __aenter__(self) -> Self:
        try:
            await self.open()
            await self._bots.start()
        except BaseException:
            await self.close()
            raise
        self.notices.start()
        self._noting.start()
        self._sweeping.start()
        self.housekeeping.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def _write_signs(self) -> float:
        await self.presence.write_signs()
        return self.presence.write_every

    async def _sweep(self) -> float:
        await self.presence.sweep()
        return self.tuning.away_after / 6
