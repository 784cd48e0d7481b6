"""Finds every place where plain data does not fit a type. msgspec decides what fits, but stops at the first misfit."""

import operator
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from app.games.common.spelling import folded, nearest
from app.kernel.words import Words, join, say, say_n
from app.packs.faults import Trail, excerpt
from app.packs.slips import slip_in_a_field

T = TypeVar("T")

_MAX_CHOICES_LISTED = 12
_ID_PATTERN = "^[a-z][a-z0-9_]*$"
_SEQUENCES = (types.CollectionType, types.TupleType)
_BOUNDS = (("ge", operator.ge), ("gt", operator.gt), ("le", operator.le), ("lt", operator.lt))


@dataclass(frozen=True)
class Misfit:
    trail: Trail
    cause: Words
    suggestion: str | None = None


def convert(data: Any, target: type[T]) -> T:
    return msgspec.convert(data, target, str_keys=True)


def misfits(data: Any, target: type) -> Iterator[Misfit]:
    return _check(data, _described(target), ())


@cache
def _described(target: type) -> types.Type:
    return types.type_info(target)


def _alternatives(shape: types.Type) -> list[types.Type]:
    if isinstance(shape, types.Metadata):
        return _alternatives(shape.type)
    if isinstance(shape, types.UnionType):
        return [alternative for member in shape.types for alternative in _alternatives(member)]
    return [shape]


def _check(value: Any, shape: types.Type, trail: Trail) -> Iterator[Misfit]:
    alternatives = _alternatives(shape)
    candidates = [alternative for alternative in alternatives if _takes(alternative, value)]
    match candidates:
        case []:
            yield _wrong_kind(value, alternatives, trail)
        case [types.StructType(), *_] if isinstance(value, dict):
            yield from _check_family(value, [c for c in candidates if isinstance(c, types.StructType)], trail)
        case [types.DictType() as mapping, *_]:
            for key, item in value.items():
                if _takes(_alternatives(mapping.key_type)[0], key):
                    yield from _check(key, mapping.key_type, (*trail, key))
                yield from _check(item, mapping.value_type, (*trail, key))
            yield from _check_length(value, mapping.min_length, mapping.max_length, trail)
        case [types.CollectionType() as sequence, *_]:
            for index, item in enumerate(value):
                yield from _check(item, sequence.item_type, (*trail, index))
            yield from _check_length(value, sequence.min_length, sequence.max_length, trail)
        case [types.TupleType(item_types=items), *_]:
            for index, (item, item_shape) in enumerate(zip(value, items, strict=False)):
                yield from _check(item, item_shape, (*trail, index))
            yield from _check_length(value, len(items), len(items), trail)
        case _:
            yield from _check_scalar(value, candidates, trail)


def _choices(shape: types.Type) -> list[Any]:
    if isinstance(shape, types.EnumType):
        members: Iterable[Enum] = shape.cls
        return [member.value for member in members]
    return list(shape.values) if isinstance(shape, types.LiteralType) else []


def _takes(shape: types.Type, value: object) -> bool:
    """Whether the value is of the right kind. A shape unknown here takes anything, and leaves the word to msgspec."""
    if choices := _choices(shape):
        return type(value) in map(type, choices)
    kind = _kind(shape)
    return kind is None or type(value) is kind or (kind, type(value)) == (float, int)


def _kind(shape: types.Type) -> type | None:
    if isinstance(shape, types.StructType):
        return list if shape.array_like else dict
    kinds: dict[Any, type] = {
        types.NoneType: type(None),
        types.BoolType: bool,
        types.IntType: int,
        types.FloatType: float,
        types.StrType: str,
        types.DictType: dict,
        _SEQUENCES: list,
    }
    return next((kind for described_by, kind in kinds.items() if isinstance(shape, described_by)), None)


def _kind_in_words(kind: type | None) -> Words:
    names: dict[type | None, Words] = {
        bool: say("true or false"),
        int: say("a whole number"),
        float: say("a number"),
        str: say("text"),
        list: say("a list"),
        dict: say("fields with names"),
    }
    return names.get(kind) or say("nothing")


def _wrong_kind(value: object, alternatives: list[types.Type], trail: Trail) -> Misfit:
    kinds = dict.fromkeys(type(choices[0]) if (choices := _choices(shape)) else _kind(shape) for shape in alternatives)
    wanted = join((_kind_in_words(kind) for kind in kinds if kind is not type(None) or len(kinds) == 1), "or")
    name = _name(trail)
    if value is None or isinstance(value, list | dict):
        if isinstance(value, dict) and list in kinds:
            return Misfit(trail, say("“{name}” needs a list. Start each entry with a dash and a space.", name=name))
        found = _kind_in_words(type(value))
        return Misfit(trail, say("“{name}” needs {wanted}, but has {found}.", name=name, wanted=wanted, found=found))
    shown = excerpt(str(value).lower() if isinstance(value, bool) else value)
    cause = say("“{name}” needs {wanted}, not “{value}”.", name=name, wanted=wanted, value=shown)
    if isinstance(value, str) and _is_quoted(value, set(kinds)):
        return Misfit(trail, say("“{name}” needs {wanted}. Write it without quotes.", name=name, wanted=wanted))
    if int in kinds and isinstance(value, float) and value.is_integer():
        return Misfit(trail, cause, str(int(value)))
    if bool in kinds and isinstance(value, str):
        return Misfit(trail, cause, {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(value.lower()))
    if list in kinds and str not in kinds and isinstance(value, str) and value.strip():
        entries = (entry.strip() for entry in re.split("[,/|]", shown))
        return Misfit(trail, cause, f"[{', '.join(entries)}]" if _is_listable(value, int in kinds) else None)
    takes_text = any(isinstance(shape, types.StrType) for shape in alternatives)
    return Misfit(trail, cause, f'"{shown}"' if takes_text else None)


def _is_listable(text: str, of_numbers: bool) -> bool:
    return text == excerpt(text) and bool(re.fullmatch(r"[0-9 ,/|]+" if of_numbers else r"[\w ,/|]+", text))


def _is_quoted(text: str, wanted: set[type | None]) -> bool:
    if text in ("true", "false"):
        return bool in wanted
    return bool(wanted & {int, float} and re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text))


