"""What the routes of one table share."""

from typing import Annotated

from fastapi import Depends

from app.kernel.words import say
from app.tables.errors import Forbidden, Unidentified
from app.tables.visit import Visit
from app.web.problems import Problem
from app.web.readers import Reading


async def visit_of(reader: Reading, table_id: str, hidden: bool = False) -> Visit:
    try:
        return await reader.service.access.visit(reader.browser, table_id, present=not hidden)
    except (Unidentified, Forbidden) as refusal:
        detail = say(
            "This browser has no place at that table. Open your personal link, or ask somebody there for the invite."
        )
        raise Problem(403, detail) from refusal


Visiting = Annotated[Visit, Depends(visit_of)]


def address(visit: Visit) -> str:
    return f"/tables/{visit.table.id}"
