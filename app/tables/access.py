"""Who is asking: from a cookie or a token to a visit."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Literal

from app.kernel.setups import Scenario
from app.kernel.words import say
from app.store import groups, tables
from app.store.database import AnyRow, Unit
from app.tables import limits, rows
from app.tables.errors import Forbidden, Missing, SomebodyElse, Unidentified
from app.tables.keeper import Keeper
from app.tables.keys import Bearer, Browser, Key
from app.tables.library import Edition
from app.tables.presence import Presence
from app.tables.records import Rank, Status
from app.tables.visit import Member, Visit

MOST_LISTED = 200
REMEMBERED_PASSES = 10_000
LinkKind = Literal["invite", "spectator", "personal"]
_LINK_KINDS: dict[str, LinkKind] = {"spectator": "spectator", "invited": "invite", "player": "personal"}
_RANKS = list(_LINK_KINDS)


@dataclass(frozen=True)
class Entrance:
    group_id: str
    table_id: str | None
    """The group's newest table."""
    kind: LinkKind


@dataclass(frozen=True)
class Listed:
    """A table in a list. It needs no state, so one that cannot be loaded is listed too."""

    id: str
    group_id: str
    edition: Edition
    scenario: Scenario | None
    status: Status
    players: tuple[str, ...]
    waiting_for_me: bool
    is_host: bool
    rank: Rank
    managed: bool
    updated_at: float


class Access:
    def __init__(self, keeper: Keeper, presence: Presence) -> None:
        self._keeper = keeper
        self._database = keeper.database
        self._presence = presence
        self._passes: OrderedDict[tuple[str, str], AnyRow] = OrderedDict()

    async def visit(self, key: Key | None, table_id: str, *, present: bool = True) -> Visit:
        if key is None:
            raise _unidentified()
        if not limits.is_id(table_id):
            raise rows.no_such_table()
        found = await groups.pass_to_table(self._database, key.hash, table_id)
        if found is None:
            raise rows.no_such_table()
        if found.rank is None:
            raise await self._shut_out(key)
        table = await self._keeper.current(table_id, (found.version, found.revision))
        visit = Visit(key, found.rank, found.player_id, table.group, table)
        if _has_newer_links(visit, found):
            return await self.visit(key, table_id, present=present)
        self._passes[key.hash, table_id] = found
        self._passes.move_to_end((key.hash, table_id))
        if len(self._passes) > REMEMBERED_PASSES:
            self._passes.popitem(last=False)
        if present and await self._presence.seen(visit):
            return await self.visit(key, table_id, present=False)
        return visit

    def recall(self, key: Key, table_id: str) -> Visit | None:
        """A player's visit without asking the database, which only `Play.answer_unchecked` may be given.

        Whatever takes a player's pass away raises the revision of their tables, and a move is stored only if that
        revision still holds.
        """
        found, table = self._passes.get((key.hash, table_id)), self._keeper.known(table_id)
        if found is None or table is None or table.revision != found.revision:
            return None
        visit = Visit(key, found.rank, found.player_id, table.group, table)
        return visit if self._presence.still_here(visit) else None

    async def member(self, key: Key | None, group_id: str, *, present: bool = True) -> Member:
        if key is None:
            raise _unidentified()
        if not limits.is_id(group_id):
            raise rows.no_such_table()
        group = await self._database.read(lambda unit: rows.load_group(unit, group_id))
        found = await self._database.read(lambda unit: groups.pass_of(unit, key.hash, group_id))
        if found is None:
            raise await self._shut_out(key)
        member = Member(key, found.rank, found.player_id, group)
        if present and await self._presence.seen(member):
            return await self.member(key, group_id, present=False)
        return member

    async def enter(self, browser: Browser, token: str, *, switch: bool = False) -> Entrance:
        """Give this browser what the link opens. It loses nothing by that, unless told to switch to another player."""

        async def bind(unit: Unit) -> Entrance:
            first_look = await _link(unit, token)
            await groups.lock_group(unit, first_look.group_id)
            link = await _link(unit, token)  # It may have been reissued while we waited for the lock.
            held = await groups.pass_of(unit, browser.hash, link.group_id)
            if held and held.player_id and link.player_id not in (None, held.player_id) and not switch:
                raise SomebodyElse(say("This is another player's personal link."))
            if held is None or _RANKS.index(link.rank) >= _RANKS.index(held.rank):
                if held and held.player_id not in (None, link.player_id):
                    await self._keeper.lock(unit, link.group_id)  # See `recall`.
                await groups.set_pass(unit, browser.hash, link.group_id, link.rank, link.player_id)
            own_tables = await tables.tables_in(unit, link.group_id)
            return Entrance(link.group_id, own_tables[-1].id if own_tables else None, _LINK_KINDS[link.rank])

        await self._database.read(lambda unit: _link(unit, token))  # A dead link should not cost a write.
        return await self._database.write(bind)

    async def tables_of(self, browser: Browser) -> list[Listed]:
        """Those that wait for this browser's player come first, then the most recent."""

        async def collect(unit: Unit) -> list[Listed]:
            found = await tables.tables_open_to(unit, browser.hash, MOST_LISTED)
            players = await groups.players_of(unit, *{row.group_id for row in found})
            library = self._keeper.library
            return [
                _listed(
                    row,
                    await library.stored(unit, row.game, row.content_hash),
                    [player for player in players if player.group_id == row.group_id],
                )
                for row in found
            ]

        return sorted(await self._database.read(collect), key=lambda listed: not listed.waiting_for_me)

    async def _shut_out(self, key: Key) -> Forbidden | Unidentified:
        if await self._database.read(lambda unit: groups.pass_of(unit, key.hash)) is None:
            return _unidentified()
        return Forbidden(say("You are not at this table. Ask somebody who is for its link."))


async def _link(unit: Unit, token: str) -> AnyRow:
    if (link := await groups.pass_of(unit, Bearer(token).hash)) is None:
        raise Missing(say("This link does not work. It may be incomplete, or it has been replaced by a new one."))
    return link


def _has_newer_links(visit: Visit, found: AnyRow) -> bool:
    """If links were replaced after this pass was read, it may be gone, and its holder must not see the new ones."""
    player = visit.player
    return visit.group.link_serial > found.shared_serial or bool(player and player.link_serial > found.personal_serial)


def _unidentified() -> Unidentified:
    return Unidentified(say("You need a valid link or token for this table."))


def _listed(row: AnyRow, edition: Edition, players: list[AnyRow]) -> Listed:
    seats = rows.seats_in(row)
    return Listed(
        id=row.id,
        group_id=row.group_id,
        edition=edition,
        scenario=edition.scenario(rows.setup_in(row).scenario),
        status=row.status,
        players=tuple(player.name for player in players),
        waiting_for_me=any(seats[number].played_by == row.player_id for number in rows.head_in(row).awaited),
        is_host=any(player.host and player.id == row.player_id for player in players),
        rank=row.rank,
        managed=row.managed,
        updated_at=row.updated_at,
    )