def _name(trail: Trail) -> str:
    return next((excerpt(key) for key in reversed(trail) if isinstance(key, str)), "")


def _check_family(value: dict[str, Any], family: list[types.StructType], trail: Trail) -> Iterator[Misfit]:
    tag_field = family[0].tag_field
    if tag_field is None or (len(family) == 1 and tag_field not in value):
        yield from _check_struct(value, family[0], trail)
    elif tag_field not in value:
        yield _missing(tag_field, trail)
    elif member := next((member for member in family if member.tag == value[tag_field]), None):
        yield from _check_struct(value, member, trail)
    else:
        yield _not_a_choice(value[tag_field], [member.tag for member in family], (*trail, tag_field))


def _check_struct(value: dict[str, Any], struct: types.StructType, trail: Trail) -> Iterator[Misfit]:
    try:
        convert(value, struct.cls)
    except msgspec.ValidationError as error:
        explained = False
        for misfit in _check_fields(value, struct, trail):
            explained = True
            yield misfit
        if not explained:
            yield Misfit(trail, say("This is not allowed here: {problem}", problem=" ".join(str(error).split())[:200]))


def _check_fields(value: dict[str, Any], struct: types.StructType, trail: Trail) -> Iterator[Misfit]:
    fields = {field.encode_name: field for field in struct.fields}
    absent = [name for name in fields if name not in value]
    misspelt: set[str | None] = set()
    for key, item in value.items():
        if key in fields:
            yield from _check(item, fields[key].type, (*trail, key))
        elif struct.forbid_unknown_fields and (slip := slip_in_a_field(key, item, fields)):
            misspelt.add(key.partition(":")[0])
            yield Misfit((*trail, key), slip)
        elif key != struct.tag_field and struct.forbid_unknown_fields:
            misspelt.add(meant := nearest(key, absent))
            yield Misfit((*trail, key), say("There is no field “{name}” here.", name=excerpt(key)), meant)
    yield from (_missing(name, trail) for name in absent if fields[name].required and name not in misspelt)


def _missing(name: str, trail: Trail) -> Misfit:
    return Misfit(trail, say("The field “{name}” is missing.", name=name))


def _not_a_choice(value: object, choices: list[Any], trail: Trail) -> Misfit:
    name, shown = _name(trail), excerpt(value)
    if len(choices) > _MAX_CHOICES_LISTED:
        cause = say("“{value}” is not a known “{name}”.", name=name, value=shown)
    else:
        listed = join(map(str, choices), "or")
        cause = say("“{value}” is not allowed here. Use {choices}.", value=shown, choices=listed)
    return Misfit(trail, cause, nearest(value, choices))


def _check_scalar(value: Any, candidates: list[types.Type], trail: Trail) -> Iterator[Misfit]:
    if all(map(_choices, candidates)):
        choices = [choice for candidate in candidates for choice in _choices(candidate)]
        if value not in choices:
            yield _not_a_choice(value, choices, trail)
        return
    shape = next(candidate for candidate in candidates if not _choices(candidate))
    if isinstance(shape, types.IntType | types.FloatType):
        for bound, holds in _BOUNDS:
            if (limit := getattr(shape, bound)) is not None and not holds(value, limit):
                yield Misfit(trail, _out_of_bounds(bound, _name(trail), str(limit)))
    elif isinstance(shape, types.StrType):
        yield from _check_length(value, shape.min_length, shape.max_length, trail)
        if shape.pattern and not re.search(shape.pattern, value):
            yield _off_pattern(excerpt(value), shape.pattern, trail)


def _off_pattern(shown: str, pattern: str, trail: Trail) -> Misfit:
    if pattern != _ID_PATTERN:
        return Misfit(trail, say("“{value}” must match the pattern {pattern}.", value=shown, pattern=pattern))
    cause = say("“{value}” cannot be an id. Use small letters, digits and _, and start with a letter.", value=shown)
    mended = "_".join(filter(None, map(folded, re.split(r"[\s_-]", shown))))
    return Misfit(trail, cause, mended if re.search(pattern, mended) else None)


def _out_of_bounds(bound: str, name: str, limit: str) -> Words:
    return {
        "ge": say("“{name}” must be at least {limit}.", name=name, limit=limit),
        "gt": say("“{name}” must be more than {limit}.", name=name, limit=limit),
        "le": say("“{name}” must be at most {limit}.", name=name, limit=limit),
        "lt": say("“{name}” must be less than {limit}.", name=name, limit=limit),
    }[bound]


def _check_length(value: Any, least: int | None, most: int | None, trail: Trail) -> Iterator[Misfit]:
    name = _name(trail)
    if least is not None and len(value) < least:
        size = _size(value, least)
        yield Misfit(trail, say("“{name}” needs at least {size}.", name=name, size=size))
    elif most is not None and len(value) > most:
        size = _size(value, most)
        yield Misfit(trail, say("“{name}” can have at most {size}.", name=name, size=size))


def _size(value: object, n: int) -> Words:
    return (
        say_n("{n} character", "{n} characters", n) if isinstance(value, str) else say_n("{n} entry", "{n} entries", n)
    )
