"""The operator's way back in: whoever can read the database can have the links."""

from datetime import UTC, datetime

from app.cli.listening import local_address
from app.store import groups, tables
from app.store.database import Unit
from app.tables import limits, rows
from app.tables.records import Group
from app.tables.service import Service
from app.web.settings import Settings

MOST_LISTED = 200


async def report(service: Service, settings: Settings, id: str | None) -> str:
    if id is None:
        return await service.database.read(_listing)
    group = await service.database.read(lambda unit: _group(unit, id))
    base, links = settings.base_url or local_address(settings.host, settings.port), service.links
    return "\n".join(
        [
            *(
                f"{player.name}{' (host)' if player.host else ''}: {base}/seat/{links.personal_of(player)}"
                for player in group.players
            ),
            f"Invite: {base}/join/{links.invite_to(group)}",
            f"Spectators: {base}/watch/{links.spectator_of(group)}",
            "A personal link plays that person's seats: send each only to its owner.",
        ]
    )


async def _group(unit: Unit, id: str) -> Group:
    if not limits.is_id(id):
        raise rows.no_such_table()
    table = await tables.table(unit, id)
    return await rows.load_group(unit, id if table is None else table.group_id)


async def _listing(unit: Unit) -> str:
    """By group, so that a campaign that has no table yet is there too."""
    lines = []
    for group in await groups.latest_groups(unit, MOST_LISTED):
        played = await tables.tables_in(unit, group.id)
        what = f"{played[-1].game}, {played[-1].status}" if played else "no table"
        names = ", ".join(player.name for player in await groups.players_of(unit, group.id))
        lines.append(f"{group.id}  {datetime.fromtimestamp(group.seen_at, UTC):%Y-%m-%d}  {what}  {names}")
    return (
        "\n".join([*lines, "For the links of one of them: torchtable recover ID"]) if lines else "There are no tables."
    )
