"""Building decks, rosters and gangs, for any game that offers lists."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, UploadFile
from starlette.datastructures import FormData
from starlette.responses import JSONResponse, PlainTextResponse, Response

from app.kernel.errors import Refusal
from app.kernel.lists import Counts
from app.kernel.words import Words, say
from app.packs.card_lists import Miss, Notation, mended
from app.packs.encoding import decode_text
from app.packs.faults import excerpt
from app.tables import limits
from app.tables.kept_lists import Draft, KeptList
from app.tables.records import Brought
from app.tables.visit import Visit
from app.web.benches import Bench
from app.web.boards import stylesheet_of
from app.web.pages.visiting import address, visit_of
from app.web.problems import Problem
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/games/{game_id}/lists")

CARD_FIELD, LIMIT_FIELD = "card-", "limit-"

Field = Annotated[str, Form()]


@dataclass(frozen=True)
class Workshop:
    """Who builds, and for what. Coming from a table, that is its cards, scenario and options."""

    reader: Reader
    bench: Bench
    visit: Visit | None

    @property
    def game_id(self) -> str:
        return self.bench.edition.game.id

    @property
    def notation(self) -> Notation:
        return Notation(self.bench.rules, [self.reader.language, *self.reader.request.app.state.languages.values()])

    def bench_for(self, scenario: str, options: Mapping[str, str] | None = None) -> Bench:
        edition = self.bench.edition
        if self.visit or not edition.scenario(scenario):
            return self.bench
        fitting = edition.offer.fitting(options or {}, scenario, 0)
        return Bench(edition, scenario, edition.offer.options(fitting, scenario))

    def draft(self, name: str, cards: Counts, bench: Bench | None = None) -> Draft:
        bench = bench or self.bench
        built_to = {limit.id: bench.options[limit.id] for limit in bench.limits}
        return Draft(name, bench.scenario, cards, bench.edition.offer.departures(built_to, bench.scenario, 0))

    def url(self, path: str = "", **query: object) -> str:
        return self.reader.urls.path(f"/games/{self.game_id}/lists{path}", table=self._table_id, **query)

    def redirect(self, path: str = "") -> Response:
        return self.reader.redirect(f"/games/{self.game_id}/lists{path}", table=self._table_id)

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        stylesheet = stylesheet_of(self.bench.edition.game)
        return self.reader.page(template, status, shop=self, stylesheet=stylesheet, **context)

    async def kept(self, list_id: str) -> KeptList:
        return await self.reader.service.kept_lists.one(self.reader.browser, self.game_id, list_id)

    @property
    def _table_id(self) -> str | None:
        return self.visit.table.id if self.visit else None


async def _workshop(reader: Reading, game_id: str, table: str | None = None, scenario: str | None = None) -> Workshop:
    visit = await visit_of(reader, table) if table else None
    edition = visit.table.edition if visit else reader.service.library.editions.get(game_id)
    if edition is None or edition.game.id != game_id or edition.offer.lists is None:
        raise Problem(404, say("Nobody brings cards of their own to this game."))
    if visit is None:
        anywhere = Bench(edition, edition.offer.scenario(scenario).id, edition.offer.options({}, scenario))
        return Workshop(reader, anywhere, None)
    own = next((seat for seat in visit.table.seats if seat.owner == visit.player_id), None)
    return Workshop(reader, Bench.at(visit.table, own), visit)


Working = Annotated[Workshop, Depends(_workshop)]


@router.get("")
async def overview(shop: Working) -> Response:
    return await _overview(shop)


@router.post("")
async def begin(shop: Working, ready: Field = "") -> Response:
    """An empty list, or a copy of a ready one."""
    bench = shop.bench
    if not ready:
        return await _add(shop, shop.draft("", {}))
    model = bench.edition.offer.ready_list(ready, bench.scenario, bench.options)
    return await _add(shop, shop.draft(shop.reader.words(model.name)[: limits.NAME_LENGTH], model.cards))


@router.post("/read")
async def read(
    shop: Working,
    text: Field = "",
    file: UploadFile | None = None,
    misses: Annotated[Literal["show", "mend", "skip"], Form()] = "show",
) -> Response:
    """Whatever goes wrong, the text comes back in its field."""
    notation, name = shop.notation, ""
    try:
        if file and file.filename:
            text = "\n".join(filter(None, (text, decode_text(await file.read()))))
            name = PurePosixPath(file.filename).stem
        if misses == "mend":
            text = mended(text, notation.read(text).misses)
        reading = notation.read(text)
        if reading.misses and misses != "skip":
            return await _overview(shop, 422, text, misses=reading.misses)
        if not reading.cards:
            raise Refusal(say("There is no card in this list."))
        scenarios = (one.id for one in shop.bench.edition.offer.scenarios if one.listed)
        benches = [shop.bench, *map(shop.bench_for, scenarios)]
        best = min(benches, key=lambda bench: len(bench.judge(reading.cards).flaws))
        return await _add(shop, shop.draft((reading.name or name)[: limits.NAME_LENGTH], reading.cards, best))
    except Refusal as refusal:
        return await _overview(shop, 422, text, refusal=refusal.reason)


@router.get("/{list_id}")
async def builder(shop: Working, list_id: str) -> Response:
    return shop.page("lists/builder.html", **_state_of(shop, await shop.kept(list_id)))


@router.post("/{list_id}")
async def save(shop: Working, list_id: str, revision: Annotated[int, Form(ge=0, lt=2**31 - 1)]) -> Response:
    """The builder's script calls this after every change, and gets what to show of the list."""
    reader, form = shop.reader, await shop.reader.request.form()
    bench = shop.bench_for(str(form.get("scenario")))
    bench = shop.bench_for(bench.scenario, _limits_in(form, bench))
    draft = shop.draft(str(form.get("name", "")), _counts_in(form), bench)
    kept = await reader.service.kept_lists.save(reader.browser, shop.game_id, list_id, revision, draft)
    if "bring" in form and shop.visit:
        await reader.service.lobby.bring(shop.visit, Brought(kept.id, kept.draft.name, kept.draft.cards))
        return reader.redirect(address(shop.visit))
    if not reader.scripted:
        return shop.redirect(f"/{kept.id}")
    state = _state_of(shop, kept)
    copied = say("Another tab has changed this list, so your version is kept as a copy.")
    return JSONResponse(
        {
            "address": shop.url(f"/{kept.id}"),
            "revision": kept.revision,
            "parts": {
                part: reader.fragment(f"lists/{part}.html", shop=shop, **state) for part in ("sheet", "standing")
            },
            "unfit": sorted(bench.judge(draft.cards).unfit),
            "note": "" if kept.id == list_id else reader.words(copied),
        }
    )


