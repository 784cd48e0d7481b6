import pytest

from app.tables.errors import Conflict, Missing
from tests.tables.party import Party, texts

pytestmark = pytest.mark.anyio


def hands_in(frame):
    return ["hand" in side for side in frame.view["sides"]]


async def test_each_frame_is_what_that_viewer_saw_at_the_time_also_after_the_end(service):
    party = await Party.playing(service, game="toy")
    seen = [await party.host()]
    for name, *options in (("Ann",), ("Ben",), ("Ann", "draw"), ("Ben", "draw")):
        await party.answer(name, *options)
        seen.append(await party.host())
    over = await party.finish()
    for then in seen:
        frame = await service.replay.frame(over, then.table.version)
        assert (frame.view, frame.result, frame.last) == (then.view, None, over.table.version)
        assert frame.entries == [entry for entry in then.log if entry.version == frame.version]
    assert (await service.replay.frame(over)).result == over.table.result
    for version in (0, over.table.version + 1, 2**70):
        with pytest.raises(Missing):
            await service.replay.frame(over, version)


async def test_a_shared_link_is_public_or_shows_ones_own_seats_only_up_to_when_it_was_made(service):
    party, other = await Party.past_the_bids(service, game="toy"), await Party.playing(service)
    public, own = service.replay.link(await party.host()), service.replay.link(await party.host(), own_seats=True)
    await party.answer("Ann", "draw")
    frames = [await service.replay.shared_frame(party.id, token) for token in (public, own)]
    assert [(frame.version, hands_in(frame)) for frame in frames] == [(4, [False, False]), (3, [True, False])]
    assert "card-" not in str(texts(frames[0].entries))
    forged = [own.replace("1-3-", "3-3-", 1), own.replace("1-3-", "1-4-", 1), own[:-1], "", "\0"]
    for id, token, version in [(party.id, own, 4), (other.id, public, 1), *((party.id, token, 1) for token in forged)]:
        with pytest.raises(Missing):
            await service.replay.shared_frame(id, token, version)


async def test_revealing_everything_takes_the_end_of_the_game_and_even_absent_players_agreement(service):
    party = await Party.playing(service, game="toy")
    with pytest.raises(Conflict, match="when the game is over"):
        await party.propose("Ann", "reveal")
    link = service.replay.link(await party.finish())
    await party.leave("Ben")
    await party.propose("Ann", "reveal")
    assert hands_in(await service.replay.shared_frame(party.id, link, 1)) == [False, False]
    await party.vote("Ben")
    assert hands_in(await service.replay.shared_frame(party.id, link, 1)) == [True, True]
