"""The card browser: for a game's built-in cards, somebody's pack, and the pack of a table."""

import asyncio
from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from starlette.responses import Response

from app.kernel.match import AnyGame
from app.kernel.words import Words, say
from app.packs.browsing import LONGEST_QUERY, Search, listings, search
from app.shelf.pack import Pack
from app.tables.errors import Conflict
from app.web.pages import visiting
from app.web.pages.looks import looks_of
from app.web.pages.packs.visiting import AnyPack, address
from app.web.problems import Problem
from app.web.readers import Reader, Reading

router = APIRouter()


async def _search(words: str = "", kind: str = "", by_hand: str = "", own: str = "", page: str = "") -> Search:
    """A mangled address still shows cards."""
    number = int(page) if page.isdecimal() and len(page) < 6 else 1
    return Search(words[:LONGEST_QUERY].strip(), kind[:LONGEST_QUERY], bool(by_hand), bool(own), number)


Searching = Annotated[Search, Depends(_search)]


@router.get("/cards/{game_id}")
async def built_in_cards(reader: Reading, game_id: str, wanted: Searching) -> Response:
    edition = reader.service.library.editions.get(game_id)
    if edition is None:
        raise Problem(404, say("This server has no game of that name."))
    game, back = edition.game, (f"/rules/{game_id}", say("To the rules"))
    title = say("Cards of {game}", game=game.name)
    return await _page(reader, f"/cards/{game_id}", title, back, game, edition.content, wanted)


@router.get("/packs/{pack_id}/cards")
async def cards_of_a_pack(reader: Reading, pack: AnyPack, wanted: Searching) -> Response:
    title, back = say("Cards of “{pack}”", pack=pack.name), (address(pack), say("To the pack"))
    if (content := pack.verdict.drawable) is None:
        return reader.page("cards/faulty.html", title=title, back=back)
    own = await asyncio.to_thread(_own_ids, pack)
    return await _page(reader, f"{address(pack)}/cards", title, back, pack.game, content, wanted, own)


@router.get("/tables/{table_id}/cards")
async def cards_of_a_table(reader: Reading, visit: visiting.Visiting, wanted: Searching) -> Response:
    # A host's pack is private, so those who only watch see no more of it than is played.
    visit.as_seated_or_host()
    edition, here = visit.table.edition, visiting.address(visit)
    if edition.fault is not None:
        raise Conflict(edition.fault)
    title, back = say("The cards of this table"), (here, say("To the table"))
    return await _page(reader, f"{here}/cards", title, back, edition.game, edition.content, wanted)


def _own_ids(pack: Pack) -> set[str]:
    base = pack.verdict.base
    written = {id for deck in base.decks for id in pack.verdict.own(deck)}
    kept = {listing.id for listing in listings(base.game, base.content)} - written
    return {listing.id for listing in listings(pack.game, pack.verdict.drawable)} - kept


async def _page(
    reader: Reader,
    path: str,
    title: Words,
    back: tuple[str, Words],
    game: AnyGame,
    content: Any,
    wanted: Search,
    own: Collection[str] = (),
) -> Response:
    def link(**changes: Any) -> str:
        """To this search with these changes, and to its first page unless told otherwise."""
        query, plain = asdict(replace(wanted, **{"page": 1, **changes})), asdict(Search())
        return reader.urls.path(path, **{name: value for name, value in query.items() if value != plain[name]})

    found = await asyncio.to_thread(search, game, content, reader.language, wanted, own)
    context = {"title": title, "back": back, "game": game, "wanted": wanted, "found": found, "link": link}
    return reader.page("cards/browser.html", path=path, longest=LONGEST_QUERY, **context, **looks_of(reader, game))
