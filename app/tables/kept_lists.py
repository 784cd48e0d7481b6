"""The decks, rosters and gangs that a browser keeps from one evening to the next."""

from dataclasses import dataclass

import msgspec

from app.kernel.lists import Counts, checked_counts
from app.kernel.records import Value
from app.kernel.words import say
from app.store import lists, unused
from app.store.database import Database, Unit
from app.tables import limits
from app.tables.errors import Conflict, Missing
from app.tables.keys import Key, new_id


class Draft(Value, frozen=True):
    """It need not be legal, and may hold cards that only some packs have."""

    name: str
    scenario: str
    """What it is being built for."""
    cards: Counts
    options: dict[str, str] = {}
    """The limits that it is being built to, where they are not the scenario's usual ones."""


@dataclass(frozen=True)
class KeptList:
    id: str
    revision: int
    draft: Draft


class KeptLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, owner: Key, game_id: str) -> list[KeptList]:
        """The latest first."""
        rows = await self._database.read(lambda unit: lists.lists_of(unit, owner.hash, game_id))
        if any(unused.is_due(row.seen_at) for row in rows):
            await self._database.write(lambda unit: unused.note_lists(unit, owner.hash))
        return [KeptList(row.id, row.revision, msgspec.json.decode(row.written, type=Draft)) for row in rows]

    async def one(self, owner: Key, game_id: str, id: str) -> KeptList:
        for kept in await self.all(owner, game_id):
            if kept.id == id:
                return kept
        raise Missing(say("This browser keeps no such list. It may have been deleted."))

    async def add(self, owner: Key, game_id: str, draft: Draft) -> KeptList:
        kept = KeptList(new_id(), 0, _clean(draft))

        async def work(unit: Unit) -> None:
            if len(await lists.lists_of(unit, owner.hash, game_id)) >= limits.KEPT_LISTS:
                raise Conflict(say("You keep {n} lists for this game already. Delete one first.", n=limits.KEPT_LISTS))
            await lists.add_list(unit, kept.id, owner.hash, game_id, _written(kept.draft))

        await self._database.write(work)
        return kept

    async def save(self, owner: Key, game_id: str, id: str, revision: int, draft: Draft) -> KeptList:
        """Where another tab has changed or deleted it since that revision, this becomes a list of its own."""
        draft = _clean(draft)
        # A save whose reply was lost comes again with the old revision.
        for kept in await self.all(owner, game_id):
            if (kept.id, kept.draft) == (id, draft):
                return kept

        async def work(unit: Unit) -> bool:
            return await lists.update_list(unit, id, owner.hash, game_id, revision, _written(draft))

        if limits.is_id(id) and await self._database.write(work):
            return KeptList(id, revision + 1, draft)
        return await self.add(owner, game_id, draft)

    async def delete(self, owner: Key, id: str) -> None:
        if limits.is_id(id):
            await self._database.write(lambda unit: lists.delete_list(unit, id, owner.hash))


def _clean(draft: Draft) -> Draft:
    cards = {limits.clean_line(id, limits.SUBJECT_LENGTH): n for id, n in checked_counts(draft.cards).items()}
    return Draft(limits.clean_line(draft.name, limits.NAME_LENGTH), draft.scenario, cards, draft.options)


def _written(draft: Draft) -> str:
    return msgspec.json.encode(draft).decode()
