import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.packs.documents import IMPORT_LIMITS, Limits, checked_json
from app.packs.faults import Unreadable

DOCUMENT = {"name": 'Zoë "<b>" \\u0000 🔥', "rows": [1, 2.5, None, True, {"[": "]},"}]}
AWKWARD_TEXT = st.text('\\"[]{},u0é')
DOCUMENTS = st.lists(
    st.recursive(
        st.integers(0, 9) | AWKWARD_TEXT,
        lambda inner: st.lists(inner) | st.dictionaries(AWKWARD_TEXT, inner),
        max_leaves=8,
    )
)


def read_json(data, limits=IMPORT_LIMITS):
    return json.loads(checked_json(data, limits))


def depth_of(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("escaped", [True, False])
def test_a_document_reads_the_same_however_it_was_saved(encoding, escaped):
    text = json.dumps(DOCUMENT, indent="\t", ensure_ascii=escaped).replace("\n", "\r\n")
    assert read_json(text.encode(encoding)) == DOCUMENT


def test_a_document_cut_anywhere_is_said_to_be_cut_short():
    whole = json.dumps(DOCUMENT).encode()
    for length in range(1, len(whole)):
        with pytest.raises(Unreadable, match="cut short"):
            read_json(whole[:length])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"<!doctype html>", "not a JSON document"),
        (b"PK\x03\x04\x14\0\0\0", "not a text file"),
        (b'{"a": 1,\n"b": oops}', "Line 2: This is not valid JSON"),
        (b"{}\n{}", "Line 2: This is not valid JSON"),
        (b"[NaN]", "not valid JSON"),
        (b'[\n"\\u0000"]', "Line 2: .* NUL"),
        (b'["\\ud83d and more"]', "surrogate"),
        (b'["\\ud83d"]', "surrogate"),
        (b'["\\udd25"]', "surrogate"),
        (b"[" * 100_000, "deeper than the limit of 64"),
        (b"[" + b"]" * 300_000 + b"[" * 100_000, "not valid JSON"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_document_is_refused_with_its_cause(data, message):
    with pytest.raises(Unreadable, match=message):
        read_json(data)


def test_a_document_past_the_size_limit_is_refused():
    with pytest.raises(Unreadable, match="limit of 32 MB"):
        read_json(b"[]" + b" " * IMPORT_LIMITS.max_bytes)


@pytest.mark.parametrize(("lists", "message"), [(3_000_000, "more than the limit"), (1_900_000, "cut short")])
def test_millions_of_tiny_values_are_refused_without_being_built(lists, message):
    data = b"[" + b"[]," * lists
    tracemalloc.start()
    try:
        with pytest.raises(Unreadable, match=message):
            read_json(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 6 * len(data)


def test_brackets_in_long_text_are_not_nesting():
    document = ["[{," * 200_000, '"' * 200_000, "[" * 100]
    assert read_json(json.dumps(document).encode(), Limits(2**21, max_depth=1, max_values=3)) == document


@given(DOCUMENTS)
def test_the_nesting_limit_is_exact(document):
    data, depth = json.dumps(document).encode(), depth_of(document)
    assert read_json(data, Limits(2**20, depth, 10_000)) == document
    with pytest.raises(Unreadable, match="deeper"):
        read_json(data, Limits(2**20, depth - 1, 10_000))
