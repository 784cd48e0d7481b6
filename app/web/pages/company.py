"""The people at a table: talking, stepping away, lending seats, and turn notices."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.tables.records import Webhook, WebhookFormat
from app.web.pages.visiting import Visiting, address
from app.web.readers import Reading

router = APIRouter(prefix="/tables/{table_id}")

Field = Annotated[str, Form()]


@router.post("/chat")
async def chat(reader: Reading, visit: Visiting, text: Field = "", side: str | None = None) -> Response:
    talk = reader.service.talk
    await (talk.chat(visit, text) if side is None else talk.chat_with_side(visit, side, text))
    return reader.done(address(visit))


@router.post("/point")
async def point(reader: Reading, visit: Visiting, subject: Field) -> Response:
    await reader.service.talk.point(visit, subject)
    return reader.done(address(visit))


@router.post("/rename")
async def rename(reader: Reading, visit: Visiting, name: Field = "") -> Response:
    await reader.service.people.rename(visit, name)
    return reader.done(address(visit))


@router.post("/presence")
async def declare(reader: Reading, visit: Visiting, away: bool) -> Response:
    await reader.service.presence.declare(visit, away)
    return reader.done(address(visit))


@router.post("/lend")
async def lend(reader: Reading, visit: Visiting, seat: int, to: str) -> Response:
    await reader.service.seating.lend(visit, seat, to)
    return reader.done(address(visit))


@router.post("/hand-over")
async def hand_over(reader: Reading, visit: Visiting, seat: int, to: str) -> Response:
    await reader.service.seating.hand_over(visit, seat, to)
    return reader.done(address(visit))


@router.post("/take-back")
async def take_back(reader: Reading, visit: Visiting, seat: int) -> Response:
    await reader.service.seating.take_back(visit, seat)
    return reader.done(address(visit))


@router.post("/take-over")
async def take_over(reader: Reading, visit: Visiting, seat: int) -> Response:
    await reader.service.seating.take_over(visit, seat)
    return reader.done(address(visit))


@router.post("/webhook")
async def set_webhook(
    reader: Reading, visit: Visiting, url: Field = "", format: Annotated[WebhookFormat, Form()] = "discord"
) -> Response:
    await reader.service.notices.set_webhook(visit, Webhook(url.strip(), format) if url.strip() else None)
    return reader.done(address(visit))
