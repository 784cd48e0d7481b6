"""What a visitor sees at a table's address: which screen, and what is in its regions now."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from app.kernel.events import PUBLIC, Audience
from app.tables import seating, transfer, undo, votes
from app.tables.log import LogEntry, Told
from app.tables.records import BOT
from app.tables.table import Table
from app.tables.visit import Visit
from app.web.aids import aids_for
from app.web.benches import Armoury
from app.web.boards import board_regions
from app.web.coaching import lesson_region, wants_lessons
from app.web.idling import idle_bar, only_waits
from app.web.live import Picture
from app.web.pages.campaigns.onward import outlook_from
from app.web.reach import SharedLink, shared_link
from app.web.readers import Reader
from app.web.regions import Region

Screen: TypeAlias = Literal["door", "lobby", "table", "broken"]

TEMPLATES: dict[Screen, str] = {
    "door": "table/door.html",
    "lobby": "lobby/lobby.html",
    "table": "table/table.html",
    "broken": "table/broken.html",
}
# The frame: the regions that an ordinary move leaves as they are. What they show must follow from `_setting_of`.
_REGIONS: dict[Screen, dict[str, str]] = {
    "door": {"door": "table/door_form.html"},
    "lobby": {
        "notices": "table/notices.html",
        "plan": "lobby/plan.html",
        "roles": "lobby/seats.html",
        "company": "lobby/company.html",
        "launch": "lobby/launch.html",
        "links": "table/links.html",
    },
    "table": {
        "notices": "table/notices.html",
        "people": "table/people.html",
        "links": "table/links.html",
        "menu": "table/menu.html",
        "side-chats": "table/side_chat.html",
    },
    "broken": {"notices": "table/notices.html"},
}
_SHARED_REGIONS: dict[Screen, dict[str, str]] = {
    "lobby": {"chat": "table/chat.html"},
    "table": {"chat": "table/chat.html", "presence": "table/presence.html", "pointer": "table/pointer.html"},
}


def screen_of(visit: Visit, watching: bool) -> Screen:
    if visit.rank == "invited" and not watching:
        return "door"
    if visit.table.fault:
        return "broken"
    return "lobby" if visit.table.status == "lobby" else "table"


class Painter:
    """Paints one open page, moment after moment, and its frame only when that may look different."""

    def __init__(self, reader: Reader, watching: bool) -> None:
        self._reader = reader
        self._watching = watching
        self._setting: object = None

    async def paint(self, visit: Visit, cursor: int | None = None) -> Picture:
        """With a cursor, also the log entries after that version."""
        reader, table, screen = self._reader, visit.table, screen_of(visit, self._watching)
        before, self._setting = self._setting, (screen, _setting_of(visit))
        same_frame, idle = before == self._setting, screen == "table" and only_waits(visit)
        context: dict[str, object] = {}
        if not (same_frame and idle):
            context = context_of(reader, visit) | {"onward": await outlook_from(reader, table)}
        if screen == "lobby":
            context["armoury"] = await Armoury.of(reader, visit)
        regions: dict[str, Region] = {} if same_frame else {**_frame(reader, visit, screen, context)}
        edition, additions = f"{screen} {reader.language.code} {visit.player_id or ''}", {}
        if screen == "table":
            bar = idle_bar(reader, visit) if idle else reader.fragment("table/bar.html", **context)
            regions = {"bar": bar, **regions, **board_regions(reader, table, visit.audience)}
            if wants_lessons(reader, table):
                regions["coach"] = lesson_region(reader, visit)
            if cursor is not None and cursor != table.version:
                if (news := await _log_after(reader, visit, cursor)) is None:
                    edition = "too far behind"
                else:
                    additions = news
        return Picture(regions, edition, additions, table.version, partial=same_frame)


def sketch(reader: Reader, table: Table) -> None:
    """Work out what a move's readers will want, while the database stores it. Nothing is sent from here."""
    board_regions(reader, table, PUBLIC)
    _recent_lines(reader, table, PUBLIC, table.recent[-1:])
    for player_id in table.awaited_players - {BOT}:
        aids_for(table, table.audience_of(player_id))


def context_of(reader: Reader, visit: Visit) -> dict[str, object]:
    table, service = visit.table, reader.service

    def link(kind: Literal["join", "watch", "seat"]) -> SharedLink:
        tokens = {"join": service.links.invite, "watch": service.links.spectator, "seat": service.links.personal}
        return shared_link(reader, f"/{kind}/{tokens[kind](visit)}")

    return {
        "visit": visit,
        "table": table,
        "me": visit.player,
        "at": lambda action, **query: reader.urls.path(f"/tables/{table.id}{action}", **query),
        "link": link,
        "BOT": BOT,
        "borrowers": lambda seat: seating.borrowers(visit, seat),
        "votes": votes,
        "work_out_aids": lambda: aids_for(table, visit.audience),
        "wants_lessons": lambda: wants_lessons(reader, table),
        "may_rewind": lambda: undo.rewind_bar(table) is None,
        "export_needs_agreement": lambda: transfer.needs_agreement(table),
        "export_would_seal": lambda: transfer.would_seal(table),
        "webhooks_allowed": bool(service.tuning.webhook_hosts),
    }


def _setting_of(visit: Visit) -> object:
    """Who looks, the revision, which covers all that changes without a move, and what else a move can change."""
    table = visit.table
    roles = table.position.roles if table.position else ()
    changed_by_moves = table.status, tuple(roles), table.paused, table.vote, table.head.export_agreed
    return visit.rank, visit.player_id, visit.sides, table.revision, table.group.revision, changed_by_moves


def _frame(reader: Reader, visit: Visit, screen: Screen, context: Mapping[str, object]) -> dict[str, str]:
    table, key = visit.table, ("frame", screen, reader.language.code)
    if key not in table.memo:
        templates = _SHARED_REGIONS.get(screen, {}).items()
        table.memo[key] = {id: reader.renderer.render(reader.language, name, table=table) for id, name in templates}
    return {**{id: reader.fragment(name, **context) for id, name in _REGIONS[screen].items()}, **table.memo[key]}


async def _log_after(reader: Reader, visit: Visit, cursor: int) -> dict[str, str] | None:
    """None where loading the page again is the better way to catch up."""
    table, history = visit.table, reader.service.history
    if cursor > table.version:
        return None
    moves = table.recent[cursor - table.version :]
    if remembered := len(moves) == table.version - cursor:
        additions = {"log": _recent_lines(reader, table, visit.audience, moves)}
    else:
        page = await history.log(visit, after=cursor)
        if page.next_after is not None:
            return None
        additions = {"log": _lines(reader, table, [entry for entry in page.entries if entry.version <= table.version])}
    # Undoing, redoing and rewinding each leave a remark, which ordinary moves do not.
    if not remembered or any(told.remarks for told in moves):
        earlier = (await history.log_before(visit, table.version + 1)).entries
        additions["log-revisions"] = reader.fragment("table/revision.html", entries=earlier)
    return additions


def _recent_lines(reader: Reader, table: Table, audience: Audience, moves: Sequence[Told]) -> str:
    """Written once for all who speak one language, unless somebody is told more than the others."""
    if all(told.is_fixed for told in moves):
        audience = PUBLIC
    key = ("log", reader.language.code, len(moves), audience)
    if key not in table.memo:
        table.memo[key] = _lines(reader, table, table.entries(moves, audience))
    lines: str = table.memo[key]
    return lines


def _lines(reader: Reader, table: Table, entries: Sequence[LogEntry]) -> str:
    return reader.renderer.render(reader.language, "table/lines.html", entries=entries, game=table.game)
