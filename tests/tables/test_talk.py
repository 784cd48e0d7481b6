import pytest

from app.kernel.errors import Refusal
from app.tables import limits
from app.tables.errors import Forbidden, TooFast
from tests.tables.party import Party

pytestmark = pytest.mark.anyio


async def test_chat_stays_as_typed_and_is_no_move(service):
    party = await Party.past_the_bids(service)
    before = await party.answer("Ann", "boost")
    await service.talk.chat(await party.visit("Ben"), "  <b>100%</b>\n{name} '; 🎲 ")
    after = await party.host()
    assert [(line.name, line.text) for line in after.group.chat] == [("Ben", "<b>100%</b> {name} '; 🎲")]
    assert (after.table.version, after.can_undo) == (before.table.version, True)


async def test_chat_has_limits_of_length_and_rate_and_is_for_players(service):
    party = await Party.playing(service)
    ann = await party.host()
    for text in ("", " ", "x" * (limits.CHAT_LENGTH + 1), "\0", "\udfff"):
        with pytest.raises(Refusal):
            await service.talk.chat(ann, text)
    with pytest.raises(Forbidden):
        await service.talk.chat(await party.watcher(), "Boo")
    for _ in range(limits.CHAT_A_MINUTE):
        await service.talk.chat(ann, "x" * limits.CHAT_LENGTH)
    with pytest.raises(TooFast):
        await service.talk.chat(ann, "One more")
    await service.talk.chat(await party.visit("Ben"), "I still can")


async def test_only_the_latest_messages_are_kept(service, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_KEPT", 3)
    party = await Party.playing(service)
    for text in "abcde":
        await service.talk.chat(await party.host(), text)
    monkeypatch.undo()
    await service.talk.chat(await party.host(), "f")
    assert [line.text for line in (await party.host()).group.chat] == list("cdef")


async def test_pointing_twice_at_the_same_card_shows_twice_to_everybody(service):
    party = await Party.playing(service)
    first = (await service.talk.point(await party.host(), "deck")).table.pointer
    await service.talk.chat(await party.host(), "Whatever else happens does not count")
    await service.talk.point(await party.host(), "deck")
    second = (await party.watcher()).table.pointer
    assert (second.name, second.subject) == ("Ann", "deck")
    assert (first.serial, second.serial) == (1, 2)
