"""A file's rows and cells, however a spreadsheet saved them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from app.kernel.words import say
from app.packs.encoding import decode_text
from app.packs.faults import Unreadable
from app.packs.spreadsheets.faults import FaultySheet, SheetFault

MOST_BYTES = 500_000
MOST_COLUMNS = 100
SEPARATORS = ",;\t|"

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How .xlsx, .ods and .numbers begin, and .xls."""
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"(^|[,;\t\n])'(?=[=+\-@])")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet counts."""
    cells: list[str]
    """Up to the last that is filled."""
    width: int
    """With the empty ones after that."""


def text_of(file: bytes) -> tuple[str, str]:
    """The text, and the separators that it may have."""
    if file.startswith(_WORKBOOKS):
        cause = say(
            "This is a workbook, such as .xlsx, and no CSV file. In your spreadsheet, choose “Save as” or "
            "“Download”, then “CSV”, once for each sheet."
        )
        raise FaultySheet(SheetFault(cause))
    if len(file) > MOST_BYTES:
        raise FaultySheet(SheetFault(say("This is larger than the limit of {size} kB.", size=MOST_BYTES // 1000)))
    try:
        text = decode_text(file)
    except Unreadable as error:
        raise FaultySheet(SheetFault(error.reason)) from None
    named = _NAMED_SEPARATOR.match(text)
    return (text[named.end() :], named[1]) if named and named[1] in SEPARATORS else (text, SEPARATORS)


def rows_of(text: str, separator: str, *, strict: bool = True) -> Iterator[Row]:
    """Those that are not blank. Unless `strict`, it ends quietly where it cannot read on."""
    number = 0
    try:
        for number, raw in enumerate(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict), 1
        ):
            cells = [_clean(cell) if cell else cell for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MOST_COLUMNS and strict:
                raise FaultySheet(SheetFault(say("A sheet can have {n} columns.", n=MOST_COLUMNS), number))
            if cells:
                yield Row(number, cells[:MOST_COLUMNS], len(raw))
    except csv.Error:
        if strict:
            cause = say("A cell begins with a quotation mark but does not end with one, or is far too long.")
            raise FaultySheet(SheetFault(cause, number + 1)) from None


def _clean(cell: str) -> str:
    """Also without the apostrophe that keeps a spreadsheet from taking text for a formula."""
    visible = unicodedata.normalize("NFC", cell).translate(_INVISIBLE)
    return " ".join(_GUARDED.sub(r"\1", visible.strip()).split())
