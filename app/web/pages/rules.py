"""A game's rulebook, under the numbers that the log links to, and its refresher."""

from fastapi import APIRouter
from starlette.responses import Response

from app.kernel.match import AnyGame
from app.kernel.words import say
from app.web.problems import Problem
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/rules/{game_id}")


@router.get("")
async def rulebook(reader: Reading, game_id: str) -> Response:
    return reader.page("rules.html", game=_game(reader, game_id))


@router.get("/refresher")
async def refresher(reader: Reading, game_id: str) -> Response:
    return reader.page("refresher.html", game=_game(reader, game_id))


def _game(reader: Reader, game_id: str) -> AnyGame:
    edition = reader.service.library.editions.get(game_id)
    if edition is None:
        raise Problem(404, say("This server has no game of that name."))
    return edition.game
