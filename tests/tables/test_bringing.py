"""A seat's own list and preferences, in a duel of small cards."""

import json

import pytest

from app.games.registry import GAMES
from app.kernel.errors import Refusal
from app.tables import bringing, limits
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.kept_lists import Draft
from app.tables.keys import Browser, new_secret
from app.tables.records import BOT, Brought
from tests.games.duel.small_pack import EVERYTHING, SMALL_PACK
from tests.tables.party import Party, running_service

pytestmark = pytest.mark.anyio

OWN = {"anna": 1, **EVERYTHING, "hammer": 3}
YARD = {"bert": 1, **EVERYTHING}


@pytest.fixture(scope="module")
async def service(shared_database):
    async with running_service(shared_database, {"duel": GAMES["duel"]}, {"duel": SMALL_PACK}) as service:
        yield service


async def lobby(service):
    party = await Party.in_lobby(service, "Ann", "Ben", game="duel", scenario="short")
    await service.lobby.bring(await party.visit("Ann"), Brought("mine", "Mine", OWN))
    await service.lobby.bring(await party.visit("Ben"), Brought("yard"))
    return party


async def duel(service):
    """Ann is about to take the first turn."""
    party = await lobby(service)
    table = (await service.lobby.start(await party.host())).table
    await (party.answer("Ann", "first") if table.waiting_for == (0,) else party.answer("Ben", "second"))
    for name in party.browsers:
        await party.answer(name, "keep")
    return party


async def prefer(party, name, **chosen):
    visit = await party.visit(name)
    return await party.service.play.prefer(visit, min(visit.audience), chosen)


async def play(party, name, kind):
    options = (await party.visit(name)).decisions[0].decision.options
    return await party.answer(name, next(option.id for option in options if option.id.startswith(kind)))


async def test_lists_go_from_the_lobby_into_the_game_its_export_and_the_next_game(service):
    party = await duel(service)
    host = await party.host()
    assert host.table.setup.lists == (OWN, YARD)
    assert [seat.role.id for seat in host.table.seat_infos] == ["anna", "bert"]
    assert host.view.deck_sizes == (35 - 7, 32 - 7)
    await prefer(party, "Ann", hold="on")
    await party.propose("Ben", "give_up")
    imported = await service.transfer.import_for(Browser(new_secret()), "Cem", await service.transfer.export(host))
    for visit in await party.host(), imported:
        again = await service.lobby.start(await service.lobby.play_again(visit))
        assert again.table.setup.lists == (OWN, YARD)
        assert [bringing.preferences_of(again.table, seat)["hold"] for seat in (0, 1)] == ["on", "off"]


async def test_a_game_imports_with_a_list_that_is_no_longer_legal_but_not_with_unknown_cards(service):
    party = await duel(service)
    await party.propose("Ben", "give_up")
    file = json.loads(await service.transfer.export(await party.host()))

    async def imported(cards):
        file["setup"]["lists"][0] = cards
        return await service.transfer.import_for(Browser(new_secret()), "Cem", json.dumps(file).encode())

    again = await service.lobby.play_again(await imported({"anna": 1, "hammer": 1}))
    with pytest.raises(Conflict, match="has to choose again"):
        await service.lobby.start(again)
    with pytest.raises(Refusal, match="Seat 1: There is no card “nail” here"):
        await imported({"anna": 1, "nail": 1})


async def test_a_list_is_refused_with_its_reason_and_takes_no_seat(service):
    party = await Party.in_lobby(service, "Ann", game="duel", scenario="short")
    for brought, reason in (
        (Brought(cards=YARD | {"hammer": 1}), "Tide Hammer is only for the class Smith"),
        (Brought(cards=OWN | {"ghost": 1}), "no card “ghost”"),
        (Brought(cards=OWN | {"hammer": -1}), "each at least once"),
        (Brought("nowhere"), "not one of the options"),
    ):
        with pytest.raises(Refusal, match=reason):
            await service.lobby.bring(await party.host(), brought)
    assert (await party.host()).table.seats == ()


