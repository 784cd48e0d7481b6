"""What a visitor sees at a table's address: which screen, and what is in its regions now."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from app.tables import seating, transfer, undo, votes
from app.tables.log import LogEntry
from app.tables.records import BOT
from app.tables.visit import Visit
from app.web.aids import aids_for
from app.web.boards import board_regions
from app.web.live import Picture
from app.web.pages.campaigns.onward import outlook_from
from app.web.reach import SharedLink, shared_link
from app.web.readers import Reader

Screen: TypeAlias = Literal["door", "lobby", "table", "broken"]

TEMPLATES: dict[Screen, str] = {
    "door": "table/door.html",
    "lobby": "lobby/lobby.html",
    "table": "table/table.html",
    "broken": "table/broken.html",
}
_REGIONS: dict[Screen, dict[str, str]] = {
    "door": {"door": "table/door_form.html"},
    "lobby": {
        "notices": "table/notices.html",
        "plan": "lobby/plan.html",
        "roles": "lobby/roles.html",
        "company": "lobby/company.html",
        "launch": "lobby/launch.html",
        "links": "table/links.html",
    },
    "table": {
        "bar": "table/bar.html",
        "notices": "table/notices.html",
        "people": "table/people.html",
        "links": "table/links.html",
        "menu": "table/menu.html",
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


async def paint(reader: Reader, visit: Visit, watching: bool, cursor: int | None = None) -> Picture:
    """With a cursor, also the log entries after that version."""
    table, screen = visit.table, screen_of(visit, watching)
    context = context_of(reader, visit) | {"onward": await outlook_from(reader, table)}
    regions: dict[str, str] = {id: reader.fragment(name, **context) for id, name in _REGIONS[screen].items()}
    regions |= _shared_regions(reader, visit, screen)
    edition, additions = f"{screen} {reader.language.code} {visit.player_id or ''}", {}
    if screen == "table":
        regions |= board_regions(reader, table, visit.audience)
        if cursor is not None and cursor != table.version:
            entries = await _entries_after(reader, visit, cursor)
            if entries is None:
                edition = "too far behind"
            else:
                additions = await _log_additions(reader, visit, cursor, entries)
    return Picture(regions, edition, additions, table.version)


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
        "work_out_aids": lambda: aids_for(visit),
        "may_rewind": lambda: undo.rewind_bar(table) is None,
        "export_needs_agreement": lambda: transfer.needs_agreement(table),
        "webhooks_allowed": bool(service.tuning.webhook_hosts),
    }


def _shared_regions(reader: Reader, visit: Visit, screen: Screen) -> dict[str, str]:
    table, key = visit.table, ("frame", screen, reader.language.code)
    if key not in table.memo:
        templates = _SHARED_REGIONS.get(screen, {}).items()
        table.memo[key] = {id: reader.renderer.render(reader.language, name, table=table) for id, name in templates}
    regions: dict[str, str] = table.memo[key]
    return regions


async def _entries_after(reader: Reader, visit: Visit, cursor: int) -> list[LogEntry] | None:
    """None where loading the page again is the better way to catch up."""
    table = visit.table
    if cursor > table.version:
        return None
    if table.recent and table.recent[0].version <= cursor + 1:
        return table.entries([told for told in table.recent if told.version > cursor], visit.audience)
    page = await reader.service.history.log(visit, after=cursor)
    return [entry for entry in page.entries if entry.version <= table.version] if page.next_after is None else None


async def _log_additions(reader: Reader, visit: Visit, cursor: int, entries: Sequence[LogEntry]) -> dict[str, str]:
    table = visit.table
    additions = {"log": reader.fragment("table/lines.html", entries=entries, game=table.game)}
    moves = [told for told in table.recent if told.version > cursor]
    # Undoing, redoing and rewinding each leave a remark, which ordinary moves do not.
    if len(moves) < table.version - cursor or any(told.remarks for told in moves):
        earlier = (await reader.service.history.log_before(visit, table.version + 1)).entries
        additions["log-revisions"] = reader.fragment("table/revision.html", entries=earlier)
    return dict(additions)
