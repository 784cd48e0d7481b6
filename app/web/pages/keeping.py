"""Exporting and deleting a table."""

from fastapi import APIRouter
from starlette.responses import Response

from app.web.pages.visiting import Visiting
from app.web.readers import Reading

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/export")
async def export(reader: Reading, visit: Visiting) -> Response:
    headers = {"content-disposition": f'attachment; filename="torchtable-{visit.table.id}.json"'}
    return Response(await reader.service.transfer.export(visit), headers=headers, media_type="application/json")


@router.get("/delete")
async def ask_before_deleting(reader: Reading, visit: Visiting) -> Response:
    visit.as_host()
    return reader.page("table/delete.html", table=visit.table)


@router.post("/delete")
async def delete(reader: Reading, visit: Visiting) -> Response:
    await reader.service.transfer.delete(visit)
    return reader.redirect(f"/campaigns/{visit.group.id}" if visit.table.managed else "/")
