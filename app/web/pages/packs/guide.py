"""How to write a pack's file, for those who have the server but not its manual."""

from fastapi import APIRouter
from starlette.responses import Response

from app.packs.forms.blueprint import blueprint_of, has_forms
from app.packs.forms.glossary import glossary_of
from app.web.readers import Reading

router = APIRouter()


@router.get("/packs/guide")
async def guide(reader: Reading) -> Response:
    games = [edition.game for edition in reader.service.library.editions.values()]
    glossaries = {game.id: glossary_of(blueprint_of(game)) for game in games if has_forms(game)}
    return reader.page("packs/guide.html", games=games, glossaries=glossaries)
