"""Home, and the ways to a new table."""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.kernel.words import say
from app.tables.errors import status_of
from app.web.coaching import welcome_newcomer
from app.web.pages.campaigns.onward import outlooks_of
from app.web.pages.packs.visiting import packs_of
from app.web.readers import Reader, Reading

router = APIRouter()

Field = Annotated[str, Form()]


@router.get("/")
async def home(reader: Reading, seed: str = "") -> Response:
    listed, editions = await reader.service.access.tables_of(reader.browser), reader.service.library.editions
    # A campaign's finished tables are in its chronicle.
    tables = [table for table in listed if not (table.managed and table.status == "finished")]
    outlooks, unloadable = await outlooks_of(reader)
    return reader.page(
        "home/home.html", tables=tables, outlooks=outlooks, unloadable=unloadable, editions=editions, seed=seed
    )


@router.get("/tables/new")
async def new_table(reader: Reading, game: str = "", seed: str = "", pack: str = "") -> Response:
    return await _new_table_page(reader, game, pack, seed=seed)


@router.post("/tables")
async def open_table(
    reader: Reading,
    game: Field,
    name: Field = "",
    seed: Field = "",
    solo: Field = "",
    one_device: Field = "",
    pack: Field = "",
) -> Response:
    service, language, given_seed = reader.service, reader.language.code, seed.strip() or None
    if solo:
        name = reader.words(say("Adventurer"))
        visit = await service.lobby.play_now(reader.browser, name, game, seed=given_seed, language=language)
    else:
        try:
            own = await packs_of(reader).open(reader.browser, pack) if pack else None
            edition, scenario, called = (own.edition_for(game), own.first_scenario, own.name) if own else (None,) * 3
            visit = await service.lobby.open(
                reader.browser,
                name,
                game,
                scenario,
                seed=given_seed,
                language=language,
                edition=edition,
                pack_name=called,
            )
        except Refusal as refusal:
            return await _new_table_page(reader, game, pack, name, seed, refusal)
        if one_device:
            await service.lobby.share_device(visit)
    response = reader.redirect(f"/tables/{visit.table.id}")
    if solo:
        welcome_newcomer(reader, response, visit.table)
    return response


@router.get("/tables/import")
async def import_page(reader: Reading) -> Response:
    return reader.page("import.html", what="table", name="", refusal=None)


@router.post("/tables/import")
async def import_table(reader: Reading, file: UploadFile, name: Field = "") -> Response:
    try:
        visit = await reader.service.transfer.import_for(reader.browser, name, await file.read())
    except Refusal as refusal:
        return reader.page("import.html", status_of(refusal), what="table", name=name, refusal=refusal.reason)
    return reader.redirect(f"/tables/{visit.table.id}")


async def _new_table_page(
    reader: Reader, game: str, pack: str, name: str = "", seed: str = "", refusal: Refusal | None = None
) -> Response:
    status, reason = (status_of(refusal), refusal.reason) if refusal else (200, None)
    editions = reader.service.library.editions
    chosen = game if game in editions else next(iter(editions))
    typed = {"chosen": chosen, "pack": pack, "name": name, "seed": seed}
    packs = await packs_of(reader).of(reader.browser)
    return reader.page("new.html", status, editions=editions, packs=packs, refusal=reason, **typed)
