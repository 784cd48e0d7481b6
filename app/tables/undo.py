"""Going back, always to a stored state and always as a new row."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from app.kernel.chance import SEED_BYTES
from app.kernel.errors import Refusal
from app.kernel.events import PUBLIC
from app.kernel.words import Words, say
from app.store import tables
from app.store.database import AnyRow, Unit
from app.tables.errors import Conflict
from app.tables.keeper import Edit, Keeper
from app.tables.log import Told
from app.tables.moves import Entry, new_salt
from app.tables.position import Position
from app.tables.records import Head
from app.tables.remarks import Redone, Rewound, Undone
from app.tables.table import Table
from app.tables.visit import Visit

REWIND_PAGE = 40
_HEADINGS = ("round", "phase", "turn")
_HEADING_SEARCH = 100
_MOST_READS_FOR_A_PAGE = 10  # A file may claim thousands of turns that lead nowhere.


@dataclass(frozen=True)
class RewindPoint:
    version: int
    doing: Words
    heading: Words | None
    """The round that it lies in."""
    sequel: Words | None
    """The first thing that happened from there, as everybody saw it."""


class Undo:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def undo(self, visit: Visit, version: int, whole_action: bool = False) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            player, head = visit.as_player(), _unmoved(edit.table, version).head
            steps = visit.steps_to_undo(whole_action=whole_action)
            if not steps:
                raise Conflict(say("There is nothing that you can take back by yourself."))
            await tables.set_taken_back(edit.unit, edit.table.id, [step.version for step in steps], True)
            after = Head(new_salt(), mover=player.id, trail=head.trail[: -len(steps)], redo=(*head.redo, steps))
            back_to, remarks = steps[0].version - 1, [Undone(player.name, len(steps))]
            position = await _stored(edit.unit, edit.table, back_to)
            await edit.append(Entry("undo", position, after, remarks=remarks, player_id=player.id, back_to=back_to))

        visit.as_player()
        return await self._keeper.change(visit, work)

    async def redo(self, visit: Visit, version: int) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            player, head = visit.as_player(), _unmoved(edit.table, version).head
            if not visit.can_redo:
                raise Conflict(say("There is nothing to make again."))
            steps = head.redo[-1]
            await tables.set_taken_back(edit.unit, edit.table.id, [step.version for step in steps], False)
            after = Head(new_salt(), mover=player.id, trail=head.trail + steps, redo=head.redo[:-1])
            back_to, remarks = steps[-1].version, [Redone(player.name, len(steps))]
            position = await _stored(edit.unit, edit.table, back_to)
            await edit.append(Entry("redo", position, after, remarks=remarks, player_id=player.id, back_to=back_to))

        visit.as_player()
        return await self._keeper.change(visit, work)

    async def rewind_points(self, visit: Visit, before: int | None = None) -> list[RewindPoint]:
        """A page of them, newest first. For the next page, give the last one's version."""
        table = visit.table
        if rewind_bar(table) is not None:
            return []
        points: list[RewindPoint] = []
        limit = table.version if before is None else min(max(before, 0), table.version)
        # A short page says that there are no more, so it is filled up for each turn that leads nowhere.
        for _ in range(_MOST_READS_FOR_A_PAGE):
            if not limit or len(points) == REWIND_PAGE:
                break
            found, limit = await self._points_before(table, limit, REWIND_PAGE - len(points))
            points += found
        return points

    async def _points_before(self, table: Table, limit: int, most: int) -> tuple[list[RewindPoint], int]:
        """With the version at which to read on, or 0 at the start of the game."""

        async def read(unit: Unit) -> tuple[Sequence[AnyRow], Sequence[AnyRow]]:
            openings = await tables.turn_openings(unit, table.id, limit, most)
            since = openings[-1].version - _HEADING_SEARCH if openings else limit
            return openings, await tables.told_between(unit, table.id, since, limit)

        openings, told = await self._keeper.database.read(read)
        entries = table.entries([Told.of(table.edition, row) for row in told if not row.taken_back], PUBLIC)
        rounds = [entry for entry in reversed(entries) if entry.line.tone == "round"]
        remarked = {row.version for row in told if row.remarks}
        deeds = [one for one in entries if one.version not in remarked and one.line.tone not in _HEADINGS]
        points = []
        for row in openings:
            opening = [decision for decision in table.earlier_position(row.state).decisions if decision.opens_turn]
            if opening and not _stands_at(table, row):
                heading = next((entry.line.text for entry in rounds if entry.version <= row.version), None)
                sequel = next((entry.line.text for entry in deeds if entry.version > row.version), None)
                points.append(RewindPoint(row.version, opening[0].doing, heading, sequel))
        return points, openings[-1].version if len(openings) == most else 0


def rewind_bar(table: Table) -> Words | None:
    """Why this table cannot be rewound at all."""
    if table.status == "lobby":
        return say("The game has not started yet.")
    if table.revealed:
        return say("Everything has been revealed, so the game cannot go back.")
    if table.head.sealed:
        return say("The finished game has been exported with all its secrets, so it cannot go back.")
    if table.managed and table.status == "finished":
        return say("This result is part of a campaign, so the game cannot go back.")
    return None


async def rewind_target(edit: Edit, version: int | None) -> Position:
    if (bar := rewind_bar(edit.table)) is not None:
        raise Conflict(bar)
    earlier = version is not None and 0 < version < edit.table.version
    row = await tables.move(edit.unit, edit.table.id, version) if version and earlier else None
    if row is None or not row.opens_turn or row.taken_back:
        raise Refusal(say("The game can only go back to the start of an earlier turn."))
    return _loadable(edit.table.earlier_position(row.state))


async def rewind(edit: Edit, version: int, agreed: tuple[str, ...]) -> None:
    table = edit.table
    match = (await rewind_target(edit, version)).playable()
    # As secret as the old seed, and never the same twice, since versions only rise.
    seed = blake2b(f"rewind/{table.version}".encode(), key=match.snapshot.chance.seed, digest_size=SEED_BYTES)
    match.rekey(seed.digest())
    position = Position.after(table.edition, match)
    entry = Entry("rewind", position, Head(new_salt()), remarks=[Rewound(agreed, version)], back_to=version)
    await edit.append(entry)
    await tables.take_back_after(edit.unit, table.id, version)


def _stands_at(table: Table, row: AnyRow) -> bool:
    return table.position is not None and bool(table.position.packed == row.state)


def _unmoved(table: Table, version: int) -> Table:
    if version != table.version:
        raise Conflict(say("The table has moved on since you looked."))
    return table


async def _stored(unit: Unit, table: Table, version: int) -> Position:
    row = await tables.move(unit, table.id, version)
    return _loadable(Position(table.edition, row.state if row else b""))


def _loadable(position: Position) -> Position:
    if position.fault is not None:
        raise Conflict(position.fault)
    return position
