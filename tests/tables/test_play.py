import asyncio

import pytest

from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.setups import Setup
from app.store import groups
from app.tables import history, limits
from app.tables.errors import Conflict, DecisionClosed, Forbidden, RuleCrash
from app.tables.keys import Browser, new_secret
from tests.support.toy_game import TOY_CONTENT, TOYS, Content
from tests.tables.party import Party, running_service, texts

pytestmark = pytest.mark.anyio


def first_option(visit):
    asked = visit.decisions[0]
    return visit, asked.id, Answer((asked.decision.options[0].id,))


async def test_a_second_click_neither_acts_twice_nor_answers_the_next_equal_prompt(service):
    party = await Party.past_the_bids(service)
    visit = await party.host()
    click = (visit, visit.decisions[0].id, Answer(("boost",)))
    await service.play.answer(*click)
    with pytest.raises(DecisionClosed) as closed:
        await service.play.answer(*click)
    assert closed.value.recorded
    assert (await party.host()).view["sides"][0]["boost"] == 1


async def test_the_same_answer_sent_many_times_at_once_to_two_processes_acts_once(service, shared_database):
    party = await Party.past_the_bids(service)
    visit = await party.host()
    click = (visit, visit.decisions[0].id, Answer(("boost",)))
    async with running_service(shared_database) as other:
        outcomes = await asyncio.gather(
            *(one.play.answer(*click) for one in [service, other] * 3), return_exceptions=True
        )
    assert [outcome.recorded for outcome in outcomes if isinstance(outcome, DecisionClosed)] == [True] * 5
    assert (await party.host()).table.version == visit.table.version + 1


async def test_seats_that_answer_at_the_same_moment_from_the_same_version_all_succeed(service):
    names = ("Ann", "Ben", "Cem", "Dana")
    party = await Party.playing(service, *names)
    clicks = [first_option(await party.visit(name)) for name in names]
    after = await asyncio.gather(*(service.play.answer(*click) for click in clicks))
    assert sorted(visit.table.version for visit in after) == [2, 3, 4, 5]
    assert (await party.host()).table.waiting_for == (0,)


async def test_an_answer_prepared_before_a_chat_message_still_goes_through(service):
    party = await Party.playing(service)
    click = first_option(await party.host())
    await service.talk.chat(await party.visit("Ben"), "Hurry up")
    assert (await service.play.answer(*click)).table.version == 2


async def test_refused_answers_change_nothing(service):
    party = await Party.past_the_bids(service)
    ann, ben = await party.host(), await party.visit("Ben")
    id = ann.decisions[0].id
    attempts = [
        (Forbidden, "another seat", ben, id, Answer(("roll",))),
        (DecisionClosed, "No answer of yours", ann, "f" * 24, Answer(("roll",))),
        (DecisionClosed, "No answer of yours", ann, "\0", Answer(("roll",))),
        (Refusal, "not one of the options", ann, id, Answer(("fly",))),
        (Refusal, "exactly 1", ann, id, Answer(("roll", "draw"))),
        (Refusal, "takes 0 points", ann, id, Answer(("roll",), ((1, 1),))),
        (Refusal, "off the field", ann, id, Answer(("march",), ((-1, 0),))),
    ]
    for kind, cause, *click in attempts:
        with pytest.raises(kind, match=cause):
            await service.play.answer(*click)
    assert ((await party.host()).table.stamp, (await party.host()).view) == (ann.table.stamp, ann.view)
    assert (await party.answer("Ann", "march", points=((5, 6),))).view["sides"][0]["place"] == (5, 6)


async def test_a_rule_that_raises_harms_only_that_move(service):
    party = await Party.past_the_bids(service, trouble="rule")
    before = await party.host()
    with pytest.raises(RuleCrash):
        await party.answer("Ann", "roll")
    after = await party.answer("Ann", "boost")
    assert after.table.version == before.table.version + 1
    assert after.view["sides"][0]["score"] == before.view["sides"][0]["score"]


