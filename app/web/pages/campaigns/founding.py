"""New campaigns: to play online, to track, or from a file."""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.campaigns.campaign import Details
from app.campaigns.entries import Start
from app.campaigns.ledger import now
from app.campaigns.suggestions import Suggestions, suggestions_for
from app.games.quest.offer import SMALLEST_PARTY
from app.kernel.errors import Refusal
from app.kernel.words import say
from app.tables.errors import status_of
from app.web.pages.campaigns.drafts import Draft
from app.web.pages.campaigns.reading import sheet_in
from app.web.pages.campaigns.verdicts import Verdict, insisting, wants_another_row
from app.web.pages.campaigns.visiting import campaigns_of, vocabulary
from app.web.readers import Reader, Reading

router = APIRouter()


@router.get("/campaigns/new")
async def tracking_form(reader: Reading) -> Response:
    draft = Draft()
    draft.put(date=now().date(), date_is_a_guess=True)
    for _ in range(SMALLEST_PARTY):
        draft.add_row("heroes")
    return _tracking_form(reader, draft, Verdict())


@router.get("/campaigns/online")
async def online_form(reader: Reading, seed: str = "") -> Response:
    return _online_form(reader, Draft({"seed": [seed]}), Verdict())


@router.post("/campaigns")
async def found(reader: Reading) -> Response:
    draft = await Draft.sent_by(reader)
    form = _online_form if "online" in draft else _tracking_form
    if wants_another_row(draft):
        return form(reader, draft, Verdict())
    try:
        details, start = _online(reader, draft) if "online" in draft else _tracked(reader, draft)
        found = campaigns_of(reader).found
        host = await insisting(
            draft, lambda insist: found(reader.browser, draft.text("name"), details, start, insist=insist)
        )
    except Refusal as refusal:
        return form(reader, draft, Verdict.of(refusal))
    return reader.redirect(f"/campaigns/{host.group.id}")


@router.get("/campaigns/import")
async def import_form(reader: Reading) -> Response:
    return reader.page("campaign/import.html", name="", refusal=None)


@router.post("/campaigns/import")
async def import_campaign(reader: Reading, file: UploadFile, name: Annotated[str, Form()] = "") -> Response:
    try:
        host = await campaigns_of(reader).import_file(reader.browser, name, await file.read())
    except Refusal as refusal:
        return reader.page("campaign/import.html", status_of(refusal), name=name, refusal=refusal.reason)
    return reader.redirect(f"/campaigns/{host.group.id}")


def _online(reader: Reader, draft: Draft) -> tuple[Details, Start]:
    catalogue = campaigns_of(reader).outings.catalogue
    if catalogue is None or catalogue.course is None:
        raise Refusal(say("This server has no campaign to play online."))
    details = Details(reader.words(catalogue.course.name), True, reader.language.code, seed=draft.text("seed"))
    return details, Start(date=now().date())


def _tracked(reader: Reader, draft: Draft) -> tuple[Details, Start]:
    return Details(draft.text("title"), language=reader.language.code), sheet_in(draft, _suggestions(reader))


def _online_form(reader: Reader, draft: Draft, verdict: Verdict) -> Response:
    catalogue = campaigns_of(reader).outings.catalogue
    course = catalogue.course if catalogue else None
    return reader.page("campaign/new_online.html", verdict.status, draft=draft, verdict=verdict, course=course)


def _tracking_form(reader: Reader, draft: Draft, verdict: Verdict) -> Response:
    context = vocabulary(reader) | {"draft": draft, "verdict": verdict}
    if reader.scripted:
        return verdict.alone(reader.fragment("campaign/verdict.html", **context))
    return reader.page("campaign/new.html", verdict.status, known=_suggestions(reader), **context)


def _suggestions(reader: Reader) -> Suggestions:
    return suggestions_for(None, campaigns_of(reader).outings.catalogue, reader.language)
