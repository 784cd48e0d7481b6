"""A table as one self-contained JSON document, and back. Nothing here touches the database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw

from app.kernel import saving
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.game import Control
from app.kernel.records import Value
from app.kernel.setups import Setup
from app.kernel.words import Words, render, say
from app.packs.documents import IMPORT_LIMITS, checked_json
from app.packs.faults import printable
from app.tables import limits
from app.tables.library import Edition, Library
from app.tables.log import NO_EVENTS
from app.tables.packing import pack, spelt_out, unpack
from app.tables.records import MoveKind
from app.tables.remarks import load_remarks
from app.tables.soundness import check_state

FORMAT = 1
MOST_BYTES = IMPORT_LIMITS.max_bytes
MOST_STATE_BYTES = 2**20
MOST_UNPACKED_BYTES = 256 * 2**20
"""All states and events of one file together."""
LATEST_CHECKED = 50
"""Checking every state of a long game would take many seconds. Older ones are checked when somebody looks at them."""
_MOST_SPELT_OUT = 4 * MOST_STATE_BYTES
# Fifty values for each of the most moves that a table can have. More would only cost memory before being refused.
_LIMITS = replace(IMPORT_LIMITS, max_values=50 * limits.MOVES)

Version = Annotated[int, Meta(ge=1, le=limits.MOVES)]


class SavedMove(Value, frozen=True):
    """States and events are zlib-compressed JSON, in base64. Without a state, that moment cannot be shown."""

    kind: MoveKind
    at: Annotated[float, Meta(ge=0, le=1e11)] = 0
    seat: Annotated[int, Meta(ge=0, le=100)] | None = None
    answer: Answer | None = None
    control: Control | None = None
    remarks: Raw = msgspec.field(default_factory=lambda: Raw(b"[]"))
    revealing: bool = False
    opens_turn: bool = False
    back_to: Version | None = None
    taken_back: bool = False
    events: bytes = NO_EVENTS
    state: bytes | None = None
    damaged: bytes | None = None
    """A state that failed its check, kept for whoever looks for the fault. An import leaves it out."""


class Archive(Value, frozen=True, kw_only=True):
    torchtable: Literal["table"]
    format: int
    game: str
    setup: Setup
    seeded: bool = False
    revealed: bool = False
    failure: str | None = None
    """What went wrong after the last move, in a file that `simulate` saved."""
    state: Raw = msgspec.field(default_factory=lambda: Raw(b"null"))
    """The last move's state, spelt out for people and scripts."""
    content: Raw
    moves: Annotated[list[SavedMove], Meta(min_length=1, max_length=limits.MOVES)]


class _Label(msgspec.Struct):
    torchtable: Raw = Raw(b"null")
    format: Raw = Raw(b"null")


@dataclass(frozen=True)
class Checked:
    """An archive whose states all unpack, and whose latest have passed their game's check."""

    archive: Archive
    edition: Edition
    moves: Sequence[SavedMove]


class _Inspector:
    """Tries everything that the server will later do with a move, within one budget for the whole file."""

    def __init__(self, edition: Edition, seats: int) -> None:
        self._edition = edition
        self._seats = seats
        self.budget = MOST_UNPACKED_BYTES

    def state(self, packed: bytes, age: int) -> None:
        """Raises if it is no sound state. `age` counts the moves after it."""
        plain = self._unpack(packed)
        if age < LATEST_CHECKED:
            check_state(saving.load(self._edition.game, self._edition.content, plain), self._seats)

    def told(self, move: SavedMove) -> None:
        for event in saving.load_events(self._edition.game, self._unpack(move.events)) if move.events else ():
            event.line(self._edition.content)
        for remark in load_remarks(bytes(move.remarks)):
            remark.line([""] * self._seats)

    def _unpack(self, packed: bytes) -> bytes:
        plain = unpack(packed, MOST_STATE_BYTES)
        self.budget -= len(plain)
        if self.budget < 0:
            raise ValueError(f"the file unpacks to more than {MOST_UNPACKED_BYTES // 2**20} MB")
        return plain


