"""A game's rulebook, under the numbers that the log links to."""

from fastapi import APIRouter
from starlette.responses import Response

from app.kernel.words import say
from app.web.problems import Problem
from app.web.readers import Reading

router = APIRouter()


@router.get("/rules/{game_id}")
async def rulebook(reader: Reading, game_id: str) -> Response:
    edition = reader.service.library.editions.get(game_id)
    if edition is None:
        raise Problem(404, say("This server has no game of that name."))
    return reader.page("rules.html", game=edition.game)
