"""A pack as a file to save, for pages and the API alike."""

import asyncio
import re
from urllib.parse import quote

from starlette.responses import Response

from app.shelf.pack import Pack

_UNFIT_FOR_A_FILE = re.compile(r'[\\/:*?"<>|]|^[. ]+')


async def pack_download(pack: Pack) -> Response:
    """Its name goes into the header only percent-encoded."""
    file = quote(f"{_UNFIT_FOR_A_FILE.sub('_', pack.name)}.yaml", safe="")
    headers = {"content-disposition": f"attachment; filename=\"pack.yaml\"; filename*=UTF-8''{file}"}
    text = await asyncio.to_thread(pack.as_file)
    return Response(text, headers=headers, media_type="application/yaml; charset=utf-8")
