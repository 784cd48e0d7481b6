"""A pack's own cards by kind, with the ways to add, copy and delete them."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.kernel.words import say
from app.packs.checking import Verdict
from app.packs.comparing import name_in
from app.packs.forms.blueprint import has_forms, labels_of
from app.packs.forms.filling import sorted_names
from app.packs.forms.workbench import Workbench
from app.shelf.pack import WRITTEN_FILE, Pack
from app.shelf.service import Stale
from app.tables.errors import Missing
from app.web.pages.packs.editor import Bench, editing, existing
from app.web.pages.packs.visiting import OwnPack, packs_of
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/packs/{pack_id}/edit")


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    icon: str
    faulty: bool


@dataclass(frozen=True)
class Section:
    bench: Workbench
    entries: list[Entry]
    built_in: dict[str, str]


@router.get("")
async def contents(reader: Reading, pack: OwnPack, section: str = "", saved: str = "") -> Response:
    if not has_forms(pack.game):
        raise Missing(say("This game's cards have no forms. Download the pack's file and edit that."))
    return await asyncio.to_thread(_contents_page, reader, pack, section, saved)


def _contents_page(reader: Reader, pack: Pack, section: str, saved: str) -> Response:
    sections = [_section(reader, pack, Workbench(pack.verdict, each)) for each in labels_of(pack.game).kinds]
    return reader.page(
        "packs/editor/contents.html",
        pack=pack,
        sections=sections,
        editing=editing,
        saved=(section, saved) if saved in pack.verdict.own(section) else None,
        has_comments=pack.source.file != WRITTEN_FILE and "#" in pack.source.text,
    )


def _section(reader: Reader, pack: Pack, bench: Workbench) -> Section:
    def names(cards: dict[str, object]) -> dict[str, str]:
        return sorted_names({id: reader.words(name_in(card) or id) for id, card in cards.items()})

    def icon(card: object) -> str:
        return str(card.get("icon", bench.kind.icon) if isinstance(card, dict) else bench.kind.icon)

    faulty, own = _faulty(pack.verdict), names(dict(bench.own))
    entries = [Entry(id, name, icon(bench.own[id]), (bench.section, id) in faulty) for id, name in own.items()]
    return Section(bench, entries, names({id: card for id, card in bench.built_in.items() if id not in own}))


@router.get("/{section}/delete")
async def ask_to_delete(reader: Reading, pack: OwnPack, bench: Bench, card: str) -> Response:
    existing(bench, card)
    after = await packs_of(reader).judge(bench.pack_without(card))
    before = _faulty(pack.verdict)
    needing = [pack.card_name(*each) for each in _faulty(after) if each not in before]
    return reader.page("packs/editor/delete.html", pack=pack, bench=bench, card=card, needing=needing, editing=editing)


@router.post("/{section}/delete")
async def delete(
    reader: Reading, pack: OwnPack, bench: Bench, card: str, seen: Annotated[str, Form()] = ""
) -> Response:
    if card in bench.own:
        if seen != bench.stamp(card):
            raise Stale
        await packs_of(reader).save(pack, pack.version, bench.pack_without(card))
    return reader.redirect(editing(pack))


def _faulty(verdict: Verdict) -> dict[tuple[str, str], None]:
    """The cards that have a fault, in order."""
    trails = (fault.trail for fault in verdict.faults if len(fault.trail) > 1)
    return dict.fromkeys((str(trail[0]), str(trail[1])) for trail in trails)
