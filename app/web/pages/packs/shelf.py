"""A person's packs, the ways to a new one, and the private link to them all."""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.kernel.words import say
from app.packs.cover import NAME_LENGTH
from app.tables.errors import status_of
from app.web.pages.packs.uploading import contents_of, go_on_to, upload_page
from app.web.pages.packs.visiting import address, packs_of
from app.web.reach import shared_link
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/packs")

Field = Annotated[str, Form()]


@router.get("")
async def shelf(reader: Reading) -> Response:
    packs = packs_of(reader)
    labels, token = await packs.of(reader.browser), await packs.keys.token(reader.browser)
    link = shared_link(reader, f"/packs/link/{token}") if token else None
    return reader.page("packs/shelf.html", labels=labels, link=link, editions=reader.service.library.editions)


@router.get("/new")
async def new_pack(reader: Reading, original: str = "") -> Response:
    pack = await packs_of(reader).open(reader.browser, original) if original else None
    name = reader.words(say("Copy of {name}", name=pack.name))[:NAME_LENGTH] if pack else ""
    return _new_pack_page(reader, name, original=original)


@router.post("")
async def create(
    reader: Reading, name: Field = "", game: Field = "", stands_alone: Field = "", original: Field = ""
) -> Response:
    packs, browser = packs_of(reader), reader.browser
    try:
        if original:
            pack = await packs.copy(browser, await packs.open(browser, original), name)
        else:
            pack = await packs.create(browser, name, game or None, stands_alone=bool(stands_alone))
    except Refusal as refusal:
        return _new_pack_page(reader, name, game, bool(stands_alone), original, refusal)
    return reader.redirect(address(pack))


@router.get("/import")
async def upload_form(reader: Reading) -> Response:
    return upload_page(reader, None)


@router.post("/import")
async def upload(reader: Reading, file: UploadFile) -> Response:
    try:
        pack = await packs_of(reader).upload(reader.browser, file.filename or "", await contents_of(file))
    except Refusal as refusal:
        return upload_page(reader, None, refusal)
    return await go_on_to(reader, pack)


@router.get("/link/{token}")
async def ask_before_entering(reader: Reading, token: str) -> Response:
    """Somebody else's link would put this browser's packs, now and later, on their shelf. So it always asks."""
    invitation = await packs_of(reader).keys.invitation(reader.browser, token)
    if invitation.known:
        return reader.redirect("/packs")
    return reader.page("packs/link.html", invitation=invitation, token=token)


@router.post("/link/{token}")
async def enter(reader: Reading, token: str) -> Response:
    await packs_of(reader).keys.enter(reader.browser, token)
    return reader.redirect("/packs")


@router.post("/link")
async def reissue(reader: Reading) -> Response:
    await packs_of(reader).keys.reissue(reader.browser)
    return reader.redirect("/packs")


def _new_pack_page(
    reader: Reader, name: str, game: str = "", alone: bool = False, original: str = "", refusal: Refusal | None = None
) -> Response:
    status, reason = (status_of(refusal), refusal.reason) if refusal else (200, None)
    context = {"name": name, "game": game, "alone": alone, "original": original, "refusal": reason, "most": NAME_LENGTH}
    return reader.page("packs/new.html", status, editions=reader.service.library.editions, **context)
