import base64
import codecs
import json
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.kernel import saving
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.tables import archive
from app.tables.library import Library
from app.tables.moves import packed_events
from app.tables.packing import pack
from tests.support.toy_game import TOY, TOY_CONTENT, TOY_CONTENTS, TOYS

LIBRARY = Library(TOYS, TOY_CONTENTS)


def written(scenario="short"):
    setup = Setup(scenario, ("red", None), {"trouble": "none"})
    match, outcome = Match.start(TOY, TOY_CONTENT, setup, seed_from(1))
    moves = [
        archive.SavedMove("start", events=packed_events(match.game, outcome.events), state=pack(saving.dump(match)))
    ]
    for decision, answer, outcome in play_out(match, [random_bot] * 2, Chance(seed_from(2))):
        events, state = packed_events(match.game, outcome.events), pack(saving.dump(match))
        moves.append(archive.SavedMove("answer", seat=decision.seat, answer=answer, events=events, state=state))
    return archive.write(LIBRARY.edition("toy"), setup, moves, seeded=True)


@pytest.fixture(scope="module")
def clean():
    return written()


def changed(clean, path, value):
    document = place = json.loads(clean)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return json.dumps(document).encode()


def packed(plain):
    return base64.b64encode(pack(plain)).decode()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: f"\n {text}\n\n".encode(),
    ],
)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(clean, save):
    def essence(checked):
        return [(one.state, one.events, one.answer) for one in checked.moves]

    pretty = json.dumps(json.loads(clean), indent=2)
    assert essence(archive.read(LIBRARY, save(pretty))) == essence(archive.read(LIBRARY, clean))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["torchtable"], "campaign", "not a table"),
        (["format"], 2, "newer Torchtable"),
        (["format"], 10**400, "newer Torchtable"),
        (["format"], "1", "format is unknown"),
        (["state", "format"], 2, "newer Torchtable"),
        (["game"], "chess", "no game “chess”"),
        (["surprise"], 1, "unknown field `surprise`"),
        (["moves"], [], "damaged"),
        (["moves", 1, "seat"], 10**30, "damaged"),
        (["moves", 1, "state"], "!", "base64"),
        (["moves", 1, "state"], packed(b"{}"), "Move 2 .* `format`"),
        (["moves", 1, "state"], base64.b64encode(b"plain").decode(), "Move 2 .* cannot be unpacked"),
        (
            ["moves", 2, "events"],
            packed(b'{"format":1,"events":[{"kind":"drew","seat":0,"card":"joker"}]}'),
            "Move 3 .*joker",
        ),
        (["moves", 2, "remarks"], [{"kind": "seat_taken", "by": "Eve", "seat": 7}], "Move 3"),
        (["moves", 2, "remarks"], [{"kind": "exported", "by": "\0"}], "NUL"),
        (["moves", 2, "remarks"], [{"kind": "exported", "by": "\ud800"}], "surrogate"),
        (["state", "state", "deck"], [], "cards were lost or gained"),
        (["state", "state", "ending"], None, "neither over nor waiting"),
        (["state", "chance", "counter"], -1, "not sound"),
        (["setup", "roles"], [None] * 3, "another number of seats"),
        (["setup", "scenario"], "endless", "no scenario"),
        (["content", "cards"], {"one": 1}, "at least 12 cards"),
        (["content"], None, "cards in this file"),
    ],
    ids=lambda value: str(value)[:20].encode(errors="replace").decode().replace("\0", ""),
)
def test_a_file_that_is_not_sound_is_refused_with_the_reason(clean, path, value, cause):
    with pytest.raises(Refusal, match=cause):
        archive.read(LIBRARY, changed(clean, path, value))


def test_what_is_cut_short_foreign_or_past_the_limits_is_refused_with_the_reason(clean):
    causes = {
        b"": "empty",
        clean[: len(clean) // 2]: "ends too early",
        b"[1]": "not a table",
        b'{"name": "a package"}': "not a table",
        b"\x89PNG\r\n": "JSON|text|NUL",
        b"[" * 100_000: "nested deeper",
        b"[" + b"0," * 1_000_000 + b"0]": "1000000 values",
        changed(clean, ["state"], "x" * 5 * 2**20): "more than 4 MB",
        b" " * (archive.MOST_BYTES + 1): "larger than",
    }
    for data, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            archive.read(LIBRARY, data)


def test_a_state_that_unpacks_to_something_huge_is_refused_without_unpacking_it(clean):
    data = changed(clean, ["moves", 1, "state"], packed(bytes(100 * archive.MOST_STATE_BYTES)))
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="unpacks to more than"):
            archive.read(LIBRARY, data)
        assert tracemalloc.get_traced_memory()[1] < 30 * archive.MOST_STATE_BYTES
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_UNPACKED_BYTES"])
def test_a_game_too_long_for_a_file_loses_its_oldest_states_and_still_imports(monkeypatch, limit):
    whole = written("long")
    monkeypatch.setattr(archive, "MOST_STATE_BYTES", 5000)
    monkeypatch.setattr(archive, limit, len(whole) // 2)
    thinned = written("long")
    kept = [move.state is not None for move in archive.read(LIBRARY, thinned).moves]
    assert len(thinned) <= archive.MOST_BYTES
    assert (kept[0], kept[-1], kept, len(kept)) == (False, True, sorted(kept), len(json.loads(whole)["moves"]))


def paths_in(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value[:3]) if isinstance(value, list) else ()
    return [found for key, child in children for found in [(*path, key), *paths_in(child, (*path, key))]]


@given(st.data(), st.sampled_from([None, True, -1, 10**30, 1e308, "", "x", [], [[]], {}, {"kind": 1}]))
def test_whatever_is_put_wherever_the_file_is_read_or_refused_but_never_crashes(clean, data, value):
    path = data.draw(st.sampled_from(paths_in(json.loads(clean))))
    with suppress(Refusal):
        assert archive.read(LIBRARY, changed(clean, path, value)).moves
