"""What a cell says, for the column that it stands in."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from app.games.common.sheets import Choice, Column, Tick, Whole
from app.kernel.errors import Refusal
from app.kernel.words import Language, Words, join, say, say_as
from app.packs.faults import excerpt
from app.packs.spreadsheets.faults import suggesting
from app.packs.spreadsheets.headers import Glossary

_NOTHING = ("", "-", "–", "—")
_FORMULA_ERROR = re.compile(r"#[A-ZÄÖÜ/0]+[!?]|#N/A|#NV|#{3,}|(Err|Fehler):\d{3}")
_WHOLE = re.compile(r"([+-]?)\s?(\d{1,4})(?:[.,]0{1,2})?")
_BETWEEN_NUMBERS = re.compile(r"\s*[|/;]\s*|\s*,\s*|(?<=\d)\s*-\s*|\s+")
_BETWEEN_WORDS = re.compile(r"[,;|/·+>→&]")
_DATE = re.compile(
    r"""(?x) (\d+[/.-])* (\d{4}|0\d) ([/.-]\d+)+ .*   # a year, or a leading zero
      | (\d+[/.-]){2} (\d{4}|0\d) (\D.*)?
      | (\d{1,2}\.){2} \d+
      | \d{1,2}[.\ /-]+ [^\W\d]{3,9} \.? ([\ /-]\d+)?   # 4-Mar
      | [^\W\d]{3,9} \.? [\ -] \d{1,2} ,? \ \d{2,4}
      | [3-5]\d{4} ([.,]0+)?   # days since 1900"""
)
_TICKS: list[tuple[bool, Words]] = [
    *((True, word) for word in (say_as("cell", "yes"), say_as("cell", "true"), "x", "y", "j", "1")),
    *((False, word) for word in (say_as("cell", "no"), say_as("cell", "false"), "n", "0")),
]


class CellReader:
    def __init__(self, column: Column, languages: Sequence[Language]) -> None:
        self.column, holds = column, column.holds
        names = holds.names.items() if isinstance(holds, Choice) else ()
        words: list[tuple[Any, Words]] = [(value, word) for value, name in names for word in (value, name)]
        self._glossary = Glossary(_TICKS if isinstance(holds, Tick) else words, languages)

    def read(self, cell: str) -> Any:
        """None for one that is empty. Raises `Refusal`."""
        if cell in _NOTHING:
            if self.column.required:
                raise Refusal(say("This cell must be filled."))
            return None
        if _FORMULA_ERROR.fullmatch(cell):
            cause = say(
                "The spreadsheet shows an error here, “{value}”. Type the text again, after an apostrophe (').",
                value=excerpt(cell),
            )
            raise Refusal(cause)
        match holds := self.column.holds:
            case Whole():
                return _numbers(unicodedata.normalize("NFKC", cell).replace("−", "-").removeprefix("'"), holds)
            case Tick():
                return cell in "✓✔☑" or self._word(cell, [say_as("cell", "yes"), say_as("cell", "no")])
            case Choice(several=False):
                return self._word(cell, list(holds.names.values()))
            case Choice():
                return [self._word(word, list(holds.names.values())) for word in self._split(cell)]
        return cell

    def _split(self, cell: str) -> list[str]:
        parts = [part.strip(" -") for part in _BETWEEN_WORDS.split(cell)]
        return [word for part in parts for word in ([part] if self._glossary.get(part) else part.split())]

    def _word(self, word: str, choices: list[Words]) -> Any:
        if (value := self._glossary.get(word)) is None:
            cause = say(
                "“{value}” is not allowed here. Use {choices}.", value=excerpt(word), choices=join(choices, "or")
            )
            raise Refusal(suggesting(cause, self._glossary.nearest(word)))
        return value


def _numbers(cell: str, holds: Whole) -> int | list[int]:
    if holds.or_several and _DATE.fullmatch(cell):
        cause = say(
            "“{value}” looks like a date. A spreadsheet turns 3/4/4 into one: write 3|4|4 instead.", value=excerpt(cell)
        )
        raise Refusal(cause)
    parts = [cell] if _WHOLE.fullmatch(cell) else _BETWEEN_NUMBERS.split(cell)
    found = [_WHOLE.fullmatch(part) for part in parts]
    numbers = [int(one[1] + one[2]) for one in found if one]
    fits = len(numbers) == len(parts) and all(holds.least <= number <= holds.most for number in numbers)
    if fits and len(numbers) in (1, holds.or_several):
        return numbers[0] if len(numbers) == 1 else numbers
    cause = say(
        "“{value}” is not a whole number from {least} to {most}.",
        value=excerpt(cell),
        least=holds.least,
        most=holds.most,
    )
    if holds.or_several:
        cause = say("{cause} There may also be {n} of them, like 3|4|4.", cause=cause, n=holds.or_several)
    raise Refusal(cause)