@router.get("/{list_id}/text")
async def download(shop: Working, list_id: str) -> Response:
    draft = (await shop.kept(list_id)).draft
    name = quote(draft.name or shop.reader.words(shop.bench.rules.name), safe="")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}.txt"}
    return PlainTextResponse(shop.notation.write(draft.name, draft.cards), headers=headers)


@router.post("/{list_id}/delete")
async def delete(shop: Working, list_id: str) -> Response:
    await shop.reader.service.kept_lists.delete(shop.reader.browser, list_id)
    return shop.redirect()


async def _overview(
    shop: Workshop, status: int = 200, text: str = "", misses: list[Miss] | None = None, refusal: Words | None = None
) -> Response:
    kept = await shop.reader.service.kept_lists.all(shop.reader.browser, shop.game_id)
    own = [shop.bench_for(one.draft.scenario, one.draft.options).kept(one) for one in kept]
    return shop.page("lists/overview.html", status, own=own, text=text, misses=misses or [], refusal=refusal)


async def _add(shop: Workshop, draft: Draft) -> Response:
    kept = await shop.reader.service.kept_lists.add(shop.reader.browser, shop.game_id, draft)
    return shop.redirect(f"/{kept.id}")


def _state_of(shop: Workshop, kept: KeptList) -> dict[str, object]:
    bench, draft = shop.bench_for(kept.draft.scenario, kept.draft.options), kept.draft
    text = shop.notation.write(draft.name, draft.cards)
    return {"bench": bench, "kept": kept, "cards": draft.cards, "verdict": bench.judge(draft.cards), "text": text}


def _limits_in(form: FormData, bench: Bench) -> dict[str, str]:
    """One that is empty or half typed counts as the usual one, so that the cards are saved all the same."""
    return {limit.id: str(form.get(LIMIT_FIELD + limit.id, "")) for limit in bench.limits}


def _counts_in(form: FormData) -> Counts:
    counts = {}
    for name, value in form.items():
        if name.startswith(CARD_FIELD) and (typed := str(value).strip().lstrip("0")):
            if not (typed.isascii() and typed.isdecimal() and len(typed) < 10):
                raise Refusal(say("“{text}” is not a number of copies.", text=excerpt(value)))
            counts[name.removeprefix(CARD_FIELD)] = int(typed)
    return counts