async def test_each_seat_reads_only_its_own_secrets_in_the_log(service):
    party = await Party.past_the_bids(service, game="toy")
    drawn = (await party.answer("Ann", "draw")).view["sides"][0]["hand"][-1]
    await party.watcher()
    assert drawn in str(texts(await party.log("Ann")))
    for name in ("Ben", "watcher"):
        entries = await party.log(name)
        assert drawn not in str(texts(entries))
        assert [entry.index for entry in entries if entry.version == 1] == list(range(5 if name == "Ben" else 2))


async def test_the_log_comes_in_pages_that_join_up_in_both_directions(service, monkeypatch):
    party = await Party.playing(service)
    visit = await party.finish()
    whole = texts(await party.log("Ann"))
    monkeypatch.setattr(history, "PAGE_MOVES", 2)
    forwards, after = [], 0
    while after is not None:
        page = await service.history.log(visit, after)
        forwards, after = forwards + texts(page.entries), page.next_after
    backwards, before = [], visit.table.version + 1
    while before is not None:
        page = await service.history.log_before(visit, before)
        backwards, before = texts(page.entries) + backwards, page.next_before
    assert forwards == backwards == whole == texts(visit.log)


async def test_a_game_in_progress_keeps_its_cards_when_the_pack_changes(shared_database):
    async with running_service(shared_database) as service:
        party = await Party.playing(service)
    changed = dict.fromkeys(TOYS, Content({f"other-{number}": 9 for number in range(20)}))
    async with running_service(shared_database, contents=changed) as service:
        assert (await party.on(service).finish()).table.content == TOY_CONTENT


async def test_a_table_stops_at_the_limit_of_moves_and_can_still_be_exported(service, monkeypatch):
    party = await Party.past_the_bids(service)
    monkeypatch.setattr(limits, "MOVES", 3)
    with pytest.raises(Conflict, match="limit of 3 moves"):
        await party.answer("Ann")
    assert await service.transfer.import_for_tokens(await service.transfer.export(await party.host()))


async def test_a_suggestion_is_the_bots_answer_for_ones_own_decision_unless_aids_are_off(service):
    party = await Party.past_the_bids(service)
    ann = await party.host()
    id = ann.decisions[0].id
    assert (await service.play.suggest(ann, id)).answer == Answer(("roll",))
    with pytest.raises(Forbidden):
        await service.play.suggest(await party.visit("Ben"), id)
    after = await service.play.set_aids(await party.visit("Ben"), False)
    assert texts(after.log)[-1] == "Ben turned odds and suggestions off."
    with pytest.raises(Conflict, match="turned off"):
        await service.play.suggest(await party.host(), id)


async def managed_party(service):
    browser = Browser(new_secret())
    group = await service.database.write(lambda unit: service.people.found(unit, browser, "Ann"))
    edition, setup = service.library.edition("toy-together"), Setup("short", ("red", "blue"))
    table = await service.keeper.change_group(
        group.id,
        lambda unit, group: service.opening.in_group(unit, group, edition, setup, [group.players[0].id] * 2, 1),
    )
    return Party(service, table.id, {"Ann": browser})


async def test_a_finishing_move_and_what_its_hook_writes_commit_together_or_not_at_all(service):
    party = await managed_party(service)
    failures = [ZeroDivisionError()]

    async def record(unit, table):
        if table.id == party.id:
            await groups.update_player(unit, table.seats[0].owner, name=f"Ann of the {table.result.ending}")
            if failures:
                raise failures.pop()

    service.keeper.on_finish.append(record)
    with pytest.raises(ZeroDivisionError):
        await party.finish()
    unchanged = await service.access.member(party.browsers["Ann"], (await party.host()).group.id)
    assert ((await party.host()).table.status, unchanged.player.name) == ("running", "Ann")
    await party.finish()
    assert (await party.host()).player.name == "Ann of the score"


async def test_a_managed_result_is_final_and_its_group_outlives_the_table(service):
    party = await managed_party(service)
    visit = await party.finish()
    assert await service.undo.rewind_points(visit) == []
    with pytest.raises(Conflict, match="campaign"):
        await party.propose("Ann", "rewind", 3)
    await service.transfer.delete(visit)
    assert (await service.access.member(visit.key, visit.group.id)).is_host
