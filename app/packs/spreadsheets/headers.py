"""Finding the header row, and from it the separator and the kind of card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from app.games.common.sheets import Column, Sheet
from app.games.common.spelling import folded, nearest, spellings
from app.kernel.words import Language, Words, join, render, say
from app.packs.faults import excerpt
from app.packs.spreadsheets.faults import FaultySheet, Heading, SheetFault, suggesting
from app.packs.spreadsheets.grid import Row, rows_of

T = TypeVar("T")

ROWS_ABOVE = 30
"""That are not blank, and may stand above the header."""
_LONGEST_WORD = 100
_SURELY_A_SLIP = 80


class Glossary(Generic[T]):
    """Things by their names in any language, however those are spelt. The reader's language comes first."""

    def __init__(self, names: Sequence[tuple[T, Words]], languages: Sequence[Language]) -> None:
        named = [(thing, render(name, language)) for language in reversed(languages) for thing, name in names]
        self._names = [name for _, name in named]
        self._things = {spelling: thing for thing, name in named for spelling in spellings(name)}

    def get(self, text: str) -> T | None:
        return self._things.get(folded(text)) if len(text) <= _LONGEST_WORD else None

    def nearest(self, text: str, least_alike: int = 60) -> str | None:
        return nearest(text, self._names, least_alike)


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    separator: str
    row: Row
    glossary: Glossary[Column]

    @property
    def columns(self) -> Mapping[int, Column]:
        return {index: column for index, cell in enumerate(self.row.cells) if (column := self.glossary.get(cell))}

    def heading(self, index: int) -> Heading:
        return Heading(index, self.row.cells[index] if index < len(self.row.cells) else "")


def find_header(text: str, separators: str, sheets: Sequence[Sheet], languages: Sequence[Language]) -> Header:
    """The row, separator and sheet that make sense of the most headings. Raises `FaultySheet`."""
    glossaries = [(sheet, _glossary(sheet, languages)) for sheet in sheets]
    readings = [
        Header(sheet, separator, row, glossary)
        for separator in separators
        for row in islice(rows_of(text, separator, strict=False), ROWS_ABOVE + 1)
        for sheet, glossary in glossaries
    ]
    if not readings and not text.strip(f"{separators} \n"):
        raise FaultySheet(SheetFault(say("This file is empty.")))
    scores = [len({column.key for column in header.columns.values()}) for header in readings]
    if (most := max(scores, default=0)) < 2:
        cause = say("No row names the columns. Start from a template, and keep its first row.")
        raise FaultySheet(SheetFault(cause))
    best, *rivals = [header for header, score in zip(readings, scores, strict=True) if score == most]
    if alike := [one for one in rivals if one.row == best.row and one.separator == best.separator]:
        kinds = join([say("“{kind}”", kind=one.sheet.name) for one in (best, *alike)], "or")
        cause = say("These columns could be for {kinds}. Take the headings from that template.", kinds=kinds)
        raise FaultySheet(SheetFault(cause, best.row.number))
    if faults := list(_faults(best)):
        raise FaultySheet(*faults)
    return best


def _glossary(sheet: Sheet, languages: Sequence[Language]) -> Glossary[Column]:
    """A pack's own name for a field is understood too."""
    names = [(column, name) for column in sheet.columns for name in (column.key, column.label)]
    return Glossary(names, languages)


def _faults(header: Header) -> Iterator[SheetFault]:
    number, columns, seen = header.row.number, header.columns, dict[str, int]()
    for index, column in columns.items():
        if (first := seen.setdefault(column.key, index)) != index:
            cause = say("This is the same as column {other}. Keep one of them.", other=header.heading(first).words)
            yield SheetFault(cause, number, header.heading(index))
    for index, cell in enumerate(header.row.cells):
        meant = header.glossary.nearest(cell, _SURELY_A_SLIP) if index not in columns else None
        if meant and (missing := header.glossary.get(meant)) and missing.key not in seen:
            seen[missing.key] = index
            cause = say("There is no column “{name}”.", name=excerpt(cell))
            yield SheetFault(suggesting(cause, meant), number, header.heading(index))
    for column in header.sheet.columns:
        if column.required and column.key not in seen:
            cause = say("“{kind}” needs a column “{name}”.", kind=header.sheet.name, name=column.label)
            yield SheetFault(cause, number)
