"""The operator's view of people's packs: listing, exporting and deleting them, and their links."""

from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec

from app.cli.listening import local_address
from app.shelf.keys import Keys
from app.shelf.pack import Source
from app.shelf.service import no_such_pack
from app.store import packs
from app.store.database import AnyRow
from app.tables.limits import is_id
from app.tables.service import Service
from app.web.settings import Settings


class Listed(msgspec.Struct, frozen=True):
    id: str
    changed: datetime
    shelf: str
    bytes: int
    game: str
    name: str

    def as_text(self) -> str:
        return f"{self.id}  {self.changed:%Y-%m-%d %H:%M}  {self.shelf}  {self.bytes:8}  {self.game}: {self.name}"


async def listing(service: Service, most: int) -> list[Listed]:
    rows = await service.database.read(lambda unit: packs.latest_packs(unit, most))
    return [
        Listed(row.id, datetime.fromtimestamp(row.updated_at, UTC), row.shelf_id, row.size, row.game, row.name)
        for row in rows
    ]


def as_text(listed: Sequence[Listed]) -> str:
    heading = f"{'ID':16}  {'CHANGED (UTC)':16}  {'SHELF':16}  {'BYTES':>8}  GAME AND NAME"
    return "\n".join([heading, *(one.as_text() for one in listed)]) if listed else "There are no packs."


async def export(service: Service, id: str) -> bytes:
    return Source.unpacked((await _row(service, id)).source).text.encode()


async def describe(service: Service, id: str) -> str:
    return f"the pack “{(await _row(service, id)).name}”"


async def delete(service: Service, id: str) -> None:
    await _row(service, id)
    await service.database.write(lambda unit: packs.delete_pack(unit, id))


async def link(service: Service, settings: Settings, id: str) -> str:
    if (token := await Keys(service).token_of((await _row(service, id)).shelf_id)) is None:
        raise no_such_pack()
    base = settings.base_url or local_address(settings.host, settings.port)
    return f"{base}/packs/link/{token}\nIt opens every pack on that shelf: send it only to their owner."


async def _row(service: Service, id: str) -> AnyRow:
    if not is_id(id) or (row := await service.database.read(lambda unit: packs.pack(unit, id))) is None:
        raise no_such_pack()
    return row
