"""The chances of a game's dice."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from app.kernel.errors import Refusal
from app.kernel.words import say
from app.tables.errors import Missing
from app.web.api import shapes
from app.web.api.callers import Anybody, reply

router = APIRouter(tags=["Playing"])


@router.get("/games/{game}/odds", response_model=shapes.Odds)
async def read_odds(
    caller: Anybody,
    request: Request,
    game: str,
    dice: Annotated[str | None, Query(description="For `quest`: how many white dice, from 0 to 100.")] = None,
) -> Response:
    """Exact. `at_least` has the chance of 1 or more, of 2 or more, and so on until it falls below 10⁻¹⁵."""
    try:
        edition = caller.service.library.edition(game)
    except Refusal as unknown:
        raise Missing(unknown.reason) from None
    if edition.game.odds is None:
        raise Refusal(say("This game has no dice."))
    # Each game reads its own parameters. They are declared above only to be documented.
    return reply(edition.game.odds(edition.content, request.query_params))
