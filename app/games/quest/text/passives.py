"""Standing changes and bans in words."""

from app.kernel.words import Sentence, Words, join, say, say_n

from ..content.vocabulary import Ban, Passive
from .amounts import Reader
from .names import ACTIONS

BANS: dict[Ban, Words] = {
    "heal": say("no healing"),
    "progress": say("no progress"),
    "travel": say("the party cannot travel"),
    "ranged": say("no ranged attacks"),
    "spend_tokens": say("no spending of tokens"),
}


def roll_changes(dice: int, successes: int, defence: int) -> list[Words]:
    changes: list[tuple[int, Words]] = [
        (dice, say_n("{x} die", "{x} dice", abs(dice), x=_signed(dice))),
        (successes, say_n("{x} success", "{x} successes", abs(successes), x=_signed(successes))),
        (defence, say("{x} defence", x=_signed(defence))),
    ]
    return [words for change, words in changes if change]


def passive_text(reader: Reader, passive: Passive, scope: Words | None) -> Words:
    """`scope` says for whom it holds, where that is not plain from the card."""
    parts = roll_changes(passive.dice, passive.successes, passive.defence)
    if passive.ranged:
        parts.append(say("ranged"))
    if passive.targets:
        parts.append(say_n("+{n} target", "+{n} targets", passive.targets))
    if passive.pierce:
        parts.append(say("ignores {n} resilience", n=passive.pierce))
    text: Words = join([*parts, *(BANS[ban] for ban in passive.cannot)], ", ")
    if passive.when:
        text = say("{changes} if {condition}", changes=text, condition=reader.checks(passive.when))
    heads = [head for head in (scope, passive.action and ACTIONS[passive.action]) if head]
    if heads:
        return say("{scope}: {changes}.", scope=join(heads, ", "), changes=text)
    return Sentence(text)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
