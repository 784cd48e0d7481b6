"""A table before its game starts."""

from collections.abc import Mapping

from msgspec.structs import replace

from app.kernel.errors import Refusal
from app.kernel.setups import Setup
from app.kernel.words import say
from app.packs.faults import excerpt
from app.store import groups, tables
from app.store.database import Unit
from app.tables import bringing, limits, opening
from app.tables.errors import Conflict, Missing
from app.tables.keeper import Edit, Keeper
from app.tables.keys import Browser, new_id
from app.tables.library import Edition
from app.tables.people import People
from app.tables.records import BOT, Brought, Group, Seat
from app.tables.table import Table
from app.tables.visit import Visit


class Lobby:
    def __init__(self, keeper: Keeper, people: People) -> None:
        self._keeper = keeper
        self._people = people

    async def open(
        self,
        browser: Browser,
        name: str,
        game_id: str,
        scenario: str | None = None,
        options: Mapping[str, str] | None = None,
        seed: int | str | None = None,
        language: str | None = None,
        edition: Edition | None = None,
        pack_name: str | None = None,
    ) -> Visit:
        """With the game's built-in cards, unless an edition is given."""
        edition = edition or self._keeper.library.edition(game_id)
        chosen = opening.listed_scenario(edition, scenario)
        edition.offer.options(options or {}, chosen.id)
        setup = Setup(chosen.id, (), dict(options or {}))

        async def work(unit: Unit) -> Table:
            group = await self._people.found(unit, browser, name, language)
            table = Table(new_id(), group, edition, setup, (), pack_name=pack_name, given_seed=opening.given_seed(seed))
            return (await self._keeper.add(unit, table)).table

        table = await self._keeper.database.write(work)
        return Visit(browser, "player", table.group.players[0].id, table.group, table)

    async def play_now(
        self,
        browser: Browser,
        name: str,
        game_id: str,
        scenario: str | None = None,
        seed: int | str | None = None,
        language: str | None = None,
    ) -> Visit:
        """The smallest table, started: all seats are the host's, or with opposing sides all but one are the bot's."""

        async def fill_and_start(edit: Edit, visit: Visit) -> None:
            host = visit.as_host().id
            await _fill(edit, host, host if edit.table.game.cooperative else BOT)
            await _start(edit)

        visit = await self.open(browser, name, game_id, scenario, None, seed, language)
        return await self._keeper.change(visit, fill_and_start)

    async def share_device(self, visit: Visit) -> Visit:
        """Give the host of an empty lobby as many seats as the game needs."""
        host = visit.as_host().id
        return await self._keeper.change(visit, lambda edit, visit: _fill(edit, host, host))

    async def play_again(self, visit: Visit) -> Visit:
        """A lobby for the same people and seats. Whoever asks second gets the same one."""
        visit.as_seated_or_host()
        old = visit.table
        if old.managed or old.status != "finished":
            raise Conflict(say("This table cannot be played again from here."))
        edition = old.edition if old.fault is None else self._keeper.library.edition(old.game.id)
        pack_name = old.pack_name if edition is old.edition else None

        async def work(unit: Unit, group: Group) -> str:
            earlier = await tables.tables_in(unit, group.id)
            if earlier and earlier[-1].status != "finished":
                return str(earlier[-1].id)
            if len(earlier) >= limits.TABLES_IN_A_GROUP:
                raise Conflict(say("This group has played {limit} games. Open a new table.", limit=len(earlier)))
            seats = tuple(bringing.seated_again(old, seat) for seat in old.seats)
            scenario = opening.listed_scenario(edition, old.setup.scenario).id
            options = edition.offer.fitting(old.setup.options, scenario, len(seats))
            setup = Setup(scenario, (), edition.offer.departures(options, scenario, len(seats)))
            await groups.set_open(unit, group.id, True)
            # Seats taken from now on are numbered by the revision, which must start above those carried over.
            table = Table(
                new_id(), group, edition, setup, seats, revision=len(seats), aids=old.aids, pack_name=pack_name
            )
            return (await self._keeper.add(unit, table)).table.id

        return visit.at(await self._keeper.current(await self._keeper.change_group(old.group.id, work)))

    async def take_seat(self, visit: Visit, role: str | None = None, sharing: bool = False) -> Visit:
        """Among rivals, a further seat is for somebody who is `sharing` the visitor's device."""
        return await self._keeper.change(visit, lambda edit, visit: _seat(edit, visit.as_player().id, role, sharing))

    async def add_bot(self, visit: Visit, role: str | None = None) -> Visit:
        visit.as_host()
        return await self._keeper.change(visit, lambda edit, visit: _seat(edit, BOT, role))

    async def bring(self, visit: Visit, brought: Brought, number: int | None = None) -> Visit:
        """Without a number it is for the visitor's own seat, which they take now if they have none."""

        async def work(edit: Edit, visit: Visit) -> None:
            if not _waiting(edit).is_seated(me) and number is None:
                await _seat(edit, me, None)
            await bringing.bring(edit, visit, min(edit.table.audience_of(me)) if number is None else number, brought)

        me = visit.as_player().id
        return await self._keeper.change(visit, work)

    async def leave_seat(self, visit: Visit, number: int) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            seats = _waiting(edit).seats
            if any(seat.number == number and seat.owner != visit.as_player().id for seat in seats):
                visit.as_host()
            await edit.set(seats=tuple(seat for seat in seats if seat.number != number))

        visit.as_player()
        return await self._keeper.change(visit, work)

    async def choose_side(self, visit: Visit, number: int, side: str) -> Visit:
        """For one's own seat. The host can move anybody."""

        async def work(edit: Edit, visit: Visit) -> None:
            table = _waiting(edit)
            seat = next((seat for seat in table.seats if seat.number == number), None)
            if seat is None:
                raise Missing(say("There is no such seat."))
            if seat.owner != visit.as_player().id:
                visit.as_host()
            if table.edition.offer.scenario(table.setup.scenario).side(side) is None:
                raise Refusal(say("That is not one of the options."))
            await edit.set(seats=tuple(replace(old, side=side) if old is seat else old for old in table.seats))

        visit.as_player()
        return await self._keeper.change(visit, work)

    async def configure(
        self, visit: Visit, scenario: str | None = None, options: Mapping[str, str] | None = None
    ) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            table = _waiting(edit)
            chosen = opening.listed_scenario(table.edition, scenario or table.setup.scenario)
            await edit.set(setup=Setup(chosen.id, (), _options_after(table, chosen.id, options or {})))

        visit.as_host()
        return await self._keeper.change(visit, work)

    async def start(self, visit: Visit) -> Visit:
        async def work(edit: Edit, visit: Visit) -> None:
            if edit.table.status == "lobby":
                await _start(edit)

        if not visit.may_start:
            visit.as_host()
        return await self._keeper.change(visit, work)


