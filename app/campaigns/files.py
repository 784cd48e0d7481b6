"""A campaign as one JSON document: its details, every revision of every entry, and its pack. No link or token."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from app.campaigns import formats, limits
from app.campaigns.campaign import Campaign, Details, Revision, Revisions
from app.campaigns.cleaning import cleaned, with_ids
from app.campaigns.entries import Start
from app.games.quest.game import QUEST
from app.kernel.game import Plain
from app.kernel.records import Value
from app.kernel.words import say
from app.packs.documents import checked_json
from app.packs.faults import Unreadable, printable, too_large
from app.tables.archive import edition_in
from app.tables.library import Edition, Library
from app.tables.packing import unpack

_MOST_QUOTED = 200


class File(Value, frozen=True):
    torchtable: Literal["campaign"]
    format: Annotated[int, Meta(ge=1)]
    details: Details
    journal: Annotated[tuple[Revisions, ...], Meta(min_length=1, max_length=limits.HEADROOM * limits.ENTRIES)]
    content: dict[str, Any] | None = None
    """The cards of `details.pack`, with the built-in ones that it keeps."""


class _AnyFile(Value, frozen=True):
    """What files of every format have in common."""

    torchtable: str
    format: int
    details: Plain
    journal: list[list[Plain]]
    content: Plain | None = None


class _Label(msgspec.Struct):
    torchtable: str = ""
    format: msgspec.Raw = msgspec.Raw(b"null")


def write(campaign: Campaign) -> bytes:
    content = msgspec.json.decode(unpack(campaign.edition.packed)) if campaign.edition else None
    return laid_out(File("campaign", formats.current(), campaign.details, campaign.journal, content))


def laid_out(file: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def read(data: bytes) -> File:
    """Raises a refusal that says what is wrong with it."""
    document = checked_json(data, limits.FILE)
    format = _format_of(document)
    try:
        if format in range(1, formats.current()):
            document = _upgraded(document, format)
        file = msgspec.json.decode(document, type=File)
    except msgspec.ValidationError as error:
        cause = printable(str(error)[:_MOST_QUOTED])
        raise Unreadable(say("This campaign file is damaged: {cause}", cause=cause)) from None
    if len(msgspec.json.encode(file.journal)) > (most := limits.HEADROOM * limits.JOURNAL_BYTES):
        raise too_large(most)
    if not isinstance(file.journal[0][0].entry, Start):
        raise Unreadable(say("This campaign's journal does not begin with a sheet."))
    for number, revisions in enumerate(file.journal, 1):
        if len({type(revision.entry) for revision in revisions}) > 1:
            raise Unreadable(say("The revisions of entry {number} are of different kinds.", number=number))
    if (file.content is None) != (file.details.pack is None):
        raise Unreadable(say("This campaign file has only one of a pack's name and its cards."))
    content, file = file.content, cleaned(replace(file, content=None))
    journal = (tuple(replace(one, entry=with_ids(one.entry)) for one in revisions) for revisions in file.journal)
    return replace(file, journal=tuple(journal), content=content)


def edition_of(file: File, library: Library) -> Edition | None:
    """Raises a refusal if its cards are not sound."""
    return None if file.content is None else edition_in(library, QUEST.id, msgspec.json.encode(file.content))


def _upgraded(document: bytes, format: int) -> bytes:
    """Its cards say their own format, which is the game's."""
    old = msgspec.json.decode(document, type=_AnyFile)
    try:
        details = formats.upgraded(old.details, Details, format)
        journal = [[formats.upgraded(one, Revision, format) for one in revisions] for revisions in old.journal]
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise msgspec.ValidationError(f"{type(error).__name__} {error}") from None
    return msgspec.json.encode(replace(old, format=formats.current(), details=details, journal=journal))


def _format_of(document: bytes) -> int:
    """0 if it names none, which reading it then reports."""
    try:
        label = msgspec.json.decode(document, type=_Label)
    except msgspec.ValidationError:
        label = _Label()
    if label.torchtable == "table":
        raise Unreadable(say("This is a table, not a campaign. Import it as a table."))
    if label.torchtable != "campaign":
        raise Unreadable(say("This is not a campaign that Torchtable has exported."))
    number = float(bytes(label.format)) if bytes(label.format).isdigit() else 0
    if number > formats.current():
        raise Unreadable(say("This campaign comes from a newer Torchtable. Update this server to import it."))
    return int(number)
