"""The export of a damaged campaign: all that is stored, unchecked, for somebody to mend and import."""

from collections.abc import Sequence
from itertools import groupby

import msgspec

from app.campaigns import formats
from app.campaigns.campaign import Details, Revision
from app.campaigns.ledger import no_such_campaign
from app.kernel.game import Plain
from app.store import campaigns, contents
from app.store.database import AnyRow, Unit
from app.tables.packing import unpack


async def file_of(unit: Unit, id: str) -> bytes:
    if (row := await campaigns.campaign(unit, id)) is None:
        raise no_such_campaign()
    packed = await contents.content(unit, row.content_hash) if row.content_hash else None
    file = {
        "torchtable": "campaign",
        "format": formats.current(),
        "details": _as_far_as_it_reads(row.details, Details),
        "journal": _journal(await campaigns.revisions(unit, id)),
        "content": _cards(packed),
    }
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def _journal(written: Sequence[AnyRow]) -> list[list[object]]:
    by_entry = groupby(written, lambda revision: revision.entry)
    return [[_as_far_as_it_reads(one.written, Revision) for one in revisions] for _, revisions in by_entry]


def _as_far_as_it_reads(stored: str, shape: type[formats.T]) -> object:
    """In today's format, or else the members that are stored, or else its text."""
    try:
        return formats.load(stored, shape)
    except Exception:
        try:
            plain = msgspec.json.decode(stored, type=Plain)
        except ValueError:
            return stored
        return {key: value for key, value in plain.items() if (key, value) != ("format", formats.current())}


def _cards(packed: bytes | None) -> object:
    try:
        return msgspec.json.decode(unpack(packed)) if packed else None
    except ValueError:
        return None
