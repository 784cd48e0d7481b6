"""Recording, correcting and striking entries."""

from functools import partial
from typing import Literal

from fastapi import APIRouter
from starlette.responses import Response

from app.campaigns import entries as e
from app.campaigns.campaign import Page
from app.campaigns.ledger import now
from app.campaigns.suggestions import Suggestions, suggestions_for
from app.kernel.errors import Refusal
from app.tables.visit import Member
from app.web.live import Live, Picture, Showing, follow
from app.web.pages.campaigns.drafts import Draft
from app.web.pages.campaigns.filling import draft_of
from app.web.pages.campaigns.reading import entry_in
from app.web.pages.campaigns.verdicts import Verdict, insisting, wants_another_row
from app.web.pages.campaigns.visiting import Guest, Visiting

router = APIRouter(prefix="/campaigns/{campaign_id}")

Kind = Literal["quest", "supply", "changes"]


@router.get("/record/{kind}")
async def blank_form(guest: Visiting, kind: Kind) -> Response:
    draft = draft_of(e.Supply() if kind == "supply" else e.Changes(), guest.campaign.sheet)
    draft.put(date=now().date(), date_is_a_guess=True, knew=len(guest.campaign.journal))
    trail = guest.campaigns.outlook(guest.campaign).trail
    draft.put(name=next((guest.reader.words(stop.name) for stop in trail if stop.state == "next"), None))
    return _form(guest, kind, None, draft, Verdict())


@router.post("/record/{kind}")
async def record(guest: Visiting, kind: Kind) -> Response:
    draft, editing = await Draft.sent_by(guest.reader), guest.campaigns.editing
    if wants_another_row(draft):
        return _form(guest, kind, None, draft, Verdict())
    try:
        entry = entry_in(draft, kind, _suggestions(guest))
        await insisting(draft, lambda insist: editing.record(guest.member, entry, seen=_knew(draft), insist=insist))
    except Refusal as refusal:
        return _form(guest, kind, None, draft, Verdict.of(refusal))
    outlook = guest.campaigns.outlook((await guest.later(guest.member)).campaign)
    return guest.reader.redirect(guest.address + ("/record/supply" if kind == "quest" and not outlook.over else ""))


@router.get("/entries/{number}")
async def filled_form(guest: Visiting, number: int) -> Response:
    page = guest.campaign.page(number)
    draft = draft_of(page.entry, page.before)
    draft.put(knew=len(page.revisions))
    return _form(guest, e.kind_of(page.entry), page, draft, Verdict())


@router.post("/entries/{number}")
async def correct(guest: Visiting, number: int) -> Response:
    draft, page, editing = await Draft.sent_by(guest.reader), guest.campaign.page(number), guest.campaigns.editing
    kind = e.kind_of(page.entry)
    draft.put(knew=draft.text("over") or None)
    if wants_another_row(draft):
        return _form(guest, kind, page, draft, Verdict())
    try:
        entry = entry_in(draft, kind, _suggestions(guest))
        await insisting(draft, lambda insist: editing.correct(guest.member, number, _knew(draft), entry, insist=insist))
    except Refusal as refusal:
        return _form(guest, kind, page, draft, Verdict.of(refusal))
    return guest.reader.redirect(f"{guest.address}#entry-{number}")


@router.post("/entries/{number}/strike")
async def strike(guest: Visiting, number: int, revision: int, struck: bool) -> Response:
    await guest.campaigns.editing.strike(guest.member, number, revision, struck=struck)
    return guest.done()


@router.get("/meanwhile/{number}/{knew}")
async def updates(guest: Visiting, shown: Showing, number: int, knew: int) -> Response:
    """What others have written since a form was opened: to entry `number`, or with 0 at the journal's end."""

    async def paint(member: Member, cursor: int) -> Picture:
        return _meanwhile(await guest.later(member), number, knew)

    changes = partial(guest.reader.service.feeds.follow_group, present=False)
    return await follow(guest.reader, shown, guest.member, changes, paint)


def _meanwhile(guest: Guest, number: int, knew: int) -> Picture:
    if number:
        news = [page for page in [guest.campaign.page(number)] if len(page.revisions) > knew]
    else:
        news = [page for page in guest.campaign.standing if page.number > knew]
    return Picture({"meanwhile": guest.fragment("meanwhile", news=news, corrected=bool(number))})


def _form(guest: Guest, kind: str, page: Page | None, draft: Draft, verdict: Verdict) -> Response:
    guest.member.as_player()
    if guest.reader.scripted:
        return verdict.alone(guest.fragment("verdict", verdict=verdict, draft=draft))
    number, sheet = (page.number, page.before) if page else (0, guest.campaign.sheet)
    picture = _meanwhile(guest, number, _knew(draft))
    return guest.page(
        "editor",
        verdict.status,
        kind=kind,
        page=page,
        draft=draft,
        verdict=verdict,
        sheet=sheet,
        heroes={**(page.after.heroes if page else {}), **sheet.heroes},
        known=_suggestions(guest),
        live=Live(f"{guest.address}/meanwhile/{number}/{_knew(draft)}", picture),
        regions=picture.regions,
    )


def _knew(draft: Draft) -> int:
    """How many entries there were, or revisions of this entry, when the form was opened."""
    text = draft.text("knew")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _suggestions(guest: Guest) -> Suggestions:
    known = suggestions_for(guest.campaign, guest.campaigns.outings.catalogue(guest.campaign), guest.reader.language)
    known.players |= {player.name: None for player in guest.member.group.players}
    return known
