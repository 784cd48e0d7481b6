"""Groups and tables from their rows, and back."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec

from app.kernel.setups import Setup
from app.kernel.words import say
from app.store import groups, side_chats, tables
from app.store.database import AnyRow, Unit
from app.tables import limits
from app.tables.errors import Missing
from app.tables.library import Library
from app.tables.log import RECENT_MOVES, Told
from app.tables.position import Position
from app.tables.records import Group, Head, Knock, Message, Player, Pointer, Seat, Vote, Webhook
from app.tables.table import Table

T = TypeVar("T")


def no_such_table() -> Missing:
    return Missing(say("There is no such table. It may have been deleted."))


def as_json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


def _from_json(text: str | None, kind: type[T]) -> T | None:
    return None if text is None else msgspec.json.decode(text, type=kind)


def seats_in(row: AnyRow) -> tuple[Seat, ...]:
    return msgspec.json.decode(row.seats, type=tuple[Seat, ...])


def head_in(row: AnyRow) -> Head:
    return msgspec.json.decode(row.head, type=Head)


def setup_in(row: AnyRow) -> Setup:
    return msgspec.json.decode(row.setup, type=Setup)


def named(players: Sequence[Player], name: str) -> Player | None:
    return next((player for player in players if player.name.casefold() == name.casefold()), None)


async def load_group(unit: Unit, id: str) -> Group:
    row = await groups.group(unit, id)
    if row is None:
        raise no_such_table()
    players = tuple(_player(player) for player in await groups.players_of(unit, id))
    knocks = tuple(_knock(knock, players) for knock in await groups.knocks_at(unit, id))
    latest = await groups.latest_messages(unit, id, limits.CHAT_KEPT)
    chat = tuple(Message(line.number, line.player_id, line.name, line.text, line.at) for line in latest)
    return Group(id, row.revision, row.open, row.link_serial, players, knocks, chat)


async def load_table(unit: Unit, library: Library, id: str, earlier: Table | None = None) -> Table:
    """The table's own row is read first, so that nothing in the result is older than its stamp."""
    row = await tables.table(unit, id)
    if row is None:
        raise no_such_table()
    edition = await library.stored(unit, row.game, row.content_hash)
    if earlier is not None and earlier.version == row.version:
        position, recent = earlier.position, earlier.recent
    else:
        latest = await tables.move(unit, id, row.version)
        position = None if latest is None else Position(edition, latest.state)
        told = await tables.told_between(unit, id, row.version - RECENT_MOVES, row.version)
        recent = tuple(Told.of(edition, move) for move in told)
    setup = setup_in(row)
    said = await side_chats.messages_at(unit, id) if setup.sides else ()
    return Table(
        id=id,
        group=await load_group(unit, row.group_id),
        edition=edition,
        setup=setup,
        seats=seats_in(row),
        status=row.status,
        version=row.version,
        revision=row.revision,
        head=head_in(row),
        position=position,
        recent=recent,
        pack_name=row.pack_name,
        given_seed=row.given_seed,
        imported=row.imported,
        managed=row.managed,
        aids=row.aids,
        revealed=row.revealed,
        paused=row.paused,
        vote=_from_json(row.vote, Vote),
        pointer=_from_json(row.pointer, Pointer),
        side_chat=tuple(
            Message(line.number, line.player_id, line.name, line.text, line.at, line.side) for line in said
        ),
    )


def lasting_columns(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "group_id": table.group.id,
        "game": table.game.id,
        "content_hash": table.edition.hash,
        "pack_name": table.pack_name,
        "given_seed": table.given_seed,
        "imported": table.imported,
        "managed": table.managed,
        "revision": table.revision,
    }


def changing_columns(table: Table) -> dict[str, Any]:
    return {
        "status": table.status,
        "version": table.version,
        "setup": as_json(table.setup),
        "seats": as_json(table.seats),
        "head": as_json(table.head),
        "aids": table.aids,
        "revealed": table.revealed,
        "paused": table.paused,
        "vote": as_json(table.vote),
        "pointer": as_json(table.pointer),
    }


def _player(row: AnyRow) -> Player:
    webhook = _from_json(row.webhook, Webhook)
    return Player(row.id, row.name, row.host, row.here, row.declared_away, row.language, row.link_serial, webhook)


def _knock(row: AnyRow, players: Sequence[Player]) -> Knock:
    claimed = named(players, row.name)
    agreed = msgspec.json.decode(row.agreed, type=tuple[str, ...])
    return Knock(row.id, row.name, claimed.id if claimed else None, row.browser_hash, agreed)
