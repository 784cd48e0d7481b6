"""Naming, printing, exporting and deleting a campaign."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.campaigns import spreadsheets
from app.campaigns.ledger import Unloadable
from app.web.pages.campaigns.visiting import AtTheDoor, Visiting, campaigns_of, guest_of
from app.web.readers import Reading

router = APIRouter(prefix="/campaigns/{campaign_id}")

Field = Annotated[str, Form()]


def download(content: bytes, name: str, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="torchtable-campaign-{name}"'}
    return Response(content, headers=headers, media_type=media_type)


@router.post("/rename")
async def rename(guest: Visiting, name: Field = "", was: Field = "") -> Response:
    await guest.campaigns.editing.rename(guest.member, name, was)
    return guest.done()


@router.get("/print")
async def print_view(guest: Visiting) -> Response:
    return guest.page("print")


@router.get("/export")
async def export(reader: Reading, member: AtTheDoor) -> Response:
    return download(await campaigns_of(reader).export(member), f"{member.group.id}.json", "application/json")


@router.get("/{part}.csv")
async def spreadsheet(guest: Visiting, part: spreadsheets.Part) -> Response:
    content = spreadsheets.write(guest.campaign, part, guest.reader.language)
    return download(content, f"{guest.campaign.id}-{part}.csv", "text/csv")


@router.get("/delete")
async def ask_before_deleting(reader: Reading, member: AtTheDoor) -> Response:
    try:
        guest = await guest_of(reader, member)
    except Unloadable as unloadable:
        return reader.page("campaign/unloadable.html", unloadable=unloadable, member=member)
    member.as_host()
    return guest.page("delete")


@router.post("/delete")
async def delete(reader: Reading, member: AtTheDoor) -> Response:
    await campaigns_of(reader).delete(member)
    return reader.redirect("/")
