"""Giving up where the others play on, through the service."""

import pytest

from app.games.clans.game import CLANS
from app.tables import votes
from tests.tables.party import Party, running_service

from .small_cards import small_pack

pytestmark = pytest.mark.anyio

NAMES = ("Ann", "Ben", "Cem")


@pytest.fixture(scope="module")
async def service(database_factory):
    async with running_service(database_factory("sqlite"), {"clans": CLANS}, {"clans": small_pack()}) as service:
        yield service


async def three_clans(service, **options):
    party = await Party.in_lobby(service, *NAMES, game="clans", **options)
    for name, clan in zip(NAMES, ("red", "blue", "green"), strict=True):
        await service.lobby.take_seat(await party.visit(name), clan)
    await service.lobby.start(await party.host())
    return party


async def test_the_others_keep_their_decisions_and_end_early_without_whoever_has_given_up(service):
    party = await three_clans(service)
    before = [asked.id for asked in (await party.visit("Ben")).decisions]
    await party.propose("Cem", "give_up")
    await party.leave("Cem")
    assert [asked.id for asked in (await party.visit("Ben")).decisions] == before
    await party.leave("Ben")
    assert [player.name for player in votes.undecided((await party.propose("Ann", "end")).table)] == ["Ben"]
    assert (await party.vote("Ben")).table.result.winners == (0, 1)


async def test_a_turn_that_begins_because_somebody_gave_up_can_be_gone_back_to(service):
    party = await three_clans(service, first_game="on")
    names = dict(enumerate(NAMES))
    leaver = names.pop((await party.host()).table.waiting_for[0])
    table = (await party.propose(leaver, "give_up")).table
    await party.answer(names[table.waiting_for[0]], "pass")
    assert table.version in [point.version for point in await service.undo.rewind_points(await party.host())]
