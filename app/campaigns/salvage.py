"""The export of a damaged campaign: all that is stored, unchecked, for somebody to mend and import."""

import msgspec

from app.campaigns import files, formats
from app.campaigns.campaign import Details, Revision
from app.campaigns.ledger import no_such_campaign
from app.kernel.game import Plain
from app.store import campaigns, contents
from app.store.database import Unit
from app.tables.packing import spelt_out


async def file_of(unit: Unit, id: str) -> bytes:
    if (row := await campaigns.campaign(unit, id)) is None:
        raise no_such_campaign()
    packed = await contents.content(unit, row.content_hash) if row.content_hash else None
    written = await campaigns.revisions(unit, id)
    file = {
        "torchtable": "campaign",
        "format": formats.current(),
        "details": _as_far_as_it_reads(row.details, Details),
        "journal": [[_as_far_as_it_reads(one, Revision) for one in entry] for entry in written],
        "content": msgspec.Raw(spelt_out(packed or b"") or b"null"),
    }
    return files.laid_out(file)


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