async def test_only_its_owner_chooses_for_a_seat_and_the_host_for_the_bot(service):
    party = await lobby(service)
    anns, bens = (seat.number for seat in (await party.host()).table.seats)
    with pytest.raises(Forbidden):
        await service.lobby.bring(await party.visit("Ann"), Brought("forge"), bens)
    await service.lobby.leave_seat(await party.host(), anns)
    bots = (await service.lobby.add_bot(await party.host())).table.seats[-1].number
    with pytest.raises(Forbidden):
        await service.lobby.bring(await party.visit("Ben"), Brought("forge"), bots)
    chosen = await service.lobby.bring(await party.host(), Brought("forge"), bots)
    assert [seat.brings.id for seat in chosen.table.seats] == ["yard", "forge"]


async def test_a_list_that_the_host_has_made_illegal_stops_the_start_without_saying_why(service):
    party = await lobby(service)
    await service.lobby.configure(await party.host(), "full")
    with pytest.raises(Conflict, match=r"^Seat 1 \(Ann\) has to choose again"):
        await service.lobby.start(await party.host())


async def test_a_preference_is_no_move_and_spoils_nobodys_undo(service):
    party = await duel(service)
    before = await party.answer("Ann", "resource")
    await prefer(party, "Ben", reply="off", their_end="on")
    after = await party.visit("Ann")
    assert (after.table.version, after.view, after.log) == (before.table.version, before.view, before.log)
    assert [asked.id for asked in after.decisions] == [asked.id for asked in before.decisions]
    await party.undo("Ann")
    # The state that the undo has brought back is older than Ben's choice, which counts all the same.
    assert (await play(party, "Ann", "play:guard")).table.waiting_for == (0,)


async def test_a_preference_leaves_an_open_decision_as_it_is(service):
    party = await duel(service)
    await play(party, "Ann", "play:guard")
    asked = (await party.visit("Ben")).decisions[0]
    assert [one.id for one in (await prefer(party, "Ben", reply="off")).decisions] == [asked.id]


async def test_preferences_are_the_seats_own_and_checked_and_the_bot_has_the_usual_ones(service):
    party = await duel(service)
    with pytest.raises(Forbidden):
        await service.play.prefer(await party.visit("Ann"), 1, {"hold": "on"})
    with pytest.raises(Refusal, match="must be off or on"):
        await prefer(party, "Ben", hold="yes")
    await prefer(party, "Ben", reply="off")
    await service.seating.lend(await party.visit("Ben"), 1, BOT)
    assert (await play(party, "Ann", "play:guard")).table.waiting_for == (1,)


async def test_a_browser_keeps_its_own_lists_and_a_stale_tab_overwrites_nothing(service, monkeypatch):
    kept, ann, ben = service.kept_lists, Browser(new_secret()), Browser(new_secret())
    first = await kept.add(ann, "duel", Draft(" My  deck ", "short", OWN))
    for _ in range(2):  # The second time as after a lost reply.
        await kept.save(ann, "duel", first.id, 0, Draft("Newer", "short", OWN))
    stale = await kept.save(ann, "duel", first.id, 0, Draft("Stale", "short", YARD))
    await kept.save(ben, "duel", first.id, 1, Draft("Ben's", "short", {}))
    await kept.delete(ben, first.id)
    assert first.draft.name == "My deck"
    assert {one.id: one.draft.name for one in await kept.all(ann, "duel")} == {first.id: "Newer", stale.id: "Stale"}
    with pytest.raises(Missing):
        await kept.one(ben, "duel", first.id)
    monkeypatch.setattr(limits, "KEPT_LISTS", 2)
    with pytest.raises(Conflict, match="You keep 2 lists"):
        await kept.add(ann, "duel", first.draft)
