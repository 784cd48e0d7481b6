"""Who plays which seat once the game runs, so that nobody blocks the evening."""

from msgspec.structs import replace

from app.kernel.words import say
from app.tables import votes
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.keeper import Edit, Keeper
from app.tables.records import BOT, Seat
from app.tables.remarks import Lent, Remark, SeatTaken
from app.tables.table import Table
from app.tables.visit import Visit


def borrowers(visit: Visit, number: int) -> list[str]:
    """To whom this visitor may lend that seat now: players' ids, and BOT."""
    table = visit.table
    if table.status != "running" or not visit.is_seated or not 0 <= number < len(table.seats):
        return []
    seat = table.seats[number]
    own = visit.player_id == seat.owner
    if not (own or visit.player_id == seat.stand_in or _is_forsaken(table, seat)):
        return []
    # With opposing sides a seat's secrets go to a person only by its owner's will.
    friends = [player.id for player in table.group.players if player.here] if own or table.game.cooperative else []
    return [id for id in (*friends, BOT) if id not in (seat.played_by, seat.owner) and table.may_learn(id, seat)]


class Seating:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def lend(self, visit: Visit, number: int, to: str) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            player, seat = visit.as_seated(), _seat(edit.table, number)
            if seat.played_by == to:
                return
            _keep_sides_apart(edit.table, seat, to)
            if to not in borrowers(visit, number):
                raise Forbidden(say("You can lend your own seat, or that of somebody who is away, to somebody here."))
            borrower = visit.group.player(to)
            await _reseat(
                edit, replace(seat, stand_in=to), Lent(player.name, number, borrower.name if borrower else None)
            )

        visit.as_player()
        return await self._keeper.change(visit, work)

    async def take_back(self, visit: Visit, number: int) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            player, seat = visit.as_player(), _seat(edit.table, number)
            if seat.owner != player.id:
                raise Forbidden(say("That seat is not yours."))
            if seat.stand_in is not None:
                await _reseat(edit, replace(seat, stand_in=None), SeatTaken(player.name, number))

        return await self._keeper.change(visit, work)

    async def take_over(self, visit: Visit, number: int) -> Visit:
        """Play a seat that the bot plays. It stays its owner's if it has one, and else becomes the visitor's."""

        async def work(edit: Edit, visit: Visit) -> None:
            player, seat = visit.as_player(), _seat(edit.table, number)
            if seat.played_by != BOT:
                raise Conflict(say("The bot is not playing that seat."))
            if not visit.may_take_over(number):
                raise Forbidden(say("That would show you another side's secrets."))
            own = seat.owner in (BOT, player.id)
            taken = Seat(number, seat.role, player.id) if own else replace(seat, stand_in=player.id)
            await _reseat(edit, taken, SeatTaken(player.name, number))

        return await self._keeper.change(visit, work)

    async def hand_over(self, visit: Visit, number: int, to: str) -> Visit:
        """Give a seat of one's own away for good."""

        async def work(edit: Edit, visit: Visit) -> None:
            player, seat, heir = visit.as_player(), _seat(edit.table, number), visit.group.player(to)
            if seat.owner != player.id:
                raise Forbidden(say("That seat is not yours."))
            if heir is None and to != BOT:
                raise Missing(say("There is no such player here."))
            _keep_sides_apart(edit.table, seat, to)
            remark = SeatTaken(heir.name, number) if heir else Lent(player.name, number, None)
            await _reseat(edit, Seat(number, seat.role, to), remark)

        return await self._keeper.change(visit, work)


def _keep_sides_apart(table: Table, seat: Seat, to: str) -> None:
    if not table.may_learn(to, seat):
        raise Forbidden(say("That would show this side’s secrets to somebody from another side."))


def _is_forsaken(table: Table, seat: Seat) -> bool:
    """Whoever plays it is away, or the bot plays it for somebody who is."""
    person = table.group.player(seat.played_by) or table.group.player(seat.owner)
    return person is not None and not person.here


def _seat(table: Table, number: int) -> Seat:
    if table.status != "running":
        raise Conflict(say("The game is not running."))
    if not 0 <= number < len(table.seats):
        raise Missing(say("There is no such seat."))
    return table.seats[number]


async def _reseat(edit: Edit, seat: Seat, remark: Remark) -> None:
    seat = replace(seat, earlier=tuple(sorted(edit.table.seats[seat.number].known_to)))
    await edit.set(seats=tuple(seat if old.number == seat.number else old for old in edit.table.seats), paused=False)
    await edit.remark(remark)
    await votes.recount(edit)
