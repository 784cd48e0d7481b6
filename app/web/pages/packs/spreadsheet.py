"""Cards from a spreadsheet: templates, a preview, and taking them in."""

import asyncio
import base64
import binascii
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.games.common.editable import Editable
from app.games.common.sheets import Sheet
from app.games.common.spelling import folded
from app.kernel.catalogue import Listing
from app.kernel.words import Language, say
from app.packs.browsing import listings
from app.packs.checking import Verdict
from app.packs.faults import FaultyPack
from app.packs.spreadsheets.adding import Change, with_cards
from app.packs.spreadsheets.faults import FaultySheet, SheetFault
from app.packs.spreadsheets.grid import MOST_BYTES
from app.packs.spreadsheets.reading import MOST_CARDS, Cards, read_sheet
from app.packs.spreadsheets.writing import template
from app.shelf.pack import Pack
from app.web.pages.looks import looks_of
from app.web.pages.packs.visiting import OwnPack, address, packs_of
from app.web.problems import Problem
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/packs/{pack_id}/spreadsheet")


@dataclass(frozen=True)
class Plan:
    read: Cards
    changes: Sequence[Change]
    after: Verdict


@router.get("")
async def spreadsheet(reader: Reading, pack: OwnPack) -> Response:
    return _start_page(reader, pack)


@router.get("/{section}.csv")
async def download_template(reader: Reading, pack: OwnPack, section: str) -> Response:
    sheet = next((sheet for sheet in _sheets(pack) if sheet.section == section), None)
    if sheet is None:
        raise Problem(404, say("There is no template for that kind of card."))
    name = folded(reader.words(sheet.name))
    headers = {"content-disposition": f'attachment; filename="{name if name.isascii() else section}.csv"'}
    return Response(template(sheet, reader.language), media_type="text/csv", headers=headers)


@router.post("/import")
async def take_in(
    reader: Reading,
    pack: OwnPack,
    file: UploadFile | None = None,
    previewed: Annotated[str, Form()] = "",
    version: Annotated[int, Form()] = 0,
) -> Response:
    """A file gets a preview. That page sends it back as `previewed`, so nothing is kept in between."""
    content = await file.read(MOST_BYTES + 1) if file else _decoded(previewed)
    try:
        plan = await _plan(reader, pack, content)
    except FaultySheet as refusal:
        return _start_page(reader, pack, refusal.faults)
    if file or version != pack.version:
        return await _preview(reader, pack, plan, content, stale=not file)
    await packs_of(reader).save(pack, version, plan.after.data)
    return reader.redirect(address(pack), taken=len(plan.changes))


def _sheets(pack: Pack) -> Sequence[Sheet]:
    if not (sheets := pack.game.sheets if isinstance(pack.game, Editable) else ()):
        raise Problem(404, say("The cards of this game cannot come from a spreadsheet."))
    return sheets


def _decoded(previewed: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(previewed.encode())
    except binascii.Error:
        return b""


async def _plan(reader: Reader, pack: Pack, content: bytes) -> Plan:
    known: dict[str, Language] = reader.request.app.state.languages
    languages = sorted(known.values(), key=lambda language: language is not reader.language)
    read = await asyncio.to_thread(read_sheet, content, _sheets(pack), languages)
    data, changes = with_cards(pack.verdict, read)
    try:
        after = await packs_of(reader).judge(data)
    except FaultyPack as refusal:
        faults = refusal.faults
    else:
        faults = () if pack.faults else tuple(after.faults)
    if faults:
        causes = (say("With these cards the pack would have a fault: {cause}", cause=one.advice) for one in faults)
        raise FaultySheet(*map(SheetFault, causes))
    return Plan(read, changes, after)


def _start_page(reader: Reader, pack: Pack, faults: Sequence[SheetFault] = ()) -> Response:
    context = {"sheets": _sheets(pack), "faults": faults, "most_cards": MOST_CARDS, "most_kb": MOST_BYTES // 1000}
    return reader.page("packs/spreadsheet.html", 422 if faults else 200, pack=pack, **context)


async def _preview(reader: Reader, pack: Pack, plan: Plan, content: bytes, stale: bool) -> Response:
    def by_id(content: Any) -> dict[str, Listing]:
        return {} if content is None else {listing.id: listing for listing in listings(pack.game, content)}

    def page() -> Response:
        already_out = {card.id for card in pack.verdict.left_out}
        return reader.page(
            "packs/spreadsheet_preview.html",
            409 if stale else 200,
            pack=pack,
            plan=plan,
            before=by_id(pack.verdict.drawable),
            after=by_id(plan.after.drawable),
            displaced=[card for card in plan.after.left_out if card.id not in already_out],
            previewed=base64.urlsafe_b64encode(content).decode(),
            stale=stale,
            **looks_of(reader, pack.game),
        )

    return await asyncio.to_thread(page)
