"""The limits on what people type and do, and the checks that hold text to them."""

import re
import unicodedata

from app.kernel.errors import Refusal
from app.kernel.words import say, say_n

NAME_LENGTH = 40
PLAYERS = 16
KNOCKS = 8
CHAT_LENGTH = 500
CHAT_A_MINUTE = 30
CHAT_KEPT = 100
SUBJECT_LENGTH = 100
SEED_LENGTH = 100
WEBHOOK_LENGTH = 500
MOVES = 20_000
TABLES_IN_A_GROUP = 100
KEPT_LISTS = 100

_ID = re.compile(r"[0-9a-f]{8,32}")
_LANGUAGE = re.compile(r"[a-z]{2,3}([_-][A-Za-z0-9]{2,8}){0,2}")
# Controls and lone surrogates cannot be stored, and these overrides would turn the text around them backwards.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def is_id(text: str) -> bool:
    """Whether it could be one of our ids, and so is safe to look up."""
    return _ID.fullmatch(text) is not None


def clean_line(text: str, most: int) -> str:
    """One line as it will be stored, which may be empty."""
    too_long = Refusal(say_n("That is longer than {n} character.", "That is longer than {n} characters.", most))
    if len(text) > 10 * most:
        raise too_long
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if unfit := _UNFIT.search(line):
        raise Refusal(say("Text cannot hold the character {code}.", code=f"U+{ord(unfit[0]):04X}"))
    if len(line) > most:
        raise too_long
    return line


def clean_name(text: str) -> str:
    name = clean_line(text, NAME_LENGTH)
    if all(unicodedata.category(character) in ("Cf", "Zs", "Mn") for character in name):
        raise Refusal(say("Please type a name."))
    return name


def clean_language(code: str | None) -> str | None:
    if code is not None and not _LANGUAGE.fullmatch(code):
        raise Refusal(say("That is not a language code."))
    return code
