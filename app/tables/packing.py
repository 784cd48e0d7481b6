"""States, events and contents as they are stored: compressed JSON."""

import zlib

import msgspec
from isal import isal_zlib

MOST_UNPACKED = 8 * 2**20


def pack(plain: bytes) -> bytes:
    """In zlib's format, by a library that is five times as quick."""
    return isal_zlib.compress(plain, 1)


def unpack(packed: bytes, most: int = MOST_UNPACKED) -> bytes:
    """Raises ValueError for what is damaged, or would grow past `most` bytes."""
    reader = zlib.decompressobj()
    try:
        plain = reader.decompress(packed, most)
    except zlib.error as error:
        raise ValueError(f"it cannot be unpacked: {error}") from None
    if not reader.eof:
        raise ValueError(f"it is cut short, or unpacks to more than {most} bytes")
    return plain


def spelt_out(packed: bytes) -> bytes | None:
    """The JSON in it, or None if it is damaged."""
    try:
        return bytes(msgspec.json.decode(unpack(packed), type=msgspec.Raw))
    except ValueError:
        return None
