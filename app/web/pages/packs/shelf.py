"""A person's packs, and the ways to a new one."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.web.pages.packs.visiting import address, packs_of
from app.web.readers import Reading

router = APIRouter(prefix="/packs")

Field = Annotated[str, Form()]


@router.post("")
async def create(reader: Reading, name: Field = "", game: Field = "", stands_alone: Field = "") -> Response:
    pack = await packs_of(reader).create(reader.browser, name, game or None, stands_alone=bool(stands_alone))
    return reader.redirect(address(pack))
