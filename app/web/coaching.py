"""A game's lessons, for those who want them. The wish is a cookie, so it is one browser's and one game's."""

import logging

from starlette.responses import Response

from app.kernel.game import Lesson
from app.tables.table import Table
from app.tables.visit import Visit
from app.web.readers import Reader

logger = logging.getLogger(__name__)


def _cookie(game_id: str) -> str:
    return f"torchtable-lessons-{game_id}"


def wants_lessons(reader: Reader, table: Table) -> bool:
    wish = reader.request.cookies.get(_cookie(table.game.id))
    return wish == "on" if wish else bool(table.scenario and table.scenario.tutorial)


def remember_wish(reader: Reader, response: Response, table: Table, on: bool) -> None:
    reader.set_cookie(response, _cookie(table.game.id), "on" if on else "off")


def welcome_newcomer(reader: Reader, response: Response, table: Table) -> None:
    """A tutorial is asked for to be taught. Elsewhere, whoever has hidden the lessons is no newcomer."""
    if table.scenario and table.scenario.tutorial:
        response.delete_cookie(_cookie(table.game.id), reader.urls.prefix or "/")
    elif _cookie(table.game.id) not in reader.request.cookies:
        remember_wish(reader, response, table, on=True)


def lesson_region(reader: Reader, visit: Visit) -> str:
    lesson = _lesson_for(visit)
    return reader.fragment("table/lesson.html", lesson=lesson, table=visit.table) if lesson else ""


def _lesson_for(visit: Visit) -> Lesson | None:
    table, mine = visit.table, visit.decisions
    if table.game.coach is None or table.result:
        return None
    try:
        return table.game.coach(table.content, visit.view, mine[0].decision if mine else None)
    except Exception:
        # The game can go on without its coach, but not without its page.
        logger.exception("The coach failed at table %s, version %d", table.id, table.version)
        return None
