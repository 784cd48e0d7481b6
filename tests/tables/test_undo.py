import asyncio
import random

import pytest

from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.words import render
from app.tables import undo
from app.tables.errors import Conflict, DecisionClosed, Forbidden
from tests.tables.party import Party, texts

pytestmark = pytest.mark.anyio


def situation(visit):
    return visit.view, [(asked.decision.seat, asked.decision.options) for asked in visit.decisions]


async def redo(party, name):
    visit = await party.visit(name)
    return await party.service.undo.redo(visit, visit.table.version)


@pytest.mark.parametrize("revealing", ["draw", "roll"])
async def test_what_revealed_something_cannot_be_taken_back_nor_anything_before_it(service, revealing):
    party = await Party.past_the_bids(service)
    assert (await party.answer("Ann", "boost")).can_undo
    assert not (await party.answer("Ann", revealing)).can_undo
    with pytest.raises(Conflict, match="nothing that you can take back"):
        await party.undo("Ann")


async def test_at_every_free_step_undo_restores_the_view_and_options_and_redo_repeats_the_step(service):
    party, chance, undone = await Party.playing(service, "Ann", "Ben", "Cem"), random.Random(3), 0
    while (table := (await party.host()).table).status == "running":
        name = table.seat_infos[table.waiting_for[0]].player.name
        before = await party.visit(name)
        after = await party.answer(name, chance.choice(before.decisions[0].decision.options).id)
        if after.can_undo:
            back = await party.undo(name)
            assert situation(back) == situation(before)
            assert back.table.version > after.table.version
            assert back.decisions[0].id != before.decisions[0].id
            assert situation(await redo(party, name)) == situation(after)
            undone += 1
    assert undone >= 6


async def test_the_last_move_of_a_turn_can_be_taken_back_until_somebody_else_moves(service):
    party = await Party.past_the_bids(service)
    await party.answer("Ann", "march")
    assert (await party.answer("Ann", "bold")).table.waiting_for == (1,)
    assert (await party.undo("Ann")).table.waiting_for == (0,)
    await party.answer("Ann", "wary")
    await party.answer("Ben", "boost")
    assert not (await party.visit("Ann")).can_undo
    await party.undo("Ben")
    assert [(await party.visit(name)).can_undo for name in ("Ann", "Ben")] == [False, False]


async def test_one_undo_takes_back_a_whole_action_and_no_more(service):
    party = await Party.in_lobby(service, "Ann")
    for role in ("red", "blue"):
        await service.lobby.take_seat(await party.host(), role)
    await service.lobby.start(await party.host())
    for options in ((), (), ("march",), ("bold",)):
        before = await party.answer("Ann", *options)
    for option in ("boost", "boost", "march"):
        after = await party.answer("Ann", option)
    assert after.can_undo_action
    back = await party.undo("Ann", whole_action=True)
    assert (situation(back), back.can_undo) == (situation(before), True)
    assert situation(await redo(party, "Ann")) == situation(after)


async def test_an_undo_stays_in_everybodys_log_with_the_move_marked(service):
    party = await Party.past_the_bids(service)
    await party.answer("Ann", "boost")
    for other in (await party.visit("Ben"), await party.watcher()):
        with pytest.raises((Conflict, Forbidden)):
            await service.undo.undo(other, other.table.version)
    await party.undo("Ann")
    for log in ((await party.visit("Ben")).log, await party.log("Ben")):
        assert texts(log)[-2:] == ["Seat 0: boost.", "Ann took back 1 step."]
        assert texts(entry for entry in log if entry.taken_back) == ["Seat 0: boost."]
    assert not any(entry.taken_back for entry in (await redo(party, "Ann")).log)


async def test_an_answer_from_before_an_undo_is_closed_and_a_new_move_ends_redo(service):
    party = await Party.past_the_bids(service)
    before = await party.host()
    await party.answer("Ann", "boost")
    assert (await party.undo("Ann")).can_redo
    with pytest.raises(DecisionClosed, match="No answer of yours"):
        await service.play.answer(await party.host(), before.decisions[0].id, Answer(("boost",)))
    await party.answer("Ann", "march")
    with pytest.raises(Conflict, match="nothing to make again"):
        await redo(party, "Ann")


