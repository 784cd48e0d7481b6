"""Copies of a table: for views, which later moves must leave alone, and for trying a move out."""

from functools import cache
from typing import Any, TypeVar

import msgspec

S = TypeVar("S", bound=msgspec.Struct)

_encode = msgspec.msgpack.Encoder().encode


def copy_of(record: S) -> S:
    """A deep one. The way through bytes is quicker than `copy.deepcopy`."""
    copy: S = _decoder(record.__class__).decode(_encode(record))
    return copy


@cache
def _decoder(kind: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kind)
