"""The bar of those who only wait, which is most readers at most moves."""

from app.tables.visit import Visit
from app.web.aids import aids_for
from app.web.readers import Reader


def only_waits(visit: Visit) -> bool:
    """Whether `table/bar.html` would say who is deciding, and nothing else."""
    table, head = visit.table, visit.table.head
    return (
        table.status == "running"
        and len(visit.held) == 1
        and visit.player_id not in table.awaited_players
        and not (visit.player_id == head.mover and (head.trail or head.redo))
        and all(table.seat_infos[seat].here for seat in table.waiting_for)
        and aids_for(visit).lesson is None
    )


def idle_bar(reader: Reader, visit: Visit) -> str:
    table, key = visit.table, ("waiting", reader.language.code)
    macros = reader.renderer.macros(reader.language, "table/waiting.html")
    if key not in table.memo:
        table.memo[key] = macros.everybody_awaited(table)
    bar: str = macros.idle_bar(table.version, min(visit.held), table.memo[key])
    return bar
