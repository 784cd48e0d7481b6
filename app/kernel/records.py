"""The bases of everything that is stored: plain data, explicit tags, unknown fields refused."""

import re
from functools import reduce
from operator import or_
from typing import Any

import msgspec


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Data that changes during play."""


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Data that never changes once made."""


class Tagged(Value, frozen=True, tag_field="kind", tag=snake_case):
    """One of a family of values, stored under its class's name. Renaming such a class changes the format."""


def members_of(family: type) -> list[type]:
    """The classes that end the lines of descent from `family`."""
    found: dict[type, None] = {}
    children: list[type] = family.__subclasses__()
    for child in children:
        found.update(dict.fromkeys(members_of(child) or [child]))
    return list(found)


def union_of(*families: type) -> Any:
    """The type that decodes any member of these families."""
    return reduce(or_, (member for family in families for member in members_of(family)))