async def test_a_double_click_on_undo_takes_back_one_step(service):
    party = await Party.past_the_bids(service)
    await party.answer("Ann", "boost")
    visit = await party.answer("Ann", "boost")
    await asyncio.gather(*(service.undo.undo(visit, visit.table.version) for _ in range(3)), return_exceptions=True)
    assert (await party.host()).view["sides"][0]["boost"] == 1


@pytest.mark.parametrize("order", [1, -1])
async def test_of_an_undo_and_a_move_that_race_exactly_one_happens(service, order):
    party = await Party.past_the_bids(service)
    await party.answer("Ann", "march")
    ann, ben = await party.answer("Ann", "bold"), await party.visit("Ben")
    racers = [
        service.undo.undo(ann, ann.table.version),
        service.play.answer(ben, ben.decisions[0].id, Answer(("roll",))),
    ]
    outcomes = await asyncio.gather(*racers[::order], return_exceptions=True)
    assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 1
    assert (await party.host()).table.version == ann.table.version + 1
    assert (await party.finish()).table.result.ending == "score"


async def test_a_rewind_needs_agreement_stays_in_the_log_and_changes_the_rolls_to_come(service):
    party = await Party.past_the_bids(service)
    start = await party.host()
    scores = [(await party.answer("Ann", "roll")).view["sides"][0]["score"]]
    for _ in range(2):
        [point] = await service.undo.rewind_points(await party.host())
        assert (point.version, render(point.doing), point.heading) == (3, "Seat 0 acts.", "Round 1")
        assert "roll" in render(point.sequel)
        assert (await party.propose("Ann", "rewind", point.version)).table.waiting_for == (1,)
        await party.vote("Ben")
        back = await party.host()
        assert (situation(back), back.table.vote, back.can_undo) == (situation(start), None, False)
        assert texts(back.log)[-1] == "The game went back to move 3. Agreed by: Ann and Ben."
        assert all(entry.taken_back for entry in back.log if "roll" in render(entry.line.text) and entry.version > 1)
        scores.append((await party.answer("Ann", "roll")).view["sides"][0]["score"])
    assert len(set(scores)) == 3


async def test_a_page_of_rewind_points_is_full_although_the_current_turn_is_left_out(service, monkeypatch):
    party = await Party.past_the_bids(service, scenario="long")
    await party.answer("Ann", "boost")
    await party.answer("Ann", "roll")
    await party.answer("Ben", "roll")
    for name in ("Ann", "Ben"):
        await party.answer(name)
    await party.answer("Ann", "boost")
    visit = await party.undo("Ann")
    points = await service.undo.rewind_points(visit)
    monkeypatch.setattr(undo, "REWIND_PAGE", 1)
    assert await service.undo.rewind_points(visit) == points[:1] != []
    assert await service.undo.rewind_points(visit, points[0].version) == points[1:2] != []
    assert await service.undo.rewind_points(visit, points[-1].version) == []


async def test_a_rewind_leads_only_to_the_start_of_a_turn_that_still_counts(service):
    party = await Party.past_the_bids(service)
    await party.answer("Ann", "march")
    undone = (await party.answer("Ann", "bold")).table.version
    await party.undo("Ann")
    for version in (None, 0, 2, 4, undone, 99, 2**70, -1):
        with pytest.raises(Refusal, match="start of an earlier turn"):
            await party.propose("Ann", "rewind", version)


async def test_a_finished_game_can_be_rewound_until_everything_is_revealed(service):
    party = await Party.playing(service)
    await party.finish()
    await party.propose("Ann", "rewind", 3)
    assert (await party.vote("Ben")).table.status == "running"
    await party.finish()
    await party.propose("Ann", "reveal")
    await party.vote("Ben")
    with pytest.raises(Conflict, match="revealed"):
        await party.propose("Ann", "rewind", 3)
