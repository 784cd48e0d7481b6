"""The people at a table: seats, presence, chat and what each has set for themselves."""

from typing import Annotated

from fastapi import APIRouter, Path
from starlette.responses import Response

from app.tables.records import Webhook
from app.web.api import bodies, shapes
from app.web.api.callers import AtTable, reply

router = APIRouter(prefix="/tables/{id}", tags=["People"])

SeatNumber = Annotated[int, Path(ge=0, lt=2**31)]


@router.get("/players", response_model=list[shapes.Player])
async def list_players(caller: AtTable) -> Response:
    players = caller.visit.group.players
    return reply([shapes.Player(id=one.id, name=one.name, host=one.host, here=one.here) for one in players])


@router.post("/players/{player_id}/token", response_model=shapes.Token)
async def reissue_token(caller: AtTable, player_id: str) -> Response:
    """For oneself, or for a host who is nobody's rival. The old token and its streams end, and the log says so."""
    return reply(shapes.Token(token=await caller.service.people.reissue(caller.visit, player_id)))


@router.post("/shared-tokens", response_model=shapes.SharedTokens)
async def reissue_shared_tokens(caller: AtTable) -> Response:
    """For the host. The old ones end, with their browsers and streams, all knocks and all replay links."""
    links, group = caller.service.links, await caller.service.people.reissue_shared(caller.visit)
    return reply(shapes.SharedTokens(invite_token=links.invite_to(group), spectator_token=links.spectator_of(group)))


@router.post("/seats/{seat}/lend", response_model=shapes.TableDocument)
async def lend_seat(caller: AtTable, seat: SeatNumber, body: bodies.Loan) -> Response:
    """Your own seat, or that of somebody who is away."""
    return caller.document(await caller.service.seating.lend(caller.visit, seat, body.to))


@router.post("/seats/{seat}/take-back", response_model=shapes.TableDocument)
async def take_seat_back(caller: AtTable, seat: SeatNumber) -> Response:
    return caller.document(await caller.service.seating.take_back(caller.visit, seat))


@router.post("/seats/{seat}/take-over", response_model=shapes.TableDocument)
async def take_over_seat(caller: AtTable, seat: SeatNumber) -> Response:
    return caller.document(await caller.service.seating.take_over(caller.visit, seat))


@router.post("/resume", response_model=shapes.TableDocument)
async def resume_bot(caller: AtTable) -> Response:
    """Let a bot that has paused try again."""
    return caller.document(await caller.service.play.resume_bots(caller.visit))


@router.put("/aids", response_model=shapes.TableDocument)
async def set_aids(caller: AtTable, body: bodies.AidsSwitch) -> Response:
    return caller.document(await caller.service.play.set_aids(caller.visit, body.on))


@router.put("/pointer", response_model=shapes.TableDocument)
async def set_pointer(caller: AtTable, body: bodies.NewPointer) -> Response:
    return caller.document(await caller.service.talk.point(caller.visit, body.subject))


@router.get("/chat", response_model=list[shapes.Message])
async def read_chat(caller: AtTable, side: str | None = None) -> Response:
    """Everybody's, or your own side's, oldest first. The table document says when there is a new one."""
    chat = caller.visit.group.chat if side is None else caller.visit.chat_of(side)
    return reply([shapes.Message(id=m.id, player=m.player, name=m.name, text=m.text, at=m.at) for m in chat])


@router.post("/chat", status_code=204)
async def send_message(caller: AtTable, body: bodies.NewMessage) -> None:
    talk, visit = caller.service.talk, caller.visit
    await (talk.chat(visit, body.text) if body.side is None else talk.chat_with_side(visit, body.side, body.text))


@router.put("/me/name", status_code=204)
async def set_name(caller: AtTable, body: bodies.NewName) -> None:
    await caller.service.people.rename(caller.visit, body.name)


@router.put("/me/away", status_code=204)
async def set_away(caller: AtTable, body: bodies.Absence) -> None:
    await caller.service.presence.declare(caller.visit, body.away)


@router.put("/me/language", status_code=204)
async def set_language(caller: AtTable, body: bodies.LanguageChoice) -> None:
    """For turn notices. Replies follow `Accept-Language`."""
    await caller.service.people.set_language(caller.visit, body.language)


@router.put("/me/webhook", status_code=204)
async def set_webhook(caller: AtTable, body: bodies.NewWebhook) -> None:
    """Where to say that it is your turn while you are away. The operator must have allowed its host."""
    await caller.service.notices.set_webhook(caller.visit, Webhook(body.url, body.format))


@router.delete("/me/webhook", status_code=204)
async def remove_webhook(caller: AtTable) -> None:
    await caller.service.notices.set_webhook(caller.visit, None)
