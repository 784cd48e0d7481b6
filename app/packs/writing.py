"""Plain data as YAML that people can read, and that `syntax.py` reads back as the same data."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from app.packs.cover import COVER_FIELDS
from app.packs.syntax import is_plain_text

_WIDTH = 110
_SHORT = 70
_DUMPER = yaml.CBaseDumper if hasattr(yaml, "CBaseDumper") else yaml.BaseDumper
# YAML takes these for line ends, and they come back as they were only from escapes.
_NEEDS_ESCAPES = re.compile("[\r\x85\u2028\u2029\ufeff]")


def as_yaml(data: Mapping[str, Any]) -> str:
    """The cover first, and an empty line before each section."""
    cover = {key: data[key] for key in COVER_FIELDS if key in data}
    parts = [cover, *({key: value} for key, value in data.items() if key not in cover)]
    return "\n".join(_document(part) for part in parts if part)


def _document(part: Mapping[str, Any]) -> str:
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add(part, 0, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=_WIDTH)).removesuffix("...\n")


def _add(value: object, depth: int, events: list[yaml.Event]) -> None:
    if isinstance(value, Mapping):
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=depth > 2 and _is_short(value)))
        for key, item in value.items():
            events.append(_scalar(str(key), is_key=True))
            _add(item, depth + 1, events)
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list | tuple):
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=_is_short(value)))
        for item in value:
            _add(item, depth + 1, events)
        events.append(yaml.SequenceEndEvent())
    else:
        events.append(_scalar(value))


def _is_short(value: object) -> bool:
    return len(repr(value)) <= _SHORT


def _scalar(value: object, *, is_key: bool = False) -> yaml.ScalarEvent:
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), "null" if value is None else str(value).lower())
    if _NEEDS_ESCAPES.search(value) or not (is_key or is_plain_text(value)):
        style = '"'
    elif "\n" in value:
        style = '"' if is_key or value.endswith("\n") else "|"
    else:
        style = None
    return yaml.ScalarEvent(None, None, (True, True), value, style=style)
