"""Builds plain data from a parser's events, noting the line of every value and stopping at the limits."""

from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from app.kernel.words import Words, say
from app.packs.documents import Limits
from app.packs.faults import MAX_FAULTS, PackFault, Trail, Unreadable, excerpt, too_deep, too_many_values

_MERGE_KEY = "<<"


@dataclass
class Allowance:
    """What a pack has used of its limits, over all of its files. An alias counts as much as what it repeats."""

    limits: Limits
    values: int = 0
    characters: int = 0

    @property
    def exceeded(self) -> bool:
        return self.values > self.limits.max_values or self.characters > self.limits.max_bytes


@dataclass(slots=True)
class _Anchored:
    value: Any
    values: int
    characters: int
    height: int


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is still to come."""

    value: list[Any] | dict[str, Any]
    trail: Trail
    anchor: str | None
    values_before: int
    characters_before: int
    height: int = 1
    key: str | None = None


@dataclass
class Outline:
    file: str
    allowance: Allowance
    root: Any = None
    lines: dict[Trail, int] = field(default_factory=dict)
    faults: list[PackFault] = field(default_factory=list)
    _open: list[_Open] = field(default_factory=list)
    _anchors: dict[str, _Anchored] = field(default_factory=dict)

    def line_of(self, trail: Trail) -> int:
        """The line of this value, or of the nearest thing around it that is written out."""
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return self.lines.get(trail, 1)

    @property
    def expects_key(self) -> bool:
        return bool(self._open) and self._open[-1].key is None and isinstance(self._open[-1].value, dict)

    @property
    def next_trail(self) -> Trail:
        """Where the next value will go."""
        if not self._open:
            return ()
        parent = self._open[-1]
        return (*parent.trail, len(parent.value) if parent.key is None else parent.key)

    def add_fault(self, line: int, cause: Words) -> None:
        """One that lets reading go on."""
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(PackFault(self.file, line, cause))

    def key(self, key: str, line: int) -> None:
        self._spend(1, len(key), line)
        mapping = self._open[-1]
        trail = (*mapping.trail, key)
        if key in mapping.value:
            cause = say("“{name}” is already given in line {line}.", name=excerpt(key), line=self.lines[trail])
            self.add_fault(line, cause)
        mapping.key = key
        self.lines[trail] = line

    def scalar(self, value: object, line: int, anchor: str | None = None) -> None:
        # Some systems save “ü” as “u” and two dots, which would match nothing that people type.
        value = normalize("NFC", value) if isinstance(value, str) else value
        characters = len(value) if isinstance(value, str) else 0
        self._spend(1, characters, line)
        self._place(value, line)
        if anchor:
            self._anchors[anchor] = _Anchored(value, 1, characters, 0)

    def open(self, empty: list[Any] | dict[str, Any], line: int, anchor: str | None = None) -> None:
        self._make_room(1, line)
        used = self.allowance
        self._open.append(_Open(empty, self._place(empty, line), anchor, used.values, used.characters))
        self._spend(1, 0, line)

    def close(self) -> None:
        closed = self._open.pop()
        if isinstance(closed.value, dict) and _MERGE_KEY in closed.value:
            _merge_into(closed.value, self.line_of((*closed.trail, _MERGE_KEY)))
        self._grow(closed.height)
        if closed.anchor:
            values = self.allowance.values - closed.values_before
            characters = self.allowance.characters - closed.characters_before
            self._anchors[closed.anchor] = _Anchored(closed.value, values, characters, closed.height)

    def alias(self, anchor: str, line: int) -> None:
        if (anchored := self._anchors.get(anchor)) is None:
            cause = say("“*{name}” needs a complete “&{name}” earlier in the same file.", name=excerpt(anchor))
            raise Unreadable(cause, line)
        self._make_room(anchored.height, line)
        self.allowance.values += anchored.values
        self.allowance.characters += anchored.characters
        if self.allowance.exceeded:
            raise Unreadable(say("With its aliases written out, the pack would be larger than the limit."), line)
        self._place(anchored.value, line)
        self._grow(anchored.height)

    def _make_room(self, height: int, line: int) -> None:
        if self.expects_key:
            raise Unreadable(say("A name before a colon must be plain text."), line)
        if len(self._open) + height > self.allowance.limits.max_depth:
            raise too_deep(self.allowance.limits.max_depth, line)

    def _grow(self, height_of_child: int) -> None:
        if self._open:
            self._open[-1].height = max(self._open[-1].height, height_of_child + 1)

    def _spend(self, values: int, characters: int, line: int) -> None:
        used = self.allowance
        used.values += values
        used.characters += characters
        if used.values > used.limits.max_values:
            raise too_many_values(used.limits.max_values, line)

    def _place(self, value: object, line: int) -> Trail:
        if not self._open:
            self.root = value
            self.lines[()] = line
            return ()
        parent = self._open[-1]
        if isinstance(parent.value, list):
            trail = (*parent.trail, len(parent.value))
            self.lines[trail] = line
            parent.value.append(value)
            return trail
        key, parent.key = parent.key, None
        assert key is not None
        parent.value[key] = value
        return (*parent.trail, key)


def _merge_into(mapping: dict[str, Any], line: int) -> None:
    merged = mapping.pop(_MERGE_KEY)
    for defaults in merged if isinstance(merged, list) else [merged]:
        if not isinstance(defaults, dict):
            raise Unreadable(say("“<<” must be followed by fields, or by the alias of some."), line)
        for key, value in defaults.items():
            mapping.setdefault(key, value)
