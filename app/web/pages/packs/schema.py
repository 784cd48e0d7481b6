"""The JSON Schema of each game's packs, for text editors to fetch."""

from functools import cache

import msgspec
from fastapi import APIRouter
from starlette.responses import Response

from app.games.common.printing import Same
from app.kernel.match import AnyGame
from app.kernel.words import Language, say
from app.packs.schema import pack_schema
from app.web.problems import Problem
from app.web.readers import Reading

router = APIRouter()


@router.get("/schemas/{game_id}.json")
async def schema(reader: Reading, game_id: str) -> Response:
    if (edition := reader.service.library.editions.get(game_id)) is None:
        raise Problem(404, say("This server has no game of that name."))
    return Response(_encoded(Same(edition.game), reader.language), media_type="application/schema+json")


@cache
def _encoded(game: Same[AnyGame], language: Language) -> bytes:
    return msgspec.json.encode(pack_schema(game.value, language))
