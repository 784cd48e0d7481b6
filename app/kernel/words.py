"""Sentences that are put into a language only when somebody reads them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from gettext import NullTranslations
from typing import Literal, TypeAlias

from msgspec import Struct

Text: TypeAlias = str | dict[str, str]
"""Text in a pack: the same for everybody, or one version per language code."""

Joiner: TypeAlias = Literal["and", "or", ", ", " ", " · "]


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    code: str
    catalog: NullTranslations


ENGLISH = Language("en", NullTranslations())


class _Made(Struct, gc=False):
    """Words never hold themselves, and there are too many of them for the garbage collector to look through."""


class Phrase(_Made):
    message: str
    values: Mapping[str, "Words | int"]
    plural: str | None = None
    count: int = 1
    context: str | None = None


class Listing(_Made):
    items: "tuple[Words, ...]"
    joiner: Joiner


class Number(_Made):
    """Shown to one decimal place, as the reader's language writes it."""

    value: float


class Sentence(_Made):
    """A clause, given a capital letter and a full stop, or the colon of a heading."""

    clause: "Words"
    mark: Literal[".", ":"] = "."


@dataclass(slots=True)
class Lasting:
    """Words that are kept and read again and again, such as a card's text. Each language is worked out once."""

    words: "Words"
    _rendered: dict[Language, str] = field(default_factory=dict, compare=False, repr=False)

    def rendered(self, language: Language) -> str:
        if language not in self._rendered:
            self._rendered[language] = render(self.words, language)
        return self._rendered[language]


Words: TypeAlias = Phrase | Listing | Number | Sentence | Lasting | Text


_PLAIN = (str, int)


def say(message: str, /, **values: "Words | int") -> Phrase:
    return Phrase(message, values)


def say_n(singular: str, plural: str, n: int, /, **values: "Words | int") -> Phrase:
    """A sentence whose form depends on a number, which it may show as `{n}`."""
    return Phrase(singular, {"n": n, **values}, plural, n)


def say_as(context: str, message: str, /, **values: "Words | int") -> Phrase:
    """For English that stands for two things: `context` tells translators which."""
    return Phrase(message, values, context=context)


def join(items: "Iterable[Words]", joiner: Joiner = "and") -> Listing:
    return Listing(tuple(items), joiner)


def render(words: "Words | int", language: Language = ENGLISH) -> str:
    """Plain text, never markup. Values are filled in once, so braces in somebody's name stay braces."""
    if isinstance(words, Phrase):  # Before the `match`, which is slow for something that every move does so often.
        text = _translated(language, words.message, words.context, words.plural, words.count)
        values: dict[str, object] = {}
        for name, value in words.values.items():
            values[name] = value if isinstance(value, _PLAIN) else render(value, language)
        return text.format_map(values)
    match words:
        case str() | int():
            return str(words)
        case dict():
            return words.get(language.code) or words.get(ENGLISH.code) or next(iter(words.values()), "")
        case Lasting():
            return words.rendered(language)
        case Listing():
            return _listed([render(item, language) for item in words.items], words.joiner, language)
        case Number():
            return _decimal(f"{words.value:.1f}", language)
        case Sentence():
            clause = render(words.clause, language)
            return f"{clause[:1].upper()}{clause[1:]}{words.mark}"
    return str(words)


@lru_cache(maxsize=4096)
def _translated(language: Language, message: str, context: str | None, plural: str | None, count: int) -> str:
    if plural is not None:
        return language.catalog.ngettext(message, plural, count)
    if context is not None:
        return language.catalog.pgettext(context, message)
    return language.catalog.gettext(message)


@lru_cache(maxsize=1024)
def _decimal(number: str, language: Language) -> str:
    whole, _, tenths = number.partition(".")
    return render(say_as("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths), language)


def _listed(items: list[str], joiner: Joiner, language: Language) -> str:
    if joiner not in ("and", "or") or len(items) < 2:
        return joiner.join(items)
    first, last = ", ".join(items[:-1]), items[-1]
    if joiner == "and":
        return render(say("{first} and {last}", first=first, last=last), language)
    return render(say("{first} or {last}", first=first, last=last), language)
