"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re

from app.kernel.words import say
from app.packs.faults import Unreadable

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 4096
_SURROGATE_IN_UTF8 = re.compile(rb"\xed[\xa0-\xbf][\x80-\xbf]")


def decode_text(data: bytes) -> str:
    """The text, without a byte order mark and with `\\n` ending its lines. Raises `Unreadable`."""
    encoding = _marked_encoding(data) or _unmarked_utf16(data[:_SAMPLE_BYTES])
    text = _decode(data, encoding) if encoding else _utf8_or_windows(data)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if (position := text.find("\0")) >= 0:
        raise Unreadable(say("This is not a text file: it holds a NUL character."), line_at(text, position))
    return text


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _marked_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _unmarked_utf16(sample: bytes) -> str | None:
    """In UTF-16, every other byte of punctuation, digits and Latin letters is zero."""
    even, odd = sample[0::2], sample[1::2]
    for encoding, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        zeros = high.count(0)
        plenty = zeros > len(high) / 2 or (high.startswith(b"\0") and zeros > len(high) / 16)
        if plenty and zeros > 2 * low.count(0):
            return encoding
    return None


def _utf8_or_windows(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        if _SURROGATE_IN_UTF8.match(data, error.start):
            return _decode(data, "utf-8")
        sample = data[max(0, error.start - _SAMPLE_BYTES) : error.start + _SAMPLE_BYTES]
    # Damaged UTF-8 would pass for Windows-1252, with every accent garbled and nobody told.
    beyond_ascii = [character for character in sample.decode(errors="replace") if not character.isascii()]
    mostly_utf8 = 2 * beyond_ascii.count("\ufffd") < len(beyond_ascii)
    return _decode(data, "utf-8" if mostly_utf8 else "windows-1252")


def _decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding)
        if error.reason in ("unexpected end of data", "truncated data"):
            cause = say("The file ends in the middle of a character. It may have been cut short.")
        else:
            cause = say("A character is not valid {encoding}. Save the file as UTF-8 text.", encoding=encoding.upper())
        raise Unreadable(cause, line_at(before, len(before))) from None
