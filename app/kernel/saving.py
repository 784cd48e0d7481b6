"""Matches, events and content as JSON, and back. Each says its format, and an older one is upgraded as it is read."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from app.kernel.errors import Refusal
from app.kernel.events import Event
from app.kernel.game import B, C, Game, Plain, S, Upgrade, V
from app.kernel.match import AnyGame, AnyMatch, Match, Snapshot
from app.kernel.records import Record
from app.kernel.words import say

E = TypeVar("E")

_encode = msgspec.json.Encoder().encode


class Happenings(Record, Generic[E]):
    """All that is stored of one move's events."""

    format: int
    events: list[E]


class _Stamp(msgspec.Struct):
    format: int


def dump(match: AnyMatch) -> bytes:
    return _encode(match.snapshot)


def load(game: Game[C, S, B, V], content: C, stored: bytes) -> Match[C, S, B, V]:
    """Raises msgspec.DecodeError for what is no match of this game."""
    current = _brought_up(game, stored, lambda upgrade, old: upgrade.match(old))
    state_type: Any = game.state_type
    return Match(game, content, _decoder(Snapshot, state_type, game.step_type).decode(current))


def dump_events(game: AnyGame, events: Sequence[Event[Any]]) -> bytes:
    return _encode(Happenings(game.format, list(events)))


def load_events(game: AnyGame, stored: bytes) -> list[Event[Any]]:
    current = _brought_up(game, stored, lambda upgrade, old: {"events": list(map(upgrade.event, old["events"]))})
    happenings: Happenings[Event[Any]] = _decoder(Happenings, game.event_type).decode(current)
    return happenings.events


def dump_content(game: Game[C, S, B, V], content: C) -> bytes:
    """As a pack is written: its sections, beside `format`."""
    return _encode({"format": game.format, **_sections(_encode(content))})


def load_content(game: Game[C, S, B, V], stored: bytes) -> C:
    sections = _sections(_brought_up(game, stored, lambda upgrade, old: upgrade.pack(old)))
    del sections["format"]
    return msgspec.json.decode(_encode(sections), type=game.content_type)


def upgrades_from(game: AnyGame, format: int) -> Sequence[Upgrade]:
    if format > game.format:
        raise Refusal(say("This was saved by a newer Torchtable. Upgrade this server to open it."))
    if format < 1:
        raise Refusal(say("There has never been a format {format} of this game.", format=format))
    return game.upgrades[format - 1 :]


def _brought_up(game: AnyGame, stored: bytes, apply: Callable[[Upgrade, Plain], Plain]) -> bytes:
    if stored.startswith(b'{"format":%d,' % game.format):
        return stored
    upgrades = upgrades_from(game, msgspec.json.decode(stored, type=_Stamp).format)
    plain = msgspec.json.decode(stored)
    del plain["format"]
    for upgrade in upgrades:
        plain = apply(upgrade, plain)
    return _encode({"format": game.format, **plain})


def _sections(document: bytes) -> dict[str, msgspec.Raw]:
    return msgspec.json.decode(document, type=dict[str, msgspec.Raw])


@cache
def _decoder(generic: Any, *parameters: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(generic[parameters])
