"""Seats that play as a side: choosing one, and keeping its chat from everybody else."""

import pytest

from app.kernel.errors import Refusal
from app.kernel.words import render
from app.tables import limits, seating
from app.tables.errors import Forbidden
from app.tables.records import BOT
from tests.tables.party import Party

pytestmark = pytest.mark.anyio


def sides_at(visit):
    return [seat.side.id for seat in visit.table.seat_infos]


async def in_teams(service, *unseated):
    """Ann and Cem are on the left, and Ben is on the right."""
    party = await Party.in_lobby(service, "Ann", "Ben", "Cem", *unseated, game="toy", scenario="teams")
    for name in ("Ann", "Ben", "Cem"):
        await service.lobby.take_seat(await party.visit(name))
    return party


async def test_seats_fill_the_sides_evenly_until_they_choose_and_no_side_starts_empty(service):
    party = await in_teams(service)
    ben = await party.visit("Ben")
    ann_s, ben_s, cem_s = (seat.number for seat in ben.table.seats)
    assert sides_at(ben) == ["left", "right", "left"]
    with pytest.raises(Forbidden):
        await service.lobby.choose_side(ben, ann_s, "right")
    with pytest.raises(Refusal, match="not one of the options"):
        await service.lobby.choose_side(ben, ben_s, "middle")
    for number in (ann_s, ben_s, cem_s):
        host = await service.lobby.choose_side(await party.host(), number, "left")
    assert render(host.table.objection) == "Nobody is on this side yet: Right."
    await service.lobby.choose_side(await party.visit("Cem"), cem_s, "right")
    assert (await service.lobby.start(host)).table.setup.sides == ("left", "left", "right")
    again = await service.lobby.play_again(await party.finish())
    assert sides_at(again) == ["left", "left", "right"]


async def test_a_side_has_no_chat_while_people_can_still_change_sides(service):
    party = await in_teams(service)
    with pytest.raises(Forbidden):
        await service.talk.chat_with_side(await party.host(), "left", "Too early")


async def test_one_side_s_talk_pushes_out_nobody_else_s(service, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_KEPT", 2)
    party = await in_teams(service)
    await service.lobby.start(await party.host())
    await service.talk.chat_with_side(await party.visit("Ben"), "right", "Alone")
    for text in ("One", "Two", "Three"):
        await service.talk.chat_with_side(await party.host(), "left", text)
    assert [line.text for line in (await party.visit("Cem")).chat_of("left")] == ["Two", "Three"]
    assert [(line.id, line.text) for line in (await party.visit("Ben")).chat_of("right")] == [(1, "Alone")]


async def test_the_chat_goes_with_a_lent_seat_and_no_seat_goes_to_the_other_side(service):
    party = await in_teams(service, "Dee")
    ann = await service.lobby.start(await party.host())
    ben, cem, dee = [await party.player_id(name) for name in ("Ben", "Cem", "Dee")]
    await service.talk.chat_with_side(ann, "left", "The plan")
    assert seating.borrowers(ann, 0) == [cem, dee, BOT]
    for give in (service.seating.lend, service.seating.hand_over):
        with pytest.raises(Forbidden, match="somebody from another side"):
            await give(ann, 0, ben)
    assert (await party.visit("Dee")).sides == []
    assert (await service.seating.lend(ann, 0, dee)).sides == []
    assert [line.text for line in (await party.visit("Dee")).chat_of("left")] == ["The plan"]
    await service.seating.take_back(ann, 0)
    assert (await party.visit("Dee")).sides == []
    with pytest.raises(Forbidden, match="somebody from another side"):
        await service.seating.lend(await party.visit("Ben"), 1, dee)
