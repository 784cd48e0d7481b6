"""A spreadsheet's CSV as cards in plain data, or all that is wrong with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from app.games.common.sheets import Mismatch, Sheet
from app.kernel.errors import Refusal
from app.kernel.words import Language, Words, say
from app.packs.faults import MAX_FAULTS
from app.packs.spreadsheets.cells import CellReader
from app.packs.spreadsheets.faults import FaultySheet, Heading, SheetFault, suggesting
from app.packs.spreadsheets.grid import Row, rows_of, text_of
from app.packs.spreadsheets.headers import Header, find_header
from app.packs.texts import text_misfits

MOST_CARDS = 500
_SUMS = ("total", "totals", "sum", "grand total", "summe", "gesamt", "gesamtergebnis", "ergebnis")


@dataclass(frozen=True)
class Cards:
    sheet: Sheet
    cards: Sequence[dict[str, Any]]
    left_out: Sequence[Heading]
    """Columns that hold something, and mean nothing here."""


def read_sheet(file: bytes, sheets: Sequence[Sheet], languages: Sequence[Language]) -> Cards:
    """Words may be in any of the languages. Raises `FaultySheet`."""
    text, separators = text_of(file)
    header = find_header(text, separators, sheets, languages)
    below = (row for row in rows_of(text, header.separator) if row.number > header.row.number)
    # A long sheet may repeat its header.
    rows = list(islice((row for row in below if row.cells != header.row.cells), MOST_CARDS + 1))
    if not rows:
        raise FaultySheet(SheetFault(say("There is no card below the headings."), header.row.number))
    if len(rows) > MOST_CARDS:
        raise FaultySheet(SheetFault(say("A file can hold {n} cards. Split this one.", n=MOST_CARDS)))
    reader = _RowReader(header, languages, even=any(row.width == header.row.width for row in rows))
    if faults := list(islice((fault for row in rows for fault in reader.take(row)), MAX_FAULTS)):
        raise FaultySheet(*faults)
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    return Cards(header.sheet, reader.cards, [header.heading(index) for index in sorted(filled - set(header.columns))])


def name_key(name: str) -> str:
    """Names with the same key are the same to a reader."""
    return " ".join(name.casefold().split())


class _RowReader:
    def __init__(self, header: Header, languages: Sequence[Language], even: bool) -> None:
        """`even`: other rows are exactly as wide as the header, so in a wider one cells have slipped."""
        self._header, self._languages, self._even = header, languages, even
        self._cells = {index: CellReader(column, languages) for index, column in header.columns.items()}
        self._headings = {column.key: header.heading(index) for index, column in header.columns.items()}
        self._rows_by_name: dict[str, int] = {}
        self.cards: list[dict[str, Any]] = []

    def take(self, row: Row) -> Iterator[SheetFault]:
        """Add its card, or give its faults."""
        header = self._header.row
        if len(row.cells) > header.width or (self._even and row.width > header.width):
            cause = say(
                "This row has more cells than the headings. If a text holds the separator, put it in quotation marks."
            )
            yield SheetFault(cause, row.number)
            return
        values: dict[str, Any] = {}
        faults = [*self._read(row, values), *self._of_texts(values), *self._of_name(row, values)]
        if not faults:
            try:
                self.cards.append(self._header.sheet.card(values, self._languages))
            except Mismatch as mismatch:
                faults.append((mismatch.key, mismatch.reason))
        yield from (SheetFault(cause, row.number, self._headings.get(key)) for key, cause in faults)

    def _read(self, row: Row, values: dict[str, Any]) -> Iterator[tuple[str, Words]]:
        for index, cell in self._cells.items():
            try:
                value = cell.read(row.cells[index] if index < len(row.cells) else "")
            except Refusal as refusal:
                yield cell.column.key, refusal.reason
            else:
                if value is not None:
                    values[cell.column.key] = value
        if "icon" in values:
            values["icon"] = "-".join(values["icon"].casefold().split())

    def _of_texts(self, values: dict[str, Any]) -> Iterator[tuple[str, Words]]:
        for misfit in text_misfits(values, (self._header.sheet.section, "")):
            yield str(misfit.trail[2]), suggesting(misfit.cause, misfit.suggestion)

    def _of_name(self, row: Row, values: dict[str, Any]) -> Iterator[tuple[str, Words]]:
        key = name_key(values.get("name", ""))
        if key.rstrip(":") in _SUMS:
            yield "name", say("This looks like a row of sums. Delete it, or give the card another name.")
        elif key and (first := self._rows_by_name.setdefault(key, row.number)) != row.number:
            yield "name", say("Row {row} has a card of the same name.", row=first)
