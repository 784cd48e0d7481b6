"""JSON from outside, read within limits that are checked before anything is built from it."""

import re
from array import array
from dataclasses import dataclass
from itertools import accumulate

import msgspec

from app.kernel.words import say
from app.packs.encoding import decode_text
from app.packs.faults import Unreadable, excerpt, holds_nul, too_deep, too_large, too_many_values


@dataclass(frozen=True)
class Limits:
    max_bytes: int
    max_depth: int
    max_values: int


IMPORT_LIMITS = Limits(max_bytes=32 * 2**20, max_depth=64, max_values=4_000_000)

_CHUNK_BYTES = 2**18
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
# A first half with no second one after it, unless the file ends there; or a second half with no first one before it.
_LONE_SURROGATE = re.compile(
    rb"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])(?=[^\\]|.{4})|[c-fC-F](?<!\\u[dD][89abAB]..\\u[dD].))"
)


def checked_json(data: bytes, limits: Limits) -> bytes:
    """The file as UTF-8, known to be well-formed JSON within the limits. Raises `Unreadable`."""
    if len(data) > limits.max_bytes:
        raise too_large(limits.max_bytes)
    document = decode_text(data).encode()
    start = document.lstrip()[:1]
    if not start:
        raise Unreadable(say("The file is empty."))
    if start not in b"{[":
        raise Unreadable(say("This is not a JSON document, which would start with a bracket."))
    # With escaped backslashes and quotes blanked, each remaining quote opens or closes a string.
    blanked = document.replace(b"\\\\", b"__").replace(b'\\"', b"__")
    _check_structure(blanked, limits)
    if (position := blanked.find(b"\\u0000")) >= 0:
        raise holds_nul(_line_at(blanked, position))
    if half := _LONE_SURROGATE.search(blanked):
        raise Unreadable(say("The text holds half of a character (a lone surrogate)."), _line_at(blanked, half.start()))
    try:
        msgspec.json.decode(document, type=msgspec.Raw)
    except msgspec.DecodeError as error:
        raise _not_json(document, error) from None
    return document


def _check_structure(blanked: bytes, limits: Limits) -> None:
    """Count brackets and commas outside strings, a chunk at a time and with no Python loop over bytes."""
    depth = values = inside_string = 0
    for offset in range(0, len(blanked), _CHUNK_BYTES):
        marks = blanked[offset : offset + _CHUNK_BYTES].translate(None, _NOT_STRUCTURE).replace(b'""', b"")
        pieces = marks.split(b'"')
        outside = b"".join(pieces[inside_string::2])
        inside_string = (inside_string + len(pieces) - 1) % 2
        steps = outside.translate(_BRACKETS_AS_STEPS, b",")
        depths = list(accumulate(array("b", steps), initial=depth))
        if max(depths) > limits.max_depth:
            raise too_deep(limits.max_depth)
        values += outside.count(b",") + steps.count(1)
        if values > limits.max_values:
            raise too_many_values(limits.max_values)
        depth = depths[-1]
        if depth < 0:
            return  # Malformed, as the parser is about to say.


def _not_json(document: bytes, error: msgspec.DecodeError) -> Unreadable:
    message = str(error)
    position = re.search(r" \(byte (\d+)\)$", message)
    if "truncated" in message or (position and "number" in message and int(position[1]) >= len(document)):
        return Unreadable(say("The file ends too early. It may have been cut short while being copied or downloaded."))
    problem = excerpt(message[: position.start() if position else None].removeprefix("JSON is malformed: "))
    line = _line_at(document, int(position[1])) if position else None
    return Unreadable(say("This is not valid JSON ({problem}).", problem=problem), line)


def _line_at(document: bytes, position: int) -> int:
    return document.count(b"\n", 0, position) + 1
