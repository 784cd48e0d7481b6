"""A game's own templates, inside the frame that all games share."""

import logging
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from app.kernel.events import PUBLIC, Audience
from app.kernel.game import Result
from app.kernel.match import AnyGame
from app.kernel.words import Words, say
from app.tables.bringing import preferences_of
from app.tables.table import SeatInfo, Table
from app.web.assets import has_static
from app.web.readers import Reader
from app.web.regions import Divided, Region

logger = logging.getLogger(__name__)


def stylesheet_of(game: AnyGame) -> str | None:
    name = f"games/{game.id}.css"
    return name if has_static(name) else None


def drawn(
    reader: Reader, table: Table, view: Any, seats: Sequence[SeatInfo], result: Result | None
) -> dict[str, Region]:
    """The board and the result, from the public view."""
    try:
        return _draw_board(reader, table, view, seats, result)
    except Exception:
        # The bar and the menu must still be there.
        logger.exception("The board of table %s cannot be drawn", table.id)
        return undrawn(reader, _cannot_be_drawn())


def drawn_hand(
    reader: Reader, table: Table, view: Any, seats: Sequence[SeatInfo], audience: Audience, *, live: bool = False
) -> str:
    """What only these seats see, from their view. Their preferences are shown only where they can be changed."""
    template = f"{table.game.id}/hand.html"
    if not audience or not reader.renderer.has(template):
        return ""
    try:
        preferences = {seat: preferences_of(table, seat) for seat in audience if live and table.status == "running"}
        own = {"audience": audience, "preferences": preferences, "table_id": table.id}
        return reader.renderer.render(reader.language, template, **own, **_context(table, view, seats))
    except Exception:
        logger.exception("A hand at table %s cannot be drawn", table.id)
        return _fault(reader, _cannot_be_drawn())


def undrawn(reader: Reader, fault: Words) -> dict[str, Region]:
    return {"board": _fault(reader, fault), "result": ""}


def board_regions(reader: Reader, table: Table, audience: Audience) -> dict[str, Region]:
    """The board is drawn once for all who speak one language."""
    key = ("board", reader.language.code)
    if key not in table.memo:
        table.memo[key] = drawn(reader, table, table.view(PUBLIC), table.seat_infos, table.result)
    regions: dict[str, Region] = table.memo[key]
    if table.game.one_view:
        return regions
    return {**regions, "hand": drawn_hand(reader, table, table.view(audience), table.seat_infos, audience, live=True)}


def _draw_board(
    reader: Reader, table: Table, view: Any, seats: Sequence[SeatInfo], result: Result | None
) -> dict[str, Region]:
    parts: dict[str, str] = {}

    def region(name: str, html: str) -> Markup:
        parts[f"board-{name}"] = html if isinstance(html, Markup) else escape(html)
        return Divided.gap(f"board-{name}")

    context = _context(table, view, seats) | {"result": result, "region": region}

    def part(name: str) -> Markup:
        own = f"{table.game.id}/{name}.html"
        template = own if reader.renderer.has(own) else f"table/plain_{name}.html"
        return reader.renderer.render(reader.language, template, **context)

    return {"board": Divided(part("board"), parts), "result": part("result") if result else ""}


def _context(table: Table, view: Any, seats: Sequence[SeatInfo]) -> dict[str, object]:
    """A game's templates get no reader, so nothing personal can slip into what is shared."""
    scene = table.game.scene(table.content, view)
    return {"scene": scene, "seats": seats, "content": table.content, "aids": table.aids}


def _fault(reader: Reader, fault: Words) -> str:
    return reader.renderer.render(reader.language, "table/board_fault.html", fault=fault)


def _cannot_be_drawn() -> Words:
    return say("This position cannot be drawn. You can still play on, rewind or export it.")
