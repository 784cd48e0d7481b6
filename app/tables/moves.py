"""A move that is ready to be stored, and the table that it leads to."""

import logging
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from app.kernel import saving
from app.kernel.chance import SEED_BYTES
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal, Runaway
from app.kernel.events import Event
from app.kernel.game import Control
from app.kernel.match import AnyGame, AnyMatch
from app.kernel.words import say
from app.tables import limits
from app.tables.errors import Conflict, RuleCrash
from app.tables.log import NO_EVENTS, RECENT_MOVES, Told
from app.tables.packing import pack
from app.tables.position import Position
from app.tables.records import BOT, Head, MoveKind
from app.tables.remarks import Remark, dump_remarks
from app.tables.rows import as_json
from app.tables.table import Table

logger = logging.getLogger(__name__)


def new_salt() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def packed_events(game: AnyGame, events: Sequence[Event[Any]]) -> bytes:
    return pack(saving.dump_events(game, events)) if events else NO_EVENTS


@dataclass(slots=True)
class Entry:
    """One row of a table's history."""

    kind: MoveKind
    position: Position
    head: Head
    """Who is awaited is filled in from the position."""
    events: bytes = NO_EVENTS
    remarks: Sequence[Remark] = ()
    revealing: bool = False
    seat: int | None = None
    player_id: str | None = None
    decision_id: str | None = None
    answer: Answer | Control | None = None
    back_to: int | None = None

    def applied_to(self, table: Table) -> Table:
        if table.version >= limits.MOVES:
            raise Conflict(say("This table has reached the limit of {limit} moves.", limit=limits.MOVES))
        told = Told(table.edition, table.version + 1, self.events, dump_remarks(self.remarks))
        recent = (*table.recent[1 - RECENT_MOVES :], told)
        if self.kind == "remark":
            return replace(table, version=told.version, head=self.head, recent=recent)
        finished = self.position.result is not None
        awaited = tuple(sorted({decision.seat for decision in self.position.decisions}))
        return replace(
            table,
            version=told.version,
            status="finished" if finished else "running",
            head=Head() if finished else msgspec.structs.replace(self.head, awaited=awaited),
            position=self.position,
            recent=recent,
            paused=False,
            vote=None if finished else table.vote,
        )

    def columns(self, table: Table) -> dict[str, Any]:
        """`table` is the one after this move."""
        return {
            "table_id": table.id,
            "version": table.version,
            "kind": self.kind,
            "at": time.time(),
            "seat": self.seat,
            "player_id": self.player_id,
            "decision_id": self.decision_id,
            "answer": as_json(self.answer),
            "events": self.events,
            "remarks": dump_remarks(self.remarks),
            "revealing": self.revealing,
            # The other kinds only repeat a state that is in the history already.
            "opens_turn": self.kind in ("start", "answer", "control") and self.position.opens_turn,
            "back_to": self.back_to,
            "taken_back": False,
            "state": self.position.packed,
        }


def running_match(table: Table, *, moving_on: bool = False) -> AnyMatch:
    """A match to make a move in, with each seat's preferences as they are now, whatever has been taken back."""
    if table.position is None:
        raise Conflict(say("The game has not started yet."))
    if table.status == "finished":
        raise Conflict(say("The game is over."))
    match = table.position.playable(moving_on=moving_on)
    for seat in table.seats:
        wanted = {} if seat.played_by == BOT else seat.preferences
        if wanted != match.snapshot.preferences.get(seat.number, {}):
            match.control(Control("prefer", seat.number, wanted))
    return match


@contextmanager
def trusting_no_rule(table_id: str) -> Iterator[None]:
    """Whatever the rules raise harms only this move."""
    try:
        yield
    except Refusal:
        raise
    except Runaway as error:
        raise RuleCrash(say("{cause} So nothing has changed.", cause=error.reason)) from error
    except Exception as error:
        logger.exception("The rules failed at table %s", table_id)
        raise RuleCrash from error
