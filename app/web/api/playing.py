"""Opening a table, following it and moving."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from app.tables.visit import Visit
from app.web.api import bodies, documents, shapes
from app.web.api.callers import Anybody, AtTable, reply
from app.web.api.following import AS_A_STREAM, follow
from app.web.api.packs import pack_named
from app.web.points import in_units

router = APIRouter(tags=["Playing"])


@router.get("/games", response_model=list[shapes.Game])
async def list_games(caller: Anybody) -> Response:
    """The first scenario of each is its default."""
    editions = caller.service.library.editions.values()
    return reply([documents.game_document(edition, caller.language) for edition in editions])


@router.post("/tables", response_model=shapes.OpenedTable, status_code=201)
async def create_table(caller: Anybody, body: bodies.NewTable, request: Request) -> Response:
    """It starts at once. Whatever is left to choose comes as decisions."""
    opening = caller.service.opening
    pack = await pack_named(request, body.pack.id, body.pack.token) if body.pack else None
    edition, scenario = (
        (pack.edition_for(body.game), body.scenario or pack.first_scenario) if pack else (None, body.scenario)
    )
    tokens = await opening.for_tokens(
        body.game, body.seats, scenario, body.options, body.seed, body.bots, body.lists, edition, body.sides
    )
    location = request.app.state.urls.path(f"/api/v1/tables/{tokens.id}")
    return reply(documents.opened_document(tokens), 201, {"location": location})


@router.get("/tables/{id}", response_model=shapes.TableDocument)
async def read_table(caller: AtTable) -> Response:
    return caller.document(caller.visit)


@router.post("/tables/{id}/decisions/{decision_id}", response_model=shapes.TableDocument)
async def answer_decision(caller: AtTable, decision_id: str, body: bodies.DecisionAnswer) -> Response:
    """The move is stored before the reply. A 409 says in `recorded` whether this seat's answer was."""
    return caller.document(await caller.service.play.answer(caller.visit, decision_id, body.as_answer()))


@router.get("/tables/{id}/decisions/{decision_id}/suggestion", response_model=shapes.Suggestion)
async def suggest_answer(caller: AtTable, decision_id: str) -> Response:
    """What the bot would answer, knowing what this seat knows."""
    advice = await caller.service.play.suggest(caller.visit, decision_id)
    suggestion: shapes.Suggestion = {
        "options": list(advice.answer.options),
        "points": in_units(advice.answer.points),
        "reason": documents.optional(advice.reason, caller.language),
    }
    return reply(suggestion)


@router.get("/tables/{id}/log", response_model=shapes.LogPage)
async def read_log(caller: AtTable, after: Annotated[int, Query(ge=-1, lt=2**63)] = 0) -> Response:
    """What has happened since that version, oldest first."""
    found = await caller.service.history.log(caller.visit, after)
    entries = documents.log_documents(found.entries, caller.language)
    return reply(shapes.LogPage(entries=entries, next_after=found.next_after))


@router.get("/tables/{id}/events", **AS_A_STREAM)
async def follow_table(caller: AtTable) -> Response:
    """Server-sent events, each a table document, the current one first. Versions may be skipped."""

    async def document_of(visit: Visit) -> shapes.TableDocument:
        return documents.table_document(visit, caller.language)

    return follow(caller.service.feeds.follow(caller.visit), document_of)
