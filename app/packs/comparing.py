"""What differs between two versions of a game's content."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from app.kernel.words import Text
from app.packs.cover import decks_of, sections_of


@dataclass
class Differences:
    """Cards by their names, section by section."""

    added: dict[str, list[Text]] = field(default_factory=dict)
    changed: dict[str, list[Text]] = field(default_factory=dict)
    gone: dict[str, list[Text]] = field(default_factory=dict)
    changed_ids: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    """The sections without cards that differ, such as the dice."""

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.gone or self.rules)


def differences(before: object, after: object) -> Differences:
    old, new, found = msgspec.to_builtins(before), msgspec.to_builtins(after), Differences()
    for section in sections_of(type(after)):
        if section in decks_of(type(after)):
            _compare_deck(section, old.get(section, {}), new.get(section, {}), found)
        elif old.get(section) != new.get(section):
            found.rules.append(section)
    return found


def name_in(card: object) -> Text | None:
    """Of a card as plain data, however little of it is written yet."""
    name = card.get("name") if isinstance(card, dict) else None
    is_text = isinstance(name, str) or (isinstance(name, dict) and all(isinstance(one, str) for one in name.values()))
    return name if is_text else None


def _compare_deck(section: str, old: Mapping[str, Any], new: Mapping[str, Any], found: Differences) -> None:
    for id, card in {**old, **new}.items():
        if old.get(id) != new.get(id):
            kind = found.added if id not in old else found.changed if id in new else found.gone
            kind.setdefault(section, []).append(name_in(card) or id)
            if kind is found.changed:
                found.changed_ids.append(id)