def write(
    edition: Edition,
    setup: Setup,
    moves: Sequence[SavedMove],
    *,
    seeded: bool,
    revealed: bool = False,
    failure: str | None = None,
) -> bytes:
    """A file that `read` accepts: states that fail their check are set aside, and the oldest go if it is too big."""
    content = spelt_out(edition.packed) or b"null"
    inspector = _Inspector(edition, len(setup.roles))
    room = MOST_BYTES - len(content) - 2 * MOST_STATE_BYTES - sum(len(_encode(_bare(move))) + 1 for move in moves)
    kept = []
    for age, move in enumerate(reversed(moves)):
        if room <= 0 or inspector.budget <= 2 * MOST_STATE_BYTES:
            kept.append(_bare(move))
            continue
        # Without its game or cards nothing can be checked here, but another server may have them.
        whole = _sound(inspector, move, age) if edition.fault is None else move
        room -= len(_encode(whole)) - len(_encode(_bare(move)))
        kept.append(whole if room > 0 else _bare(move))
    if state := spelt_out(kept[0].state or b""):
        kept[0] = msgspec.structs.replace(kept[0], state=None)
    archive = Archive(
        torchtable="table",
        format=FORMAT,
        game=edition.game.id,
        setup=setup,
        seeded=seeded,
        revealed=revealed,
        failure=failure,
        state=Raw(state or b"null"),
        content=Raw(content),
        moves=kept[::-1],
    )
    return _encode(archive)


def read(library: Library, data: bytes) -> Checked:
    """Raises a refusal that names what is wrong."""
    archive = _parse(checked_json(data, _LIMITS))
    edition = edition_in(library, archive.game, bytes(archive.content))
    archive = msgspec.structs.replace(archive, setup=edition.offer.recognised(archive.setup))
    moves = list(archive.moves)
    if bytes(archive.state) != b"null":
        moves[-1] = msgspec.structs.replace(moves[-1], state=pack(msgspec.json.format(archive.state, indent=-1)))
    inspector = _Inspector(edition, len(archive.setup.roles))
    # Newest first: the latest state is the one that people edit, so its faults are found at once.
    for version, move in reversed(list(enumerate(moves, 1))):
        try:
            inspector.told(move)
            if move.state is not None:
                inspector.state(move.state, len(moves) - version)
        except Exception as error:
            cause = _cause(error)
            raise Refusal(say("Move {move} in this file is not sound: {cause}", move=version, cause=cause)) from None
    if all(move.state is None for move in moves):
        raise Refusal(say("This file holds no state of the game."))
    return Checked(archive, edition, moves)


def _parse(document: bytes) -> Archive:
    label = msgspec.json.decode(document, type=_Label) if document.lstrip().startswith(b"{") else _Label()
    if bytes(label.torchtable) != b'"table"':
        raise Refusal(say("This is not a table that Torchtable exported."))
    format = bytes(label.format)
    if format.isdigit() and float(format) > FORMAT:
        raise Refusal(say("This was saved by a newer Torchtable. Upgrade this server to open it."))
    try:
        if format != str(FORMAT).encode():
            raise ValueError("its format is unknown")
        archive = msgspec.json.decode(document, type=Archive)
        if max(len(archive.content), len(archive.state)) > _MOST_SPELT_OUT:
            raise ValueError(f"its cards or its state take more than {_MOST_SPELT_OUT // 2**20} MB")
        return archive
    except ValueError as error:
        raise Refusal(say("This export is damaged: {cause}", cause=_cause(error))) from None


def edition_in(library: Library, game_id: str, content: bytes) -> Edition:
    """The cards that an export holds."""
    library.edition(game_id)
    try:
        return library.imported(game_id, content)
    except Exception as error:
        raise Refusal(say("The cards in this file are not sound: {cause}", cause=_cause(error))) from None


def _cause(error: Exception) -> Words:
    text = render(error.reason) if isinstance(error, Refusal) else str(error)
    named = text if isinstance(error, ValueError | Refusal) else f"{type(error).__name__} {text}"
    return printable(named[:300])


def _sound(inspector: _Inspector, move: SavedMove, age: int) -> SavedMove:
    changes: dict[str, Any] = {}
    try:
        inspector.told(move)
    except Exception:
        changes |= {"events": NO_EVENTS, "remarks": Raw(b"[]")}
    try:
        if move.state is not None:
            inspector.state(move.state, age)
    except Exception:
        changes |= {"state": None, "damaged": move.state}
    return msgspec.structs.replace(move, **changes)


def _bare(move: SavedMove) -> SavedMove:
    return SavedMove(move.kind, move.at, move.seat, taken_back=move.taken_back)


_encode = msgspec.json.Encoder().encode
