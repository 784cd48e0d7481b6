"""What is a seat's own and secret: the list of cards that it brings, and its preferences."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from app.kernel.errors import Refusal
from app.kernel.lists import Counts, Flaw
from app.kernel.words import Words, say
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.keeper import Edit
from app.tables.records import BOT, Brought, Seat
from app.tables.table import Table
from app.tables.visit import Visit


def cards_of(table: Table, seat: Seat) -> Counts | None:
    """None where the seat is to choose in the game. A ready list follows the scenario."""
    rules, brought = table.edition.offer.lists, seat.brings
    if rules is None or brought is None:
        return None
    if brought.cards is not None:
        return brought.cards
    ready = rules.ready(table.setup.scenario, table.terms_of(seat))
    return next((one.cards for one in ready if one.id == brought.id), None)


def flaws_of(table: Table, seat: Seat) -> Sequence[Flaw]:
    """A list that was legal when chosen may not be after the host's changes. The reasons are the seat's secret."""
    cards = cards_of(table, seat)
    return () if cards is None else table.edition.offer.judge(cards, table.setup.scenario, table.terms_of(seat)).flaws


def _objection(table: Table, seat: Seat, cards: Counts) -> Words | None:
    """To a legal list, such as a gang too large for the field. Seats that are still missing count as taken."""
    offer, plan, scenario = table.edition.offer, table.plan, table.scenario
    if offer.objection is None or scenario is None:
        return None
    missing = (None,) * (scenario.min_seats - len(plan.roles))
    try:
        setup = offer.complete(
            replace(plan, roles=plan.roles + missing, sides=scenario.seated((*plan.sides, *missing)))
        )
    except Refusal:
        return None  # It could not start without the list either, which `Table.objection` tells everybody.
    lists = tuple(cards if other.number == seat.number else None for other in table.seats) + missing
    return offer.objection(replace(setup, lists=lists))


def lists_at(table: Table) -> tuple[Counts | None, ...]:
    """For the set-up."""
    for seat, info in zip(table.seats, table.seat_infos, strict=True):
        if flaws_of(table, seat):
            raise Conflict(say("{seat} has to choose again, since the game to play has changed.", seat=info.full_name))
    return tuple(cards_of(table, seat) for seat in table.seats) if table.edition.offer.lists else ()


def seated_again(table: Table, seat: Seat) -> Seat:
    """The seat of a finished table, for the next lobby."""
    role, side = table.seat_infos[seat.number].role, table.side_of(seat)
    again = Seat(seat.number, None, seat.owner, preferences=seat.preferences, side=side.id if side else None)
    if table.edition.offer.lists is None:
        return replace(again, role=role.id if role else None)
    cards = table.setup.list_of(seat.number)
    return replace(again, brings=seat.brings or (Brought(cards=cards) if cards else None))


def chooses_for(visit: Visit, seat: Seat) -> bool:
    return seat.owner == visit.player_id or (seat.owner == BOT and visit.is_host)


def preferences_of(table: Table, number: int) -> dict[str, str]:
    offer, chosen = table.edition.offer, table.seats[number].preferences
    return {setting.id: chosen.get(setting.id, setting.default) for setting in offer.preferences}


def playing_seat(visit: Visit, number: int) -> Seat:
    if visit.table.status == "lobby":
        raise Conflict(say("The game has not started yet."))
    if number not in visit.audience:
        raise Forbidden(say("That seat is not yours."))
    return visit.table.seats[number]


async def bring(edit: Edit, visit: Visit, number: int, brought: Brought) -> None:
    """In a lobby."""
    table = edit.table
    seat = next((seat for seat in table.seats if seat.number == number), None)
    if seat is None:
        raise Missing(say("There is no such seat."))
    if not chooses_for(visit, seat):
        raise Forbidden(say("That seat is not yours."))
    seat = replace(seat, brings=brought)
    await _put(edit, seat)
    if (cards := cards_of(edit.table, seat)) is None:
        raise Refusal(say("That is not one of the options."))
    for flaw in flaws_of(edit.table, seat):
        raise Refusal(flaw.reason)
    if objection := _objection(edit.table, seat, cards):
        raise Refusal(say("With this choice the game cannot start. {reason}", reason=objection))


async def prefer(edit: Edit, visit: Visit, number: int, chosen: Mapping[str, str]) -> None:
    """It is no move: it writes no row and runs no rule, so nobody else can tell. See `running_match`."""
    seat = playing_seat(visit, number)
    edit.table.edition.offer.preferred(chosen)
    await _put(edit, replace(seat, preferences={**seat.preferences, **chosen}))


async def _put(edit: Edit, seat: Seat) -> None:
    await edit.set(seats=tuple(seat if old.number == seat.number else old for old in edit.table.seats))
