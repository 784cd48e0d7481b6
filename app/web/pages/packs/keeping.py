"""Downloading, replacing, renaming and deleting a pack."""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.shelf.service import clean_name
from app.web.downloads import pack_download
from app.web.pages.packs.uploading import contents_of, go_on_to, upload_page
from app.web.pages.packs.visiting import AnyPack, OwnPack, address, packs_of
from app.web.readers import Reading

router = APIRouter(prefix="/packs/{pack_id}")

Version = Annotated[int, Form()]


@router.get("/export")
async def download(pack: AnyPack) -> Response:
    return await pack_download(pack)


@router.get("/import")
async def replacement_form(reader: Reading, pack: OwnPack) -> Response:
    return upload_page(reader, pack)


@router.post("/import")
async def replace(reader: Reading, pack: OwnPack, file: UploadFile, version: Version) -> Response:
    try:
        pack = await packs_of(reader).replace(pack, version, file.filename or "", await contents_of(file))
    except Refusal as refusal:
        return upload_page(reader, pack, refusal)
    return await go_on_to(reader, pack)


@router.post("/earlier")
async def bring_back(reader: Reading, pack: OwnPack, version: int) -> Response:
    return reader.redirect(address(await packs_of(reader).bring_back(pack, version)))


@router.post("/cover")
async def set_cover(
    reader: Reading,
    pack: OwnPack,
    version: Version,
    name: Annotated[str, Form()] = "",
    keeps: Annotated[list[str] | None, Form()] = None,
) -> Response:
    """`keeps` names the sections whose built-in cards stay."""
    decks, data = pack.verdict.base.decks, pack.data()
    replaces = [deck for deck in decks if deck not in (keeps or ())]
    data.pop("stands_alone", None)
    data.pop("replaces", None)
    if replaces:
        data |= {"stands_alone": True} if len(replaces) == len(decks) else {"replaces": replaces}
    return reader.redirect(address(await packs_of(reader).save(pack, version, data | {"name": clean_name(name)})))


@router.get("/delete")
async def ask_before_deleting(reader: Reading, pack: OwnPack) -> Response:
    return reader.page("packs/delete.html", pack=pack)


@router.post("/delete")
async def delete(reader: Reading, pack: OwnPack) -> Response:
    await packs_of(reader).delete(pack)
    return reader.redirect("/packs")
