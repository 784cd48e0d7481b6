"""New campaigns: to play online, to track, or from a file."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.campaigns.campaign import Details
from app.campaigns.entries import Start
from app.campaigns.ledger import now
from app.campaigns.matching import Catalogue, catalogue_of
from app.campaigns.suggestions import suggestions_for
from app.games.quest.offer import SMALLEST_PARTY
from app.kernel.errors import Refusal
from app.kernel.words import Words, say
from app.tables.errors import status_of
from app.web.pages.campaigns.adopting import chosen_pack, packs_for_campaigns
from app.web.pages.campaigns.drafts import Draft
from app.web.pages.campaigns.reading import sheet_in
from app.web.pages.campaigns.verdicts import Verdict, insisting, wants_another_row
from app.web.pages.campaigns.visiting import campaigns_of, vocabulary
from app.web.readers import Reader, Reading

router = APIRouter()


@router.get("/campaigns/new")
async def tracking_form(reader: Reading, pack: str = "") -> Response:
    draft = Draft({"pack": [pack]})
    draft.put(date=now().date(), date_is_a_guess=True)
    for _ in range(SMALLEST_PARTY):
        draft.add_row("heroes")
    return await _tracking_form(reader, draft, Verdict())


@router.get("/campaigns/online")
async def online_form(reader: Reading, seed: str = "", pack: str = "") -> Response:
    return await _online_form(reader, Draft({"seed": [seed], "pack": [pack]}), Verdict())


@router.post("/campaigns")
async def found(reader: Reading) -> Response:
    draft = await Draft.sent_by(reader)
    form = _online_form if "online" in draft else _tracking_form
    if wants_another_row(draft):
        return await form(reader, draft, Verdict())
    try:
        pack, catalogue = await chosen_pack(reader, draft.text("pack")), await _catalogue(reader, draft)
        details, start = (_online if "online" in draft else _tracked)(reader, draft, catalogue)
        found = partial(campaigns_of(reader).found, pack=pack)
        host = await insisting(
            draft, lambda insist: found(reader.browser, draft.text("name"), details, start, insist=insist)
        )
    except Refusal as refusal:
        return await form(reader, draft, Verdict.of(refusal))
    return reader.redirect(f"/campaigns/{host.group.id}")


@router.get("/campaigns/import")
async def import_form(reader: Reading) -> Response:
    return reader.page("import.html", what="campaign", name="", refusal=None)


@router.post("/campaigns/import")
async def import_campaign(reader: Reading, file: UploadFile, name: Annotated[str, Form()] = "") -> Response:
    try:
        host = await campaigns_of(reader).import_file(reader.browser, name, await file.read())
    except Refusal as refusal:
        return reader.page("import.html", status_of(refusal), what="campaign", name=name, refusal=refusal.reason)
    return reader.redirect(f"/campaigns/{host.group.id}")


def _online(reader: Reader, draft: Draft, catalogue: Catalogue | None) -> tuple[Details, Start]:
    if catalogue is None or catalogue.course is None:
        raise Refusal(_no_course(draft))
    name = " ".join(reader.words(catalogue.course.name).split())
    return Details(name, True, reader.language.code, seed=draft.text("seed")), Start(date=now().date())


def _tracked(reader: Reader, draft: Draft, catalogue: Catalogue | None) -> tuple[Details, Start]:
    known = suggestions_for(None, catalogue, reader.language)
    return Details(draft.text("title"), language=reader.language.code), sheet_in(draft, known)


async def _online_form(reader: Reader, draft: Draft, verdict: Verdict) -> Response:
    course = catalogue.course if (catalogue := await _catalogue(reader, draft)) else None
    context = {"draft": draft, "verdict": verdict, "course": course, "no_course": _no_course(draft)}
    return reader.page("campaign/new_online.html", verdict.status, packs=await packs_for_campaigns(reader), **context)


async def _tracking_form(reader: Reader, draft: Draft, verdict: Verdict) -> Response:
    context = vocabulary(reader) | {"draft": draft, "verdict": verdict}
    if reader.scripted:
        return verdict.alone(reader.fragment("campaign/verdict.html", **context))
    known = suggestions_for(None, await _catalogue(reader, draft), reader.language)
    packs = await packs_for_campaigns(reader)
    return reader.page("campaign/new.html", verdict.status, known=known, packs=packs, **context)


async def _catalogue(reader: Reader, draft: Draft) -> Catalogue | None:
    """A form is shown, with all that was typed, even if its pack has meanwhile gone."""
    edition = campaigns_of(reader).outings.built_in
    with suppress(Refusal):
        if pack := await chosen_pack(reader, draft.text("pack")):
            edition = pack.edition
    return catalogue_of(edition) if edition else None


def _no_course(draft: Draft) -> Words:
    if draft.text("pack"):
        return say("This pack has no campaign. Add one to it, or play its quests at single tables.")
    return say("This server has no campaign to play online.")
