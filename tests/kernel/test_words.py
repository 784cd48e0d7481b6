from gettext import NullTranslations

import pytest

from app.kernel.words import Language, Number, Sentence, join, render, say, say_as, say_n


class Shouting(NullTranslations):
    def gettext(self, message):
        return {"{first} and {last}": "{first} AND {last}", "Hello, {name}": "{name}, HELLO"}[message]

    def ngettext(self, singular, plural, n):
        return "ONE" if n == 1 else "{n} OF THEM"

    def pgettext(self, context, message):
        return "{whole},{tenths}" if context == "decimal number" else context.upper()


LOUD = Language("xx", Shouting())


@pytest.mark.parametrize(
    ("words", "english", "loud"),
    [
        (say("Hello, {name}", name={"en": "rat", "xx": "RAT"}), "Hello, rat", "RAT, HELLO"),
        (say_n("{n} die", "{n} dice", 1), "1 die", "ONE"),
        (say_n("{n} die", "{n} dice", 0), "0 dice", "0 OF THEM"),
        (say_as("verb", "Attack"), "Attack", "VERB"),
        (join(["a", "b", "c"]), "a, b and c", "a, b AND c"),
        (join(["a"]), "a", "a"),
        (join(["a", "b"], " · "), "a · b", "a · b"),
        (Number(1.26), "1.3", "1,3"),
        (Sentence("ranged, Bleeding"), "Ranged, Bleeding.", "Ranged, Bleeding."),
        ({"en": "rat", "de": "Ratte"}, "rat", "rat"),
        ({"de": "Ratte"}, "Ratte", "Ratte"),
    ],
)
def test_words_are_put_into_the_readers_language(words, english, loud):
    assert (render(words), render(words, LOUD)) == (english, loud)


def test_braces_in_a_name_stay_braces():
    inner = say("Hello, {name}", name="{name.__class__} {0}")
    assert render(say("Hello, {name}", name=inner)) == "Hello, Hello, {name.__class__} {0}"
