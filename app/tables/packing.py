"""States, events and contents as they are stored: compressed JSON."""

import zlib

MOST_UNPACKED = 8 * 2**20
_SMALL = 2**15


def pack(plain: bytes) -> bytes:
    if len(plain) > _SMALL:
        return zlib.compress(plain)
    # Setting up zlib's usual tables would take longer than packing a move does.
    writer = zlib.compressobj(1, wbits=13, memLevel=4)
    return writer.compress(plain) + writer.flush()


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
