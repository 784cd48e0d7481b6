"""The plain data that groups and tables are made of."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.kernel.lists import Counts
from app.kernel.records import Value

BOT = "bot"
"""Stands where a player's id would."""

Status: TypeAlias = Literal["lobby", "running", "finished"]
Rank: TypeAlias = Literal["spectator", "invited", "player"]
Motion: TypeAlias = Literal["give_up", "end", "rewind", "reveal", "export"]
MoveKind: TypeAlias = Literal["start", "answer", "control", "undo", "redo", "rewind", "remark"]
WebhookFormat: TypeAlias = Literal["discord", "slack", "ntfy"]


class Webhook(Value, frozen=True):
    url: str
    format: WebhookFormat


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    host: bool
    here: bool
    declared_away: bool
    language: str | None
    link_serial: int
    """Rises when the personal link is reissued."""
    webhook: Webhook | None
    """A secret of this player's: show it to nobody else."""


@dataclass(frozen=True, slots=True)
class Knock:
    id: str
    name: str
    player: str | None
    """Who they say they are, or None for somebody new."""
    browser_hash: str
    agreed: tuple[str, ...]
    """The players who have said yes, where it takes several."""


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    player: str
    name: str
    text: str
    at: float
    side: str | None = None
    """Only that side may read it. Each chat numbers its own messages, so that no gap gives one away."""


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    revision: int
    open: bool
    """Whether the invite alone lets somebody join. Otherwise they knock."""
    link_serial: int = 0
    """Rises when the invite, spectator and replay links are reissued."""
    players: tuple[Player, ...] = ()
    knocks: tuple[Knock, ...] = ()
    chat: tuple[Message, ...] = ()
    """The latest messages, oldest first."""

    def player(self, id: str | None) -> Player | None:
        return next((player for player in self.players if player.id == id), None)


class Brought(Value, frozen=True):
    """A list that a seat has chosen: one of the game's ready ones, or else a copy of somebody's own."""

    id: str = ""
    name: str = ""
    cards: Counts | None = None
    """None for a ready list."""


class Seat(Value, frozen=True):
    number: int
    """In a lobby the numbers may have gaps, so that a stale click cannot hit the wrong seat."""
    role: str | None
    owner: str
    stand_in: str | None = None
    brings: Brought | None = None
    """This and the preferences are secrets of the seat's: show them to nobody else."""
    preferences: dict[str, str] = {}
    earlier: tuple[str, ...] = ()
    """Who has played it before in this game."""
    side: str | None = None
    """The one that it asked for in the lobby. `Table.side_of` says where it is."""

    @property
    def played_by(self) -> str:
        return self.stand_in or self.owner

    @property
    def known_to(self) -> frozenset[str]:
        """Who has had a chance to see its secrets."""
        return frozenset({self.owner, self.played_by, *self.earlier})


class FreeStep(Value, frozen=True):
    """A move that revealed nothing."""

    version: int
    seat: int
    opened_turn: bool


class Head(Value, frozen=True):
    """What the service knows of the latest move without decoding the state."""

    salt: bytes = b""
    """Turns the kernel's keys into decision ids that cannot be guessed. A new salt gives new ids."""
    awaited: tuple[int, ...] = ()
    mover: str | None = None
    trail: tuple[FreeStep, ...] = ()
    """What the mover can take back, the latest last."""
    redo: tuple[tuple[FreeStep, ...], ...] = ()
    export_agreed: bool = False
    sealed: bool = False
    """The game is over and one side has taken away everybody's secrets, so it must stay over."""


class Vote(Value, frozen=True):
    id: str
    motion: Motion
    proposer: str
    agreed: tuple[str, ...]
    version: int | None = None
    """Where a rewind would lead."""


class Pointer(Value, frozen=True):
    serial: int
    name: str
    subject: str
