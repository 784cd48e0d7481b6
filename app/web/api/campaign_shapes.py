"""What the campaign routes take and give. Entries have the same shape here as in the journal and in exports."""

from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Request
from msgspec import Meta

from app.campaigns import files, limits
from app.campaigns.campaign import Details, Match, Revision, Sort
from app.campaigns.entries import EarlierQuest, Entry, Figure, Hero, Line, Name, Start
from app.kernel.errors import Refusal
from app.kernel.records import Value
from app.kernel.words import say
from app.packs.documents import checked_json
from app.packs.faults import printable

T = TypeVar("T")

_PREFIX = "Campaign"
_MOST_QUOTED = 200


class PackChoice(Value, frozen=True):
    id: Name
    token: Name | None = None
    """Of its shelf. The server's own packs need none."""


class Adoption(Value, frozen=True):
    pack: PackChoice | None
    """Null for the built-in one."""
    seen: Line = ""


class Founding(Value, frozen=True):
    name: Name
    host: Name
    online: bool = False
    sheet: Start | None = None
    seed: Line = ""
    insist: bool = False
    pack: PackChoice | None = None


class Recording(Value, frozen=True):
    """With `seen`, the number of entries that you know of, you are warned if somebody has just recorded the same."""

    entry: Entry
    seen: Figure | None = None
    insist: bool = False


class Correction(Value, frozen=True):
    """`revision` is the one that you have read, counted from 1."""

    entry: Entry
    revision: Figure
    insist: bool = False


class Striking(Value, frozen=True):
    struck: bool
    revision: Figure


class Renaming(Value, frozen=True):
    name: Name
    was: Name


class Options(Value, frozen=True):
    options: Annotated[dict[Name, Name], Meta(max_length=20)]


class Matches(Value, frozen=True):
    matches: Annotated[tuple[Match, ...], Meta(max_length=limits.MATCHES)]


class Onward(Value, frozen=True):
    """With `played`, as the campaign's document had it, a late request starts nothing."""

    played: Figure | None = None


class Departure(Onward, frozen=True):
    scenario: Name | None = None


class Newcomer(Value, frozen=True):
    name: Name


class Reply(msgspec.Struct, frozen=True):
    """Unlike a stored value, it always has all its members."""


class Tokens(Reply, frozen=True):
    id: str
    host_token: str
    invite_token: str
    spectator_token: str


class Admitted(Reply, frozen=True):
    id: str
    token: str


class Person(Reply, frozen=True):
    id: str
    name: str
    host: bool


class Standing(Reply, frozen=True):
    heroes: list[Hero]
    supply_owed: dict[str, int]
    pool: tuple[str, ...]
    quests: list[EarlierQuest]
    supply_due: bool
    run: int


class Breach(Reply, frozen=True):
    text: str
    rule: str | None


class Page(Reply, frozen=True):
    number: int
    revision: int
    struck: bool
    entry: Entry
    lines: list[str]
    breaches: list[Breach]
    revisions: list[Revision]


class Unknown(Reply, frozen=True):
    sort: Sort
    name: str


class Next(Reply, frozen=True):
    table: str | None
    scenario: str | None
    unknown: list[Unknown]
    left_behind: list[str]
    obstacle: str | None


class Document(Reply, frozen=True):
    id: str
    version: int
    played: int
    over: bool
    details: Details
    players: list[Person]
    sheet: Standing
    next: Next
    journal: list[Page]


class Names(Reply, frozen=True):
    heroes: list[str]
    players: list[str]
    gear: dict[str, str]
    pool: list[str]
    quests: list[str]


class Proposal(Reply, frozen=True):
    """Cards by their names, section by section."""

    seen: str
    added: dict[str, list[str]]
    changed: dict[str, list[str]]
    gone: dict[str, list[str]]
    rules: list[str]
    obstacles: list[str]


_BODIES = (Founding, Recording, Correction, Striking, Renaming, Options, Matches, Onward, Departure, Newcomer)
_SHAPES = (*_BODIES, Adoption, Proposal, Tokens, Admitted, Document, Names, files.File)
_references, _components = msgspec.json.schema_components(
    _SHAPES, ref_template=f"#/components/schemas/{_PREFIX}{{name}}"
)
SCHEMAS = {_PREFIX + name: schema for name, schema in _components.items()}


def described(body: type | None = None, reply: type | None = None, status: int = 200) -> dict[str, Any]:
    """A route's arguments, since FastAPI cannot describe msgspec's types by itself."""

    def content(shape: type) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": _references[_SHAPES.index(shape)]}}}

    return {
        "status_code": status,
        "responses": {status: content(reply)} if reply else {},
        "openapi_extra": {"requestBody": {"required": _needs_members(body), **content(body)}} if body else None,
    }


def _needs_members(body: type) -> bool:
    return any(field.required for field in msgspec.structs.fields(body))


async def body_of(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(checked_json(await request.body() or b"{}", limits.FILE), type=shape)
    except msgspec.ValidationError as error:
        cause = printable(str(error)[:_MOST_QUOTED])
        raise Refusal(say("That request is not complete or not allowed. {faults}", faults=cause)) from None