def _waiting(edit: Edit) -> Table:
    if edit.table.status != "lobby":
        raise Conflict(say("The game has started."))
    if edit.table.fault is not None:
        raise Conflict(edit.table.fault)
    return edit.table


def _options_after(table: Table, scenario: str, changes: Mapping[str, str]) -> dict[str, str]:
    """A form that picks another scenario still sends the old one's settings. Those carry over where they fit."""
    offer, before, seats = table.edition.offer, table.setup.scenario, len(table.seats)
    carried = {} if scenario == before else offer.fitting(changes, before, seats)
    fresh = {id: value for id, value in changes.items() if id not in carried}
    offer.options(fresh, scenario, seats)
    kept = table.setup.options
    if scenario != before:
        kept = offer.fitting(offer.departures(kept | carried, before, seats), scenario, seats)
    return offer.departures(kept | fresh, scenario, seats)


async def _start(edit: Edit) -> None:
    await groups.set_open(edit.unit, _waiting(edit).group.id, False)
    await opening.start(edit)


async def _fill(edit: Edit, first: str, others: str) -> None:
    """As few seats as the game can do with."""
    table = _waiting(edit)
    count = table.edition.offer.scenario(table.setup.scenario).min_seats
    roles = [role.id for role in table.edition.offer.roles] + [None] * count
    # Negative, since the seats that are taken later are numbered by the revision.
    await edit.set(seats=tuple(Seat(at - count, roles[at], others if at else first) for at in range(count)))


async def _seat(edit: Edit, owner: str, role: str | None, sharing: bool = False) -> None:
    table = _waiting(edit)
    if role is not None and table.edition.role(role) not in table.edition.offer.roles_to_pick:
        raise Refusal(say("Nobody can play “{role}” here.", role=excerpt(role)))
    if holder := next((seat for seat in table.seats if role is not None and seat.role == role), None):
        if holder.owner == owner:
            return
        raise Conflict(say("Somebody else was quicker. Please choose another."))
    if owner != BOT and not (sharing or table.game.cooperative) and table.is_seated(owner):
        raise Conflict(say("You have a seat already."))
    if len(table.seats) >= table.edition.offer.scenario(table.setup.scenario).max_seats:
        raise Conflict(say("Every seat is taken. You can stay and watch."))
    # The revision never repeats, so neither does a seat's number.
    await edit.set(seats=(*table.seats, Seat(table.revision, role, owner)))
