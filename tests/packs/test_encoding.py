import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.packs.encoding import decode_text
from app.packs.faults import Unreadable

TEXT = "name: „groß“ – 5 €\nnext: é\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    assert decode_text(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_utf16_is_recognised_when_most_of_it_is_not_latin(encoding, mark):
    text = "a: 一つの松明が暗い洞窟を照らしている🔥\n"
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"one\ntwo\0three", "Line 2: .* NUL"),
        (b"a: \0", "Line 1: .* NUL"),
        ("one\n\ud83d two".encode("utf-16", "surrogatepass"), "Line 2: .* not valid UTF-16"),
        ("äöüäöü\n\ud83d!".encode("utf-8", "surrogatepass"), "Line 2: .* not valid UTF-8"),
        ("one\n\ud83d!".encode("utf-8", "surrogatepass"), "Line 2: .* not valid UTF-8"),
        ("Größe\n".encode() + b"caf\xe9 au lait", "Line 2: .* not valid UTF-8"),
        ("Größe €".encode()[:-1], "cut short"),
        ("text".encode("utf-16")[:-1], "cut short"),
        (b"caf\xe9 \x81", "not valid WINDOWS-1252"),
    ],
)
def test_what_is_not_text_is_refused_with_its_cause(data, message):
    with pytest.raises(Unreadable, match=message):
        decode_text(data)


@given(st.binary())
def test_any_bytes_are_refused_or_give_text_that_a_database_can_hold(data):
    try:
        text = decode_text(data)
    except Unreadable:
        return
    assert not {0, 13} & set(text.encode())
