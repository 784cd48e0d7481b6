"""CSV that spreadsheets open properly, and in which no cell can act as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from app.games.common.sheets import Sheet
from app.kernel.words import Language, Number, Words, render

# A spreadsheet that expects another separator splits cells elsewhere, so a formula may not follow any of them.
_FORMULA = re.compile(r"""(^|[,;\t\n])(?=[ "\u200b-\u200f\u2060\ufeff]*[=+\-@＝＋－＠])""")


def as_csv(rows: Iterable[Sequence[Words | int]], language: Language, separator: str = ",") -> bytes:
    text = io.StringIO()
    cells = ([_FORMULA.sub(r"\1'", render(cell, language)) for cell in row] for row in rows)
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(cells)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, spreadsheets on Windows guess another encoding.


def template(sheet: Sheet, language: Language) -> bytes:
    examples = [[example.get(column.key, "") for column in sheet.columns] for example in sheet.examples]
    # Where decimals have a comma, Excel expects semicolons. A `sep=` line would make it overlook the encoding.
    separator = ";" if "," in render(Number(0.5), language) else ","
    return as_csv([[column.label for column in sheet.columns], *examples], language, separator)
