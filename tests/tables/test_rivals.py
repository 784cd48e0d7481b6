"""With opposing sides, no control of the table shows one side what another knows."""

import pytest

from app.kernel.errors import Refusal
from app.kernel.words import render
from app.tables import votes
from app.tables.errors import Conflict, Forbidden
from app.tables.keys import Bearer
from app.tables.records import BOT
from tests.tables.party import Party, texts

pytestmark = pytest.mark.anyio


async def test_exporting_a_finished_game_is_logged_and_bars_rewinding_even_by_a_vote_that_is_open(service):
    party = await Party.past_the_bids(service, game="toy", seed=None)
    turn = (await party.host()).table.version
    await party.answer("Ann", "draw")
    await party.propose("Ann", "give_up")
    await party.propose("Ann", "rewind", turn)
    for _ in range(2):
        await service.transfer.export(await party.host())
    ben = await party.visit("Ben")
    assert texts(ben.log).count("Ann exported the game, with all its secrets.") == 1
    assert (ben.table.vote, await service.undo.rewind_points(ben)) == (None, [])
    with pytest.raises(Conflict, match="has been exported"):
        await party.propose("Ben", "rewind", turn)


async def test_nobody_rewinds_behind_the_back_of_a_rival_who_is_away(service):
    party = await Party.past_the_bids(service, game="toy")
    turn = (await party.host()).table.version
    await party.answer("Ann", "draw")
    await party.leave("Ben")
    table = (await party.propose("Ann", "rewind", turn)).table
    assert ([player.name for player in votes.undecided(table)], table.waiting_for) == (["Ben"], (1,))
    assert (await party.vote("Ben")).table.waiting_for == (0,)


async def test_leaving_ones_seat_to_the_bot_opens_no_other_seat_and_ones_own_stays_open(service):
    party = await Party.playing(service, game="toy", bots=1)
    ann = await service.seating.hand_over(await party.host(), 0, BOT)
    with pytest.raises(Forbidden, match="another side's secrets"):
        await service.seating.take_over(ann, 2)
    assert (await service.seating.take_over(ann, 0)).audience == {0}


async def test_somebody_who_has_stood_in_for_one_side_cannot_take_over_another(service):
    party = await Party.playing(service, game="toy", bots=1)
    await service.people.knock(await party.arrive("Cem"), "Cem")
    await service.people.admit(await party.host(), (await party.host()).group.knocks[0].id)
    assert (await party.visit("Cem")).may_take_over(2)
    await service.seating.lend(await party.host(), 0, await party.player_id("Cem"))
    await service.seating.take_back(await party.host(), 0)
    with pytest.raises(Forbidden):
        await service.seating.take_over(await party.visit("Cem"), 2)


async def test_a_host_who_plays_or_may_yet_gets_no_link_to_a_rivals_seat(service):
    lobby, running = await Party.in_lobby(service, "Ann", "Ben", game="toy"), await Party.playing(service, game="toy")
    await service.seating.hand_over(await running.host(), 0, BOT)
    for party in (lobby, running):
        with pytest.raises(Forbidden, match="Ben's secrets"):
            await service.people.reissue(await party.host(), await party.player_id("Ben"))
    tokens = await service.opening.for_tokens("toy", 2)
    host = await service.access.visit(Bearer(tokens.host), tokens.id)
    token = await service.people.reissue(host, host.table.seats[1].owner)
    assert (await service.access.visit(Bearer(token), tokens.id)).audience == {1}


async def test_the_host_lets_nobody_in_as_a_rival_who_is_here_and_after_the_end_it_is_still_logged(service):
    party = await Party.playing(service, game="toy")
    await party.propose("Ann", "give_up")
    await service.people.knock(await party.arrive("Ann's second browser"), "Ben")
    [knock] = (await party.host()).group.knocks
    with pytest.raises(Forbidden, match="Ben is here"):
        await service.people.admit(await party.host(), knock.id)
    await party.leave("Ben")
    await service.people.admit(await party.host(), knock.id)
    assert texts((await party.host()).log)[-2:] == ["Ann replaced the personal link of Ben.", "Ann let Ben in."]


async def test_the_host_lets_somebody_in_as_an_absent_rival_only_with_the_rivals_who_are_here(service):
    party = await Party.playing(service, "Ann", "Ben", "Cem", game="toy")
    await party.leave("Cem")
    await service.people.knock(await party.arrive("laptop"), "Cem")
    [knock] = (await party.host()).group.knocks
    await service.people.admit(await party.host(), knock.id)
    assert (await party.visit("laptop")).audience == frozenset()
    ben = await party.visit("Ben")
    assert render(ben.admission(ben.group.knocks[0]).note).endswith("Agreed so far: Ann.")
    await service.people.admit(ben, knock.id)
    assert (await party.visit("laptop")).audience == {2}


async def test_no_rival_lets_anybody_in_as_the_host(service):
    party = await Party.playing(service, game="toy")
    await party.leave("Ann")
    await service.people.knock(await party.arrive("laptop"), "Ann")
    ben = await party.visit("Ben")
    with pytest.raises(Forbidden, match="only they can allow it"):
        await service.people.admit(ben, ben.group.knocks[0].id)


async def test_a_suggestion_is_only_for_the_seat_that_is_asked(service):
    party = await Party.playing(service, game="toy")
    [bens] = (await party.visit("Ben")).decisions
    await service.play.suggest(await party.visit("Ben"), bens.id)
    with pytest.raises(Forbidden):
        await service.play.suggest(await party.host(), bens.id)


async def test_at_one_device_a_further_seat_is_asked_for_and_conceding_names_the_seat(service):
    party = await Party.in_lobby(service, "Ann", game="toy")
    ann = await service.lobby.share_device(await party.host())
    with pytest.raises(Conflict, match="a seat already"):
        await service.lobby.take_seat(ann, "green")
    ann = await service.lobby.take_seat(ann, "green", sharing=True)
    assert len({seat.number for seat in ann.table.seats}) == 3
    ann = await service.lobby.start(ann)
    with pytest.raises(Refusal, match="which one"):
        await service.votes.propose(ann, "give_up")
    assert (await service.votes.propose(ann, "give_up", seat=1)).table.result.winners == (0, 2)


async def test_nobody_ends_the_game_behind_the_back_of_a_rival_who_is_away(service):
    party = await Party.playing(service, game="toy")
    await party.propose("Ann", "end")
    await party.leave("Ben")
    assert [player.name for player in votes.undecided((await party.host()).table)] == ["Ben"]
    assert (await party.vote("Ben")).table.status == "finished"
