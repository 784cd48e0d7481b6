"""A pack's own page."""

from fastapi import APIRouter
from starlette.responses import Response

from app.web.pages.packs.visiting import AnyPack
from app.web.readers import Reading

router = APIRouter(prefix="/packs/{pack_id}")


@router.get("")
async def overview(reader: Reading, pack: AnyPack) -> Response:
    return reader.page("packs/pack.html", pack=pack)
