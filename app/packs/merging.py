"""Joins the files of a pack into one mapping, and remembers where each part came from."""

from dataclasses import dataclass, field
from typing import Any

from app.kernel.words import Words, say
from app.packs.faults import MAX_FAULTS, PackFault, Trail, excerpt, printable
from app.packs.outline import Outline


@dataclass
class Merged:
    """Sections that are mappings or lists may be spread over files. Anything else, and any id, is given once."""

    name: str
    data: dict[str, Any] = field(default_factory=dict)
    faults: list[PackFault] = field(default_factory=list)
    _origins: dict[Trail, tuple[Outline, Trail]] = field(default_factory=dict)
    _listed_ids: dict[tuple[str, str], Trail] = field(default_factory=dict)

    def add(self, outline: Outline) -> None:
        self.faults += outline.faults
        if outline.root is None:
            return
        if not isinstance(outline.root, dict):
            cause = say("A pack is made of named sections, and this file has none.")
            self.faults.append(PackFault(outline.file, outline.line_of(()), cause))
            return
        if "torchtable" in outline.root:
            cause = say("This is an exported table or campaign, not a pack. Import it on the home page.")
            self.faults.append(PackFault(outline.file, None, cause))
            return
        for section, value in outline.root.items():
            self._add_section(section, value, outline)

    def fault(self, trail: Trail, cause: Words, suggestion: str | None = None) -> PackFault:
        return PackFault(*self._place_of(trail), cause, suggestion, trail)

    def _place_of(self, trail: Trail) -> tuple[str, int | None]:
        for length in (2, 1):
            if origin := self._origins.get(trail[:length]):
                outline, start = origin
                return outline.file, outline.line_of(start + trail[len(start) :])
        return self.name, None

    def _add_section(self, section: str, value: object, outline: Outline) -> None:
        if section not in self.data:
            self._origins[section,] = outline, (section,)
            if not isinstance(value, dict | list):
                self.data[section] = value
                return
            self.data[section] = type(value)()
        held = self.data[section]
        if isinstance(value, dict) and isinstance(held, dict):
            self._add_entries(section, value, outline)
        elif isinstance(value, list) and isinstance(held, list):
            self._add_items(section, value, outline)
        else:
            self._repeated(section, (section,), outline, (section,))

    def _add_entries(self, section: str, entries: dict[str, Any], outline: Outline) -> None:
        for key, entry in entries.items():
            if key in self.data[section]:
                self._repeated(key, (section, key), outline, (section, key))
            else:
                self.data[section][key] = entry
                self._origins[section, key] = outline, (section, key)

    def _add_items(self, section: str, items: list[Any], outline: Outline) -> None:
        for index, item in enumerate(items):
            trail = (section, len(self.data[section]))
            self.data[section].append(item)
            self._origins[trail] = outline, (section, index)
            if isinstance(item, dict) and isinstance(item_id := item.get("id"), str):
                first = self._listed_ids.setdefault((section, item_id), trail)
                if first != trail:
                    self._repeated(item_id, (*first, "id"), outline, (section, index, "id"))

    def _repeated(self, name: str, first: Trail, outline: Outline, again: Trail) -> None:
        if len(self.faults) < MAX_FAULTS:
            file, line = self._place_of(first)
            place = f"{printable(file)}:{line}"
            cause = say("“{name}” is already given at {place}.", name=excerpt(name), place=place)
            self.faults.append(PackFault(outline.file, outline.line_of(again), cause))
