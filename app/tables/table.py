"""A table at one moment. It never changes, so every reader in a process can share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any

from app.kernel.decisions import Decision
from app.kernel.events import Audience
from app.kernel.game import Result
from app.kernel.match import AnyGame
from app.kernel.setups import Role, Scenario, Setup
from app.kernel.words import Words, say
from app.tables.library import Edition
from app.tables.log import LogEntry, Told, entries_of
from app.tables.position import Position
from app.tables.records import BOT, Group, Head, Player, Pointer, Seat, Status, Vote


@dataclass(frozen=True, slots=True)
class OpenDecision:
    id: str
    decision: Decision


@dataclass(frozen=True, slots=True)
class SeatInfo:
    """A seat as a page shows it."""

    number: int
    name: Words
    role: Role | None
    owner: Player | None
    """None for the bot."""
    player: Player | None
    """Who plays it now. None for the bot."""
    lent: bool
    awaited: bool

    @property
    def bot(self) -> bool:
        return self.player is None

    @property
    def full_name(self) -> Words:
        """Rivals are people as much as they are sides."""
        return say("{seat} ({player})", seat=self.name, player=self.owner.name if self.owner else say("the bot"))

    @property
    def here(self) -> bool:
        return self.player is None or self.player.here


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    group: Group
    edition: Edition
    setup: Setup
    """In a lobby its roles are empty: see the seats."""
    seats: tuple[Seat, ...]
    status: Status = "lobby"
    version: int = 0
    revision: int = 0
    """Rises with whatever changes without a move."""
    head: Head = Head()  # noqa: RUF009 (frozen)
    position: Position | None = None
    recent: tuple[Told, ...] = ()
    given_seed: bytes | None = None
    imported: bool = False
    managed: bool = False
    """It belongs to a campaign: its result is final, and its group outlives it."""
    aids: bool = True
    revealed: bool = False
    paused: bool = False
    """The bot kept failing, and waits until somebody tells it to try again."""
    vote: Vote | None = None
    pointer: Pointer | None = None

    @property
    def stamp(self) -> tuple[int, int]:
        return self.version, self.revision

    @property
    def game(self) -> AnyGame:
        return self.edition.game

    @property
    def content(self) -> Any:
        return self.edition.content

    @property
    def scenario(self) -> Scenario | None:
        return self.edition.scenario(self.setup.scenario)

    @property
    def seeded(self) -> bool:
        return self.given_seed is not None

    @property
    def fault(self) -> Words | None:
        """Why it cannot be loaded. It then has no view, decisions or result."""
        return self.edition.fault or (self.position.fault if self.position else None)

    @property
    def result(self) -> Result | None:
        return self.position.result if self.position else None

    def view(self, audience: Audience) -> Any:
        """None in a lobby, and where there is a fault."""
        return self.position.view(audience) if self.position else None

    @cached_property
    def open_decisions(self) -> Sequence[OpenDecision]:
        """Everybody's. Only a decision's seat and its `doing` are public."""
        decisions = self.position.decisions if self.position else ()
        return [OpenDecision(self._id_of(decision), decision) for decision in decisions]

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self.head.awaited

    @cached_property
    def awaited_players(self) -> frozenset[str]:
        return frozenset(self.seats[number].played_by for number in self.head.awaited)

    @property
    def awaits_bot(self) -> bool:
        return BOT in self.awaited_players and not self.paused

    @cached_property
    def seat_infos(self) -> Sequence[SeatInfo]:
        chosen = dict(enumerate(self.position.roles if self.position else ()))
        return [self._info(seat, self.edition.role(chosen.get(seat.number) or seat.role)) for seat in self.seats]

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """For whoever derives something from this moment once for all readers, such as the public HTML."""
        return {}

    def audience_of(self, player_id: str | None) -> Audience:
        return frozenset(seat.number for seat in self.seats if seat.played_by == player_id)

    def is_seated(self, player_id: str | None) -> bool:
        return any(player_id in (seat.owner, seat.played_by) for seat in self.seats)

    def entries(self, moves: Sequence[Told], audience: Audience) -> list[LogEntry]:
        return entries_of(moves, audience, [seat.name for seat in self.seat_infos])

    def _id_of(self, decision: Decision) -> str:
        return blake2b(decision.key.encode(), key=self.head.salt, digest_size=12).hexdigest()

    def _info(self, seat: Seat, role: Role | None) -> SeatInfo:
        return SeatInfo(
            number=seat.number,
            name=role.name if role else say("Seat {number}", number=self.seats.index(seat) + 1),
            role=role,
            owner=self.group.player(seat.owner),
            player=self.group.player(seat.played_by),
            lent=seat.stand_in is not None,
            awaited=seat.number in self.head.awaited,
        )
