"""Matches and events as JSON, and back."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec

from app.kernel.errors import Refusal
from app.kernel.events import Event
from app.kernel.game import B, C, Game, S, V
from app.kernel.match import AnyGame, AnyMatch, Match, Snapshot
from app.kernel.words import say

_encoder = msgspec.json.Encoder()


class _Stamp(msgspec.Struct):
    format: int


def dump(match: AnyMatch) -> bytes:
    return _encoder.encode(match.snapshot)


def load(game: Game[C, S, B, V], content: C, stored: bytes) -> Match[C, S, B, V]:
    """Raises msgspec.DecodeError for what is no match of this game."""
    current = stored.startswith(b'{"format":%d,' % game.format)
    format = game.format if current else msgspec.json.decode(stored, type=_Stamp).format
    if format > game.format:
        raise Refusal(say("This game was saved by a newer Torchtable. Upgrade this server to open it."))
    if format < game.format:
        plain = msgspec.json.decode(stored)
        for upgrade in game.upgrades[format - 1 :]:
            plain = upgrade.match(plain)
        stored = _encoder.encode({**plain, "format": game.format})
    state_type: Any = game.state_type
    return Match(game, content, _snapshot_decoder(state_type, game.step_type).decode(stored))


def dump_events(events: Sequence[Event[Any]]) -> bytes:
    return _encoder.encode(events)


def load_events(game: AnyGame, stored: bytes) -> list[Event[Any]]:
    return _events_decoder(game.event_type).decode(stored)


@cache
def _snapshot_decoder(state_type: Any, step_type: Any) -> msgspec.json.Decoder[Snapshot[Any, Any]]:
    generic: Any = Snapshot
    return msgspec.json.Decoder(generic[state_type, step_type])


@cache
def _events_decoder(event_type: Any) -> msgspec.json.Decoder[list[Event[Any]]]:
    generic: Any = list
    return msgspec.json.Decoder(generic[event_type])
