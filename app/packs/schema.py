"""A JSON Schema of a game's packs as people write them, so that text editors can complete and explain them."""

from collections.abc import Iterator
from typing import Any

import msgspec

from app.games.common.labels import Choice, Label
from app.kernel.match import AnyGame
from app.kernel.words import ENGLISH, Language, Words, render, say
from app.packs.cover import Cover, decks_of
from app.packs.forms.blueprint import Either, Record, blueprint_of, choice_of, has_forms, shapes_in
from app.packs.icons import icon_names

Schema = dict[str, Any]

_COVER: dict[str, Words] = {
    "name": say("What the pack is called. Without it, the pack goes by the name of its file."),
    "game": say("The game that the pack is for."),
    "format": say("The version of the game’s vocabulary that the pack is written in. Without it, the first."),
    "stands_alone": say("With true, the pack has none of the built-in cards."),
    "replaces": say("The sections that keep none of their built-in cards."),
    "without": say("The ids of built-in cards to leave out."),
}


def pack_schema(game: AnyGame, language: Language = ENGLISH) -> Schema:
    """It knows the shape of each card. Only the checker knows whether the cards fit together."""
    _, definitions = msgspec.json.schema_components([game.content_type, Cover])
    if has_forms(game):
        _describe(definitions, blueprint_of(game), language)
    _name_icons(definitions)
    cover, sections = (definitions.pop(cls.__name__)["properties"] for cls in (Cover, game.content_type))
    cover["game"] = {"enum": [game.id]}
    content_type: type = game.content_type
    cover["replaces"]["items"] = {"enum": list(decks_of(content_type))}
    for key, field in cover.items():
        field["description"] = render(_COVER[key], language)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": render(say("A pack for {game}", game=game.name), language),
        "type": "object",
        "properties": {key: _or_empty(field) for key, field in (cover | sections).items()},
        "additionalProperties": False,
        "$defs": definitions,
    }


def _or_empty(field: Schema) -> Schema:
    """A heading with nothing under it counts as absent."""
    words: Schema = {key: field.pop(key) for key in ("title", "description") if key in field}
    return {**words, "anyOf": [field, {"type": "null"}]}


def _name_icons(definitions: dict[str, Schema]) -> None:
    for definition in definitions.values():
        if (icon := definition.get("properties", {}).get("icon", {})).get("type") == "string":
            icon["$ref"] = "#/$defs/icon"
    definitions["icon"] = {"enum": sorted(icon_names())}


def _describe(definitions: dict[str, Schema], blueprint: Record, language: Language) -> None:
    """The words of the forms take the place of the source's, which are written for programmers."""
    for shape in shapes_in(blueprint):
        if isinstance(shape, Record) and shape.cls:
            _describe_fields(definitions[shape.cls.__name__], shape, language)
    for shape in shapes_in(blueprint):
        for variant in shape.variants.values() if isinstance(shape, Either) else ():
            if isinstance(variant.shape, Record) and variant.shape.cls:
                definition = definitions[variant.shape.cls.__name__]
                for described in (definition, *(definition["properties"][key] for key in variant.shape.tag)):
                    described["description"] = _told(variant.choice, language)


def _describe_fields(definition: Schema, record: Record, language: Language) -> None:
    definition.pop("description", None)
    for part in record.parts:
        field = definition["properties"][part.key]
        field["description"] = _told(part.label, language)
        for choices in _enums_in(field):
            # Not in the standard, but common editors show it.
            choices["enumDescriptions"] = [_told(choice_of(str(one), part.label), language) for one in choices["enum"]]


def _told(said: Label | Choice, language: Language) -> str:
    return "\n".join(render(words, language) for words in (said.name, said.help) if words)


def _enums_in(schema: object) -> Iterator[Schema]:
    if isinstance(schema, dict) and "enum" in schema:
        yield schema
    elif isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from _enums_in(inner)
