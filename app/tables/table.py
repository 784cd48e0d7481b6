"""A table at one moment. It never changes, so every reader in a process can share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any

from app.kernel.decisions import Decision
from app.kernel.errors import Refusal
from app.kernel.events import Audience
from app.kernel.game import Result
from app.kernel.match import AnyGame
from app.kernel.setups import AnySetting, Role, Scenario, Setup, Side
from app.kernel.words import Words, say
from app.tables.library import Edition
from app.tables.log import LogEntry, Told, entries_of
from app.tables.position import Position
from app.tables.records import BOT, Group, Head, Message, Player, Pointer, Seat, Status, Vote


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
    side: Side | None = None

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
    """In a lobby it has only the scenario, and the options that are not the default: see `plan`."""
    seats: tuple[Seat, ...]
    status: Status = "lobby"
    version: int = 0
    revision: int = 0
    """Rises with whatever changes without a move."""
    head: Head = Head()  # noqa: RUF009 (frozen)
    position: Position | None = None
    recent: tuple[Told, ...] = ()
    pack_name: str | None = None
    """What the host's own pack was called when the lobby opened."""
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
    side_chat: tuple[Message, ...] = ()
    """Every side's. Show it only through `Visit.chat_of`."""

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
    def settings(self) -> Sequence[AnySetting]:
        return self.edition.offer.settings_for(self.setup.scenario, len(self.seats))

    @cached_property
    def plan(self) -> Setup:
        """The set-up as it stands. In a lobby, a value that no longer suits the seats gives way to the default."""
        offer, scenario, count = self.edition.offer, self.scenario, len(self.seats)
        if self.status != "lobby" or scenario is None:
            return self.setup
        options = offer.options(offer.fitting(self.setup.options, scenario.id, count), scenario.id, count)
        sides = self.setup.sides or scenario.seated([seat.side for seat in self.seats])
        return Setup(scenario.id, tuple(seat.role for seat in self.seats), options, sides=sides)

    @property
    def objection(self) -> Words | None:
        """Why a lobby cannot start as it stands. It says nothing of anybody's list."""
        for setting in self.settings:
            if not setting.allows(self.setup.options.get(setting.id, str(setting.default))):
                return say("“{setting}” no longer suits the number of seats. Choose again.", setting=setting.name)
        try:
            self.edition.offer.complete(self.plan)
        except Refusal as refusal:
            return refusal.reason
        return None

    def side_of(self, seat: Seat) -> Side | None:
        sides = self.plan.sides
        return self.scenario.side(sides[self.seats.index(seat)]) if sides and self.scenario else None

    def terms_of(self, seat: Seat | None) -> dict[str, str]:
        """What its list is judged by. None stands for the seat that would be taken next."""
        if seat is not None:
            return self.plan.terms_of(self.seats.index(seat))
        sides = self.scenario.seated([*self.plan.sides, None]) if self.scenario else ()
        return Setup(self.plan.scenario, (), self.plan.options, sides=sides).terms_of(len(self.seats))

    def may_learn(self, player_id: str, seat: Seat) -> bool:
        """A side's secrets are not one seat's to give away: they go to nobody who knows only another side's."""
        known = [self.side_of(other) for other in self.seats if player_id in other.known_to]
        return player_id == BOT or not known or self.side_of(seat) in known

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

    def earlier_position(self, packed: bytes) -> Position:
        """An import checks only the latest states, so the others are checked now."""
        return Position(self.edition, packed, check_for_seats=len(self.seats) if self.imported else None)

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
            side=self.side_of(seat),
        )
