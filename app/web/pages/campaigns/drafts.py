"""A form's fields as they were typed, right or wrong, so that it can always be shown again."""

from dataclasses import dataclass, field
from typing import Self

from app.web.readers import Reader

MOST_FIELDS = 5000
MOST_ROWS = 400


@dataclass(frozen=True)
class Draft:
    """Rows of a list are named like `heroes.0.gear.1.name`. A row is a view of the same fields under its prefix."""

    fields: dict[str, list[str]] = field(default_factory=dict)
    prefix: str = ""

    @classmethod
    async def sent_by(cls, reader: Reader) -> Self:
        draft = cls()
        for name, value in (await reader.request.form(max_fields=MOST_FIELDS)).multi_items():
            if isinstance(value, str):
                draft.fields.setdefault(name, []).append(value)
        return draft

    def __contains__(self, name: str) -> bool:
        return self.prefix + name in self.fields

    def name(self, name: str) -> str:
        return self.prefix + name

    def text(self, name: str) -> str:
        return next(iter(self.all(name)), "").strip()

    def all(self, name: str) -> list[str]:
        return self.fields.get(self.prefix + name, [])

    def rows(self, name: str) -> list["Draft"]:
        """In the order in which they were sent or added."""
        start = f"{self.prefix}{name}."
        keys = dict.fromkeys(full[len(start) :].partition(".")[0] for full in self.fields if full.startswith(start))
        return [self.row(name, key) for key in list(keys)[:MOST_ROWS]]

    def row(self, name: str, key: str) -> "Draft":
        return Draft(self.fields, f"{self.prefix}{name}.{key}.")

    def add_row(self, name: str, /, **values: object) -> "Draft":
        taken = {row.prefix for row in self.rows(name)}
        row = next(row for key in range(MOST_ROWS + 1) if (row := self.row(name, str(key))).prefix not in taken)
        row.put(**{"what": "", **values})
        return row

    def put(self, /, **values: object) -> None:
        """None and False leave a field out, as a browser does with an unticked box."""
        for name, value in values.items():
            if value is not None and value is not False:
                self.fields[self.prefix + name] = list(map(str, value)) if isinstance(value, tuple) else [str(value)]
