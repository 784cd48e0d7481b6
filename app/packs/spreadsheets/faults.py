"""How the reader of spreadsheets says what is wrong, in a spreadsheet's own terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from app.kernel.errors import Refusal
from app.kernel.words import Words, join, say
from app.packs.faults import MAX_FAULTS, excerpt


@dataclass(frozen=True)
class Heading:
    index: int
    text: str
    """As the file has it."""

    @property
    def words(self) -> str:
        high, low = divmod(self.index, len(ascii_uppercase))
        letters = (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]
        return f"{letters} ({excerpt(self.text)})" if self.text else letters


@dataclass(frozen=True)
class SheetFault:
    cause: Words
    row: int | None = None
    column: Heading | None = None

    @property
    def words(self) -> Words:
        if self.row is None:
            return self.cause
        if self.column is None:
            return say("Row {row}: {cause}", row=self.row, cause=self.cause)
        return say("Row {row}, column {column}: {cause}", row=self.row, column=self.column.words, cause=self.cause)


class FaultySheet(Refusal):
    """Nothing of it is taken."""

    def __init__(self, *faults: SheetFault) -> None:
        self.faults: Sequence[SheetFault] = faults[:MAX_FAULTS]
        super().__init__(join((fault.words for fault in self.faults), " "))


def suggesting(cause: Words, suggestion: str | None) -> Words:
    return join([cause, say("Did you mean “{suggestion}”?", suggestion=suggestion)], " ") if suggestion else cause
