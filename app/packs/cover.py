"""What a pack says about itself, beside its cards."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from msgspec import Meta
from msgspec import inspect as types

from app.kernel.records import Value

NAME_LENGTH = 80


class Cover(Value, frozen=True):
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] = ""
    """What the pack is called. Without one, it goes by the name of its file."""
    game: str | None = None
    """The id of the game that it is for. Without one, the game whose sections it has."""
    format: Annotated[int, Meta(ge=1)] = 1
    """The version of the game's vocabulary that it is written in."""
    stands_alone: bool = False
    """It has none of the built-in cards. It still gets the built-in dice and the like, unless it gives its own."""
    replaces: tuple[str, ...] = ()
    """The sections that keep none of their built-in cards."""
    without: tuple[str, ...] = ()
    """The ids of built-in cards to leave out."""


COVER_FIELDS = Cover.__struct_fields__


def cover_part(data: Mapping[str, Any]) -> dict[str, Any]:
    """A heading with nothing under it counts as absent, here and in `card_part`."""
    return {key: value for key, value in data.items() if key in COVER_FIELDS and value is not None}


def card_part(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in COVER_FIELDS and value is not None}


def sections_of(content_type: type) -> tuple[str, ...]:
    return tuple(field.encode_name for field in _fields(content_type))


def decks_of(content_type: type) -> tuple[str, ...]:
    """The sections that hold cards under ids of the author's choosing. The others are rules, such as dice."""
    return tuple(
        field.encode_name
        for field in _fields(content_type)
        if isinstance(shape := _bare(field.type), types.DictType) and isinstance(_bare(shape.key_type), types.StrType)
    )


@cache
def _fields(content_type: type) -> tuple[types.Field, ...]:
    described = types.type_info(content_type)
    assert isinstance(described, types.StructType)
    return described.fields


def _bare(shape: types.Type) -> types.Type:
    return shape.type if isinstance(shape, types.Metadata) else shape
