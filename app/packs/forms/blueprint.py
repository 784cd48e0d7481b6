"""The shape of each form: a pack's types, joined with the game's labels for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeAlias

import msgspec
from msgspec import inspect as types

from app.games.common.editable import Editable
from app.games.common.labels import Choice, Label, Labels
from app.games.common.printing import Same
from app.kernel.match import AnyGame
from app.kernel.records import snake_case
from app.kernel.words import Text

NO_DEFAULT: Any = msgspec.NODEFAULT


class Unlabelled(LookupError):
    """A field or choice for which the game has no words, or a type for which there is no control."""


@dataclass(frozen=True)
class Number:
    least: int | None
    most: int | None
    blank: Choice | None = None
    """What leaving it empty means, if that is allowed."""


@dataclass(frozen=True)
class Flag:
    pass


@dataclass(frozen=True)
class Line:
    """A string that is the same in every language."""


@dataclass(frozen=True)
class Prose:
    """A text in one language or several."""


@dataclass(frozen=True)
class Pick:
    """The id of another card."""

    blank: Choice | None = None


@dataclass(frozen=True)
class Part:
    key: str
    label: Label
    shape: "Shape"
    default: Any = NO_DEFAULT


@dataclass(frozen=True, eq=False)
class Record:
    """A struct, or a mapping whose keys are known beforehand."""

    cls: type | None = None
    tag: Mapping[str, object] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)


@dataclass(frozen=True)
class Series:
    """A list of a fixed length."""

    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Rows:
    item: "Shape"
    least: int = 0
    most: int | None = None
    keyed: bool = False
    """Whether it is a mapping, each of whose rows is a key and a value."""


@dataclass(frozen=True)
class Variant:
    choice: Choice
    shape: "Shape | None" = None
    value: object = None
    """What it stands for, if it has no shape."""


@dataclass(frozen=True)
class Either:
    variants: Mapping[str, Variant]


Shape: TypeAlias = Number | Flag | Line | Prose | Pick | Record | Series | Rows | Either


def has_forms(game: object) -> bool:
    return isinstance(game, Editable)


def labels_of(game: object) -> Labels:
    assert isinstance(game, Editable)
    return game.labels


def blueprint_of(game: AnyGame) -> Record:
    """Of the whole pack. Raises `Unlabelled`."""
    return _remembered(Same(game))


@cache
def _remembered(game: Same[AnyGame]) -> Record:
    return draw_up(game.value.content_type, labels_of(game.value))


def draw_up(content_type: type, labels: Labels) -> Record:
    described = types.type_info(content_type)
    assert isinstance(described, types.StructType)
    return _Drafter(labels).record(described)


def plain(value: object) -> Any:
    """As a pack's file would have it."""
    return msgspec.json.decode(msgspec.json.encode(value))


def shapes_in(shape: Shape, seen: set[Record] | None = None) -> Iterator[Shape]:
    """A shape and all that it holds, each record once."""
    seen = set() if seen is None else seen
    if isinstance(shape, Record):
        if shape in seen:
            return
        seen.add(shape)
    yield shape
    inner: list[Shape | None] = []
    match shape:
        case Record() | Series():
            inner += [part.shape for part in shape.parts]
        case Rows():
            inner.append(shape.item)
        case Either():
            inner += [variant.shape for variant in shape.variants.values()]
    for each in filter(None, inner):
        yield from shapes_in(each, seen)


