"""The chances of a game's dice."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.kernel.words import say
from app.tables.errors import Missing
from app.web.api import shapes
from app.web.api.callers import Anybody, refusals_as_missing, reply

router = APIRouter(tags=["Playing"])

# Each game reads and checks its own parameters. They are named here only for OpenAPI.
_PARAMETERS = [
    {"name": name, "in": "query", "required": False, "description": meaning, "schema": {"type": "integer"}}
    for name, meaning in {
        "dice": "For `quest`: the number of white dice. It counts successes.",
        "attack": "For `crisis`: the number of attack dice. It counts damage.",
        "defence": "For `crisis`: the number of defence dice.",
    }.items()
]


@router.get("/games/{game}/odds", response_model=shapes.Odds, openapi_extra={"parameters": _PARAMETERS})
async def read_odds(caller: Anybody, request: Request, game: str) -> Response:
    """`at_least` has the exact chance of 1 or more, of 2 or more, and so on. 404 for a game without such odds."""
    with refusals_as_missing():
        edition = caller.service.library.edition(game)
    if edition.game.odds is None:
        raise Missing(say("This game has no odds to look up."))
    return reply(edition.game.odds(edition.content, request.query_params))
