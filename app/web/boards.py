"""A game's own templates, inside the frame that all games share."""

import logging
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from app.kernel.events import PUBLIC, Audience
from app.kernel.game import Result
from app.kernel.match import AnyGame
from app.kernel.words import Words, say
from app.resources import STATIC
from app.tables.table import SeatInfo, Table
from app.web.readers import Reader

logger = logging.getLogger(__name__)


def stylesheet_of(game: AnyGame) -> str | None:
    name = f"games/{game.id}.css"
    return name if (STATIC / name).is_file() else None


def drawn(reader: Reader, table: Table, view: Any, seats: Sequence[SeatInfo], result: Result | None) -> dict[str, str]:
    """The board and the result. If the game cannot draw them, the bar and the menu must still be there."""
    try:
        return _draw(reader, table, view, seats, result)
    except Exception:
        logger.exception("The board of table %s cannot be drawn", table.id)
        return undrawn(reader, say("This position cannot be drawn. You can still play on, rewind or export it."))


def undrawn(reader: Reader, fault: Words) -> dict[str, str]:
    return {"board": reader.renderer.render(reader.language, "table/board_fault.html", fault=fault), "result": ""}


def _draw(reader: Reader, table: Table, view: Any, seats: Sequence[SeatInfo], result: Result | None) -> dict[str, str]:
    """The templates get no reader, so nothing personal can slip into what is shared."""
    scene = table.game.scene(table.content, view)
    context = {"scene": scene, "seats": seats, "content": table.content, "aids": table.aids, "result": result}

    def part(name: str) -> Markup:
        own = f"{table.game.id}/{name}.html"
        template = own if reader.renderer.has(own) else f"table/plain_{name}.html"
        return reader.renderer.render(reader.language, template, **context)

    return {"board": part("board"), "result": part("result") if result else ""}


def board_regions(reader: Reader, table: Table, audience: Audience) -> dict[str, str]:
    """Drawn once for all who speak one language and see the same."""
    view = table.view(audience)
    key = ("board", reader.language.code, PUBLIC if table.game.one_view or view == table.view(PUBLIC) else audience)
    if key not in table.memo:
        table.memo[key] = drawn(reader, table, view, table.seat_infos, table.result)
    regions: dict[str, str] = table.memo[key]
    return regions
