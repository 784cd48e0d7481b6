"""A card's form. Every button posts the whole form back, so nothing is kept on the server until it is saved."""

import asyncio
from dataclasses import dataclass, replace
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends
from starlette.responses import HTMLResponse, Response

from app.kernel.errors import Refusal
from app.kernel.words import Words, say
from app.packs.forms.blueprint import has_forms, labels_of
from app.packs.forms.entries import Entries, TooMuch, edited
from app.packs.forms.filling import NEW, Tongues
from app.packs.forms.workbench import Draft, Workbench
from app.packs.icons import icon_groups
from app.shelf.pack import Pack
from app.tables.errors import Missing, status_of
from app.web.pages.packs.visiting import OwnPack, address, packs_of
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/packs/{pack_id}/edit/{section}")

SAVES = ("save", "another", "anyway", "overwrite", "copy")
"""The first two store only a sound card. The last two answer the warning to a stale tab."""


def editing(pack: Pack, section: str | None = None, card: str | None = None) -> str:
    """The address of the pack's cards, of a new card in a section, or of one card."""
    if section is None:
        return f"{address(pack)}/edit"
    return f"{address(pack)}/edit/{section}/" + ("new" if card is None else f"cards/{quote(card, safe='')}")


async def _workbench(pack: OwnPack, section: str) -> Workbench:
    if not has_forms(pack.game) or section not in labels_of(pack.game).kinds:
        raise Missing(say("There is no form for this kind of card."))
    return Workbench(pack.verdict, section)


Bench = Annotated[Workbench, Depends(_workbench)]


def existing(bench: Workbench, id: str) -> Any:
    if (card := bench.card(id)) is NEW:
        raise Missing(say("The pack has no such card. It may have been deleted."))
    return card


@dataclass
class Form:
    reader: Reader
    pack: Pack
    bench: Workbench
    id: str | None
    """Of the card that is being changed."""
    tongues: Tongues
    seen: str = ""
    """The card's stamp when the form was opened."""
    insists: bool = False

    @classmethod
    def opened(cls, reader: Reader, pack: Pack, bench: Workbench, id: str | None = None) -> "Form":
        tongues = Tongues(reader.language, list(reader.request.app.state.languages))
        return cls(reader, pack, bench, id, tongues, bench.stamp(id) if id else "")

    def resumed(self, entries: Entries) -> "Form":
        first = self.reader.request.app.state.languages.get(entries.get("language"), self.reader.language)
        tongues = replace(self.tongues, first=first, several=bool(entries.get("several")))
        return replace(self, tongues=tongues, seen=entries.get("seen", ""), insists=bool(entries.get("insists")))

    async def draft(self, card: Any = NEW, entries: Entries | None = None) -> Draft:
        draft = await asyncio.to_thread(self.bench.draft, self.id, self.tongues, card, entries)
        if self.insists:
            draft.insist()
        return draft

    def show(self, draft: Draft, status: int = 200, **more: object) -> Response:
        context = {"form": self, "pack": self.pack, "bench": self.bench, "draft": draft, "editing": editing, **more}
        if self.reader.scripted:
            return HTMLResponse(self.reader.fragment("packs/editor/body.html", **context), status)
        return self.reader.page("packs/editor/form.html", status, icon_groups=icon_groups(), **context)

    def show_first(self, draft: Draft, *, several: bool, **more: object) -> Response:
        return replace(self, tongues=replace(self.tongues, several=several)).show(draft, 200, **more)


@router.get("/new")
async def new_card(reader: Reading, pack: OwnPack, bench: Bench, copy: str = "", after: str = "") -> Response:
    form = Form.opened(reader, pack, bench)
    if copy:
        draft = await form.draft(existing(bench, copy))
        return form.show_first(draft, several=draft.is_multilingual, copied=copy)
    if after not in bench.own:
        return form.show_first(await form.draft(await asyncio.to_thread(bench.start)), several=False)
    last = await form.draft(bench.card(after))
    return form.show_first(await form.draft(bench.start(last)), several=last.is_multilingual, saved=after)


@router.get("/cards/{card:path}")
async def old_card(reader: Reading, pack: OwnPack, bench: Bench, card: str) -> Response:
    form = Form.opened(reader, pack, bench, card)
    try:
        draft = await form.draft(existing(bench, card))
    except TooMuch as refusal:
        raise TooMuch(say("{limit} Edit this card in the pack's file.", limit=refusal.reason)) from None
    # What a file got wrong is not on the form, which holds only what fits.
    unread = [fault for fault in pack.faults if fault.trail[:2] == (bench.section, card) and not bench.reads(card)]
    return form.show_first(draft, several=draft.is_multilingual, unread=unread)


@router.post("/new")
async def post_new_card(reader: Reading, pack: OwnPack, bench: Bench) -> Response:
    return await _answer(Form.opened(reader, pack, bench))


@router.post("/cards/{card:path}")
async def post_old_card(reader: Reading, pack: OwnPack, bench: Bench, card: str) -> Response:
    return await _answer(Form.opened(reader, pack, bench, card))


async def _answer(form: Form) -> Response:
    sent = (await form.reader.request.form()).multi_items()
    # The last of a name counts: a ticked box follows a hidden field that says it is not.
    entries = {name: typed for name, typed in sent if isinstance(typed, str)}
    form, order = form.resumed(entries), entries.get("do", "")
    if order in SAVES:
        return await _save(replace(form, insists=True), entries, order)
    try:
        changed, focus = edited(entries, order)
        return form.show(await form.draft(entries=changed), focus=focus)
    except TooMuch as refusal:
        return form.show(await form.draft(entries=entries), 422, refusal=refusal.reason)


async def _save(form: Form, entries: Entries, order: str) -> Response:
    pack, bench, id = form.pack, form.bench, None if order == "copy" else form.id
    draft = await replace(form, id=id).draft(entries=entries)
    if not draft.storable or (draft.root.faulty and order in ("save", "another")):
        return form.show(draft, 422, refusal=_not_saved(draft))
    if id and order != "overwrite" and form.seen != bench.stamp(id) and bench.own.get(id) != draft.card:
        return form.show(draft, 409, stale=True)
    try:
        await packs_of(form.reader).save(pack, pack.version, bench.pack_with(draft, instead_of=id))
    except Refusal as refusal:
        return form.show(draft, status_of(refusal), refusal=refusal.reason)
    if order == "another":
        return form.reader.redirect(editing(pack, bench.section), after=draft.id)
    return form.reader.redirect(editing(pack), section=bench.section, saved=draft.id)


def _not_saved(draft: Draft) -> Words:
    if draft.storable:
        return say("Not saved yet: the card cannot be played as it is. Mend what is marked, or keep it for later.")
    return say("Not saved yet. Please mend what is marked.")
