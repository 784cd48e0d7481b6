"""Exporting, importing and deleting tables."""

import msgspec
from fastapi import APIRouter, Request
from starlette.responses import Response

from app.tables.archive import Archive
from app.web.api import documents, shapes
from app.web.api.callers import Anybody, AtTable, reply

router = APIRouter(tags=["Keeping"])

_PREFIX = "Table"
(_reference,), _components = msgspec.json.schema_components(
    [Archive], ref_template=f"#/components/schemas/{_PREFIX}{{name}}"
)
SCHEMAS = {_PREFIX + name: schema for name, schema in _components.items()}
_AN_EXPORT = {"content": {"application/json": {"schema": _reference}}}


@router.get("/tables/{id}/export", responses={200: _AN_EXPORT})
async def export_table(caller: AtTable) -> Response:
    """For the host. It holds the game's secrets, so a running game with opposing sides needs a vote first."""
    table = caller.visit.table
    headers = {"content-disposition": f'attachment; filename="torchtable-{table.id}.json"'}
    return Response(await caller.service.transfer.export(caller.visit), 200, headers, "application/json")


@router.post(
    "/tables/import",
    response_model=shapes.OpenedTable,
    status_code=201,
    openapi_extra={"requestBody": {"required": True, **_AN_EXPORT}},
)
async def import_table(caller: Anybody, request: Request) -> Response:
    """Always a new table, with a new id and new tokens."""
    tokens = await caller.service.transfer.import_for_tokens(await request.body())
    location = request.app.state.urls.path(f"/api/v1/tables/{tokens.id}")
    return reply(documents.opened_document(tokens), 201, {"location": location})


@router.delete("/tables/{id}", status_code=204)
async def delete_table(caller: AtTable) -> None:
    """For the host. It cannot be undone."""
    await caller.service.transfer.delete(caller.visit)