class _Drafter:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._records: dict[type, Record] = {}

    def record(self, struct: types.StructType) -> Record:
        if struct.cls in self._records:
            return self._records[struct.cls]
        # Known before its parts are, since effects hold effects.
        tag = {struct.tag_field: struct.tag} if struct.tag_field else {}
        record = self._records[struct.cls] = Record(struct.cls, tag)
        labels: dict[str, Label] = {}
        for base in reversed(struct.cls.__mro__):
            labels.update(self._labels.fields.get(base, {}))
        fields = {each.encode_name: each for each in struct.fields}
        if odd := fields.keys() ^ labels.keys():
            raise Unlabelled(f"The fields of {struct.cls.__name__} and their labels differ in: {sorted(odd)}")
        for key, label in labels.items():
            if label.look != "absent":
                record.parts.append(Part(key, label, self._shape(fields[key].type, label), _default(fields[key])))
        return record

    def _shape(self, described: types.Type, label: Label) -> Shape:
        match described:
            case _ if described == types.type_info(Text):
                return Prose()
            case types.UnionType() | types.LiteralType():
                return self._either(described, label)
            case types.StructType():
                return self.record(described)
            case types.IntType():
                return Number(described.ge, described.le)
            case types.BoolType():
                return Flag()
            case types.StrType():
                return Pick() if label.cards else Line()
            case types.DictType():
                return self._mapping(described, label)
            case types.TupleType() | types.CollectionType():
                return self._list(described, label)
        raise Unlabelled(f"There is no control for a {type(described).__name__}, which {label.name} needs.")

    def _list(self, described: types.TupleType | types.CollectionType, label: Label) -> Shape:
        if isinstance(described, types.TupleType):
            items = described.item_types
        elif described.min_length and described.min_length == described.max_length:
            items = (described.item_type,) * described.min_length
        else:
            least = max(described.min_length or 0, label.fewest)
            return Rows(self._shape(described.item_type, label), least, described.max_length)
        return Series(tuple(self._part(str(place), item, label) for place, item in enumerate(items)))

    def _mapping(self, described: types.DictType, label: Label) -> Shape:
        if not isinstance(described.key_type, types.LiteralType):
            key = Part("0", Label(label.name, cards=label.cards), self._shape(described.key_type, label))
            value = self._shape(described.value_type, label)
            named = label if isinstance(value, Record) else _label("1", label)
            return Rows(Series((key, Part("1", named, value))), keyed=True)
        keys = _in_order([str(key) for key in described.key_type.values], label)
        return Record(parts=[self._part(key, described.value_type, label) for key in keys])

    def _part(self, key: str, described: types.Type, outer: Label) -> Part:
        shape = self._shape(described, outer)
        return Part(key, _label(key, outer), shape, [] if isinstance(shape, Rows) else NO_DEFAULT)

    def _either(self, described: types.UnionType | types.LiteralType, label: Label) -> Shape:
        members = described.types if isinstance(described, types.UnionType) else (described,)
        match [member for member in members if not isinstance(member, types.NoneType)]:
            case [types.IntType(ge=least, le=most)]:
                return Number(least, most, choice_of("none", label))
            case [types.StrType()] if label.cards:
                return Pick(choice_of("none", label))
        found: dict[str, Variant] = {}
        for key, variant in (each for member in members for each in self._variants(member, label)):
            if key in found:
                # One would hide the other, and opening a card would change it.
                raise Unlabelled(f"Two choices of {label.name} are both called “{key}”.")
            found[key] = variant
        return Either({key: found[key] for key in _in_order(list(found), label)})

    def _variants(self, member: types.Type, label: Label) -> Iterator[tuple[str, Variant]]:
        if isinstance(member, types.LiteralType):
            yield from ((str(value), Variant(choice_of(str(value), label), value=value)) for value in member.values)
        else:
            key = _key_of(member)
            yield key, Variant(choice_of(key, label), None if key == "none" else self._shape(member, label))


def _key_of(member: types.Type) -> str:
    if isinstance(member, types.StructType):
        return str(member.tag or snake_case(member.cls.__name__))
    return {types.NoneType: "none", types.IntType: "number"}.get(type(member), "list")


def choice_of(key: str, label: Label) -> Choice:
    if key not in label.choices:
        raise Unlabelled(f"The choice “{key}” has no label in {label.name}.")
    choice = label.choices[key]
    return choice if isinstance(choice, Choice) else Choice(choice)


def _label(key: str, outer: Label) -> Label:
    """For what stands under one key or at one place of a field."""
    choice = choice_of(key, outer)
    return Label(choice.name, choice.help, outer.choices, outer.cards, outer.add)


def _in_order(keys: list[str], label: Label) -> list[str]:
    for key in keys:
        choice_of(key, label)
    return [key for key in label.choices if key in keys]


def _default(described: types.Field) -> Any:
    if described.required:
        return NO_DEFAULT
    return plain(described.default_factory() if described.default is NO_DEFAULT else described.default)
