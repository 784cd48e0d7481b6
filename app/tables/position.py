"""One stored state, decoded when somebody first looks. A state that does not load has a fault instead of raising."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from app.kernel import saving
from app.kernel.decisions import Decision
from app.kernel.errors import Refusal
from app.kernel.events import PUBLIC, Audience
from app.kernel.game import Result
from app.kernel.match import AnyMatch
from app.kernel.words import Words, say
from app.tables.errors import Conflict
from app.tables.library import Edition
from app.tables.packing import pack, unpack
from app.tables.soundness import check_state

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Reading:
    decisions: Sequence[Decision] = ()
    result: Result | None = None
    roles: Sequence[str | None] = ()
    fault: Words | None = None


class Position:
    def __init__(self, edition: Edition, packed: bytes, *, check_for_seats: int | None = None) -> None:
        """With `check_for_seats`, a state that may have come from a file has a fault unless it is sound."""
        self.edition = edition
        self.packed = packed
        self._check_for_seats = check_for_seats
        self._plain: bytes | None = None
        self._match: AnyMatch | None = None
        self._views: dict[Audience, Any] = {}

    @classmethod
    def after(cls, edition: Edition, match: AnyMatch) -> "Position":
        """Takes the match over. Raises where it cannot be shown, so that such a state is never stored."""
        plain = saving.dump(match)
        position = cls(edition, pack(plain))
        position._plain = plain
        position._reading = position._read(match)
        return position

    @property
    def fault(self) -> Words | None:
        return self._reading.fault

    @property
    def decisions(self) -> Sequence[Decision]:
        return self._reading.decisions

    @property
    def result(self) -> Result | None:
        return self._reading.result

    @property
    def roles(self) -> Sequence[str | None]:
        return self._reading.roles

    @property
    def preferences(self) -> Mapping[int, dict[str, str]]:
        """Each seat's, as they were when this move was made."""
        return {} if self.fault else self._own_match().snapshot.preferences

    @property
    def opens_turn(self) -> bool:
        return any(decision.opens_turn for decision in self.decisions)

    def view(self, audience: Audience) -> Any:
        if self.fault is not None:
            return None
        if self.edition.game.one_view:
            audience = PUBLIC
        if audience not in self._views:
            self._views[audience] = self._own_match().view(audience)
        return self._views[audience]

    def laid_open(self) -> Sequence[Words]:
        return () if self.fault else self.edition.game.laid_open(self._own_match().board)

    def playable(self, *, moving_on: bool = False) -> AnyMatch:
        """A match of the caller's own, to change.

        A position that is about to be left hands over the one that it has, and loads another if it is asked again.
        Only the event loop may take that one, since views are made from it there.
        """
        if self.fault is not None:
            raise Conflict(self.fault)
        match = self._own_match() if moving_on else self._load()
        if moving_on:
            self._match = None
        match.asks(self.decisions)
        return match

    def _own_match(self) -> AnyMatch:
        if self._match is None:
            self._match = self._load()
        return self._match

    def _load(self) -> AnyMatch:
        return saving.load(self.edition.game, self.edition.content, self._plain or unpack(self.packed))

    @cached_property
    def _reading(self) -> _Reading:
        if self.edition.fault is not None:
            return _Reading(fault=self.edition.fault)
        try:
            match = self._load()
            if self._check_for_seats is not None:
                check_state(match, self._check_for_seats)
            return self._read(match)
        except Refusal as refusal:
            return _Reading(fault=refusal.reason)
        except Exception:
            logger.exception("A stored state of %s cannot be loaded", self.edition.game.id)
            return _Reading(fault=say("This moment of the game cannot be loaded. Rewind, or export it and report it."))

    def _read(self, match: AnyMatch) -> _Reading:
        self._match, self._views[PUBLIC] = match, match.view(PUBLIC)
        return _Reading(match.decisions, match.result, tuple(match.game.seat_roles(match.board)))
