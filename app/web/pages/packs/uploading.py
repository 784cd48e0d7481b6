"""What uploading a new pack and uploading a newer file share."""

from contextlib import suppress

from fastapi import UploadFile
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.packs.faults import FaultyPack
from app.packs.reading import PACK_LIMITS
from app.shelf.pack import Pack
from app.tables.errors import status_of
from app.web.pages.packs.visiting import address, trials_of
from app.web.readers import Reader


async def contents_of(file: UploadFile) -> bytes:
    """Just past the limit, and no further."""
    return await file.read(PACK_LIMITS.max_bytes + 1)


def upload_page(reader: Reader, replaced: Pack | None, refusal: Refusal | None = None) -> Response:
    faults = refusal.faults if isinstance(refusal, FaultyPack) else ()
    status, reason = (status_of(refusal), refusal.reason) if refusal else (200, None)
    size = PACK_LIMITS.max_bytes // 2**20
    return reader.page("packs/upload.html", status, pack=replaced, faults=faults, refusal=reason, size=size)


async def go_on_to(reader: Reader, pack: Pack) -> Response:
    """The bots start on a sound pack at once, if they can. Otherwise its page says what to do."""
    with suppress(Refusal):
        await trials_of(reader).ask(pack)
    return reader.redirect(address(pack))
