"""Has bots play the packs that wait for it, one at a time in each process. The queue is in the database."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from app.kernel.errors import Refusal
from app.kernel.words import Language, say
from app.shelf.pack import Pack
from app.shelf.service import Packs, need_editable
from app.shelf.trial import Trial
from app.shelf.trial_process import TrialProcess
from app.shelf.trying import Budget
from app.store import packs, trials
from app.store.database import AnyRow, Database, Unavailable, Unit
from app.tables.chores import Chore
from app.tables.errors import Conflict, TooFast

MOST_QUEUED = 20
MOST_QUEUED_FROM_A_SHELF = 3
_LOOK_EVERY_SECONDS = 30
_REPORT_EVERY_SECONDS = 0.5
_WAITING = Trial("waiting")


class Trials:
    def __init__(self, database: Database, packs: Packs, languages: Sequence[Language], games: int) -> None:
        self._database = database
        self._packs = packs
        self._languages = languages
        self.games = games
        self.budget = Budget()
        self._chore = Chore(self._take_one, first_after=_LOOK_EVERY_SECONDS)

    async def __aenter__(self) -> None:
        self._chore.start()

    async def __aexit__(self, *exception: object) -> None:
        await self._chore.stop()

    async def of(self, pack: Pack) -> Trial | None:
        """None until somebody asks for one of this version."""
        stored = await self._database.read(lambda unit: trials.trial_of(unit, pack.id, pack.version))
        return msgspec.json.decode(stored, type=Trial) if stored else None

    async def ask(self, pack: Pack) -> None:
        """Asking again while it waits or runs changes nothing."""
        need_editable(pack).need_sound()
        if not self.games:
            raise Conflict(say("On this server, bots do not try out packs."))

        async def work(unit: Unit) -> None:
            queue, label = await trials.queued(unit), await packs.label(unit, pack.id)
            if label is None or any(row.id == pack.id for row in queue):
                return
            theirs = sum(row.shelf_id == label.shelf_id for row in queue)
            if len(queue) >= MOST_QUEUED or theirs >= MOST_QUEUED_FROM_A_SHELF:
                raise TooFast(say("The bots are busy with other packs. Try again in a few minutes."))
            await trials.set_trial(unit, pack.id, pack.version, None, time.time(), _encoded(_WAITING))

        await self._database.write(work)
        self._chore.ring()

    async def _take_one(self) -> float:
        queue = await self._database.read(trials.queued)
        if not queue or queue[0].trial_due > time.time():
            return _LOOK_EVERY_SECONDS
        row, lease = queue[0], time.time() + self.budget.seconds + _LOOK_EVERY_SECONDS
        if await self._note(row, row.trial_due, lease, _WAITING):
            try:
                await self._note(row, lease, None, await self._play(row, lease))
            except asyncio.CancelledError:
                with suppress(Unavailable):
                    await self._note(row, lease, time.time(), _WAITING)  # For another process, or the next start.
                raise
        return 0

    async def _play(self, row: AnyRow, lease: float) -> Trial:
        try:
            process = TrialProcess(await self._packs.load(row.id), self.games, self.budget, self._languages)
        except Refusal:
            return Trial("done")  # Changed or deleted meanwhile.
        with process:
            games, reported = process.play(), 0.0
            while True:
                if time.monotonic() - reported >= _REPORT_EVERY_SECONDS:
                    if not await self._note(row, lease, lease, process.trial):
                        return process.trial  # The same: nobody wants to know any more.
                    reported = time.monotonic()
                if await asyncio.to_thread(next, games, None) is None:
                    return process.trial

    async def _note(self, row: AnyRow, was_due: float, due: float | None, trial: Trial) -> bool:
        text = _encoded(trial)
        return await self._database.write(lambda unit: trials.set_trial(unit, row.id, row.version, was_due, due, text))


def _encoded(trial: Trial) -> str:
    return msgspec.json.encode(trial).decode()
