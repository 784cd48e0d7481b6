"""Asking the bot, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b

from app.kernel.bots import best_bot, consult
from app.kernel.chance import SEED_BYTES, Chance
from app.kernel.game import Advice
from app.tables.moves import running_match, trusting_no_rule
from app.tables.table import OpenDecision, Table

THINKERS = 2
"""Bots that think at the same time. One that is slow leaves the other to the remaining tables."""


class Thinker:
    def __init__(self) -> None:
        # One more than the bots use, so that a suggestion never queues behind them.
        self._threads = ThreadPoolExecutor(THINKERS + 1, "torchtable-bot")

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def think(self, table: Table, asked: OpenDecision, attempt: int = 0) -> Advice:
        return await asyncio.get_running_loop().run_in_executor(self._threads, _advice, table, asked, attempt)

    async def suggest(self, table: Table, asked: OpenDecision) -> Advice:
        """Asking again costs nothing, and gives the same."""
        key = ("suggestion", asked.id)
        if key not in table.memo:
            table.memo[key] = await self.think(table, asked)
        advice: Advice = table.memo[key]
        return advice


def _advice(table: Table, asked: OpenDecision, attempt: int) -> Advice:
    with trusting_no_rule(table.id):
        match = running_match(table)
        decision = next(decision for decision in match.decisions if decision.key == asked.decision.key)
        # A seed of its own, from which the table's cannot be worked out, keeps a seeded game repeatable.
        about = f"bot/{attempt}/{decision.key}".encode()
        seed = blake2b(about, key=match.snapshot.chance.seed, digest_size=SEED_BYTES).digest()
        return consult(best_bot(table.game), match, decision, Chance(seed))
