"""Exporting, importing and deleting tables. All three work on a table that cannot be loaded."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from app.kernel.decisions import Answer
from app.kernel.game import Control
from app.kernel.words import say
from app.store import contents, groups, tables
from app.store.database import AnyRow, Unit
from app.tables import archive, limits, rows, undo
from app.tables.archive import Checked, SavedMove
from app.tables.errors import Conflict
from app.tables.keeper import Edit, Keeper
from app.tables.keys import Browser, new_id
from app.tables.moves import new_salt
from app.tables.opening import Opening, Tokens
from app.tables.people import People
from app.tables.position import Position
from app.tables.records import Group, Head, Seat
from app.tables.remarks import Exported, dump_remarks, load_remarks
from app.tables.table import Table
from app.tables.visit import Visit


def needs_agreement(table: Table) -> bool:
    """Whether the others must first agree to a vote on exporting."""
    return table.status == "running" and _would_tell_on_others(table) and not table.head.export_agreed


def would_seal(table: Table) -> bool:
    """Whether exporting bars rewinding. It would bring back a game of which the host knows every card."""
    return table.status == "finished" and _would_tell_on_others(table) and undo.rewind_bar(table) is None


def _would_tell_on_others(table: Table) -> bool:
    others = any(table.is_seated(player.id) and not player.host for player in table.group.players)
    return others and not table.game.cooperative and not table.seeded and table.fault is None


class Transfer:
    def __init__(self, keeper: Keeper, people: People, opening: Opening) -> None:
        self._keeper = keeper
        self._people = people
        self._opening = opening
        # One file at a time bounds the memory that they take.
        self._one_file = asyncio.Semaphore()

    async def export(self, visit: Visit) -> bytes:
        host = visit.as_host()
        allowed: list[Table] = []

        async def note(edit: Edit, visit: Visit) -> None:
            if edit.table.status == "lobby":
                raise Conflict(say("The game has not started yet."))
            if needs_agreement(edit.table):
                raise Conflict(say("An export holds every side's secrets, so the others have to agree to it first."))
            if sealing := would_seal(edit.table):
                vote = None if edit.table.vote and edit.table.vote.motion == "rewind" else edit.table.vote
                await edit.set(head=Head(sealed=True), vote=vote)
            if sealing or edit.table.status == "running":
                await edit.remark(Exported(host.name))
            allowed.append(edit.table)

        await self._keeper.change(visit, note)
        return await self.file_of(allowed[0])

    async def file_of(self, table: Table) -> bytes:
        """Checks nobody's rights."""
        async with self._one_file:
            history = await self._keeper.database.read(lambda unit: tables.moves_until(unit, table.id, table.version))
            return await asyncio.to_thread(_written, table, history)

    async def import_for_tokens(self, data: bytes) -> Tokens:
        async with self._one_file:
            checked = await asyncio.to_thread(archive.read, self._keeper.library, data)

            async def work(unit: Unit) -> Tokens:
                group = await self._opening.group_for_tokens(unit, len(checked.archive.setup.roles))
                owners = [player.id for player in group.players[1:]]
                return self._opening.tokens_of(await self._store(unit, group, checked, owners))

            return await self._keeper.database.write(work)

    async def import_for(self, browser: Browser, name: str, data: bytes, language: str | None = None) -> Visit:
        """Every seat is the importer's, to hand over to whoever knocks."""
        name = limits.clean_name(name)
        async with self._one_file:
            checked = await asyncio.to_thread(archive.read, self._keeper.library, data)

            async def work(unit: Unit) -> Table:
                group = await self._people.found(unit, browser, name, language, open=False)
                return await self._store(unit, group, checked, [group.players[0].id] * len(checked.archive.setup.roles))

            table = await self._keeper.current((await self._keeper.database.write(work)).id)
        return Visit(browser, "player", table.group.players[0].id, table.group, table)

    async def delete(self, visit: Visit) -> None:
        """The group goes with its last table, unless a campaign manages it."""
        visit.as_host()
        table = visit.table

        async def work(unit: Unit, group: Group) -> None:
            for hook in self._keeper.on_delete:
                await hook(unit, table)
            await tables.delete_table(unit, table.id)
            if not table.managed and not await tables.tables_in(unit, group.id):
                await groups.delete_group(unit, group.id)
            await contents.drop_unused(unit)
            unit.after_commit.append(lambda: self._keeper.forget(table.id))

        await self._keeper.change_group(table.group.id, work)

    async def _store(self, unit: Unit, group: Group, checked: Checked, owners: Sequence[str]) -> Table:
        saved, edition = checked.archive, checked.edition
        position = Position(edition, checked.moves[-1].state or b"")
        table = Table(
            id=new_id(),
            group=group,
            edition=edition,
            setup=saved.setup,
            seats=tuple(
                Seat(number, *seat, preferences=position.preferences.get(number, {}))
                for number, seat in enumerate(zip(saved.setup.roles, owners, strict=True))
            ),
            status="running" if position.result is None else "finished",
            version=len(checked.moves),
            head=Head(new_salt(), tuple(sorted({decision.seat for decision in position.decisions}))),
            position=position,
            imported=True,
            revealed=saved.revealed and position.result is not None,
        )
        # The seed is in the state. All that the table needs to know is that it is no secret.
        table = replace(table, given_seed=b"") if saved.seeded else table
        await self._keeper.add(unit, table)
        await tables.add_moves(unit, [_row(table.id, number, move) for number, move in enumerate(checked.moves, 1)])
        return table


def _written(table: Table, history: Sequence[AnyRow]) -> bytes:
    moves = [_saved(row) for row in history]
    return archive.write(table.edition, table.setup, moves, seeded=table.seeded, revealed=table.revealed)


def _saved(row: AnyRow) -> SavedMove:
    return SavedMove(
        kind=row.kind,
        at=row.at,
        seat=row.seat,
        answer=msgspec.json.decode(row.answer, type=Answer) if row.answer and row.kind == "answer" else None,
        control=msgspec.json.decode(row.answer, type=Control) if row.answer and row.kind == "control" else None,
        remarks=msgspec.Raw(row.remarks or "[]"),
        revealing=row.revealing,
        opens_turn=row.opens_turn,
        back_to=row.back_to,
        taken_back=row.taken_back,
        events=row.events,
        state=row.state or None,
    )


def _row(table_id: str, version: int, move: SavedMove) -> dict[str, Any]:
    return {
        "table_id": table_id,
        "version": version,
        "kind": move.kind,
        "at": move.at,
        "seat": move.seat,
        "player_id": None,
        "decision_id": None,
        "answer": rows.as_json(move.control if move.kind == "control" else move.answer),
        "events": move.events,
        "remarks": dump_remarks(load_remarks(bytes(move.remarks))),
        "revealing": move.revealing,
        "opens_turn": move.opens_turn and move.state is not None,
        "back_to": move.back_to,
        "taken_back": move.taken_back,
        "state": move.state or b"",
    }
