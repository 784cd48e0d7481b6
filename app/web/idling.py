"""The bar of those who only wait, which is most readers at most moves."""

from app.tables.table import Table
from app.tables.visit import Visit
from app.web.readers import Reader


def only_waits(visit: Visit) -> bool:
    """Whether `table/bar.html` would say who is deciding, and nothing else."""
    table = visit.table
    if "idle" not in table.memo:
        table.memo["idle"] = _idle_players(table)
    return visit.player_id in table.memo["idle"]


def _idle_players(table: Table) -> set[str]:
    if table.status != "running" or not all(table.seat_infos[seat].here for seat in table.waiting_for):
        return set()
    players, head = [seat.played_by for seat in table.seats], table.head
    busy = {*table.awaited_players, head.mover if head.trail or head.redo else None}
    return {player for player in players if players.count(player) == 1 and player not in busy}


def idle_bar(reader: Reader, visit: Visit) -> str:
    table, key = visit.table, ("waiting", reader.language.code)
    macros = reader.renderer.macros(reader.language, "table/waiting.html")
    if key not in table.memo:
        table.memo[key] = macros.everybody_awaited(table)
    bar: str = macros.idle_bar(table.version, min(visit.held), table.memo[key])
    return bar
