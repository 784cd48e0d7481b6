"""The shape of everything that is stored, by format and version, and how two shapes differ."""

import msgspec

from app.campaigns import files
from app.campaigns import formats as campaign_formats
from app.campaigns.campaign import Outing
from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Party
from app.games.registry import GAMES
from app.kernel.decisions import Answer
from app.kernel.game import Control
from app.kernel.match import Snapshot
from app.kernel.records import union_of
from app.kernel.saving import Happenings
from app.kernel.setups import Setup
from app.packs.cover import Cover
from app.shelf.pack import Source
from app.shelf.trial import Trial
from app.store import backup_format, revisions
from app.tables import archive
from app.tables.kept_lists import Draft
from app.tables.records import Head, Pointer, Seat, Vote, Webhook
from app.tables.remarks import Remark

REMARKS = list[union_of(Remark)]
JSON_COLUMNS = {
    "players.webhook": Webhook,
    "knocks.agreed": tuple[str, ...],
    "tables.setup": Setup,
    "tables.seats": list[Seat],
    "tables.head": Head,
    "tables.vote": Vote,
    "tables.pointer": Pointer,
    "moves.answer": tuple[Answer, Control],  # One or the other, by the move's kind.
    "moves.remarks": REMARKS,
    "packs.source": Source,
    "packs.trial": Trial,
    "lists.written": Draft,
}
_PROSE = {"title", "description", "summary", "examples", "example", "tags", "discriminator"}
_NAMING = {"properties", "$defs", "schemas"}
_DATA = {"default", "enum", "const", "required"}
_DEFINITIONS = {"$defs", "components"}
_OF_A_REQUEST = {"requestBody", "parameters"}
_BOUNDS = dict.fromkeys(("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"), "raised") | (
    dict.fromkeys(("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"), "lowered")
)
"""With the way in which each comes to allow more."""
_LIMITS = {*_BOUNDS, "pattern", "enum", "multipleOf", "propertyNames"}


def stored_types():
    """By the name of their snapshot, which has the format's version in it."""
    formats = {
        f"{game.id}-{game.format}": {
            "state and steps": Snapshot[game.state_type, game.step_type],
            "events": Happenings[game.event_type],
            "pack": game.content_type,
            "cover of a pack": Cover,
            **({"handover": Party} if game is QUEST else {}),
        }
        for game in GAMES.values()
    }
    return formats | {
        f"table-export-{archive.FORMAT}": {"file": archive.Archive, "remarks": REMARKS},
        f"campaign-{campaign_formats.current()}": {"file": files.File, "outing": Outing},
        f"backup-{backup_format.FORMAT}": {"manifest": backup_format.Manifest},
        f"database-{revisions.known()[0]}": JSON_COLUMNS,
    }


def schema_of(types):
    """One JSON Schema whose properties are these types."""
    schemas, definitions = msgspec.json.schema_components(types.values())
    schema = {"properties": dict(zip(types, schemas, strict=True)), "$defs": definitions}
    return without_prose(msgspec.json.decode(msgspec.json.encode(schema)))


def without_prose(node, names=False):
    if isinstance(node, list):
        return [without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    if names:
        return {name: without_prose(item) for name, item in node.items()}
    kept = {key: item for key, item in node.items() if key not in _PROSE}
    return {key: item if key in _DATA else without_prose(item, key in _NAMING) for key, item in kept.items()}


def differences(old, new):
    """Each as ("gone" | "new" | "changed" | "raised" | "lowered", path). Classes' names and fields' order are none."""
    compared, found = set(), []

    def compare(before, now, path, names=False):
        if isinstance(before, dict) and isinstance(now, dict):
            # Once for each use, since a change may be harmless in a reply and a break in a request.
            references = before.get("$ref"), now.get("$ref")
            if (use := (references, is_in_a_request(path))) in compared:
                before, now = _bare(before), _bare(now)
            elif all(references):
                compared.add(use)
            before, now = _opened(old, before, names), _opened(new, now, names)
            found.extend(("gone", (*path, key)) for key in before if key not in now)
            found.extend(("new", (*path, key)) for key in now if key not in before)
            for key in sorted(before.keys() & now.keys() - (set() if path else _DEFINITIONS)):
                compare(before[key], now[key], (*path, key), not names and key in _NAMING | {"default"})
        elif before != now and path[-1] in _BOUNDS:
            found.append(("raised" if now > before else "lowered", path))
        elif before != now:
            found.append(("changed", path))

    compare(old, new, ())
    return sorted(found)


def is_in_a_request(path):
    return bool(_OF_A_REQUEST & {*path})


def is_an_addition(how, path):
    """Whether all that fitted the old shape fits the new one, and means the same."""
    limit = path[-1] in _LIMITS and path[-2] != "properties"
    if how == "new":
        return not limit and "required" not in path[-2:]
    if how == "gone":
        return limit or "required" in path[-2:]
    return how == _BOUNDS.get(path[-1])


def told(found):
    return [f"{how}: {' > '.join(path)}" for how, path in found]


def _bare(node):
    return {key: item for key, item in node.items() if key != "$ref"}


def _followed(document, node):
    target = document
    for key in node["$ref"].split("/")[1:] if "$ref" in node else ():
        target = target[key]
    return target | _bare(node) if "$ref" in node else node


def _opened(document, node, names):
    """With its reference followed, and its lists keyed by what their members are."""
    if names:
        return node
    node = {"required": []} | node if "properties" in (node := _followed(document, node)) else node
    return {
        key: _keyed(document, key, item) if isinstance(item, list) and key != "default" else item
        for key, item in node.items()
    }


def _keyed(document, key, members):
    if key == "prefixItems":
        return {str(place): member for place, member in enumerate(members)}
    keyed = {}
    for member in members:
        name = _name_of(_followed(document, member)) if isinstance(member, dict) else str(member)
        while name in keyed:
            name += "'"
        keyed[name] = member if isinstance(member, dict) else True
    return keyed


def _name_of(member):
    """A record goes by its tag, a parameter by its name, and anything else by its type."""
    fixed = [field.get("enum", [field.get("const")]) for field in member.get("properties", {}).values()]
    tags = [values[0] for values in fixed if len(values) == 1 and values[0] is not None]
    return str(tags[0] if tags else member.get("name") or member.get("type") or min(member, default=""))
