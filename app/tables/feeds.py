"""Following a table or a group. One feed per process loads each change once; a slow reader skips to the latest."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from app.store.database import Unavailable
from app.tables import rows
from app.tables.access import Access
from app.tables.chores import Chore
from app.tables.errors import Forbidden, Missing, Unidentified
from app.tables.keeper import Keeper
from app.tables.presence import Presence
from app.tables.records import Group
from app.tables.table import Table
from app.tables.visit import Member, Visit

M = TypeVar("M", bound=Member)
T = TypeVar("T", Table, Group)

_DURING_AN_OUTAGE = 1


def _stamp(moment: Table | Group) -> tuple[int, ...]:
    return moment.stamp if isinstance(moment, Table) else (moment.revision,)


class _Feed(Generic[T]):
    def __init__(self, group_id: str, latest: T, load: Callable[[], Awaitable[T]], every: float, pulse: float) -> None:
        self.group_id = group_id
        self.latest: T = latest
        self.stamp = _stamp(latest)
        self.readers = 0
        self.ended = False
        self.stirred = asyncio.Event()
        """By a change, by the end, or after `pulse` seconds without a move. One timer does for all readers."""
        self.chore = Chore(self._refresh)
        self._load: Callable[[], Awaitable[T]] = load
        self._every = every
        self._pulse = pulse
        self._timer = asyncio.get_running_loop().call_later(pulse, self._beat)

    def offer(self, moment: T) -> None:
        if _stamp(moment) > self.stamp and not self.ended:
            moved = isinstance(moment, Table) and moment.version > self.stamp[0]
            self.latest, self.stamp = moment, _stamp(moment)
            # Any other change may be nothing to some readers, whose signs of life must neither stop nor betray it.
            (self._beat if moved else self._stir)()

    def end(self) -> None:
        self.ended = True
        self.stirred.set()
        self._timer.cancel()
        self.chore.cancel()

    def _stir(self) -> None:
        self.stirred.set()
        self.stirred = asyncio.Event()

    def _beat(self) -> None:
        self._stir()
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(self._pulse, self._beat)

    async def _refresh(self) -> float:
        try:
            self.offer(await self._load())
        except Missing:
            self.end()
        except Unavailable:
            return _DURING_AN_OUTAGE
        return self._every


class Feeds:
    def __init__(self, keeper: Keeper, access: Access, presence: Presence) -> None:
        self._keeper = keeper
        self._access = access
        self._presence = presence
        self._feeds: dict[str, _Feed[Any]] = {}
        self._ended = False
        keeper.on_newer.append(self._offer)
        keeper.database.signals.listeners.append(self._hint)

    @property
    def readers(self) -> int:
        return sum(feed.readers for feed in self._feeds.values())

    def end_all(self) -> None:
        self._ended = True
        for feed in self._feeds.values():
            feed.end()

    def follow(self, visit: Visit, *, present: bool = True) -> AsyncGenerator[Visit | None, None]:
        """The current visit, then one for each change, and None as a sign of life while nothing happens."""
        id, key = visit.table.id, visit.key
        return self._follow(
            visit,
            visit.table,
            lambda: self._keeper.current(id),
            lambda visit, table: visit.at(table),
            lambda: self._access.visit(key, id, present=False),
            present,
        )

    def follow_group(self, member: Member, *, present: bool = True) -> AsyncGenerator[Member | None, None]:
        """Like `follow`, for what changes a group: everything at its tables but the moves that finish nothing."""
        id, key = member.group.id, member.key
        return self._follow(
            member,
            member.group,
            lambda: self._keeper.database.read(lambda unit: rows.load_group(unit, id)),
            lambda member, group: Member(member.key, member.rank, member.player_id, group),
            lambda: self._access.member(key, id, present=False),
            present,
        )

    async def _follow(
        self,
        reader: M,
        shown: T,
        load: Callable[[], Awaitable[T]],
        moved_to: Callable[[M, T], M],
        identify: Callable[[], Awaitable[M]],
        present: bool,
    ) -> AsyncGenerator[M | None, None]:
        """It holds on to no moment but the one last shown, since each keeps its rendered board alive."""
        stamp, feed = _stamp(shown), self._feed_of(reader.group.id, shown, load)
        with self._reading(feed), suppress(Unidentified, Forbidden, Missing):
            yield reader
            while not feed.ended:
                if feed.stamp <= stamp:
                    await feed.stirred.wait()
                    if feed.stamp <= stamp and not feed.ended:
                        yield None
                if feed.stamp > stamp and not feed.ended:
                    shown, stamp = feed.latest, feed.stamp
                    doubtful = _rights_may_have_changed(reader, shown.group if isinstance(shown, Table) else shown)
                    reader = moved_to(reader, shown)
                    if doubtful:
                        try:
                            reader = moved_to(await identify(), shown)
                        except Unavailable:
                            return
                    yield reader
                if present:
                    with suppress(Unavailable):
                        await self._presence.seen(reader)

    def _feed_of(self, group_id: str, moment: T, load: Callable[[], Awaitable[T]]) -> _Feed[T]:
        feed = self._feeds.get(moment.id)
        if feed is None:
            # Its first look, at once, catches what happened since the reader's visit.
            every = self._keeper.tuning.heartbeat
            feed = self._feeds[moment.id] = _Feed(group_id, moment, load, every, min(every, self._presence.pulse))
            feed.chore.start()
        if self._ended:
            feed.end()
        return feed

    @contextmanager
    def _reading(self, feed: _Feed[Any]) -> Iterator[None]:
        feed.readers += 1
        try:
            yield
        finally:
            feed.readers -= 1
            if not feed.readers:
                del self._feeds[feed.latest.id]
                feed.end()

    def _offer(self, table: Table) -> None:
        if feed := self._feeds.get(table.id):
            feed.offer(table)

    def _hint(self, group_id: str | None) -> None:
        for feed in self._feeds.values():
            if group_id in (None, feed.group_id):
                feed.chore.ring()


def _rights_may_have_changed(before: Member, group: Group) -> bool:
    if group is before.group:
        return False
    if before.rank == "spectator":
        return before.group.link_serial != group.link_serial
    if before.player is None:
        return before.group.revision != group.revision
    player = group.player(before.player_id)
    return player is None or player.link_serial != before.player.link_serial
