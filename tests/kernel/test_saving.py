"""What an earlier format stored is upgraded as it is read, and what a later one stored is refused."""

from dataclasses import replace

import msgspec
import pytest

from app.kernel import saving
from app.kernel.agenda import Agenda, Lane
from app.kernel.chance import seed_from
from app.kernel.errors import Refusal
from app.kernel.game import Upgrade
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.packs.layering import Base
from app.shelf.pack import read_upload
from tests.support.toy_game import TOY, TOY_CONTENT, Drew

MATCH = Match.start(TOY, TOY_CONTENT, Setup("short", (None, None)), seed_from(0))[0]
STATE = saving.dump(MATCH)
EVENTS = saving.dump_events(TOY, [Drew(2, "card-01")])
CONTENT = saving.dump_content(TOY, TOY_CONTENT)


def appending(digit):
    """Its digit shows in each part, so that the order of the upgrades does."""
    return Upgrade(
        match=lambda old: old | {"state": old["state"] | {"rounds": old["state"]["rounds"] * 10 + digit}},
        event=lambda old: old | {"seat": old["seat"] * 10 + digit},
        pack=lambda old: {"cards": {id: worth * 10 + digit for id, worth in old["cards"].items()}},
    )


THIRD = replace(TOY, upgrades=[appending(1), appending(2)])


def changed(stored, **changes):
    return msgspec.json.encode(msgspec.json.decode(stored) | changes)


def judged(text):
    return read_upload({"toy": Base(THIRD, TOY_CONTENT)}, "mine.yaml", text.encode())[1]


@pytest.mark.parametrize(("format", "digits"), [(1, "12"), (2, "2"), (3, "")])
def test_each_part_goes_through_the_upgrades_that_came_after_it(format, digits):
    match = saving.load(THIRD, TOY_CONTENT, changed(STATE, format=format))
    assert (match.snapshot.format, match.board.state.rounds) == (3, int(f"2{digits}"))
    assert saving.load_events(THIRD, changed(EVENTS, format=format)) == [Drew(int(f"2{digits}"), "card-01")]
    assert saving.load_content(THIRD, changed(CONTENT, format=format)).cards["card-01"] == int(f"2{digits}")
    verdict = judged(f"format: {format}\ncards: {{joker: 2}}")
    assert (verdict.content.cards["joker"], verdict.content.cards["card-01"]) == (int(f"2{digits}"), 2)
    assert verdict.data == {"format": 3, "cards": {"joker": int(f"2{digits}")}}


def test_an_upgrade_can_rename_a_section_also_where_the_cover_names_it():
    def renamed(old):
        return {"name": old["name"], "replaces": ["cards"] * len(old["replaces"]), "cards": old["deck"]}

    second = Base(replace(TOY, upgrades=[Upgrade(pack=renamed)]), TOY_CONTENT)
    deck = {f"own-{number}": 1 for number in range(12)}
    file = msgspec.json.encode({"name": "Mine", "replaces": ["deck"], "deck": deck})
    verdict = read_upload({"toy": second}, "mine.json", file)[1]
    assert (verdict.faults, verdict.content.cards) == ((), deck)
    assert verdict.data == {"name": "Mine", "format": 2, "replaces": ["cards"], "cards": deck}


def test_a_pack_that_names_no_format_has_the_first():
    assert judged("cards: {joker: 2}").content.cards["joker"] == 212


@pytest.mark.parametrize(
    ("text", "cause"), [("format: 4\ncards: {joker: 2}", "newer"), ("format: 2\ncards: [joker]", "as format 2 has")]
)
def test_a_pack_that_cannot_be_upgraded_has_a_fault_and_is_not_rewritten(text, cause):
    verdict = judged(text)
    assert [(fault.line, cause in str(Refusal(fault.cause))) for fault in verdict.faults] == [(1, True)]
    assert not verdict.whole


def test_the_format_may_stand_anywhere_in_a_file_that_a_script_rewrote():
    assert saving.load_content(TOY, msgspec.json.encode(msgspec.json.decode(CONTENT), order="sorted")) == TOY_CONTENT


@pytest.mark.parametrize(("format", "cause"), [(2, "newer"), (0, "never been")])
def test_an_unknown_format_is_refused(format, cause):
    with pytest.raises(Refusal, match=cause):
        saving.load(TOY, TOY_CONTENT, changed(STATE, format=format))
    with pytest.raises(Refusal, match=cause):
        saving.load_events(TOY, changed(EVENTS, format=format))
    with pytest.raises(Refusal, match=cause):
        saving.load_content(TOY, changed(CONTENT, format=format))


@pytest.mark.parametrize(
    "change", [{"renamed": 1}, {"agenda": msgspec.to_builtins(Agenda([Lane(0, [{"kind": "unheard_of"}])]))}]
)
def test_unknown_fields_and_steps_are_refused(change):
    with pytest.raises(msgspec.ValidationError):
        saving.load(TOY, TOY_CONTENT, changed(STATE, **change))
