"""Making a card of a row. A cell whose key is a field's name goes straight into that field."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import msgspec

from app.games.common.sheets import Mismatch
from app.kernel.words import Language, say

from ...text.cards import MOMENTS
from ..cards import EnemyCard, GearCard, LocationCard
from .phrasebook import effects_in

Row: TypeAlias = Mapping[str, Any]

SPECIAL = "special"
"""In a bar: where the enemy's own text resolves."""
_BONUSES = ("dice", "successes", "defence", "ranged")


def enemy_from(row: Row, languages: Sequence[Language]) -> dict[str, Any]:
    own = _effects(row, "activated", languages, on_enemy=True)
    bar = list(row.get("bar", [] if own else ["advance", "inflict"]))
    if SPECIAL in bar and not own:
        raise Mismatch("activated", say("The bar has a special step, so this cell must say what it does."))
    if SPECIAL not in bar:
        bar.append(SPECIAL)
    steps = [step for word in bar for step in (own if word == SPECIAL else [word])]
    return _card(EnemyCard, {**row, "tier": row.get("tier", 1), "bar": steps}, languages)


def location_from(row: Row, languages: Sequence[Language]) -> dict[str, Any]:
    defaults = {key: row.get(key, value) for key, value in (("tier", 1), ("face_up", 0), ("face_down", 0))}
    return _card(LocationCard, {**row, **defaults}, languages)


def gear_from(row: Row, languages: Sequence[Language]) -> dict[str, Any]:
    bonus = {key: row[key] for key in _BONUSES if row.get(key)}
    if "action" in row and not bonus:
        raise Mismatch("action", say("This names the action that gets a bonus, but the row has no bonus."))
    passives = [bonus | ({"action": row["action"]} if "action" in row else {})] if bonus else []
    return _card(GearCard, {**row, "passives": passives, "use": _effects(row, "use", languages)}, languages)


def _effects(row: Row, key: str, languages: Sequence[Language], on_enemy: bool = False) -> list[Any]:
    effects = effects_in(row[key], languages, on_enemy=on_enemy) if key in row else ()
    return [msgspec.to_builtins(effect) for effect in effects]


def _card(kind: type[msgspec.Struct], row: Row, languages: Sequence[Language]) -> dict[str, Any]:
    moments = [moment for moment in MOMENTS if moment in row]
    triggers = [{"at": at, "effects": _effects(row, at, languages, kind is EnemyCard)} for at in moments]
    cells = {**row, "triggers": triggers}
    fields = [field for field in msgspec.structs.fields(kind) if field.name in cells]
    return {field.name: cells[field.name] for field in fields if field.required or cells[field.name]}
