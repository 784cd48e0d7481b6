"""Settings that belong to a scenario, and follow the number of seats."""

import json

import pytest

from app.kernel.errors import Refusal
from app.kernel.setups import Amount
from app.kernel.words import render
from app.tables import archive
from tests.tables.party import Party

pytestmark = pytest.mark.anyio


async def lobby_with(service, bots):
    party = await Party.in_lobby(service, "Ann", game="toy", scenario="teams")
    for _ in range(bots):
        await service.lobby.add_bot(await party.host())
    return party


@pytest.mark.parametrize("value", ["", "5", "65", "15", "020", "+20", "2e1", "20.0", " 20", "２０", "²", "9" * 5000])
def test_an_amount_takes_only_plain_digits_on_its_scale(value):
    amount = Amount("width", "Width", 10, 60, 20, step=10)
    assert [amount.allows(good) for good in ("10", "20", "60")] == [True] * 3
    assert not amount.allows(value)


async def test_a_default_follows_the_seats_until_the_host_departs_from_it(service):
    party = await lobby_with(service, bots=2)
    await service.lobby.configure(await party.host(), "teams", {"trouble": "bot", "rounds": "2"})
    visit = await service.lobby.add_bot(await party.host())
    assert visit.table.plan.options == {"trouble": "bot", "rounds": "3"}
    await service.lobby.configure(visit, "teams", {"trouble": "none", "rounds": "7"})
    visit = await service.lobby.start(await service.lobby.add_bot(visit))
    assert visit.table.setup.options == {"trouble": "none", "rounds": "7"}


async def test_another_scenario_keeps_what_applies_to_it_and_drops_the_rest(service):
    party = await lobby_with(service, bots=2)
    visit = await service.lobby.configure(await party.host(), "long", {"trouble": "bot", "rounds": "7"})
    assert visit.table.plan.options == {"trouble": "bot"}
    with pytest.raises(Refusal, match="There is no option “rounds”"):
        await service.lobby.configure(visit, "long", {"rounds": "7"})
    with pytest.raises(Refusal, match="must be a whole number from 1 to 10"):
        await service.lobby.configure(visit, "teams", {"rounds": "11"})


async def test_the_lobby_tells_a_bad_combination_before_the_start(service):
    party = await lobby_with(service, bots=3)
    visit = await service.lobby.configure(await party.host(), options={"rounds": "13"})
    assert render(visit.table.objection) == "Nobody plays 13 rounds."
    with pytest.raises(Refusal, match="13 rounds"):
        await service.lobby.start(visit)
    visit = await service.lobby.configure(visit, options={"rounds": "15"})
    assert visit.table.objection is None
    visit = await service.lobby.leave_seat(visit, visit.table.seats[0].number)
    assert render(visit.table.objection) == "“Rounds” no longer suits the number of seats. Choose again."
    with pytest.raises(Refusal, match="from 1 to 10"):
        await service.lobby.start(visit)


async def test_an_export_of_a_game_that_could_no_longer_be_started_still_imports(service):
    party = await lobby_with(service, bots=4)
    file = json.loads(await service.transfer.file_of((await service.lobby.start(await party.host())).table))
    file["setup"]["options"] = {"rounds": "13"}
    checked = archive.read(service.library, json.dumps(file).encode())
    assert checked.archive.setup.options == {"trouble": "none", "rounds": "13"}
