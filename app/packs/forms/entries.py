"""What a form sends: flat names such as `card.bar.2.amount`, and the buttons that add, move and remove its rows."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from app.kernel.errors import Refusal
from app.kernel.words import say

Entries: TypeAlias = Mapping[str, str]

MOST_FIELDS = 900
"""Inputs on one form, lists and choices included. The web framework reads a thousand."""
MOST_ROWS = 60
MOST_CARDS_OFFERED = 30_000
"""By all of a form's pick lists together."""
MOST_DEPTH = 24
"""Keys and indices from the card to its deepest value. A pack allows 32."""

_EDIT = re.compile(r"(add) (\S+)(?: (\S+))?|(remove|up|down) (\S+)\.([0-9]{1,3})")


class TooMuch(Refusal):
    """A form past the limits."""


def rows_name(name: str) -> str:
    return f"{name}:rows"


def choice_name(name: str) -> str:
    return f"{name}:is"


def row_count(entries: Entries, name: str) -> int | None:
    typed = entries.get(rows_name(name), "")
    return within_rows(int(typed)) if re.fullmatch("[0-9]{1,9}", typed) else None


def within_rows(count: int) -> int:
    if count > MOST_ROWS:
        raise TooMuch(say("A list in a form can have at most {limit} rows.", limit=MOST_ROWS))
    return count


def edited(entries: Entries, edit: str) -> tuple[Entries, str | None]:
    """After `add LIST [CHOICE]`, or `remove`, `up` or `down ROW`; and the row or list that it concerned."""
    if not (found := _EDIT.fullmatch(edit)):
        return entries, None
    name = found[2] or found[5]
    count = row_count(entries, name) or 0
    if found[1]:
        row = f"{name}.{count}"
        chosen = {choice_name(row): found[3]} if found[3] else {}
        return {**entries, rows_name(name): str(count + 1), **chosen}, row
    order, at = list(range(count)), int(found[6])
    if at >= count:
        return entries, None
    if found[4] == "remove":
        del order[at]
        return _rearranged(entries, name, order), name
    to = max(at - 1, 0) if found[4] == "up" else at + 1
    order.insert(to, order.pop(at))
    return _rearranged(entries, name, order), f"{name}.{order.index(at)}"


def _rearranged(entries: Entries, name: str, order: list[int]) -> Entries:
    """`order` has, for each new row, the old one that it is made of."""
    in_row, result = re.compile(rf"{re.escape(name)}\.([0-9]{{1,3}})\b(.*)"), {}
    for key, typed in entries.items():
        if not (found := in_row.fullmatch(key)):
            result[key] = typed
        elif int(found[1]) in order:
            result[f"{name}.{order.index(int(found[1]))}{found[2]}"] = typed
    return result | {rows_name(name): str(len(order))}
