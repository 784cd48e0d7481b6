"""A campaign as one JSON document: its details, every revision of every entry, and its pack. No link or token."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from app.campaigns import limits
from app.campaigns.campaign import Campaign, Details, Revisions
from app.campaigns.cleaning import cleaned, with_ids
from app.campaigns.entries import Start
from app.games.quest.game import QUEST
from app.kernel.records import Value
from app.kernel.words import say
from app.packs.documents import checked_json
from app.packs.faults import Unreadable, printable, too_large
from app.tables.archive import edition_in
from app.tables.library import Edition, Library
from app.tables.packing import unpack

FORMAT = 1
_MOST_QUOTED = 200


class File(Value, frozen=True):
    torchtable: Literal["campaign"]
    format: Annotated[int, Meta(ge=1)]
    details: Details
    journal: Annotated[tuple[Revisions, ...], Meta(min_length=1, max_length=limits.HEADROOM * limits.ENTRIES)]
    content: dict[str, Any] | None = None
    """The cards of `details.pack`, with the built-in ones that it keeps."""


class _Label(msgspec.Struct):
    torchtable: str = ""
    format: msgspec.Raw = msgspec.Raw(b"null")


def write(campaign: Campaign) -> bytes:
    content = msgspec.json.decode(unpack(campaign.edition.packed)) if campaign.edition else None
    file = File("campaign", FORMAT, campaign.details, campaign.journal, content)
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def read(data: bytes) -> File:
    """Raises a refusal that says what is wrong with it."""
    document = checked_json(data, limits.FILE)
    _check_label(document)
    try:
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


def _check_label(document: bytes) -> None:
    try:
        label = msgspec.json.decode(document, type=_Label)
    except msgspec.ValidationError:
        label = _Label()
    if label.torchtable == "table":
        raise Unreadable(say("This is a table, not a campaign. Import it as a table."))
    if label.torchtable != "campaign":
        raise Unreadable(say("This is not a campaign that Torchtable has exported."))
    if (number := bytes(label.format)).isdigit() and float(number) > FORMAT:
        raise Unreadable(say("This campaign comes from a newer Torchtable. Update this server to import it."))
